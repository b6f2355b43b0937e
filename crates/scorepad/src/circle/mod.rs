//! A circle: the same friends all season.
//!
//! Its people, evenings and payments are a [`Circle`]. An evening that was kept on the pad stays a
//! book of its own, so entering a deal never touches the circle: see [`current`].

pub mod files;
pub mod saved;
pub mod start;

mod current;
mod evening;
mod home;
mod money;
mod paper;
mod people;
mod season;
mod settings;
#[cfg(test)]
mod tests;
mod tonight;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use stregen_formats::circle::{Change, Circle, Id, Period};
use stregen_words::{Lang, Phrase, game};

use self::current::Current;
use crate::{
    book::{Book, Event, Kind, Misfit, Summary, role::Role},
    web::{Answer, Refusal, Visit},
};

#[derive(Clone, Default)]
pub struct KeptCircle {
    circle: Circle,
    /// The evenings that have a book of their own.
    links: BTreeMap<Id, Link>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Link {
    /// The owner's key to the evening's book.
    key: String,
    /// That book's revision when the circle last took a copy of it.
    revision: usize,
}

/// An event is a list of these, which happen together or not at all.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Change(Change),
    Link(Id, Link),
}

impl KeptCircle {
    fn step(&mut self, step: Step) -> Result<(), Phrase> {
        match step {
            Step::Link(evening, link) => _ = self.links.insert(evening, link),
            Step::Change(change) => {
                if let Change::RemoveEvening(evening) = change {
                    self.links.remove(&evening);
                }
                self.circle.apply(change)?;
            }
        }
        Ok(())
    }
}

impl Kind for KeptCircle {
    const NAME: &str = "circle";
    const HAS_PARTS: bool = true;
    type Action = Vec<Step>;
    type Role = Role;

    fn begin(first: Event<Vec<Step>>) -> Result<Self, Misfit> {
        let mut circle = Self::default();
        circle.apply(first).map(|()| circle)
    }

    fn apply(&mut self, event: Event<Vec<Step>>) -> Result<(), Misfit> {
        event
            .action
            .into_iter()
            .try_for_each(|step| self.step(step))
            .map_err(|_| "it does not fit the circle")
    }

    fn role(&self, name: &str) -> Option<Role> {
        Role::named(name)
    }

    fn label(&self, role: Role, lang: Lang) -> String {
        role.label(lang)
    }

    fn not_owner(_: Role) -> Refusal {
        Refusal::watch_only()
    }

    fn summary(&self, lang: Lang) -> Summary {
        let (nights, evenings) = (self.circle.all_nights(), self.circle.all_nights().len());
        let latest = nights.values().filter_map(|night| night.day()).max();
        let standing =
            format!("{} · {}", lang.pick("Circle", "Kreds"), game::evenings(evenings, lang));
        Summary {
            title: title(&self.circle, lang).into(),
            date: latest.map(|day| day.to_string()),
            standing,
        }
    }

    fn parts(&self) -> Vec<String> {
        self.links.values().map(|link| link.key.clone()).collect()
    }

    fn page(visit: &Visit, book: &mut Book<Self>, path: &[&str]) -> Answer {
        if visit.method() == "POST" {
            return if book.role == Role::Keeper {
                post(visit, book, path)
            } else {
                Err(Refusal::watch_only())
            };
        }
        let now = &Current::of(visit, book);
        match path {
            [] => home::page(now, None),
            ["season"] => Ok(season::page(now).into()),
            ["player"] => season::player(now),
            ["money"] => money::page(now, None),
            ["evenings", id] => evening::page(now, number(id)?),
            ["export", format] => files::download(now, format),
            ["share"] => {
                Ok(crate::sheet::share::links(visit, &book.access, book.role == Role::Keeper)
                    .into())
            }
            _ if book.role == Role::Watcher => Err(Refusal::watch_only()),
            ["people"] => people::page(now, None),
            ["person"] => people::person(now, None),
            ["merge"] => people::confirm_merge(now),
            ["settings"] => settings::page(now, None),
            ["add"] => files::page(now, None),
            ["paper"] => paper::page(now, None, None),
            ["evenings", id, "correct"] => paper::page(now, Some(number(id)?), None),
            ["evenings", id, "remove"] => evening::confirm_removal(now, number(id)?),
            ["parts", key, "remove"] => {
                evening::confirm_removal(now, now.evening_of(key).ok_or_else(Refusal::not_found)?)
            }
            // The page that answers a refused form may be reloaded.
            ["tonight" | "import" | "seasons"] => Ok(crate::web::Reply::Redirect(book.home())),
            _ => Err(Refusal::not_found()),
        }
    }
}

fn post(visit: &Visit, book: &mut Book<KeptCircle>, path: &[&str]) -> Answer {
    match path {
        ["tonight"] => tonight::start(visit, book),
        ["money"] => money::save(visit, book),
        ["people" | "person" | "merge"] => people::save(visit, book),
        ["settings"] => settings::save(visit, book),
        ["seasons"] => settings::save_season(visit, book),
        ["add"] => files::adopt(visit, book),
        ["import"] => files::import(visit, book),
        ["paper"] => paper::save(visit, book, None),
        ["evenings", id, "correct"] => paper::save(visit, book, Some(number(id)?)),
        ["evenings", id, "open"] => evening::open_as_table(visit, book, number(id)?),
        ["evenings", id, "remove"] => evening::remove(visit, book, number(id)?),
        _ => Err(Refusal::not_found()),
    }
}

fn title(circle: &Circle, lang: Lang) -> &str {
    Some(circle.name())
        .filter(|name| !name.is_empty())
        .unwrap_or(lang.pick("The circle", "Kredsen"))
}

fn all_time() -> Period {
    Period::default()
}

fn number(text: &str) -> Result<Id, Refusal> {
    text.parse().map_err(|_| Refusal::not_found())
}

fn refused(cause: Phrase) -> Refusal {
    Refusal::invalid("bad-circle", cause)
}
