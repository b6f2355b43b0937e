//! The lot, on paper or in a file: the ranking, every traveller and every pair's card.

use maud::{Markup, html};
use stregen_words::Lang;

use super::{boards, card, ranking};
use crate::{
    book::Book,
    event::{Tournament, results::Results, words},
    web::{Reply, Visit, widgets},
};

pub fn page(visit: &Visit, book: &Book<Tournament>) -> Reply {
    let (lang, tournament) = (visit.lang, book.state());
    let results = &Results::of(tournament);
    let body = html! {
        p.muted { (tournament.date) " · " (ranking::subtitle(book, lang)) }
        (widgets::print_button(lang))
        (downloads(book, lang))
        (ranking::tables(book, results, lang))
        div.slips {
            @for &board in results.travellers.keys() {
                section {
                    h2 { (words::board(board, lang)) " " small.muted { (words::conditions(board, lang)) } }
                    (boards::traveller(book, results, board, lang))
                }
            }
        }
        @if !tournament.is_teams() {
            div.slips.new-page {
                @for pair in 1..=tournament.movement.entrants() {
                    section { h2 { (words::named(tournament, pair, lang)) } (card::card(book, results, pair, lang)) }
                }
            }
        }
    };
    book.page(book.title(lang), body).into()
}

pub fn downloads(book: &Book<Tournament>, lang: Lang) -> Markup {
    let formats = [
        ("csv", lang.pick("Results, CSV", "Resultater, CSV")),
        ("ranking", lang.pick("Ranking, CSV", "Stilling, CSV")),
        ("pbn", "PBN"),
        ("json", "JSON"),
    ];
    html! {
        div.actions {
            @for (format, label) in formats {
                a.button href=(book.path(&format!("export/{format}"))) download data-export=(format) { (label) }
            }
        }
    }
}
