//! A duplicate event: its movement, its tables and its ranking.
//!
//! An event is one book, with a key for the organiser, one for the ranking and one for each table.

mod action;
mod export;
mod pages;
mod results;
mod role;
mod session;
mod terms;
mod words;
mod writes;

use http::StatusCode;
use maud::{Markup, html};
use stregen_rules::BoardNumber;
use stregen_words::Lang;

use self::{
    action::{Action, Slot},
    role::Role,
    session::Session,
};
use crate::{
    Description, Refusal, Reply,
    journal::{self, Ticket},
    page::Page,
    reply,
    store::Book,
    visit::{Access, Answer, Visit},
};

pub const KIND: &str = "event";

/// An event as it stands, seen through one of its keys.
struct Event {
    access: Access,
    role: Role,
    session: Session,
}

impl Event {
    fn open(access: Access) -> Result<Self, Refusal> {
        let role = Role::parse(&access.role).ok_or_else(Refusal::unknown_key)?;
        Ok(Self { session: Session::fold(journal::read(&access.book)?)?, role, access })
    }

    fn title(&self, lang: Lang) -> &str {
        title(&self.session, lang)
    }

    fn path(&self, page: &str) -> String {
        format!("{}/{page}", self.access.home())
    }

    fn board_path(&self, board: BoardNumber) -> String {
        self.path(&format!("boards/{board}"))
    }

    fn slot_path(&self, Slot { round, table, board }: Slot) -> String {
        self.path(&format!("results/{round}/{table}/{board}"))
    }

    fn ticket(&self, visit: &Visit) -> Result<Ticket, Refusal> {
        Ticket::issue(visit, self.session.revision)
    }

    /// A page with a way back to this key's own.
    fn page(&self, title: &str, body: Markup) -> Page {
        Page::titled(title, body).back(self.access.home())
    }

    /// Makes a page follow the event as it changes.
    fn live(&self, page: Page) -> Page {
        page.live(&self.access.secret, self.session.revision)
    }

    fn go_home(&self) -> Reply {
        reply::redirect(&self.access.home())
    }
}

/// What the start page offers.
pub fn offer(lang: Lang) -> Markup {
    html! {
        h2 { (lang.pick("More than one table", "Flere borde")) }
        ul.links {
            li { a href="/events" data-new-event { (lang.pick("Run a pairs event or a team match", "Hold en parturnering eller en holdkamp")) } }
        }
    }
}

/// Answers an address under `/events`.
pub fn start(visit: &mut Visit, path: &[&str]) -> Answer {
    match (visit.method(), path) {
        ("GET", []) => Ok(pages::setup::size(visit, None)),
        ("GET", ["new"]) => Ok(pages::setup::details(visit, None)),
        ("POST", []) => pages::setup::create(visit),
        _ => Err(Refusal::not_found()),
    }
}

/// Answers an address under `/t/KEY`.
pub fn route(visit: &mut Visit, access: Access, path: &[&str]) -> Answer {
    let event = &Event::open(access)?;
    let sees_all = event.role.sees_all_results(&event.session);
    match (event.role, visit.method(), path) {
        (Role::Organiser, "GET", []) => pages::desk::page(visit, event),
        (Role::Table(table), "GET", []) => pages::table::page(visit, event, table),
        (_, "GET", [] | ["ranking"]) => Ok(pages::ranking::page(visit, event)),
        (_, "GET", ["movement"]) => Ok(pages::movement::page(visit, event)),
        // The page that answers a refused form may be reloaded, or have its language switched.
        (_, "GET", ["enter" | "close" | "show" | "resume"]) => Ok(event.go_home()),

        (Role::Table(table), "GET", ["menu"]) => pages::table::menu(visit, event, table),
        (Role::Table(table), "POST", ["enter"]) => writes::enter(visit, event, table),
        (Role::Table(table), "POST", ["close"]) => writes::close_round(visit, event, table),

        (_, "GET", ["boards", board]) => pages::boards::one(visit, event, board_number(board)?),
        (_, "GET", ["boards" | "pairs" | "print" | "export", ..]) if !sees_all => {
            Err(role::not_yet_shown())
        }
        (_, "GET", ["boards"]) => Ok(pages::boards::all(visit, event)),
        (_, "GET", ["pairs", pair]) => pages::card::page(visit, event, number(pair)?),
        (_, "GET", ["print"]) => Ok(pages::print::page(visit, event)),
        (_, "GET", ["export", format]) => export::download(visit, event, format),

        (Role::Organiser, ..) => organise(visit, event, path),
        _ => Err(role::organiser_only()),
    }
}

