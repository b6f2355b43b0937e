//! The organiser's page: who sits where in a round, each table's two totals, and the ranking.

use maud::html;
use stregen_rules::{BySide, Entry, Side, Totals, party};
use stregen_words::{Lang, game, phrase, say};

use super::{
    Party, guests, pages,
    state::{PartyAction, Place, Plan},
};
use crate::{
    book::{
        Book, Ticket,
        stale::{self, Merged},
    },
    kinds,
    sheet::terms::Written,
    web::{Answer, Fields, Page, Refusal, Reply, Visit, widgets},
};

/// With no round named, it is the one that is being played.
pub fn page(
    visit: &Visit,
    book: &Book<Party>,
    named: Option<usize>,
    refusal: Option<&Refusal>,
) -> Answer {
    let (lang, party) = (visit.lang, book.state());
    if named.is_some_and(|round| round >= party.rounds.len()) {
        return Err(Refusal::not_found());
    }
    let link = |page: &str, label: &str| widgets::menu_link(&book.access, page, label);
    let body = html! {
        @match named.or(party.current()) {
            Some(round) => (round_form(visit, book, round)?),
            None if party.is_over() => {},
            None => (book.form(visit, "next", html! {
                @let next = party.rounds.len() + 1;
                button.primary data-next-round { (say!(lang, "Seat round {next}", "Fordel pladserne til runde {next}")) }
                p.muted { (lang.pick("The pad cuts for any tie.", "Står et bord lige, trækker Stregen lod.")) }
            })?),
        }
        @if named.is_none() && may_seat_again(party) {
            (book.form(visit, "next", html! {
                button.option name="again" value=(party.rounds.len()) data-seat-again { (lang.pick("Seat this round anew, after a correction", "Fordel pladserne igen efter en rettelse")) }
            })?)
        }
        @if party::repeats(&party.rounds) > 0 && !party.is_progressive {
            p.notice data-repeats { (lang.pick("With so many rounds left, some will have the same partner twice. Fewer rounds may avoid it.", "Med så mange runder tilbage får nogle samme makker to gange. Færre runder kan måske undgå det.")) }
        }
        (pages::ranking(party, lang))
        h2 { (lang.pick("Correct a round", "Ret en runde")) }
        div.actions { @for round in 1..=party.rounds.len() { a.button href=(book.path(&format!("rounds/{round}"))) data-round=(round) { (round) } } }
        ul.links {
            (link("guests", lang.pick("Someone has come or gone", "Nogen er kommet eller gået")))
            (link("screen", lang.pick("Seats by name, for a television", "Pladser efter navn, til et fjernsyn")))
            (link("cards", lang.pick("Tally cards to print", "Scorekort til udskrift")))
            (link("ranking", lang.pick("Send the result", "Send resultatet")))
            @if visit.host.serves_others() {
                (link("links", lang.pick("Links for the tables", "Links til bordene")))
            } @else {
                li.muted { p { (lang.pick("For each table to keep its own sheet, run Stregen on a computer that the phones can reach.", "Skal hvert bord føre sit eget regnskab, må Stregen køre på en computer, som telefonerne kan nå.")) } }
            }
        }
        div.actions {
            (kinds::way_to_whole(visit, &book.access))
            a.button href=(book.path("save")) download data-save-file { (lang.pick("Save as a file", "Gem som fil")) }
        }
        ul.links.danger { (link("delete", lang.pick("Delete this party", "Slet dette selskab"))) }
    };
    let page = Page::titled(party.title(lang), body).back(if named.is_some() {
        book.home()
    } else {
        "/".into()
    });
    Ok(if refusal.is_some() { page.refused(refusal) } else { book.live(page) }.into())
}

