//! Evenings into a circle from this phone or from a file, and results out.

use std::collections::BTreeSet;

use maud::html;
use stregen_formats::{
    circle::{Circle, Importer, file, json::SeasonJson, results},
    decode,
    diagnostic::Diagnostics,
};
use stregen_rules::Entry;
use stregen_words::{game, phrase, say};

use super::{
    KeptCircle, Role,
    current::{self, Current, changes, linking},
    people, refused, season, start,
};
use crate::{
    book::{Access, Book, keys, stale},
    files, kinds,
    web::{Answer, File, Refusal, Reply, Visit, media, widgets},
};

/// The books that are offered. Older ones can be added as files.
const BOOKS_SHOWN: usize = 40;

pub fn page(now: &Current, refusal: Option<&Refusal>) -> Answer {
    let (visit, lang, known) = (now.visit, now.lang, kinds::known(now.visit));
    let taken = kinds::wholes(visit, known.iter().chain([&now.book.access]));
    let free =
        known.iter().filter(|access| access.is_owner() && !taken.contains_key(access.owner()));
    let books = free.filter_map(|access| {
        Some((access, kinds::open(visit, access).ok().filter(|book| book.played().is_some())?))
    });
    let books: Vec<_> = books.take(BOOKS_SHOWN).collect();
    let body = html! {
        @if !books.is_empty() {
            h2 { (lang.pick("From this phone", "Fra denne telefon")) }
            (now.form("add", html! {
                div.cards { @for (access, book) in books { button.card name="book" value=(access.secret) data-adopt { (crate::start::card(&book.describe(lang), lang)) } } }
            })?)
        }
        h2 { (lang.pick("From a file", "Fra en fil")) }
        p { (lang.pick(
            "A spreadsheet saved as CSV has a row for each evening: a column headed “date”, perhaps one headed “stake”, and a column with each player's points. One evening's log can be added too. The same date and points count once.",
            "Et regneark gemt som CSV har en række for hver aften: en kolonne med overskriften “dato”, måske en med “indsats”, og en kolonne med hver spillers point. En enkelt aftens log kan også tilføjes. Samme dato og point tæller kun én gang.",
        )) }
        div data-import { (widgets::file_form(&now.book.path("import"), lang.pick("The file", "Filen"), lang.pick("Add the file", "Tilføj filen"))) }
    };
    Ok(now.page(lang.pick("Add evenings", "Tilføj aftener"), body).refused(refusal).into())
}

/// Moves one of this phone's books into the circle.
pub fn adopt(visit: &Visit, book: &mut Book<KeptCircle>) -> Answer {
    let access = Access::open(visit, visit.fields.get("book").unwrap_or_default())?;
    let evening = kinds::open(visit, &access)?
        .played()
        .filter(|_| access.is_owner())
        .ok_or_else(Refusal::not_found)?;
    if !evening.entries.iter().any(|entry| matches!(entry, Entry::Players(_))) {
        return Err(refused(phrase!(
            "this evening has no names, and would count for nobody; open it, and give them first",
            "denne aften har ingen navne og ville ikke tælle for nogen; åbn den, og skriv dem først"
        )));
    }
    current::commit(visit, book, |now| {
        if now.evening_of(access.owner()).is_some() {
            return Err(stale::already_done());
        }
        // If a file has brought the same evening in before, the book takes its place.
        let known = Importer::new(now.circle.clone(), visit.lang)
            .copy_of(&current::night(evening.clone())?);
        linking(visit, known.unwrap_or(now.circle.next_id()), &access)
    })?;
    Ok(Reply::Redirect(book.home()))
}

/// Puts a book that has just been started into the circle with this key.
pub fn take_in(visit: &Visit, key: &str, part: &Access) -> Result<(), Refusal> {
    let mut book = Book::<KeptCircle>::open(visit, Access::open(visit, key)?)?;
    if book.role != Role::Keeper {
        return Err(Refusal::watch_only());
    }
    let link = |now: &Current| linking(visit, now.circle.next_id(), part);
    book.commit(visit, &keys::derived(part.owner()), "", |book| current::checked(visit, book, link))
        .map(drop)
}

