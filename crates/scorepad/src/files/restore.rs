//! Saved books brought back. A book is known again by its owner's key, so none is doubled.

use maud::html;
use stregen_words::{Lang, phrase, say};

use crate::{
    book::{Access, Description, MAX_EVENTS, keys},
    kinds, start,
    store::{BookText, Key, StoreError, StoredBook},
    web::{Answer, Page, Refusal, Reply, Visit, widgets},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Added,
    /// All that the file has of it was here already.
    Known,
    /// The file had later events.
    Updated,
    /// Both had events that the other lacks, so the file's version stands beside this one.
    Beside,
    /// Some of its events are damaged, and those before them are kept.
    Salvaged,
}

/// Restores each book that can be read, and says what became of every one.
pub fn all(visit: &Visit, texts: &[String]) -> Answer {
    let lang = visit.lang;
    let results: Vec<_> = texts.iter().map(|text| one(visit, text)).collect();
    match &results[..] {
        [Ok((Outcome::Added, book))] => return Ok(Reply::Redirect(book.home().to_owned())),
        [Err(refusal)] => return Err(refusal.clone()),
        _ => {}
    }
    let restored = || results.iter().flatten();
    // A circle's evenings are reached through it, unless something befell them.
    let key = |book: &Description| book.home().trim_start_matches("/t/").to_owned();
    let opened: Vec<_> =
        restored().filter_map(|(_, book)| Access::open(visit, &key(book)).ok()).collect();
    let parts = kinds::wholes(visit, &opened);
    let is_listed = |(outcome, book): &&(Outcome, Description)| {
        !parts.contains_key(&key(book)) || matches!(outcome, Outcome::Beside | Outcome::Salvaged)
    };
    let listed = || restored().rev().filter(is_listed);
    let body = html! {
        @for (number, result) in (1..).zip(&results) {
            @if let Err(refusal) = result {
                p.problem data-left-out {
                    (say!(lang, "Number {number} in the file was left out. ", "Nummer {number} i filen er udeladt. "))
                    (widgets::message(refusal.message(lang)))
                }
            }
        }
        ul.cards data-restored {
            @for (outcome, book) in listed() {
                li { a.card href=(book.home()) { (start::card(book, lang)) " " i { (outcome.in_words(lang)) } } }
            }
        }
    };
    let mut page = Page::titled(lang.pick("From the file", "Fra filen"), body).back("/");
    for (_, book) in listed() {
        page.remember(&key(book));
    }
    Ok(page.into())
}

fn one(visit: &Visit, text: &str) -> Result<(Outcome, Description), Refusal> {
    let mut book = BookText::read(text).map_err(unreadable)?.book;
    if book.events.len() > MAX_EVENTS
        || !book.keys.iter().all(|it| keys::is_well_formed(&it.secret))
    {
        return Err(unreadable(StoreError::Damaged("its keys or its length".into())));
    }
    let is_salvaged = match kinds::describe(&book, visit.lang) {
        Ok(_) => false,
        Err(StoreError::Damaged(_)) if salvage(&mut book) => true,
        Err(error) => return Err(unreadable(error)),
    };
    let mut is_beside = false;
    // Each round looks under keys that follow from the last, so the same file finds the same copy.
    let outcome = loop {
        match put(visit, &book)? {
            Some(Outcome::Added) if is_salvaged => break Outcome::Salvaged,
            Some(Outcome::Added) if is_beside => break Outcome::Beside,
            Some(outcome) => break outcome,
            None => is_beside = true,
        }
        book.keys.iter_mut().for_each(|key| key.secret = keys::derived(&key.secret));
    };
    Ok((outcome, kinds::describe(&book, visit.lang)?))
}

/// Cuts a damaged book down to the events before the damage, and tells whether any are left.
fn salvage(book: &mut StoredBook) -> bool {
    // What is left of a damaged first line stands before the events.
    let events = book.events.iter().skip_while(|line| !line.contains("\"action\""));
    let events: Vec<_> = events.cloned().collect();
    let lengths: Vec<_> = (1..=events.len()).collect();
    let sound = lengths.partition_point(|&length| {
        book.events = events[..length].to_vec();
        kinds::describe(book, Lang::default()).is_ok()
    });
    book.events = events[..sound].to_vec();
    sound > 0
}

/// Stores what is new in a book, unless its keys belong to one that has gone another way.
fn put(visit: &Visit, book: &StoredBook) -> Result<Option<Outcome>, Refusal> {
    let store = visit.store;
    let find = |key: &Key| store.find(&key.secret).transpose();
    let Some(head) = book.keys.iter().find_map(find).transpose()? else {
        if !visit.host.may_start_book() {
            return Err(Refusal::too_many_books());
        }
        store.create(book)?;
        return Ok(Some(Outcome::Added));
    };
    let access = Access { secret: book.keys[0].secret.clone(), head: head.clone() };
    if head.kind != book.kind || head.keys != book.keys || kinds::open(visit, &access).is_err() {
        return Ok(None);
    }
    let here = store.events(head.id, 0)?;
    if here.starts_with(&book.events) {
        return Ok(Some(Outcome::Known));
    }
    let Some(later) = book.events.strip_prefix(&here[..]) else { return Ok(None) };
    for (revision, event) in (here.len()..).zip(later) {
        store.append(head.id, revision, event)?;
    }
    Ok(Some(Outcome::Updated))
}

fn unreadable(error: StoreError) -> Refusal {
    let message = match error {
        StoreError::Damaged(why) => {
            phrase!("what was saved is damaged ({why})", "det gemte er beskadiget ({why})")
        }
        _ => phrase!(
            "it was saved by a newer Stregen; update this one to open it",
            "det er gemt af en nyere Stregen; opdatér denne for at åbne det"
        ),
    };
    Refusal::invalid("bad-file", message)
}

impl Outcome {
    fn in_words(self, lang: Lang) -> &'static str {
        match self {
            Self::Added => lang.pick("Added", "Tilføjet"),
            Self::Salvaged => lang.pick(
                "Damaged in the file. What came before the damage is here; check the last deals",
                "Beskadiget i filen. Det, der kom før skaden, er med; se de sidste spil efter",
            ),
            Self::Known => lang.pick("Was here already", "Var her i forvejen"),
            Self::Updated => lang.pick("Brought up to date", "Ført ajour"),
            Self::Beside => lang.pick(
                "Differs from the one that was here, so both are kept",
                "Afviger fra den, der var her, så begge er gemt",
            ),
        }
    }
}
