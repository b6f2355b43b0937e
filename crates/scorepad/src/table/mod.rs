//! One table's evening: what is stored, how it changes, and its pages.

pub mod api;
pub mod carry;

mod analyse;
mod change;
mod edit;
mod effect;
mod enter;
mod forms;
mod pages;
mod rows;
mod state;
#[cfg(test)]
mod tests;

use stregen_formats::{
    diagnostic::Diagnostics,
    evening::{self, Import},
    foreign,
};
use stregen_rules::Evening;
use stregen_words::Lang;

pub use self::state::Table;
use self::{
    edit::{Edit, TableAction},
    forms::{adjust::Adjust, names::Names, people, row, seats::Seats, settings::Terms, stop::Stop},
    rows::Rows,
};
use crate::{
    book::{
        Book, Event, Kind, Misfit, Summary,
        role::{KEEP, Role, WATCH},
    },
    sheet::{self, Scored, View, export, standings},
    web::{Answer, Refusal, Reply, Visit},
};

impl Kind for Table {
    const NAME: &str = "table";

    type Action = TableAction;
    type Role = Role;

    fn begin(first: Event<TableAction>) -> Result<Self, Misfit> {
        let mut table = Self::default();
        table.step(first).map(|()| table)
    }

    fn apply(&mut self, event: Event<TableAction>) -> Result<(), Misfit> {
        self.step(event)
    }

    fn finish(&mut self) -> Result<(), Misfit> {
        self.score()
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
        Summary {
            title: sheet::title(self.evening(), lang).to_owned(),
            date: self.evening().date.clone(),
            standing: standings::in_brief(self.sheet(), lang),
        }
    }

    fn played(&self) -> Option<Evening> {
        Some(self.evening().clone())
    }

    fn page(visit: &Visit, book: &mut Book<Self>, path: &[&str]) -> Answer {
        if let Some(answer) = sheet::route(visit, book.view(), path) {
            return answer;
        }
        match (visit.method(), path) {
            ("GET", []) => pages::pad::page(visit, book, None),
            ("GET", ["menu"]) => Ok(pages::menu::page(visit, book).into()),
            ("GET", ["history"]) => Ok(pages::history::page(book, visit.lang).into()),
            ("GET", ["carry"]) => carry::page(visit, book.view()),
            ("GET", ["rows", id]) => pages::row::page(visit, book, number(id)?),
            (_, ["rows", id, "analyse"]) => analyse::answer(visit, book, number(id)?),
            ("GET", ["declarer"]) => Ok(pages::pad::find_declarer(visit, book).into()),
            ("GET", ["entries", at, rest @ ..]) => {
                pages::row::by_index(visit, book, number(at)?, rest)
            }
            _ if book.role == Role::Watcher => Err(Refusal::watch_only()),
            _ => keep(visit, book, path),
        }
    }

    fn api(visit: &Visit, book: &mut Book<Self>, path: &[&str]) -> Answer {
        api::route(visit, book, path)
    }
}

/// Answers the addresses that only the keeper may use.
fn keep(visit: &Visit, book: &mut Book<Table>, path: &[&str]) -> Answer {
    match (visit.method(), path) {
        ("POST", ["enter"]) => enter::from_the_pad(visit, book),
        ("GET", ["enter"]) => enter::undecided(visit, book),
        ("POST", ["undo"]) => enter::take_back_from_the_pad(visit, book, TableAction::Undo),
        ("POST", ["redo"]) => enter::take_back_from_the_pad(visit, book, TableAction::Redo),
        ("POST", ["change"]) => enter::edits(visit, book),
        // The page that answers a refused form may be reloaded, or have its language switched.
        ("GET", ["change" | "undo" | "redo"]) => Ok(Reply::Redirect(book.home())),

        (_, ["rows", id, "correct"]) => change::answer(visit, book, &row::Correct(number(id)?)),
        (_, ["rows", id, "insert"]) => change::answer(visit, book, &row::Insert(number(id)?)),
        (_, ["rows", id, "remove"]) => change::answer(visit, book, &row::Remove(number(id)?)),
        (_, ["rows", id, "honours"]) => change::answer(visit, book, &row::AddHonours(number(id)?)),
        ("GET", ["honours"]) => {
            let latest = row::open_to_honours(book.state()).ok_or_else(Refusal::not_found)?;
            Ok(Reply::Redirect(book.path(&format!("rows/{latest}/honours"))))
        }
        (_, ["adjust"]) => change::answer(visit, book, &Adjust),
        (_, ["stop"]) => change::answer(visit, book, &Stop),
        (_, ["names"]) => change::answer(visit, book, &Names),
        (_, ["seats"]) => change::answer(visit, book, &Seats),
        (_, ["here"]) => change::answer(visit, book, &people::Here),
        (_, ["substitute"]) => change::answer(visit, book, &people::Substitute),
        (_, ["settings"]) => change::answer(visit, book, &Terms),
        _ => Err(Refusal::not_found()),
    }
}

impl Book<Table> {
    fn view(&self) -> View<'_> {
        View::new(&self.access, self.state(), self.begun().date(), self.role == Role::Keeper)
    }
}

/// Starts a table with an evening. `origin` is as for [`Book::create`].
pub fn create(visit: &Visit, import: Import, origin: Option<&str>) -> Result<Book<Table>, Refusal> {
    let edits = Edit::building(import);
    Rows::default().edited(&edits)?.scored()?;
    Book::create(visit, [KEEP, WATCH], origin, TableAction::Begin(edits))
}

/// The evening in a file of any format, and what the reader had to say.
pub fn read_file(file: &[u8]) -> Result<(Import, Diagnostics), Refusal> {
    if let Some(refusal) = foreign::refusal(file) {
        return Err(Refusal::bad_file(&refusal.into()));
    }
    let log = export::log_in_json(file);
    evening::import(log.as_ref().map_or(file, String::as_bytes))
        .map_err(|errors| Refusal::bad_file(&errors))
}

fn number(text: &str) -> Result<usize, Refusal> {
    text.parse().map_err(|_| Refusal::not_found())
}
