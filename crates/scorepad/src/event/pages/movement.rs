//! Who sits where: by table, by pair, and from one round to the next.

use maud::{Markup, html};
use stregen_rules::{
    Side,
    movement::{Round, Sitting},
};
use stregen_words::{Lang, capitalised, game, say};

use super::print_button;
use crate::{
    Reply,
    event::{Event, session::Session, words},
    visit::Visit,
};

/// A guide card for each pair; a team sits at both tables, so there it is one for each table.
pub fn page(visit: &Visit, event: &Event) -> Reply {
    let (lang, session) = (visit.lang, &event.session);
    let body = html! {
        p { (words::movement(&session.movement, lang)) }
        (print_button(lang))
        div.slips {
            @for number in 1..=session.movement.entrants() {
                section {
                    @if session.is_teams() {
                        h2 { (words::table(number, lang)) }
                        (table_plan(session, number, lang))
                    } @else {
                        h2 { (words::named(session, number, lang)) }
                        (pair_plan(session, number, lang))
                    }
                }
            }
        }
    };
    event.page(lang.pick("Who sits where", "Hvem sidder hvor"), body).reply(visit.request)
}

fn pair_plan(session: &Session, pair: u32, lang: Lang) -> Markup {
    html! {
        table.figures {
            thead { tr {
                th { (lang.pick("Round", "Runde")) } th { (lang.pick("Seat", "Plads")) }
                th { (lang.pick("Against", "Mod")) } th { (lang.pick("Boards", "Spil")) }
            } }
            tbody {
                @for (number, round) in (1..).zip(session.movement.rounds()) {
                    tr {
                        th scope="row" { (number) }
                        td { (capitalised(&words::seat(round, pair, lang))) }
                        @match words::seat_of(round, pair) {
                            Some((sitting, side)) => {
                                td { (sitting.entrants[side.opponents()]) } td { (words::runs(sitting.boards())) }
                            },
                            None => { td {} td {} },
                        }
                    }
                }
            }
        }
    }
}

pub fn table_plan(session: &Session, table: u32, lang: Lang) -> Markup {
    html! {
        table.figures {
            thead { tr {
                th { (lang.pick("Round", "Runde")) }
                @for side in Side::ALL { th { (game::side_letters(side, lang)) } }
                th { (lang.pick("Boards", "Spil")) }
            } }
            tbody {
                @for (round, sitting) in session.sittings_at(table) {
                    tr {
                        th scope="row" { (round) }
                        @for side in Side::ALL { td { (sitting.entrants[side]) } }
                        td { (words::runs(sitting.boards())) }
                    }
                }
            }
        }
    }
}

/// Where each pair begins.
pub fn first_round(session: &Session, lang: Lang) -> Markup {
    let Some(round) = session.round(1) else { return html! {} };
    html! {
        table.figures.names data-first-round {
            thead { tr {
                th { (lang.pick("Table", "Bord")) }
                @for side in Side::ALL { th { (game::side_letters(side, lang)) } }
            } }
            tbody {
                @for sitting in &round.sittings {
                    tr {
                        th scope="row" { (sitting.table) }
                        @for side in Side::ALL { td { (words::named(session, sitting.entrants[side], lang)) } }
                    }
                }
            }
        }
        (sitting_out(session, round, lang))
    }
}

/// What a table is told as it comes to a round, or to its end: who leaves, and what is next.
pub fn arrival(session: &Session, table: u32, round: Option<u32>, lang: Lang) -> Markup {
    let before = |&(number, _): &(u32, _)| round.is_none_or(|round| number < round);
    let left = session.sittings_at(table).filter(before).last();
    let coming = session.sittings_at(table).find(|&(number, _)| Some(number) == round);
    html! {
        @if let Some((number, sitting)) = left { (departure(session, number, sitting, lang)) }
        @if let Some((number, sitting)) = coming {
            h2 { (words::round(number, lang)) ": " (words::boards(sitting, lang).to_lowercase()) }
            @if !sitting.shared_with.is_empty() {
                @let others = words::tables(&sitting.shared_with, lang);
                p { (say!(lang, "Shared with {others}.", "Deles med {others}.")) }
            }
            @if let Some(round) = session.round(number) { (sitting_out(session, round, lang)) }
        }
    }
}

fn departure(session: &Session, round: u32, sitting: &Sitting, lang: Lang) -> Markup {
    let Some(next) = session.round(round + 1) else { return html! {} };
    let has_boards = |other: &&Sitting| other.boards().eq(sitting.boards());
    let takers: Vec<_> = next.sittings.iter().filter(has_boards).map(|other| other.table).collect();
    html! {
        h2 { (say!(lang, "After round {round}", "Efter runde {round}")) }
        ul.moves data-moves {
            @if !session.is_teams() {
                @for pair in Side::ALL.map(|side| sitting.entrants[side]) {
                    li { span { (words::named(session, pair, lang)) ":" } " " b { (words::seat(next, pair, lang)) } }
                }
            }
            li {
                span { (words::boards(sitting, lang)) ":" } " "
                b {
                    @if takers.is_empty() { (lang.pick("put aside", "lægges til side")) }
                    @else if takers.contains(&sitting.table) { (lang.pick("to stay at this table", "bliver ved bordet")) }
                    @else { (words::tables(&takers, lang)) }
                }
            }
        }
        @if next.skip { p.notice { (lang.pick("EW skip a table now.", "ØV springer nu et bord over.")) } }
    }
}

fn sitting_out(session: &Session, round: &Round, lang: Lang) -> Markup {
    html! {
        @if let Some(pair) = round.sitting_out {
            p data-sitting-out=(pair) { (lang.pick("Sitting out: ", "Oversidder: ")) (words::named(session, pair, lang)) }
        }
    }
}
