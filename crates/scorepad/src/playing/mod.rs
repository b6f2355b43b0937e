//! A table that deals the cards, for people and robots.
//!
//! Each person has a key of their own, which nobody else is ever shown. Friends are given the
//! *invitation* instead: a key that only hands out a new person's key, along with a robot's seat.

pub(crate) mod api;
pub(crate) mod start;

mod dealt;
mod happening;
mod names;
mod notation;
mod pages;
mod refusals;
mod robots;
mod score;
mod state;
mod wishes;

use http::header::ACCEPT;
use stregen_rules::{Seat, table::SeatView};
use stregen_words::{Lang, game, say};

pub use self::robots::{Brain, Robots, work};
use self::{
    happening::Person,
    state::{HOST, State},
    wishes::Sent,
};
use crate::{
    Description, Refusal, journal, reply,
    store::Book,
    table::{self, WATCH},
    visit::{self, Access, Answer, Visit},
};

pub const KIND: &str = "playing";

/// The people who can ever sit at one table. Their keys are made with it.
const MAX_PEOPLE: usize = 24;
/// At some 70 events a deal, this stays below the most that a book holds.
const MAX_DEALS: usize = 500;

/// What a key is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Role {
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
    fn named(name: &str, state: &State) -> Option<Self> {
        let in_use = |role: &Self| !matches!(*role, Self::Player(who) if who >= state.people.len());
        Self::all().find(|role| role.name() == name).filter(in_use)
    }
}

/// A playing table as it stands, seen through one of its keys.
struct Sitting {
    access: Access,
    role: Role,
    state: State,
}

impl Sitting {
    fn open(access: Access) -> Result<Self, Refusal> {
        let state = State::fold(journal::read(&access.book)?)?;
        let role = Role::named(&access.role, &state).ok_or_else(Refusal::unknown_key)?;
        Ok(Self { access, role, state })
    }

    fn person(&self) -> Option<Person> {
        match self.role {
            Role::Player(person) => Some(person),
            Role::Invited | Role::Watcher => None,
        }
    }

    fn seat(&self) -> Option<Seat> {
        self.state.seat_of(self.person()?)
    }

    /// All that this key may see of the current deal.
    fn view(&self) -> SeatView {
        self.state.view(self.person())
    }

    /// The hint that this person has asked for, which is none while a robot thinks.
    fn hint(&self) -> Option<Option<stregen_rules::table::Action>> {
        self.state.hint.filter(|hint| Some(hint.person) == self.person()).map(|hint| hint.action)
    }

    fn can_undo(&self) -> bool {
        let person = self.seat().and(self.person());
        person.and_then(|person| self.state.current.undo_point(person)).is_some()
    }

    fn key(&self, role: Role) -> Option<&str> {
        let name = role.name();
        self.access.book.keys.iter().find(|key| key.role == name).map(|key| key.secret.as_str())
    }

    /// The invitation, if this key may pass it on.
    fn invitation(&self) -> Option<&str> {
        self.key(Role::Invited).filter(|_| self.seat().is_some() || self.person() == Some(HOST))
    }

    /// The path of one of this table's pages.
    fn path(&self, page: &str) -> String {
        format!("{}/{page}", self.access.home())
    }

    fn delete(&self, visit: &mut Visit) -> Result<(), Refusal> {
        match self.person() {
            Some(HOST) => Ok(visit.store.delete(self.access.book.id)?),
            _ => Err(refusals::not_host()),
        }
    }
}

