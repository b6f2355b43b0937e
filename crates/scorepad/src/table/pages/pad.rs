//! The page that lies on the card table: the score, the sheet, and the keypad.

use maud::{Markup, html};
use stregen_formats::diagnostic::Diagnostics;
use stregen_rules::{Entry, cards::Auction};
use stregen_words::Lang;

use super::history;
use crate::{
    book::{Book, Ticket},
    keypad::{self, Draft, Keypad, calls},
    sheet::{entry, names, news, paper::Paper, status},
    table::{Table, forms::row},
    web::{Answer, Fields, Page, Refusal, Visit, awake, widgets},
};

/// What the pad has to say about a form that was just posted.
pub enum Notice {
    /// Nothing was saved, and what was entered stays on the page.
    Refused(Refusal),
    /// It was saved, and may not mean what was meant.
    Remarks(Diagnostics),
}

/// The entry that is under way, as the address or a refused form holds it.
#[derive(Default)]
struct Begun<'a> {
    draft: Draft,
    auction: Option<Auction>,
    typed: Option<&'a str>,
    /// The revision at its first tap.
    revision: Option<usize>,
}

impl<'a> Begun<'a> {
    fn from_fields(fields: &'a Fields) -> Self {
        Self {
            draft: Draft::from_fields(fields),
            auction: calls::read(fields),
            typed: fields.get("entry"),
            revision: fields.parsed("revision"),
        }
    }

    fn is_tapping(&self) -> bool {
        self.draft.is_begun() || self.auction.is_some()
    }
}

pub fn page(visit: &Visit, book: &Book<Table>, notice: Option<Notice>) -> Answer {
    let (lang, view) = (visit.lang, book.view());
    let saved = matches!(notice, Some(Notice::Remarks(_)));
    let begun = if saved { Begun::default() } else { Begun::from_fields(&visit.fields) };
    let (class, dock) = if !view.keeps {
        let headline = news::headline(view, lang).unwrap_or_default();
        ("pad watching", html! { (headline) div.latest { (news::latest(view, lang)) } })
    } else {
        (
            if begun.is_tapping() {
                "pad tapping"
            } else if view.sheet.rubbers().is_empty() {
                "pad"
            } else {
                "pad begun"
            },
            dock(visit, book, &begun)?,
        )
    };
    let paper = Paper::of(view, lang);
    let body = html! {
        h1.unseen { (view.title(lang)) }
        (awake::mark(view.sheet))
        (status::strip(view, lang))
        @if view.keeps && !begun.is_tapping() { (latest(visit, book)?) }
        section.scroll data-scroll tabindex="0" aria-label=(lang.pick("The sheet", "Regnskabet")) {
            div { (paper.rubber(news::shown_rubber(view.sheet))) (status::by_player(view)) }
        }
        section.dock.felt aria-label=(lang.pick("The next deal", "Næste spil")) {
            @match &notice {
                Some(Notice::Refused(refusal)) => (widgets::problem(refusal, lang)),
                Some(Notice::Remarks(remarks)) => (widgets::remarks(remarks, lang)),
                None => {},
            }
            (dock)
        }
    };
    let refusal = match &notice {
        Some(Notice::Refused(refusal)) => Some(refusal),
        _ => None,
    };
    let page = Page::bare(view.title(lang), class, body).menu(view.path("menu"));
    Ok(book.live(page).refused(refusal).into())
}

fn dock(visit: &Visit, book: &Book<Table>, begun: &Begun) -> Result<Markup, Refusal> {
    let (lang, view, revision) = (visit.lang, book.view(), book.revision());
    let seen = begun.revision.filter(|_| begun.is_tapping()).unwrap_or(revision);
    let ticket = &Ticket::issue(visit, seen.min(revision))?;
    let price = |played| keypad::price_on(view.sheet, played);
    let keypad = Keypad {
        lang,
        home: &view.access.home(),
        action: &view.path("enter"),
        ticket,
        carried: &[],
        settings: view.sheet.settings(),
        players: view.sheet.players(),
        price: &price,
    };
    let step = match &begun.auction {
        Some(auction) => {
            Some(keypad.auction(auction, view.sheet.next_deal().vulnerability, begun.draft))
        }
        None => keypad.later_step(begun.draft),
    };
    Ok(html! {
        @if let Some(latest) = book.state().history.last().filter(|_| seen < revision) {
            div.notice data-meanwhile data-announce {
                b { (lang.pick("Meanwhile: ", "I mellemtiden: ")) } (history::step(latest, lang))
            }
        }
        div.keys data-keys { (step.unwrap_or_else(|| first_step(book, &keypad, begun.typed))) }
        @if visit.host.serves_others() { (keypad.spare(begun.draft)) }
    })
}

