//! What everyone at a party may see: where to sit, the ranking, and the tally cards.

use maud::{Markup, html};
use stregen_rules::party::{Counting, Guest};
use stregen_words::{Lang, date, game, say};

use super::{Party, Role, state::Place};
use crate::{
    book::Book,
    report::{self, Line, Report, Row},
    web::{Page, Visit, widgets},
};

pub fn table_name(table: usize, lang: Lang) -> String {
    let number = table + 1;
    say!(lang, "Table {number}", "Bord {number}")
}

pub fn round_name(party: &Party, round: usize, lang: Lang) -> String {
    let (number, rounds) = (round + 1, party.length);
    say!(lang, "Round {number} of {rounds}", "Runde {number} af {rounds}")
}

pub fn place_path(book: &Book<Party>, Place { round, table }: Place) -> String {
    book.path(&format!("rounds/{}/{}", round + 1, table + 1))
}

/// `Table 2, North, with Anna`.
pub fn seat(party: &Party, round: usize, guest: Guest, lang: Lang) -> String {
    let Some(seating) = party.rounds.get(round) else { return String::new() };
    match seating.seat_of(guest) {
        Some((table, seat)) => {
            let partner = party.name(seating.tables[table][seat.partner()]);
            let (table, seat) = (table_name(table, lang), game::seat(seat, lang));
            say!(lang, "{table}, {seat}, with {partner}", "{table}, {seat}, med {partner}")
        }
        None if seating.out.contains(&guest) => say!(lang, "Sits out", "Sidder over"),
        None => "–".into(),
    }
}

pub fn sitting_out(party: &Party, round: usize, lang: Lang) -> Markup {
    let names = Vec::from_iter(
        party
            .rounds
            .get(round)
            .into_iter()
            .flat_map(|round| &round.out)
            .map(|&guest| party.name(guest)),
    );
    html! { @if !names.is_empty() { p data-sitting-out { (lang.pick("Sitting out: ", "Sidder over: ")) (names.join(", ")) } } }
}

pub fn ranking(party: &Party, lang: Lang) -> Markup {
    let placings = party.ranking(party.rounds.len());
    let most = placings.iter().map(|placing| placing.rounds).max().unwrap_or(0);
    html! {
        @if !placings.is_empty() {
            section {
                h2 { @if party.is_over() { (lang.pick("Final result", "Slutstilling")) } @else { (lang.pick("The ranking", "Stillingen")) } }
                table.figures.ranking data-ranking {
                    @for placing in &placings {
                        tr {
                            td { (placing.rank) } th scope="row" { (party.name(placing.guest)) @if placing.rounds < most { " *" } }
                            td { @if party.counting == Counting::OwnTotal { (placing.score) } @else { (game::signed(placing.score)) } }
                        }
                    }
                }
                @if placings.iter().any(|placing| placing.rounds < most) { p.muted data-scaled { (scaled(most, lang)) } }
            }
        }
    }
}

fn scaled(most: u32, lang: Lang) -> String {
    say!(
        lang,
        "* Has played fewer rounds, and is scaled up to {most}.",
        "* Har spillet færre runder og er regnet op til {most}."
    )
}

/// The round by name beside the ranking, on a phone or across a room.
pub fn screen(visit: &Visit, book: &Book<Party>) -> Page {
    let (lang, party) = (visit.lang, book.state());
    let mut guests: Vec<_> =
        (0..party.guests.len()).filter(|&guest| party.guests[guest].present).collect();
    guests.sort_by_key(|&guest| party.guests[guest].name.identity());
    let body = html! {
        div.caption { h1 data-focus tabindex="-1" { (party.title(lang)) } }
        div.fields {
            @if let Some(round) = party.current() {
                section.by-name {
                    h2 { (round_name(party, round, lang)) }
                    ul data-seats { @for &guest in &guests { li { b { (party.name(guest)) } " " span { (seat(party, round, guest, lang)) } } } }
                }
            }
            (ranking(party, lang))
        }
    };
    let page = book.live(Page::bare(
        party.title(lang),
        if guests.len() > 12 { "projector many" } else { "projector" },
        body,
    ));
    if book.role == Role::Watcher { page } else { page.back(book.home()) }
}

