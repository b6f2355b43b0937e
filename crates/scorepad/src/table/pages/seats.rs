//! The players' names, and who sits where in the next rubber.

use maud::{Markup, html};
use stregen_rules::{BySeat, Entry, Name, Players};
use stregen_words::say;

use super::{entry, preview};
use crate::{
    Refusal,
    journal::Ticket,
    table::{Table, edit::Edit, forms, seating, terms},
    visit::{Answer, Visit},
    widgets,
};

/// Names the four at the table, or spells them anew, for the whole evening.
pub fn names(visit: &mut Visit, table: &Table) -> Answer {
    let lang = visit.lang;
    let problem = match submitted(visit, table, renaming) {
        Ok(Some(edits)) => return forms::save(visit, table, &edits),
        outcome => outcome.err(),
    };
    let fields = html! {
        (terms::name_fields(table.sheet.players(), &[], &visit.fields, lang))
        @if table.sheet.players().is_some() {
            p.muted { (lang.pick(
                "A name changed here changes for the whole evening. For a new player or new partners, use “Change partners or dealer”.",
                "Et navn, der rettes her, rettes for hele aftenen. Brug “Skift makker eller giver” til en ny spiller eller nye makkere.",
            )) }
        }
    };
    let body = form(visit, table, "names", problem, fields)?;
    Ok(table.page(lang.pick("Names", "Navne"), body).reply(visit.request))
}

/// Seats the players for the next rubber, and names its dealer.
pub fn next_rubber(visit: &mut Visit, table: &Table) -> Answer {
    let (lang, sheet) = (visit.lang, &table.sheet);
    let problem = match submitted(visit, table, reseating) {
        Ok(Some(edits)) if table.rows().edited(&edits)?.sheet().is_ok() => {
            return forms::save(visit, table, &edits);
        }
        Ok(Some(edits)) => return preview::page(visit, table, edits),
        outcome => outcome.err(),
    };
    let known: Vec<_> = sheet.standings().into_iter().map(|player| player.name).collect();
    let waiting: Vec<_> = seating::waiting(sheet).iter().map(Name::to_string).collect();
    let dealer = terms::read_dealer(&visit.fields).unwrap_or(sheet.next_deal().dealer);
    let suggestions = seating::suggestions(sheet);
    let fields = html! {
        (terms::dealer_field(lang.pick("Next dealer", "Næste giver"), dealer, lang))
        // Enter in a field presses a form's first button, which must be the one that saves the fields.
        button hidden {}
        @if !suggestions.is_empty() { h2 { (lang.pick("New partners in one tap", "Nye makkere med ét tryk")) } }
        @for (place, players) in suggestions.iter().enumerate() {
            button.option name="suggestion" value=(place) data-suggestion=(place) {
                (entry::summary(&Entry::Players(players.clone()), lang))
            }
        }
        h2 { (lang.pick("Who sits where", "Hvem sidder hvor")) }
        p.muted {
            (lang.pick("Write a new name to let another player cut in.", "Skriv et nyt navn for at lade en anden spiller træde ind."))
            @if !waiting.is_empty() {
                @let waiting = waiting.join(", ");
                " " (say!(lang, "Waiting: {waiting}.", "Sidder over: {waiting}."))
            }
        }
        (terms::name_fields(sheet.players(), &known, &visit.fields, lang))
    };
    let body = form(visit, table, "seats", problem, fields)?;
    Ok(table.page(lang.pick("Partners and dealer", "Makkere og giver"), body).reply(visit.request))
}

fn submitted(
    visit: &Visit,
    table: &Table,
    edits: fn(&Visit, &Table) -> Result<Vec<Edit>, Refusal>,
) -> Result<Option<Vec<Edit>>, Refusal> {
    (visit.method() == "POST").then(|| edits(visit, table)).transpose()
}

fn form(
    visit: &Visit,
    table: &Table,
    page: &str,
    problem: Option<Refusal>,
    fields: Markup,
) -> Result<Markup, Refusal> {
    let ticket = Ticket::issue(visit, table.ledger.revision())?;
    Ok(html! {
        @if let Some(problem) = &problem { (widgets::problem(problem, visit.lang)) }
        form method="post" action=(table.path(page)) {
            (ticket.fields())
            (fields)
            button.primary data-save { (visit.lang.pick("Save", "Gem")) }
        }
    })
}

fn renaming(visit: &Visit, table: &Table) -> Result<Vec<Edit>, Refusal> {
    let Some(new) = terms::read_players(&visit.fields, visit.lang)? else { return Ok(Vec::new()) };
    let Some(old) = table.sheet.players() else {
        return Ok(vec![Edit::Insert(0, Entry::Players(new).into())]);
    };
    let rename = |name: &Name| {
        let seat = old.iter().find(|(_, seated)| seated.identity() == name.identity());
        seat.map_or(name, |(seat, _)| &new[seat]).clone()
    };
    let mut edits = Vec::new();
    for (at, entry) in table.entries().iter().enumerate() {
        let Entry::Players(players) = entry else { continue };
        let renamed = Players::new(BySeat::from_fn(|seat| rename(&players[seat])).0)
            .map_err(|error| Refusal::invalid("bad-names", terms::names_problem(&error)))?;
        if renamed != *players {
            edits.push(Edit::Replace(at, Entry::Players(renamed).into()));
        }
    }
    Ok(edits)
}

fn reseating(visit: &Visit, table: &Table) -> Result<Vec<Edit>, Refusal> {
    let sheet = &table.sheet;
    let players = match visit.fields.parsed("suggestion") {
        Some(place) => seating::suggestions(sheet).into_iter().nth(place),
        None => terms::read_players(&visit.fields, visit.lang)?,
    };
    let players = players.filter(|players| !sheet.players().is_some_and(|it| it.sit_as(players)));
    let dealer = terms::read_dealer(&visit.fields).filter(|&seat| seat != sheet.next_deal().dealer);
    let entries = players.map(Entry::Players).into_iter().chain(dealer.map(Entry::Dealer));
    Ok((table.entries().len()..)
        .zip(entries)
        .map(|(at, entry)| Edit::Insert(at, entry.into()))
        .collect())
}
