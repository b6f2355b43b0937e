//! A table that deals the cards, for people and robots.
//!
//! Each person has a key of their own, which nobody else is ever shown. Friends are given the
//! *invitation* instead: a key that only hands out a new person's key, along with a robot's seat.

pub(crate) mod api;
pub(crate) mod start;

mod action;
mod commands;
mod dealt;
mod given;
mod names;
mod pages;
mod refusals;
mod robots;
mod score;
mod state;
#[cfg(test)]
mod tests;

use http::header::ACCEPT;
use stregen_rules::{
    Seat,
    table::{Action, SeatView},
};
use stregen_words::{Lang, game, say};

pub use self::robots::work;
pub(crate) use self::state::PlayingTable;
use self::{
    action::{Person, PlayingAction},
    commands::Sent,
    score::Score,
    state::{HOST, Hint},
};
use crate::{
    analysis,
    book::{
        Book, Event, Kind, Misfit, Summary,
        role::{self, WATCH},
    },
    sheet,
    web::{Answer, Refusal, Reply, Visit, address, header, remembered},
};

/// The people who can ever sit at one table. Their keys are made with it.
const MAX_PEOPLE: usize = 24;
/// At some 70 events a deal, this stays below the most that a book holds.
const MAX_DEALS: usize = 500;

/// Whether a book is a playing table.
pub fn is_kind_of(book: &crate::store::Head) -> bool {
    book.kind == PlayingTable::NAME
}

/// What a key is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Player(Person),
    Invited,
    Watcher,
}

impl Role {
    /// In the order of a book's keys.
    fn all() -> impl Iterator<Item = Self> {
        let guests = (HOST + 1..MAX_PEOPLE).map(Self::Player);
        [Self::Player(HOST), Self::Invited, Self::Watcher].into_iter().chain(guests)
    }

    fn name(self) -> String {
        match self {
            Self::Player(person) => format!("player-{person}"),
            Self::Invited => "invite".into(),
            Self::Watcher => WATCH.into(),
        }
    }

    /// None for a person's key that has not been handed out.
    fn named(name: &str, state: &PlayingTable) -> Option<Self> {
        let in_use = |role: &Self| !matches!(*role, Self::Player(who) if who >= state.people.len());
        Self::all().find(|role| role.name() == name).filter(in_use)
    }
}

impl Kind for PlayingTable {
    const NAME: &str = "playing";
    /// Its events have every hand in them, and each player's key is theirs alone.
    const HOLDS_SECRETS: bool = true;

    type Action = PlayingAction;
    type Role = Role;

    fn begin(first: Event<PlayingAction>) -> Result<Self, Misfit> {
        match first.action {
            PlayingAction::Begin(beginning) => Self::new(beginning),
            _ => Err("it does not start a playing table"),
        }
    }

    fn apply(&mut self, event: Event<PlayingAction>) -> Result<(), Misfit> {
        self.step(event.action, event.revision)
    }

    fn role(&self, name: &str) -> Option<Role> {
        Role::named(name, self)
    }

    fn label(&self, role: Role, lang: Lang) -> String {
        match role {
            Role::Player(person) => {
                let seat = self.seat_of(person).map(|seat| game::seat(seat, lang));
                match names::given(self, person).map(|name| name.as_str()).or(seat) {
                    Some(name) => say!(lang, "play as {name}", "spil som {name}"),
                    None => say!(lang, "play", "spil med"),
                }
            }
            Role::Invited => say!(lang, "take a seat", "tag plads"),
            Role::Watcher => role::Role::Watcher.label(lang),
        }
    }

    fn not_owner(role: Role) -> Refusal {
        if role == Role::Watcher { Refusal::watch_only() } else { refusals::not_host() }
    }

    fn summary(&self, lang: Lang) -> Summary {
        score::summary(self, lang)
    }

    fn page(visit: &Visit, book: &mut Book<Self>, path: &[&str]) -> Answer {
        route(visit, book, path)
    }

    fn api(visit: &Visit, book: &mut Book<Self>, path: &[&str]) -> Answer {
        api::route(visit, book, path)
    }
}

impl Book<PlayingTable> {
    fn person(&self) -> Option<Person> {
        match self.role {
            Role::Player(person) => Some(person),
            Role::Invited | Role::Watcher => None,
        }
    }

    fn seat(&self) -> Option<Seat> {
        self.state().seat_of(self.person()?)
    }

