//! Which part of the pad answers which address.

use maud::html;
use stregen_words::Lang;

use crate::{
    Host, Refusal, Reply, Request, Store, assets, carry, event, import, language, playing,
    remembered, rules_page, start,
    store::Book,
    table,
    visit::{Access, Answer, Visit},
};

/// Answers one request to a server. Anything that it confirms is already in the store.
pub fn respond(request: &Request, store: &mut dyn Store, host: &dyn Host) -> Reply {
    answer(Visit::new(request, store, host, true), |visit, path| match (visit.method(), path) {
        ("GET", []) => {
            let more = html! { (playing::start::offer(visit.lang)) (event::offer(visit.lang)) };
            Ok(start::page(visit, &remembered::keys(request), describe, more))
        }
        (_, ["events", rest @ ..]) => event::start(visit, rest),
        (_, ["play", rest @ ..]) => playing::start::route(visit, rest),
        ("POST", ["import"]) => import::upload(visit),
        ("GET", ["assets", name]) => assets::reply(name),
        ("GET", ["favicon.ico"]) => assets::reply("icon.svg"),
        ("POST", ["api", "play"]) => playing::api::create(visit),
        ("POST", ["api", "tables"]) => table::api::create(visit),
        (_, ["api", "tables", key, rest @ ..]) => {
            let access = visit.open(key)?;
            match access.book.kind.as_str() {
                event::KIND => event::api(visit, access, rest),
                playing::KIND => playing::api::route(visit, access, rest),
                _ => table::api::route(visit, access, rest),
            }
        }
        (_, ["t", key, rest @ ..]) => {
            let mut reply = visit.open(key).and_then(|access| book_route(visit, access, rest))?;
            if rest.is_empty() {
                remembered::remember(request, key, &mut reply);
            }
            Ok(reply)
        }
        _ => common_route(visit, path),
    })
}

/// Answers one request where there is no server. `keys` open the tables to list, latest first.
pub fn respond_alone(
    request: &Request,
    store: &mut dyn Store,
    host: &dyn Host,
    keys: &[&str],
) -> Reply {
    answer(Visit::new(request, store, host, false), |visit, path| match (visit.method(), path) {
        ("GET", []) => Ok(start::page(visit, keys, table::describe, html! {})),
        // The script has the file at hand, which spares the site a reader of multipart forms.
        ("POST", ["import"]) => import::open(visit, request.body()),
        (_, ["t", key, rest @ ..]) => {
            let access = visit.open(key)?;
            table::route(visit, access, rest)
        }
        _ => common_route(visit, path),
    })
}

/// A book in a few words, with its links.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Description {
    /// It holds users' text.
    pub title: String,
    /// What each link is for, and its path.
    pub links: Vec<(String, String)>,
}

pub fn describe(book: &Book, lang: Lang) -> Description {
    match book.kind.as_str() {
        event::KIND => event::describe(book, lang),
        playing::KIND => playing::describe(book, lang),
        _ => table::describe(book, lang),
    }
}

fn book_route(visit: &mut Visit, access: Access, path: &[&str]) -> Answer {
    match access.book.kind.as_str() {
        event::KIND => event::route(visit, access, path),
        playing::KIND => playing::route(visit, access, path),
        _ => table::route(visit, access, path),
    }
}

fn common_route(visit: &mut Visit, path: &[&str]) -> Answer {
    match (visit.method(), path) {
        ("POST", ["tables"]) => start::new_table(visit),
        ("GET", ["tables" | "import"]) => Ok(crate::reply::redirect("/")),
        (_, ["carry", rest @ ..]) => carry::route(visit, rest),
        ("GET", ["rules"]) => Ok(rules_page::page(visit.lang).reply(visit.request)),
        _ => Err(Refusal::not_found()),
    }
}

fn answer(mut visit: Visit, route: impl FnOnce(&mut Visit, &[&str]) -> Answer) -> Reply {
    let request = visit.request;
    let path: Vec<_> = request.uri().path().split('/').filter(|part| !part.is_empty()).collect();
    let mut reply = route(&mut visit, &path).unwrap_or_else(|refusal| refusal.reply(request));
    language::remember(request, &mut reply);
    reply
}
