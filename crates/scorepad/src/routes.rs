//! Which part of the pad answers which address, on a server and in a browser alike.

use http::StatusCode;

use crate::{
    Host, Request, Store,
    book::Access,
    circle, delete, event, files, guides, kinds, party, playing, start, table,
    web::{Answer, Refusal, Reply, Visit, assets, media},
};

/// Answers one request. Anything that it confirms is already in the store.
pub fn respond(request: &Request, store: &dyn Store, host: &dyn Host) -> Reply {
    let visit = Visit::new(request, store, host);
    let path: Vec<_> = visit.here().split('/').filter(|part| !part.is_empty()).collect();
    let mut reply = route(&visit, &path).unwrap_or_else(|refusal| refusal.reply(request));
    if let Reply::Page(page) = &mut reply {
        page.follow_robots(&visit);
    }
    reply
}

fn route(visit: &Visit, path: &[&str]) -> Answer {
    let host = visit.host;
    match (visit.method(), path) {
        ("GET", [] | ["tables"]) => Ok(start::page(visit, None).into()),
        ("GET", ["all"]) => Ok(start::all_books(visit).into()),
        ("GET", ["rules"]) => Ok(guides::scoring::page(visit.lang).into()),
        ("GET", ["rules", "minibridge"]) => Ok(guides::minibridge::page(visit.lang).into()),
        ("GET", ["pass-on"]) => Ok(guides::pass_on::page(visit).into()),
        ("GET", ["assets", name]) => assets::reply(name),
        ("GET", ["favicon.ico"]) => assets::reply("icon.svg"),
        ("GET", ["save"]) => files::save_everything(visit),
        ("GET", ["import" | "carry"]) => Ok(Reply::Redirect("/".into())),
        ("POST", ["import"]) => files::open(visit),
        ("POST", ["carry"]) => table::carry::open(visit),
        ("POST", ["tables"]) => start::new_table(visit),
        ("POST", ["api", "tables"]) => table::api::create(visit),
        (_, ["circles"]) => circle::start::route(visit),
        (_, ["parties"]) => party::start::route(visit),
        (_, ["events", rest @ ..]) => event::start(visit, rest),
        (_, ["play", rest @ ..]) if host.robots().is_some() => playing::start::route(visit, rest),
        ("POST", ["api", "play"]) => playing::api::create(visit),
        (_, ["t", key, rest @ ..]) => book_page(visit, &Access::open(visit, key)?, rest),
        (_, ["api", "tables", key, rest @ ..]) => book_api(visit, &Access::open(visit, key)?, rest),
        _ => Err(Refusal::not_found()),
    }
}

/// Saving and deleting come first, since they also work on a book that cannot be read.
fn book_page(visit: &Visit, access: &Access, path: &[&str]) -> Answer {
    match (visit.method(), path) {
        ("GET", ["save"]) => files::save_one(visit, access),
        ("GET", ["delete"]) => delete::page(visit, access),
        ("POST", ["delete"]) => delete::book(visit, access).map(|()| Reply::Redirect("/".into())),
        _ => {
            let mut reply = match kinds::open(visit, access) {
                Ok(mut book) => book.page(visit, path)?,
                Err(refusal) if refusal.is_unreadable() => {
                    return Ok(delete::unreadable(visit, access, &refusal).into());
                }
                Err(refusal) => return Err(refusal),
            };
            if let (Reply::Page(page), []) = (&mut reply, path) {
                page.remember(&access.secret);
            }
            Ok(reply)
        }
    }
}

/// The stream of events under the same address is the server's own.
fn book_api(visit: &Visit, access: &Access, path: &[&str]) -> Answer {
    if let ("DELETE", []) = (visit.method(), path) {
        delete::book(visit, access)?;
        return Ok(Reply::data(StatusCode::NO_CONTENT, media::TEXT, ""));
    }
    kinds::open(visit, access)?.api(visit, path)
}