/// All of a file goes in as one event, or none of it.
pub fn import(visit: &Visit, book: &mut Book<KeptCircle>) -> Answer {
    let (lang, file) =
        (visit.lang, files::sent_file(visit.request).ok_or_else(|| Refusal::malformed("file"))?);
    let (mut remarks, mut first_new) = (Diagnostics::default(), 0);
    let saved = book.commit(visit, &keys::secret(visit.host)?, "", |book| {
        current::checked(visit, book, |now| {
            let mut importer = Importer::new(now.circle.clone(), lang);
            let whole = super::saved::circle_file(&file);
            ((), remarks) = importer
                .add_file(whole.as_ref().map_or(&file, String::as_bytes))
                .map_err(|errors| Refusal::bad_file(&errors))?;
            first_new = now.circle.next_id();
            Ok(changes(importer.finish().1))
        })
    });
    let now = &Current::of(visit, book);
    if let Err(refusal) = saved {
        return page(now, Some(&refusal));
    }
    let nights = now.circle.all_nights();
    let days: BTreeSet<_> =
        nights.range(first_new..).filter_map(|(_, night)| night.day()).collect();
    let older = nights
        .range(..first_new)
        .filter(|(_, night)| night.day().is_some_and(|day| days.contains(&day)));
    let added = game::evenings(nights.range(first_new..).count(), lang);
    let body = html! {
        @for (id, night) in older {
            @let date = night.shown_date(lang);
            p.notice { (say!(lang, "The circle had an evening on {date} already. Does the file correct it?", "Kredsen havde allerede en aften {date}. Er filen en rettelse af den?")) }
            a.button.option href=(book.path(&format!("evenings/{id}/remove"))) data-remove-older { (lang.pick("Remove the old one", "Fjern den gamle")) }
        }
        @if !remarks.is_empty() {
            details open[remarks.iter().count() <= 3] { summary { (lang.pick("Remarks", "Bemærkninger")) } (widgets::file_remarks(&remarks, lang)) }
        }
        (people::doubts(now)?)
        a.button.primary href=(book.path("season?season=all")) data-imported { (lang.pick("See the standings", "Se stillingen")) }
    };
    Ok(now.page(&say!(lang, "Added: {added}", "Tilføjet: {added}"), body).into())
}

/// Starts a circle from a circle's file or a spreadsheet of results, if the file is one.
pub fn open_own(visit: &Visit, bytes: &[u8]) -> Option<Answer> {
    let text = decode::text(bytes);
    (file::is_circle(&text) || results::is_results(&text)).then(|| {
        let origin = keys::derived(&text);
        let has_it = |access: &Access| {
            access.is_owner()
                && Book::<KeptCircle>::open(visit, access.clone())
                    .is_ok_and(|book| book.has_used(&origin))
        };
        if let Some(opened) = kinds::known(visit).into_iter().find(has_it) {
            return Ok(Reply::Redirect(opened.home()));
        }
        let mut importer = Importer::new(Circle::default(), visit.lang);
        let ((), remarks) =
            importer.add_file(bytes).map_err(|errors| Refusal::bad_file(&errors))?;
        match start::create(visit, importer.finish().1, Some(&origin))? {
            Reply::Redirect(home) => Ok(files::opened(visit, home, &remarks)),
            other => Ok(other),
        }
    })
}

pub fn download(now: &Current, format: &str) -> Answer {
    let (lang, circle, period) = (now.lang, &now.circle, season::period(now));
    let name = format!("{} {}", super::title(circle, lang), circle.season_name(&period, lang));
    let json = |text: serde_json::Result<String>| {
        text.map_err(|error| Refusal::malformed(&error.to_string()))
    };
    Ok(match format {
        "csv" => File::new(&name, "csv", media::CSV, results::write(circle, &period, lang)),
        "json" => File::new(
            &name,
            "json",
            media::JSON,
            json(serde_json::to_string(&SeasonJson::new(&circle.season(&period))))?,
        ),
        _ => return Err(Refusal::not_found()),
    }
    .into())
}
