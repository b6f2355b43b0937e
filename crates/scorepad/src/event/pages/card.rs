//! One pair's own card: every board that it played, and what each gave.

use maud::{Markup, html};
use stregen_rules::{Side, comparison::Points};
use stregen_words::{Lang, game, say};

use super::boards;
use crate::{
    book::Book,
    event::{Tournament, results::Results, words},
    web::{Answer, Refusal, Visit},
};

pub fn page(visit: &Visit, book: &Book<Tournament>, entrant: u32) -> Answer {
    let (lang, tournament) = (visit.lang, book.state());
    if !(1..=tournament.movement.entrants()).contains(&entrant) {
        return Err(Refusal::not_found());
    }
    let body = card(book, &Results::of(tournament), entrant, lang);
    let page = book.page(&words::named(tournament, entrant, lang), body).back(book.path("ranking"));
    Ok(book.live(page).into())
}

pub fn card(book: &Book<Tournament>, results: &Results, entrant: u32, lang: Lang) -> Markup {
    let lines = results.travellers.values().flatten().filter(|line| !line.record.is_missing());
    let lines = lines.flat_map(|line| Side::ALL.map(|side| (line, side)));
    let lines = lines.filter(|(line, side)| line.record.scored()[*side] == Some(entrant));
    let placing = results.ranking.placings.iter().find(|placing| placing.entrant == entrant);
    html! {
        table.figures.traveller data-card=(entrant) {
            thead { tr {
                th { (lang.pick("Board", "Spil")) } th { (lang.pick("Against", "Mod")) }
                th { (lang.pick("Result", "Resultat")) } th { "Score" } th { (boards::unit(book)) }
            } }
            tbody {
                @for (line, side) in lines {
                    @let (record, against) = (line.record, side.opponents());
                    tr {
                        th scope="row" { a href=(book.board_path(record.slot.board)) { (record.slot.board) } }
                        td { (record.entrants()[against]) " " small { (game::side_letters(against, lang)) } }
                        (boards::result_cells(book, record, side, lang))
                        // A team has each board twice, and wins its IMPs once.
                        @let counts = side == Side::NorthSouth || !book.state().is_teams();
                        td { @if counts { (words::short_points(line.points[side].as_ref(), lang)) } }
                    }
                }
            }
        }
        @if let Some(placing) = placing.filter(|_| !book.state().is_teams()) {
            @let [earned, points] = [&placing.earned, &placing.points].map(|sum| words::points(Some(sum), lang));
            @let (count, unit) = (placing.boards, boards::unit(book));
            p {
                (say!(lang, "Boards: {count}. In all {earned} {unit}.", "Antal spil: {count}. I alt {earned} {unit}."))
                @if placing.scaled {
                    (say!(lang, " Scaled up to the most boards that any pair played.", " Regnet op til det højeste antal spil, noget par har."))
                }
                @if placing.adjustment != Points::ZERO { (lang.pick(" From the director: ", " Fra turneringslederen: ")) (words::points(Some(&placing.adjustment), lang)) "." }
                @if earned != points { (say!(lang, " That makes {points}.", " Det giver {points}.")) }
                @if let Some(top) = results.ranking.top { (say!(lang, " The top on a board is {top}.", " Toppen på et spil er {top}.")) }
            }
        }
    }
}