fn organise(visit: &mut Visit, event: &Event, path: &[&str]) -> Answer {
    match (visit.method(), path) {
        ("GET", ["links"]) => Ok(pages::links::page(visit, event)),
        ("GET", ["names"]) => pages::desk::names(visit, event, None),
        ("GET", ["tables", table]) => pages::desk::table(visit, event, number(table)?),
        ("GET", ["end"]) => pages::desk::confirm_end(visit, event),
        ("GET", ["delete"]) => Ok(pages::desk::confirm_deletion(visit, event)),
        (method @ ("GET" | "POST"), ["results", round, table, board]) => {
            let (round, table, board) = (number(round)?, number(table)?, board_number(board)?);
            match method {
                "GET" => pages::correct::page(visit, event, Slot { round, table, board }, None),
                _ => writes::decide(visit, event, Slot { round, table, board }),
            }
        }
        ("POST", ["names"]) => writes::agree(visit, event),
        ("POST", ["show"]) => writes::show(visit, event),
        ("POST", ["tables", table]) => writes::move_table(visit, event, number(table)?),
        ("POST", ["end"]) => writes::set(visit, event, &Action::End),
        ("POST", ["resume"]) => writes::set(visit, event, &Action::Resume),
        ("POST", ["delete"]) => {
            visit.store.delete(event.access.book.id)?;
            Ok(reply::redirect("/"))
        }
        _ => Err(Refusal::not_found()),
    }
}

/// Answers an address under `/api/tables/KEY`. The event stream is the server's own.
pub fn api(visit: &mut Visit, access: Access, path: &[&str]) -> Answer {
    let event = &Event::open(access)?;
    match (visit.method(), path) {
        ("GET", []) => Ok(export::state(event)),
        ("DELETE", []) if event.role != Role::Organiser => Err(role::organiser_only()),
        ("DELETE", []) => {
            visit.store.delete(event.access.book.id)?;
            Ok(reply::content(StatusCode::NO_CONTENT, reply::TEXT, ""))
        }
        _ => Err(Refusal::not_found()),
    }
}

/// Every key's holder sees the title, so it says nothing of the results.
pub fn describe(book: &Book, lang: Lang) -> Description {
    let title = match journal::read(book).and_then(Session::fold) {
        Ok(session) => format!("{} · {}", title(&session, lang), session.date),
        Err(error) => Refusal::from(error).message(lang).to_owned(),
    };
    let links = book.keys.iter().filter_map(|key| {
        Some((Role::parse(&key.role)?.label(lang), format!("/t/{}", key.secret)))
    });
    Description { title, links: links.collect() }
}

fn title(session: &Session, lang: Lang) -> &str {
    session.terms.title.as_deref().unwrap_or(match session.is_teams() {
        true => lang.pick("Team match", "Holdkamp"),
        false => lang.pick("Pairs event", "Parturnering"),
    })
}

fn number(text: &str) -> Result<u32, Refusal> {
    text.parse().map_err(|_| Refusal::not_found())
}

fn board_number(text: &str) -> Result<BoardNumber, Refusal> {
    number(text)?.try_into().map_err(|_| Refusal::not_found())
}
