//! The links that the organiser hands out, as cards to print and lay on the tables.

use maud::{Markup, html};

use super::movement;
use crate::{
    book::Book,
    event::{Tournament, role::Role, words},
    web::{Reply, Visit, widgets},
};

pub fn page(visit: &Visit, book: &Book<Tournament>) -> Reply {
    let (lang, tournament) = (visit.lang, book.state());
    let body = html! {
        (reach(visit))
        p.screen-only { (lang.pick(
            "Each table opens its own link on one phone, which stays at the table; or each new North scans the card.",
            "Hvert bord åbner sit eget link på én telefon, der bliver ved bordet; eller hver ny Nord scanner kortet.",
        )) }
        (widgets::print_button(lang))
        div.slips.cut {
            @for table in 1..=tournament.movement.tables() {
                section {
                    h2 { (words::table(table, lang)) }
                    (invitation(visit, book, Role::Table(table)))
                    (movement::table_plan(tournament, table, lang))
                }
            }
            section {
                h2 { (lang.pick("The ranking", "Stillingen")) }
                (invitation(visit, book, Role::Ranking))
                p { (lang.pick("For the projector and the players. It can change nothing.", "Til projektoren og spillerne. Det kan intet ændre.")) }
            }
            section.screen-only {
                h2 { (lang.pick("The organiser", "Arrangøren")) }
                details {
                    summary { (lang.pick("Show the link that can see and change everything", "Vis linket, der kan se og ændre alt")) }
                    (invitation(visit, book, Role::Organiser))
                }
            }
        }
    };
    book.page(book.title(lang), body).into()
}

pub fn invitation(visit: &Visit, book: &Book<Tournament>, role: Role) -> Markup {
    let path = book.access.home_of(&role.to_string()).unwrap_or_default();
    let label = format!("Link: {}", role.label(visit.lang));
    html! { div data-link=(role.to_string()) { (widgets::invitation(visit, &label, &path)) } }
}

/// Says so if no other phone can open the links.
pub fn reach(visit: &Visit) -> Markup {
    html! {
        @if visit.host.shared_address().is_none() {
            p.notice data-not-shared {
                (visit.lang.pick(
                    "The tables' phones cannot reach this computer. The event is saved: to get links and QR codes for them, start the scorepad again with ",
                    "Bordenes telefoner kan ikke nå denne computer. Turneringen er gemt: I får links og QR-koder til dem ved at starte Stregen på computeren igen med ",
                ))
                code { "stregen --share" } "."
            }
        }
    }
}