pub fn ranking_page(visit: &Visit, book: &Book<Party>) -> Page {
    let (lang, party) = (visit.lang, book.state());
    let (placings, so_far) = (
        party.ranking(party.rounds.len()),
        Vec::from_iter((0..=party.begun()).map(|rounds| party.ranking(rounds))),
    );
    let most = placings.iter().map(|placing| placing.rounds).max().unwrap_or(0);
    let score = |guest| {
        so_far
            .iter()
            .map(move |all| all.iter().find(|it| it.guest == guest).map_or(0, |it| it.score))
    };
    let name =
        |guest, rounds| format!("{}{}", party.name(guest), if rounds < most { " *" } else { "" });
    let report = Report {
        title: party.title(lang).into(),
        date: date::long(book.begun().date(), lang),
        rows: placings
            .iter()
            .map(|it| Row {
                name: name(it.guest, it.rounds),
                points: it.score,
                money: String::new(),
            })
            .collect(),
        notes: Vec::from_iter(
            placings.iter().any(|it| it.rounds < most).then(|| scaled(most, lang)),
        ),
        lines: placings
            .iter()
            .take(6)
            .map(|it| Line { name: party.name(it.guest).into(), totals: score(it.guest).collect() })
            .collect(),
    };
    let body = html! {
        p.muted { (report.date) }
        (ranking(party, lang))
        (report::chart(lang.pick("The best, round by round", "De bedste, runde for runde"), &report.lines))
        @if placings.is_empty() { p { (lang.pick("There is no result to send yet.", "Der er endnu intet resultat at sende.")) } } @else { (report.share(lang)) }
        @if book.role == Role::Organiser {
            p.muted { (lang.pick("To count it in a circle's season, choose “Add old evenings” in the circle.", "Skal selskabet tælle med i sæsonen, så åbn kredsen, og vælg “Tilføj gamle aftener eller et regneark”.")) }
        }
    };
    book.live(book.page(party.title(lang), body))
}

/// A card for each guest, with room to write the score. Progressive rounds are filled in by hand.
pub fn tally_cards(visit: &Visit, book: &Book<Party>) -> Page {
    let (lang, party) = (visit.lang, book.state());
    let body = html! {
        (widgets::print_button(lang))
        div.slips.cut {
            @for (guest, _) in party.guests.iter().enumerate().filter(|(_, guest)| guest.present) {
                section data-tally {
                    h2 { (party.name(guest)) }
                    table.figures.names {
                        thead { tr { th { (lang.pick("Round", "Runde")) } th { (lang.pick("Seat", "Plads")) } th { "Score" } } }
                        @for round in 0..party.length { tr { th scope="row" { (round + 1) } td { (seat(party, round, guest, lang)) } td {} } }
                    }
                }
            }
        }
    };
    book.page(party.title(lang), body)
}

pub fn links(visit: &Visit, book: &Book<Party>) -> Page {
    let (lang, party) = (visit.lang, book.state());
    let tables = party.rounds.iter().map(|round| round.tables.len()).max().unwrap_or(0);
    let links = (0..tables).map(|table| (Role::Table(table), table_name(table, lang)));
    let body = html! {
        (widgets::reach(visit))
        (widgets::print_button(lang))
        div.slips.cut {
            @for (role, label) in links.chain([(Role::Watcher, say!(lang, "Watch", "Kig med"))]) {
                section data-link=(role.name()) {
                    h2 { (label) }
                    (widgets::invitation(visit, &label, &book.access.home_of(&role.name()).unwrap_or_default()))
                }
            }
        }
    };
    book.page(lang.pick("Links for the tables", "Links til bordene"), body)
}
