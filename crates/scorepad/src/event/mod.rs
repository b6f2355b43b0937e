//! A duplicate event: its movement, its tables and its ranking.
//!
//! An event is one book, with a key for the organiser, one for the ranking and one for each table.

mod action;
mod analyse;
mod decision;
mod export;
mod pages;
mod reopen;
mod results;
mod role;
mod rulings;
mod slot;
mod state;
mod terms;
#[cfg(test)]
mod tests;
mod words;
mod writes;

use stregen_rules::BoardNumber;
use stregen_words::Lang;

use self::{
    action::{Slot, TournamentAction},
    role::Role,
    slot::Moment,
};
pub use self::{reopen::open_file, state::Tournament};
use crate::{
    book::{Book, Event, Kind, Misfit, Summary},
    web::{Answer, Refusal, Reply, Visit},
};

impl Kind for Tournament {
    const NAME: &str = "event";

    type Action = TournamentAction;
    type Role = Role;

    fn begin(first: Event<TournamentAction>) -> Result<Self, Misfit> {
        Self::lay_out(first.action, Moment { at: first.at, revision: first.revision })
    }

    fn apply(&mut self, event: Event<TournamentAction>) -> Result<(), Misfit> {
        self.step(event.action, Moment { at: event.at, revision: event.revision })
    }

    /// A table that only a late pair needs has its key from the start.
    fn role(&self, name: &str) -> Option<Role> {
        Role::parse(name)
            .filter(|&role| !matches!(role, Role::Table(table) if table > self.movement.tables()))
    }

    fn label(&self, role: Role, lang: Lang) -> String {
        role.label(lang)
    }

    fn not_owner(_: Role) -> Refusal {
        Refusal::organiser_only()
    }

    /// Every key's holder sees it, so it says nothing of the results.
    fn summary(&self, lang: Lang) -> Summary {
        let title = title(self, lang).to_owned();
        Summary { title, date: None, standing: String::new() }
    }

    fn page(visit: &Visit, book: &mut Book<Self>, path: &[&str]) -> Answer {
        route(visit, book, path)
    }

    fn api(visit: &Visit, book: &mut Book<Self>, path: &[&str]) -> Answer {
        match (visit.method(), path) {
            ("GET", []) => Ok(export::state(book)),
            _ => Err(Refusal::not_found()),
        }
    }
}

impl Book<Tournament> {
    fn title(&self, lang: Lang) -> &str {
        title(self.state(), lang)
    }

    fn board_path(&self, board: BoardNumber) -> String {
        self.path(&format!("boards/{board}"))
    }

    fn slot_path(&self, Slot { round, table, board }: Slot) -> String {
        self.path(&format!("results/{round}/{table}/{board}"))
    }

    fn go_home(&self) -> Reply {
        Reply::Redirect(self.home())
    }
}

/// Answers an address under `/events`.
pub fn start(visit: &Visit, path: &[&str]) -> Answer {
    match (visit.method(), path) {
        ("GET", []) => Ok(pages::setup::size(visit, None)),
        ("GET", ["new"]) => Ok(pages::setup::details(visit, None)),
        ("POST", []) => pages::setup::create(visit),
        _ => Err(Refusal::not_found()),
    }
}

fn route(visit: &Visit, book: &mut Book<Tournament>, path: &[&str]) -> Answer {
    let sees_all = book.role.sees_all_results(book.state());
    match (book.role, visit.method(), path) {
        (Role::Organiser, "GET", []) => pages::desk::page(visit, book),
        (Role::Table(table), "GET", []) => pages::table::page(visit, book, table),
        (_, "GET", [] | ["ranking"]) => Ok(pages::ranking::page(visit, book)),
        (_, "GET", ["movement"]) => Ok(pages::movement::page(visit, book)),
        (Role::Table(table), "GET", ["enter"]) if visit.fields.has("id") => {
            writes::undecided(visit, book, table)
        }
        // The page that answers a refused form may be reloaded, or have its language switched.
        (_, "GET", ["enter" | "take-back" | "close" | "show" | "resume"]) => Ok(book.go_home()),

        (Role::Table(table), "GET", ["menu"]) => pages::table::menu(visit, book, table),
        (Role::Table(table), "POST", ["enter"]) => writes::enter(visit, book, table),
        (Role::Table(table), "POST", ["take-back"]) => writes::take_back(visit, book, table),
        (Role::Table(table), "POST", ["close"]) => writes::close_round(visit, book, table),

        (_, "GET", ["boards", board]) => pages::boards::one(visit, book, board_number(board)?),
        (_, "GET", ["boards" | "pairs" | "print" | "export", ..]) if !sees_all => {
            Err(role::not_yet_shown())
        }
        (_, "GET", ["boards", board, "analyse"])
        | (Role::Organiser, "POST", ["boards", board, "analyse"]) => {
            analyse::answer(visit, book, board_number(board)?)
        }
        (_, "GET", ["boards"]) => Ok(pages::boards::all(visit, book)),
        (_, "GET", ["pairs", pair]) => pages::card::page(visit, book, number(pair)?),
        (_, "GET", ["print"]) => Ok(pages::print::page(visit, book)),
        (_, "GET", ["export", format]) => export::download(visit, book, format),

        (Role::Organiser, ..) => organise(visit, book, path),
        _ => Err(Refusal::organiser_only()),
    }
}

fn organise(visit: &Visit, book: &mut Book<Tournament>, path: &[&str]) -> Answer {
    match (visit.method(), path) {
        ("GET", ["links"]) => Ok(pages::links::page(visit, book)),
        ("GET", ["names"]) => pages::desk::names(visit, book, None),
        ("GET", ["tables", table]) => pages::desk::table(visit, book, number(table)?),
        ("GET", ["end"]) => pages::desk::confirm_end(visit, book),
        (method @ ("GET" | "POST"), ["results", round, table, board]) => {
            let (round, table, board) = (number(round)?, number(table)?, board_number(board)?);
            match method {
                "GET" => pages::correct::page(visit, book, Slot { round, table, board }, None),
                _ => writes::decide(visit, book, Slot { round, table, board }),
            }
        }
        ("GET", ["rulings", ..]) => pages::rulings::page(visit, book, None),
        ("POST", ["rulings", ruling]) => rulings::give(visit, book, ruling),
        ("POST", ["names"]) => writes::agree(visit, book),
        ("POST", ["show"]) => writes::show(visit, book),
        ("POST", ["tables", table]) => writes::move_table(visit, book, number(table)?),
        ("POST", ["end"]) => writes::set(visit, book, &TournamentAction::End),
        ("POST", ["resume"]) => writes::set(visit, book, &TournamentAction::Resume),
        _ => Err(Refusal::not_found()),
    }
}

fn title(tournament: &Tournament, lang: Lang) -> &str {
    let usual = if tournament.is_teams() {
        lang.pick("Team match", "Holdkamp")
    } else {
        lang.pick("Pairs event", "Parturnering")
    };
    tournament.terms.title.as_deref().unwrap_or(usual)
}

fn number(text: &str) -> Result<u32, Refusal> {
    text.parse().map_err(|_| Refusal::not_found())
}

fn board_number(text: &str) -> Result<BoardNumber, Refusal> {
    number(text)?.try_into().map_err(|_| Refusal::not_found())
}
