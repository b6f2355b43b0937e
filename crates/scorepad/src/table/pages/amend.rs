//! Correcting, inserting and removing entries. Each form leads to a preview before it saves.

use maud::{Markup, html};
use stregen_formats::{diagnostic::Diagnostics, evening::Line};
use stregen_rules::{BoardNumber, Deal, Entry, Game, Played};
use stregen_words::{awards, capitalised, phrase, say};

use super::{entry, preview};
use crate::{
    Refusal,
    journal::Ticket,
    keypad::{self, Draft},
    table::{
        self, Table,
        edit::{Edit, Row},
        forms, writes,
    },
    visit::{Answer, Visit},
    widgets,
};

pub fn correct(visit: &Visit, table: &Table, at: usize) -> Answer {
    let old = table.entries().get(at).ok_or_else(Refusal::not_found)?;
    let lang = visit.lang;
    let title = match table.deal_at(at) {
        Some((number, _, deal)) => {
            let name = entry::deal_name(number, deal, lang).to_lowercase();
            say!(lang, "Correct {name}", "Ret {name}")
        }
        None => say!(lang, "Correct", "Ret"),
    };
    let cards = table.rows().cards(at).map(str::to_owned);
    amend(visit, table, &title, at, old, |entry| {
        let cards = cards.filter(|_| matches!(entry, Entry::Deal(_)));
        Edit::Replace(at, Row { entry, cards })
    })
}

pub fn insert(visit: &Visit, table: &Table, at: usize) -> Answer {
    let title = visit.lang.pick("Insert a deal", "Indsæt et spil");
    amend(visit, table, title, at, &Deal::THROWN_IN.into(), |entry| Edit::Insert(at, entry.into()))
}

pub fn remove(visit: &Visit, table: &Table, at: usize) -> Answer {
    preview::page(visit, table, vec![Edit::Remove(at)])
}

/// The deal just saved, if the table counts honours and they can still be added to it.
pub fn may_take_honours(table: &Table) -> Option<(usize, Deal, Played)> {
    let at = table.entries().len().checked_sub(1)?;
    match table.entries()[at] {
        Entry::Deal(deal) if table.sheet.settings().counts_honours() => {
            Some((at, deal, deal.played?))
        }
        _ => None,
    }
}

/// Honours for the deal just saved. They change no game, so they need no preview.
pub fn honours(visit: &Visit, table: &Table) -> Answer {
    let lang = visit.lang;
    let (at, mut deal, played) = may_take_honours(table).ok_or_else(Refusal::not_found)?;
    let ticket = Ticket::issue(visit, table.ledger.revision())?;
    let strain = played.contract().bid.strain;
    let options = keypad::possible_honours(strain).map(Some).chain(played.honours().map(|_| None));
    let buttons = options.map(|honours| {
        deal.played = played.with_honours(honours).ok();
        let row = Row { entry: deal.into(), cards: table.rows().cards(at).map(str::to_owned) };
        let button = html! {
            button.option data-honours=(honours.map(keypad::honours_value).unwrap_or_default()) {
                @match honours {
                    Some(honours) => {
                        b { (honours.kind.points()) " · " (widgets::pair(table.sheet.players(), honours.holder.side(), lang)) } " "
                        small { (capitalised(awards::honours(honours.kind, strain, lang))) }
                    },
                    None => (lang.pick("No honours", "Ingen honnører")),
                }
            }
        };
        forms::change_form(table, &ticket, &[Edit::Replace(at, row)], button)
    });
    let buttons: Vec<_> = buttons.collect();
    let body = html! {
        p.lead { (entry::summary(&table.entries()[at], lang)) }
        @for button in buttons { (button) }
    };
    Ok(table
        .page(lang.pick("Who held honours?", "Hvem havde honnører?"), body)
        .reply(visit.request))
}

/// Shows the form for an entry or, once that is filled in, the preview of its edit.
fn amend(
    visit: &Visit,
    table: &Table,
    title: &str,
    at: usize,
    old: &Entry,
    edit: impl FnOnce(Entry) -> Edit,
) -> Answer {
    match filled_in(visit, table, at, old) {
        Ok(Some((entry, remarks))) => {
            preview::with_remarks(visit, table, vec![edit(entry)], &remarks)
        }
        Ok(None) => Ok(table.page(title, form(visit, table, at, old)).reply(visit.request)),
        Err(refusal) => {
            let body =
                html! { (widgets::problem(&refusal, visit.lang)) (form(visit, table, at, old)) };
            Ok(table.page(title, body).status(refusal.status()).reply(visit.request))
        }
    }
}

fn filled_in(
    visit: &Visit,
    table: &Table,
    at: usize,
    old: &Entry,
) -> Result<Option<(Entry, Diagnostics)>, Refusal> {
    let fields = &visit.fields;
    if let Some(line) = fields.get("line") {
        return match writes::read_line(table.rows(), line, at)? {
            (Line::Entry(entry), remarks) => Ok(Some((entry, remarks))),
            (Line::Setting(_), _) => Err(Refusal::invalid(
                "bad-line",
                phrase!("settings are changed from the menu", "indstillinger ændres fra menuen"),
            )),
        };
    }
    let (&Entry::Deal(mut deal), Some(_)) = (old, fields.get("contract")) else { return Ok(None) };
    deal.played = Draft::finished(fields)?;
    deal.board = fields.parsed::<u32>("board").and_then(|board| BoardNumber::try_from(board).ok());
    Ok(Some((deal.into(), Diagnostics::default())))
}

fn form(visit: &Visit, table: &Table, at: usize, old: &Entry) -> Markup {
    let (lang, fields) = (visit.lang, &visit.fields);
    let here = visit.request.uri().path();
    let line = Line::Entry(old.clone()).to_string();
    let go_on =
        html! { button.primary data-preview { (lang.pick("See the effect", "Se virkningen")) } };
    let as_line = html! {
        form action=(here) {
            (widgets::field(lang.pick("As a line of the log", "Som linje i loggen"), "line", fields.get("line").or(Some(&line)), 1000))
            (go_on)
        }
    };
    let Entry::Deal(deal) = old else { return as_line };

    let (draft, tricks) = match fields.get("contract") {
        Some(_) => (
            Draft::from_fields(fields),
            fields.parsed::<u8>("tricks").and_then(|tricks| tricks.try_into().ok()),
        ),
        None => (deal.played.map(Draft::from).unwrap_or_default(), deal.played.map(Played::tricks)),
    };
    let rubber = table::deals(&table.sheet).find(|(_, _, deal)| deal.entry() >= at);
    let players = rubber.map_or(table.sheet.players(), |(_, rubber, _)| rubber.players());
    let settings = table.sheet.settings();
    html! {
        form action=(here) {
            (keypad::deal_fields(draft, tricks, settings, players, lang))
            @if settings.game == Game::Duplicate {
                label.field {
                    span { (lang.pick("Board, if not the next in order", "Spilnummer, hvis ikke det næste i rækken")) }
                    input type="number" name="board" min="1" max="9999" value=[deal.board];
                }
            }
            (go_on)
        }
        details open[fields.get("line").is_some()] {
            summary { (lang.pick("Type it instead", "Skriv det i stedet")) }
            (as_line)
        }
    }
}