    /// All that this key may see of the current deal.
    fn view(&self) -> SeatView {
        self.state().view(self.person())
    }

    /// The hint that this person has asked for.
    fn hint(&self) -> Option<Hint> {
        self.state().hint.filter(|hint| Some(hint.person) == self.person())
    }

    fn hinted(&self) -> Option<Action> {
        self.hint()?.action
    }

    /// The player's key that this browser holds already, if any.
    fn own_key(&self, visit: &Visit) -> Option<&str> {
        let held = remembered::keys(visit);
        let players =
            (0..self.state().people.len()).filter_map(|person| self.key(Role::Player(person)));
        players.rev().find(|key| held.iter().any(|held| held == key))
    }

    fn can_undo(&self) -> bool {
        let person = self.seat().and(self.person());
        person.and_then(|person| self.state().current.undo_point(person)).is_some()
    }

    fn key(&self, role: Role) -> Option<&str> {
        self.access.secret_of(&role.name())
    }

    /// The invitation, if this key may pass it on.
    fn invitation(&self) -> Option<&str> {
        self.key(Role::Invited).filter(|_| self.seat().is_some() || self.person() == Some(HOST))
    }
}

fn route(visit: &Visit, book: &mut Book<PlayingTable>, path: &[&str]) -> Answer {
    if visit.method() == "GET" {
        robots::wake(visit, book);
    }
    match (visit.method(), path) {
        ("GET", []) => pages::home(visit, book, None),
        ("GET", ["auction"]) => Ok(pages::bidding::page(visit, book)),
        ("GET", ["claim"]) => pages::claim::page(visit, book),
        ("GET", ["menu"]) => pages::menu::page(visit, book),
        ("GET", ["seats"]) => pages::seats::page(visit, book, None),
        ("GET", ["invite", seat]) => pages::seats::invite(visit, book, seat),
        ("GET", ["robot", seat]) => pages::seats::confirm_robot(visit, book, seat),
        ("GET", ["system"]) => Ok(pages::system::page(visit, book.home())),
        ("GET", ["stop"]) => pages::menu::confirm_stop(visit, book),
        // The page that answers a refused form may be reloaded, or have its language switched.
        (
            "GET",
            [
                "actions" | "propose" | "hint" | "undo" | "next" | "sit" | "robot" | "name"
                | "pace",
            ],
        ) => Ok(Reply::Redirect(book.home())),
        ("GET", _) => score_page(visit, &Score::of(book, visit.lang)?, path),
        ("POST", ["entries", at, "again"]) => {
            given::again(visit, &Score::of(book, visit.lang)?, index(at)?)
        }
        ("POST", _) if book.role == Role::Watcher => Err(Refusal::watch_only()),
        ("POST", [route]) => post(visit, book, route),
        _ => Err(Refusal::not_found()),
    }
}

fn score_page(visit: &Visit, score: &Score, path: &[&str]) -> Answer {
    match path {
        ["sheet"] => Ok(pages::result::sheet(score.view(), visit.lang).into()),
        ["entries", at] => pages::result::entry(visit, score, index(at)?),
        ["entries", at, "review"] => pages::review::page(visit, score, index(at)?),
        ["entries", at, "analyse"] => {
            Ok(analysis::page(visit, &score.view().subject(index(at)?, None)?, None).into())
        }
        ["export", format] => score.download(visit, format),
        _ => sheet::route(visit, score.view(), path).unwrap_or_else(|| Err(Refusal::not_found())),
    }
}

fn index(text: &str) -> Result<usize, Refusal> {
    text.parse().map_err(|_| Refusal::not_found())
}

fn post(visit: &Visit, book: &mut Book<PlayingTable>, route: &str) -> Answer {
    match commands::carry_out(visit, book, route, Sent::from_fields(&visit.fields)?) {
        Ok(done) => Ok(go_home(visit, &done.key)),
        Err(refusal) if matches!(route, "name" | "robot") => {
            pages::seats::page(visit, book, Some(&refusal))
        }
        Err(refusal) => pages::home(visit, book, Some(&refusal)),
    }
}

/// The script asks for no kind of content. A browser that posts a form by itself asks for HTML,
/// and then has the page reload until it is the player's turn.
fn go_home(visit: &Visit, key: &str) -> Reply {
    let is_plain = header(visit.request, ACCEPT).contains("text/html");
    Reply::Redirect(address(&format!("/t/{key}"), is_plain.then_some(pages::RELOADING)))
}