/// Answers an address under `/t/KEY`.
pub(crate) fn route(visit: &mut Visit, access: Access, path: &[&str]) -> Answer {
    let sitting = &Sitting::open(access)?;
    let index = |text: &str| text.parse().map_err(|_| Refusal::not_found());
    let table = || score::table(sitting, visit.lang);
    if visit.method() == "GET" {
        robots::wake(visit, &sitting.access, &sitting.state);
    }
    match (visit.method(), path) {
        ("GET", []) => pages::home(visit, sitting, None),
        ("GET", ["auction"]) => Ok(pages::bidding::page(visit, sitting)),
        ("GET", ["claim"]) => pages::claim::page(visit, sitting),
        ("GET", ["menu"]) => pages::menu::page(visit, sitting),
        ("GET", ["seats"]) => pages::seats::page(visit, sitting, None),
        ("GET", ["invite", seat]) => pages::seats::invite(visit, sitting, seat),
        ("GET", ["share"]) => Ok(table::pages::share::page(visit, &table()?)),
        ("GET", ["system"]) => Ok(pages::system::page(visit, sitting.access.home())),
        ("GET", ["sheet"]) => Ok(pages::result::sheet(visit, &table()?)),
        ("GET", ["deals"]) => Ok(table::pages::list::page(visit, &table()?)),
        ("GET", ["summary"]) => Ok(table::pages::summary::page(visit, &table()?)),
        ("GET", ["print"]) => Ok(table::pages::print::page(visit, &table()?)),
        ("GET", ["entries", at]) => pages::result::entry(visit, sitting, index(at)?),
        ("GET", ["export", format]) => score::download(visit, sitting, format),
        ("GET", ["stop"]) => pages::menu::confirm_stop(visit, sitting),
        ("GET", ["delete"]) if sitting.person() == Some(HOST) => {
            Ok(table::pages::menu::confirm_deletion(visit, &table()?))
        }
        // The page that answers a refused form may be reloaded, or have its language switched.
        ("GET", ["actions" | "hint" | "undo" | "next" | "sit" | "robot" | "name" | "pace"]) => {
            Ok(reply::redirect(&sitting.access.home()))
        }
        ("POST", _) if sitting.role == Role::Watcher => Err(Refusal::watch_only()),
        ("POST", ["delete"]) => sitting.delete(visit).map(|()| reply::redirect("/")),
        ("POST", [route]) => post(visit, sitting, route),
        _ => Err(Refusal::not_found()),
    }
}

fn post(visit: &mut Visit, sitting: &Sitting, route: &str) -> Answer {
    let sent = Sent::from_fields(&visit.fields)?;
    match wishes::grant(visit, sitting, route, sent) {
        Ok(granted) => Ok(go_home(visit, &granted.key)),
        Err(refusal) => {
            let sitting = &Sitting::open(visit.open(&sitting.access.secret)?)?;
            match route {
                "name" | "robot" => pages::seats::page(visit, sitting, Some(&refusal)),
                _ => pages::home(visit, sitting, Some(&refusal)),
            }
        }
    }
}

/// The script asks for no kind of content. A browser that posts a form by itself asks for HTML,
/// and then has the page reload until it is the player's turn.
fn go_home(visit: &Visit, key: &str) -> crate::Reply {
    let is_plain = visit::header(visit.request, ACCEPT).contains("text/html");
    reply::redirect(&visit::address(&format!("/t/{key}"), is_plain.then_some(pages::RELOADING)))
}

pub(crate) fn describe(book: &Book, lang: Lang) -> Description {
    let state = match journal::read(book).and_then(State::fold) {
        Ok(state) => state,
        Err(error) => {
            let title = Refusal::from(error).message(lang).to_owned();
            return Description { title, links: Vec::new() };
        }
    };
    let links = book.keys.iter().filter_map(|key| {
        let label = match Role::named(&key.role, &state)? {
            Role::Player(person) => {
                let seat = state.seat_of(person).map(|seat| game::seat(seat, lang));
                let name = names::given(&state, person).map(|name| name.as_str()).or(seat);
                name.map_or(say!(lang, "play", "spil med"), |name| {
                    say!(lang, "play as {name}", "spil som {name}")
                })
            }
            Role::Invited => say!(lang, "take a seat", "tag plads"),
            Role::Watcher => say!(lang, "watch", "følg med"),
        };
        Some((label, format!("/t/{}", key.secret)))
    });
    Description { title: score::headline(&state, lang), links: links.collect() }
}
