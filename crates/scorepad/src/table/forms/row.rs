//! Correcting a row, removing it, adding honours to it, and inserting a deal before it.
//!
//! A row is one thing, so its sender must have seen all of it as it stands.

use maud::{Markup, html};
use stregen_formats::{
    diagnostic::Diagnostics,
    evening::{Line, log},
};
use stregen_rules::{Deal, Entry, Played, Settings};
use stregen_words::{Lang, awards, capitalised, phrase, say};

use super::entry;
use crate::{
    book::{
        Book,
        stale::{self, Clash, Verdict},
    },
    keypad::{self, Draft},
    sheet::{Scored, entry as shown_entry},
    table::{
        Table,
        change::{Form, Proposal, Reading, preview_button},
        edit::{Edit, Row, RowId},
        enter,
        state::Found,
    },
    web::{Fields, Refusal, widgets},
};

/// The value that holds the row's line, which is empty once the row is removed.
const ROW: &str = "row";

pub struct Correct(pub RowId);
pub struct Remove(pub RowId);
pub struct Insert(pub RowId);
pub struct AddHonours(pub RowId);

impl Form for Correct {
    fn title(&self, book: &Book<Table>, lang: Lang) -> String {
        let deal = book.state().rows.index_of(self.0).and_then(|at| book.view().deal_at(at));
        let name = deal.map(|(number, _, deal)| shown_entry::deal_name(number, deal, lang));
        let name = name.unwrap_or_default().to_lowercase();
        say!(lang, "Correct {name}", "Ret {name}").trim_end().to_owned()
    }

    fn values(&self, book: &Book<Table>) -> Result<Fields, Refusal> {
        row_values(book, self.0)
    }

    fn draw(&self, book: &Book<Table>, shown: &Fields, lang: Lang) -> Result<Markup, Refusal> {
        let Found { at, row, .. } = find(book, self.0)?;
        let values = entry::values(&row.entry).ok_or_else(Refusal::not_found)?;
        let shown = if self.is_filled_in(shown) && !shown.has("line") { shown } else { &values };
        Ok(draw(book.state(), at, &row.entry, shown, lang))
    }

    fn read(&self, book: &Book<Table>, fields: &Fields, lang: Lang) -> Result<Reading, Refusal> {
        let found = find(book, self.0)?;
        let (entry, remarks) = read(book.state(), found.at, &found.row.entry, fields, lang)?;
        let edits = edits(&found, fields, Some(entry))?;
        Ok(Reading::Change(Proposal { edits, remarks, ..Proposal::default() }))
    }

    fn is_filled_in(&self, sent: &Fields) -> bool {
        ["id", "line", "contract"].iter().any(|name| sent.has(name))
    }
}

impl Form for Remove {
    fn title(&self, _: &Book<Table>, lang: Lang) -> String {
        lang.pick("Remove", "Fjern").into()
    }

    fn values(&self, book: &Book<Table>) -> Result<Fields, Refusal> {
        row_values(book, self.0)
    }

    fn draw(&self, _: &Book<Table>, _: &Fields, lang: Lang) -> Result<Markup, Refusal> {
        Ok(preview_button(lang))
    }

    fn read(&self, book: &Book<Table>, fields: &Fields, _: Lang) -> Result<Reading, Refusal> {
        Ok(edits(&find(book, self.0)?, fields, None)?.into())
    }

    fn is_filled_in(&self, _: &Fields) -> bool {
        true
    }
}

impl Form for Insert {
    fn title(&self, _: &Book<Table>, lang: Lang) -> String {
        lang.pick("Insert a deal", "Indsæt et spil").into()
    }

    fn values(&self, _: &Book<Table>) -> Result<Fields, Refusal> {
        Ok(Fields::default())
    }

    fn draw(&self, book: &Book<Table>, shown: &Fields, lang: Lang) -> Result<Markup, Refusal> {
        Ok(draw(book.state(), find(book, self.0)?.at, &Deal::THROWN_IN.into(), shown, lang))
    }

    fn read(&self, book: &Book<Table>, fields: &Fields, lang: Lang) -> Result<Reading, Refusal> {
        let at = find(book, self.0)?.at;
        let (entry, remarks) = read(book.state(), at, &Deal::THROWN_IN.into(), fields, lang)?;
        let edits = vec![Edit::Insert(at, entry.into())];
        Ok(Reading::Change(Proposal { edits, remarks, ..Proposal::default() }))
    }

    fn is_filled_in(&self, sent: &Fields) -> bool {
        sent.has("contract") || sent.has("line")
    }
}

impl Form for AddHonours {
    /// Honours change no game, and each button says what it gives.
    const PREVIEWS: bool = false;

    fn title(&self, _: &Book<Table>, lang: Lang) -> String {
        lang.pick("Who held honours?", "Hvem havde honnører?").into()
    }

    fn values(&self, book: &Book<Table>) -> Result<Fields, Refusal> {
        row_values(book, self.0)
    }