/// It stands above the sheet, where no key of a deal ever is, so a second tap cannot land on Undo.
fn latest(visit: &Visit, book: &Book<Table>) -> Result<Markup, Refusal> {
    let (lang, table) = (visit.lang, book.state());
    Ok(html! {
        div.latest {
            (history::undoable(book, lang))
            @if let Some(latest) = row::open_to_honours(table) {
                a.button href=(book.path(&format!("rows/{latest}/honours"))) data-add-honours { (lang.pick("Honours", "Honnører")) }
            }
            @if table.can_redo() { (book.form(visit, "redo", html! { button data-redo { (lang.pick("Redo", "Gendan")) } })?) }
            // Undo stands last, so that it stays under the finger when the others come and go.
            (book.form(visit, "undo", html! { button data-undo disabled[table.undoable().is_none()] { (lang.pick("Undo", "Fortryd")) } })?)
        }
    })
}

fn first_step(book: &Book<Table>, keypad: &Keypad, typed: Option<&str>) -> Markup {
    let (lang, view) = (keypad.lang, book.view());
    html! {
        (news::headline(view, lang).unwrap_or_default())
        (next_seating(book, keypad).unwrap_or_default())
        (keypad.declarers())
        div.extras {
            @if view.sheet.settings().game.rules().has_auction {
                (keypad.passed_out())
                (keypad.start_auction(view.sheet.next_deal().dealer))
            } @else {
                a.button href=(book.path("declarer")) data-find-declarer { (lang.pick("Find declarer", "Find spilføreren")) }
            }
            (keypad.form(typing(typed, lang)))
        }
    }
}

/// Where the pad has been told who is here, it says who is next, and one tap seats them.
fn next_seating(book: &Book<Table>, keypad: &Keypad) -> Option<Markup> {
    let (lang, view) = (keypad.lang, book.view());
    let is_due = view.sheet.open_rubber().is_none() && news::shown_rubber(view.sheet).is_some();
    if !is_due || !view.entries().iter().any(|entry| matches!(entry, Entry::Present(_))) {
        return None;
    }
    let next = view.sheet.plan(1).pop().filter(|next| Some(next) != view.sheet.players())?;
    Some(html! {
        form method="post" action=(book.path("seats")) {
            (keypad.ticket.fields())
            button.primary.next name="suggestion" value=(names::values("", Some(&next)).encode()) data-next-seating {
                (lang.pick("Next: ", "Næste: ")) (entry::in_words(&Entry::Players(next), lang))
            }
        }
    })
}

pub fn find_declarer(visit: &Visit, book: &Book<Table>) -> Page {
    let (lang, sheet) = (visit.lang, book.view().sheet);
    let body = keypad::find_declarer(
        &visit.fields,
        &book.home(),
        sheet.next_deal().dealer,
        sheet.players(),
        lang,
    );
    book.page(lang.pick("Find declarer", "Find spilføreren"), body)
}

fn typing(typed: Option<&str>, lang: Lang) -> Markup {
    html! {
        div.typing {
            input name="entry" value=[typed] required autocomplete="off" autocapitalize="off" spellcheck="false"
                enterkeyhint="send" aria-label=(lang.pick("A line of the log", "En linje i loggen"))
                placeholder=(lang.pick("Type: N 4S +1", "Skriv: N 4S +1"));
            button { (lang.pick("Enter", "Skriv")) }
        }
    }
}