fn round_form(visit: &Visit, book: &Book<Party>, round: usize) -> Result<maud::Markup, Refusal> {
    let (lang, party, values) = (visit.lang, book.state(), values(book.state(), round));
    let shown = Merged::of(&visit.fields, &values).fields;
    book.form(visit, &format!("rounds/{}", round + 1), html! {
        (stale::seen_field(&values))
        h2 data-current=(round + 1) { (pages::round_name(party, round, lang)) }
        (pages::sitting_out(party, round, lang))
        @for place in party.places(round) {
            @let players = party.players(place);
            fieldset.totals data-table=(place.table + 1) {
                legend { (pages::table_name(place.table, lang)) }
                @for side in Side::ALL {
                    @let (name, label) = (field(place, side), format!("{}: {}", game::side_letters(side, lang), widgets::pair(players.as_ref(), side, lang)));
                    (widgets::number(&label, &name, shown.get(&name), 0..=Totals::MAX_POINTS))
                }
                @let deals = party.kept(place).map_or(0, |kept| kept.entries.iter().filter(|entry| matches!(entry, Entry::Deal(_))).count());
                @if deals > 0 {
                    p.notice data-has-deals { (say!(lang, "Deals on its own sheet: {deals}. New totals here replace them.", "Spil på bordets eget regnskab: {deals}. Nye summer her erstatter dem.")) }
                }
                a href=(pages::place_path(book, place)) data-deals { (lang.pick("Deal by deal", "Spil for spil")) }
            }
        }
        button.primary data-save { (lang.pick("Save the totals", "Gem summerne")) }
    })
}

fn field(place: Place, side: Side) -> String {
    format!("{}-{}", place.table + 1, game::side_letters(side, Lang::English))
}

fn values(party: &Party, round: usize) -> Fields {
    let both = |place| {
        Side::ALL.map(|side| {
            (
                field(place, side),
                party.result(place).map(|totals| totals[side].to_string()).unwrap_or_default(),
            )
        })
    };
    party.places(round).flat_map(both).collect()
}

pub fn save(visit: &Visit, book: &mut Book<Party>, round: usize) -> Answer {
    let seen = Ticket::from_fields(&visit.fields)?.revision;
    let saved = book.commit_form(visit, |book| {
        let (party, values) = (book.state(), values(book.state(), round));
        guests::check_seating(party, round, seen)?;
        let merged = Merged::of(&visit.fields, &values);
        merged.check(&values, |name, value, lang| {
            (format!("{} {}", lang.pick("Table", "Bord"), name.replace('-', ", ")), value.into())
        })?;
        let is_changed = |place: &Place| {
            Side::ALL.iter().any(|&side| {
                merged.fields.get(&field(*place, side)) != values.get(&field(*place, side))
            })
        };
        let sheets = party
            .places(round)
            .filter(is_changed)
            .map(|place| Ok((place, totals(&merged.fields, place)?)));
        sheets.collect::<Result<_, _>>().map(PartyAction::Write)
    });
    match saved {
        Ok(()) => Ok(Reply::Redirect(book.home())),
        Err(refusal) => page(visit, book, Some(round), Some(&refusal)),
    }
}

/// With both left empty, the result is taken back.
fn totals(fields: &Fields, place: Place) -> Result<Vec<Written>, Refusal> {
    let typed = BySide::from_fn(|side| fields.get(&field(place, side)));
    if typed == BySide::default() {
        return Ok(Vec::new());
    }
    let read =
        || Totals::new(BySide { ns: typed.ns?.parse().ok()?, ew: typed.ew?.parse().ok()? }).ok();
    let table = place.table + 1;
    let message = phrase!(
        "table {table} needs both totals, in digits; write 0 for a side with no points",
        "bord {table} skal have begge summer i cifre; skriv 0 for en side uden point"
    );
    Ok(vec![Written(Entry::Total(read().ok_or(Refusal::invalid("bad-points", message))?))])
}

fn may_seat_again(party: &Party) -> bool {
    party.is_progressive && party.begun() > 0 && party.current() == Some(party.begun())
}

/// The next progressive round, by the last one's results.
pub fn seat_next(visit: &Visit, book: &mut Book<Party>) -> Answer {
    let seated = book.commit_form(visit, |book| {
        let party = book.state();
        let again =
            visit.fields.parsed("again") == Some(party.rounds.len()) && may_seat_again(party);
        if !again && (party.current().is_some() || party.is_over()) {
            return Err(stale::already_done());
        }
        let from = party.rounds.len() - usize::from(again);
        let rounds = guests::seating(visit, party, &party.guests, from, party.length)?;
        Ok(PartyAction::Plan(Plan::new(party.guests.clone(), party.length, from, rounds)))
    });
    match seated {
        Err(refusal) if !refusal.is_conflict() => Err(refusal),
        _ => Ok(Reply::Redirect(book.home())),
    }
}