    fn draw(&self, book: &Book<Table>, _: &Fields, lang: Lang) -> Result<Markup, Refusal> {
        let Found { at, row, .. } = find(book, self.0)?;
        let (_, played) = played(&row.entry).ok_or_else(Refusal::not_found)?;
        let (strain, players) = (played.contract().bid.strain, book.state().sheet().players_at(at));
        Ok(html! {
            p.lead { (shown_entry::summary(&row.entry, lang)) }
            @for honours in keypad::possible_honours(strain) {
                @let value = keypad::honours_value(honours);
                button.option name="honours" value=(value) data-honours=(value) {
                    b { (honours.kind.points()) " · " (widgets::pair(players, honours.holder.side(), lang)) } " "
                    small { (capitalised(awards::honours(honours.kind, strain, lang))) }
                }
            }
            @if played.honours().is_some() {
                button.option name="honours" value="" data-honours="" { (lang.pick("No honours", "Ingen honnører")) }
            }
        })
    }

    fn read(&self, book: &Book<Table>, fields: &Fields, _: Lang) -> Result<Reading, Refusal> {
        let found = find(book, self.0)?;
        let (mut deal, played) = played(&found.row.entry).ok_or_else(Refusal::not_found)?;
        deal.played =
            Some(played.with_honours(Draft::from_fields(fields).honours).unwrap_or(played));
        Ok(edits(&found, fields, Some(deal.into()))?.into())
    }

    fn is_filled_in(&self, _: &Fields) -> bool {
        false
    }
}

/// The deal just saved, if the table counts honours and they can still be added to it.
pub fn open_to_honours(table: &Table) -> Option<RowId> {
    let (at, last) = table.rows.entries().iter().enumerate().next_back()?;
    let is_open = table.sheet().settings().counts_honours() && played(last).is_some();
    table.rows.id(at).filter(|_| is_open)
}

pub fn can_correct(entry: &Entry) -> bool {
    entry::values(entry).is_some()
}

fn played(entry: &Entry) -> Option<(Deal, Played)> {
    let Entry::Deal(deal) = entry else { return None };
    Some((*deal, deal.played?))
}

fn find(book: &Book<Table>, id: RowId) -> Result<Found, Refusal> {
    book.state().find(id).ok_or_else(Refusal::not_found)
}

fn row_values(book: &Book<Table>, id: RowId) -> Result<Fields, Refusal> {
    let line = standing(&find(book, id)?).map(|entry| Line::Entry(entry).to_string());
    Ok([(ROW, line.unwrap_or_default())].into_iter().collect())
}

fn standing(found: &Found) -> Option<Entry> {
    (!found.is_removed).then(|| found.row.entry.clone())
}

fn draw(table: &Table, at: usize, like: &Entry, shown: &Fields, lang: Lang) -> Markup {
    let sheet = table.sheet();
    html! {
        (entry::fields(like, shown, sheet.settings(), sheet.players_at(at), lang))
        (preview_button(lang))
    }
}

/// An address may also give the entry as a `line` of the log.
fn read(
    table: &Table,
    at: usize,
    like: &Entry,
    fields: &Fields,
    lang: Lang,
) -> Result<(Entry, Diagnostics), Refusal> {
    let Some(line) = fields.get("line") else {
        return Ok((entry::read(like, fields, lang)?, Diagnostics::default()));
    };
    match enter::read_line(table, line, table.sheet().players_at(at))? {
        (Line::Entry(entry), remarks) => Ok((entry, remarks)),
        (Line::Setting(_), _) => Err(Refusal::invalid(
            "bad-line",
            phrase!("settings are changed from the menu", "indstillinger ændres fra menuen"),
        )),
    }
}

/// The edit that makes a row what is `wanted`, or removes it, if the sender saw it as it stands.
fn edits(found: &Found, fields: &Fields, wanted: Option<Entry>) -> Result<Vec<Edit>, Refusal> {
    let seen = stale::seen(fields, fields);
    let seen = seen.get(ROW).and_then(|line| log::read_line(line, &Settings::default(), None).ok());
    let seen = match seen {
        Some((Some(Line::Entry(entry)), _)) => Some(entry),
        _ => None,
    };
    let now = standing(found);
    match stale::judge(&seen, &now, &wanted) {
        Verdict::Done if now.is_some() && now == seen => return Ok(Vec::new()),
        Verdict::Done => return Err(stale::already_done()),
        Verdict::Clash => return Err(stale::clashing(|lang| vec![clash(&now, &wanted, lang)])),
        Verdict::Save => {}
    }
    let Some(entry) = wanted else { return Ok(vec![Edit::Remove(found.at)]) };
    let cards = found.row.cards.clone().filter(|_| matches!(entry, Entry::Deal(_)));
    let edit = if found.is_removed { Edit::Insert } else { Edit::Replace };
    Ok(vec![edit(found.at, Row { entry, cards, id: None })])
}

fn clash(now: &Option<Entry>, wanted: &Option<Entry>, lang: Lang) -> Clash {
    let [saved, yours] = [now, wanted].map(|entry| match entry {
        Some(entry) => shown_entry::in_words(entry, lang),
        None => say!(lang, "removed", "fjernet"),
    });
    Clash { what: say!(lang, "This entry", "Denne linje"), saved, yours }
}
