//! The page that lies on the card table: the score, the sheet, and the keypad.

use http::StatusCode;
use maud::{Markup, html};
use stregen_formats::diagnostic::Diagnostics;
use stregen_rules::{Award, Deal, Played, cards::Auction};
use stregen_words::Lang;

use super::{amend, history, news, sheet::Paper, status};
use crate::{
    Refusal, awake,
    journal::Ticket,
    keypad::{Draft, Keypad, calls},
    page::Page,
    table::Table,
    visit::{Answer, Fields, Visit},
    widgets,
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

pub fn page(visit: &Visit, table: &Table, notice: Option<Notice>) -> Answer {
    let lang = visit.lang;
    let saved = matches!(notice, Some(Notice::Remarks(_)));
    let begun = if saved { Begun::default() } else { Begun::from_fields(&visit.fields) };
    let (class, dock) = if !table.keeps() {
        let headline = news::headline(table, lang).unwrap_or_default();
        ("pad watching", html! { (headline) div.latest { (news::latest(table, lang)) } })
    } else {
        (if begun.is_tapping() { "pad tapping" } else { "pad" }, dock(visit, table, &begun)?)
    };
    let paper = Paper::of(table, lang);
    let body = html! {
        h1.unseen { (table.title(lang)) }
        (awake::mark(table))
        (status::strip(table, lang))
        section.scroll data-scroll tabindex="0" aria-label=(lang.pick("The sheet", "Regnskabet")) {
            div { (paper.rubber(news::shown_rubber(&table.sheet))) }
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
    let status = match &notice {
        Some(Notice::Refused(refusal)) => refusal.status(),
        _ => StatusCode::OK,
    };
    let page = Page::bare(table.title(lang), class, body).menu(table.path("menu"));
    Ok(table.live(page).status(status).reply(visit.request))
}

fn dock(visit: &Visit, table: &Table, begun: &Begun) -> Result<Markup, Refusal> {
    let (lang, revision) = (visit.lang, table.ledger.revision());
    let seen = begun.revision.filter(|_| begun.is_tapping()).unwrap_or(revision);
    let ticket = &Ticket::issue(visit, seen.min(revision))?;
    let price = |played: Played| {
        let deal = table.sheet.preview(&Deal::played(played));
        (Award::totals(deal.awards()).lead_of(played.side()), deal.game_won_by().is_some())
    };
    let keypad = Keypad {
        lang,
        home: &table.access.home(),
        action: &table.path("enter"),
        ticket,
        carried: &[],
        settings: table.sheet.settings(),
        players: table.sheet.players(),
        price: &price,
    };
    let step = match &begun.auction {
        Some(auction) => {
            Some(keypad.auction(auction, table.sheet.next_deal().vulnerability, begun.draft))
        }
        None => keypad.later_step(begun.draft),
    };
    Ok(html! {
        @if let Some(latest) = table.ledger.history.last().filter(|_| seen < revision) {
            div.notice data-meanwhile data-announce {
                b { (lang.pick("Meanwhile: ", "I mellemtiden: ")) } (history::step(latest, lang))
            }
        }
        div.keys data-keys { (step.unwrap_or_else(|| first_step(table, &keypad, begun.typed))) }
        @if visit.served { (keypad.spare(begun.draft)) }
    })
}

fn first_step(table: &Table, keypad: &Keypad, typed: Option<&str>) -> Markup {
    let (lang, ledger) = (keypad.lang, &table.ledger);
    html! {
        (news::headline(table, lang).unwrap_or_default())
        // Undo stands last, so that it stays under the finger when the others come and go.
        div.latest {
            (news::undoable(table, lang))
            @if amend::may_take_honours(table).is_some() {
                a.button href=(table.path("honours")) data-add-honours { (lang.pick("Honours", "Honnører")) }
            }
            @if ledger.can_redo() {
                form method="post" action=(table.path("redo")) {
                    (keypad.ticket.fields())
                    button data-redo { (lang.pick("Redo", "Gendan")) }
                }
            }
            form method="post" action=(table.path("undo")) {
                (keypad.ticket.fields())
                button data-undo disabled[!ledger.can_undo()] { (lang.pick("Undo", "Fortryd")) }
            }
        }
        (keypad.declarers())
        div.extras {
            (keypad.passed_out())
            (keypad.start_auction(table.sheet.next_deal().dealer))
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
