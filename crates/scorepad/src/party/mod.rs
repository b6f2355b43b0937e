//! A party: several tables, no boards, and a new partner in each round.
//!
//! It is one book, with a key for the organiser, one that only looks, and one for each table.

pub mod start;

mod desk;
mod guests;
mod pages;
mod state;
mod table;
#[cfg(test)]
mod tests;

use stregen_rules::{Evening, party::GUESTS};
use stregen_words::{Lang, say};

pub use self::state::Party;
use self::state::{PartyAction, Place};
use crate::{
    book::{
        Book, Event, Kind, Misfit, Summary,
        role::{self, WATCH},
    },
    web::{Answer, Refusal, Reply, Visit},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Organiser,
    Watcher,
    /// By its index.
    Table(usize),
}

impl Role {
    /// Late guests may fill more tables, so there are keys for as many as there can be.
    fn all() -> impl Iterator<Item = Self> {
        [Self::Organiser, Self::Watcher].into_iter().chain((0..GUESTS.end() / 4).map(Self::Table))
    }

    fn name(self) -> String {
        match self {
            Self::Organiser => "organise".into(),
            Self::Watcher => WATCH.into(),
            Self::Table(table) => format!("table-{}", table + 1),
        }
    }
}

impl Kind for Party {
    const NAME: &str = "party";
    type Action = PartyAction;
    type Role = Role;

    fn begin(first: Event<PartyAction>) -> Result<Self, Misfit> {
        Self::new(first.action)
    }

    fn apply(&mut self, event: Event<PartyAction>) -> Result<(), Misfit> {
        self.step(event.action, event.revision)
    }

    fn role(&self, name: &str) -> Option<Role> {
        Role::all().find(|role| role.name() == name)
    }

    fn label(&self, role: Role, lang: Lang) -> String {
        match role {
            Role::Organiser => say!(lang, "organiser", "arrangør"),
            Role::Watcher => role::Role::Watcher.label(lang),
            Role::Table(table) => pages::table_name(table, lang).to_lowercase(),
        }
    }

    fn not_owner(_: Role) -> Refusal {
        Refusal::organiser_only()
    }

    fn summary(&self, lang: Lang) -> Summary {
        let count = self.guests.len();
        Summary {
            title: self.title(lang).into(),
            date: None,
            standing: say!(lang, "{count} players", "{count} spillere"),
        }
    }

    fn played(&self) -> Option<Evening> {
        Some(self.evening())
    }

    fn page(visit: &Visit, book: &mut Book<Self>, path: &[&str]) -> Answer {
        match (book.role, visit.method(), path) {
            (Role::Organiser, "GET", []) => desk::page(visit, book, None, None),
            (Role::Table(table), "GET", []) => table::home(visit, book, table),
            (_, "GET", [] | ["screen"]) => Ok(pages::screen(visit, book).into()),
            (_, "GET", ["ranking"]) => Ok(pages::ranking_page(visit, book).into()),
            (_, "GET", ["cards"]) => Ok(pages::tally_cards(visit, book).into()),
            (role, _, ["rounds", round, table]) => {
                let place = Place { round: index(round)?, table: index(table)? };
                if role != Role::Organiser && role != Role::Table(place.table) {
                    return Err(Refusal::organiser_only());
                }
                table::answer(visit, book, place)
            }
            (Role::Organiser, "GET", ["rounds", round]) => {
                desk::page(visit, book, Some(index(round)?), None)
            }
            (Role::Organiser, "POST", ["rounds", round]) => desk::save(visit, book, index(round)?),
            (Role::Organiser, "POST", ["next"]) => desk::seat_next(visit, book),
            (Role::Organiser, "GET", ["next"]) => Ok(Reply::Redirect(book.home())),
            (Role::Organiser, "GET", ["guests"]) => guests::page(visit, book, None),
            (Role::Organiser, "POST", ["guests"]) => guests::save(visit, book),
            (Role::Organiser, "GET", ["links"]) => Ok(pages::links(visit, book).into()),
            (Role::Organiser, ..) => Err(Refusal::not_found()),
            _ => Err(Refusal::organiser_only()),
        }
    }
}

/// Addresses count from 1.
fn index(text: &str) -> Result<usize, Refusal> {
    text.parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1))
        .ok_or_else(Refusal::not_found)
}
