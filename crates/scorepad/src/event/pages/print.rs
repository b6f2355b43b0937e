//! The lot, on paper or in a file: the ranking, every traveller and every pair's card.

use maud::{Markup, html};
use stregen_words::Lang;

use super::{boards, card, print_button, ranking};
use crate::{
    Reply,
    event::{Event, results::Results, words},
    visit::Visit,
};

pub fn page(visit: &Visit, event: &Event) -> Reply {
    let (lang, session) = (visit.lang, &event.session);
    let results = &Results::of(session);
    let body = html! {
        p.muted { (session.date) " · " (ranking::subtitle(event, lang)) }
        (print_button(lang))
        (downloads(event, lang))
        (ranking::tables(event, results, lang))
        div.slips {
            @for &board in results.travellers.keys() {
                section {
                    h2 { (words::board(board, lang)) " " small.muted { (words::conditions(board, lang)) } }
                    (boards::traveller(event, results, board, lang))
                }
            }
        }
        @if !session.is_teams() {
            div.slips.new-page {
                @for pair in 1..=session.movement.entrants() {
                    section { h2 { (words::named(session, pair, lang)) } (card::card(event, results, pair, lang)) }
                }
            }
        }
    };
    event.page(event.title(lang), body).reply(visit.request)
}

pub fn downloads(event: &Event, lang: Lang) -> Markup {
    let formats = [
        ("csv", lang.pick("Results, CSV", "Resultater, CSV")),
        ("ranking", lang.pick("Ranking, CSV", "Stilling, CSV")),
        ("pbn", "PBN"),
        ("json", "JSON"),
    ];
    html! {
        div.actions {
            @for (format, label) in formats {
                a.button href=(event.path(&format!("export/{format}"))) download data-export=(format) { (label) }
            }
        }
    }
}
