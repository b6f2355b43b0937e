//! The page that lies on the card table: the score, the sheet, and the keypad.

use maud::{Markup, html};
use stregen_formats::diagnostic::Diagnostics;
use stregen_rules::{Award, Deal, Played, cards::Auction};
use stregen_words::Lang;

use super::history;
use crate::{
    book::{Book, Ticket},
    keypad::{Draft, Keypad, calls},
    sheet::{news, paper::Paper, status},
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
        self.draft.declarer.is_some() || self.auction.is_some()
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
        (if begun.is_tapping() { "pad tapping" } else { "pad" }, dock(visit, book, &begun)?)
    };
    let paper = Paper::of(view, lang);
    let body = html! {
        h1.unseen { (view.title(lang)) }
        (awake::mark(view.sheet))
        (status::strip(view, lang))
        section.scroll data-scroll tabindex="0" aria-label=(lang.pick("The sheet", "Regnskabet")) {
            div { (paper.rubber(news::shown_rubber(view.sheet))) }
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
    let price = |played: Played| {
        let deal = view.sheet.preview(&Deal::played(played));
        (Award::totals(deal.awards()).lead_of(played.side()), deal.game_won_by().is_some())
    };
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

fn first_step(book: &Book<Table>, keypad: &Keypad, typed: Option<&str>) -> Markup {
    let (lang, view, table) = (keypad.lang, book.view(), book.state());
    html! {
        (news::headline(view, lang).unwrap_or_default())
        // Undo stands last, so that it stays under the finger when the others come and go.
        div.latest {
            (history::undoable(book, lang))
            @if let Some(latest) = row::open_to_honours(table) {
                a.button href=(view.path(&format!("rows/{latest}/honours"))) data-add-honours { (lang.pick("Honours", "Honnører")) }
            }
            @if table.can_redo() {
                form method="post" action=(view.path("redo")) {
                    (keypad.ticket.fields())
                    button data-redo { (lang.pick("Redo", "Gendan")) }
                }
            }
            form method="post" action=(view.path("undo")) {
                (keypad.ticket.fields())
                button data-undo disabled[table.undoable().is_none()] { (lang.pick("Undo", "Fortryd")) }
            }
        }
        (keypad.declarers())
        div.extras {
            (keypad.passed_out())
            (keypad.start_auction(view.sheet.next_deal().dealer))
            (keypad.form(typing(typed, lang)))
        }
    }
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
