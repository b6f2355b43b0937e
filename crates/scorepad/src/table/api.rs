//! The routes under `/api/tables`, for other programs.

use http::StatusCode;
use serde::{Deserialize, Serialize};
use stregen_formats::evening::{json::SheetJson, log};

use super::{
    Role, Table,
    edit::TableAction,
    enter::{self, Sent},
};
use crate::{
    book::{Book, Ticket, role::WATCH},
    sheet::Scored,
    web::{Answer, Refusal, Reply, Visit, media},
};

#[derive(Deserialize)]
struct Write {
    id: String,
    revision: usize,
    entry: Option<String>,
}

#[derive(Serialize)]
struct Written {
    revision: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

pub fn create(visit: &Visit) -> Answer {
    #[derive(Serialize)]
    struct Created {
        key: String,
        watch_key: String,
        #[serde(flatten)]
        written: Written,
    }

    let (import, remarks) = super::read_file(visit.request.body())?;
    let access = super::create(visit, import, None)?.access;
    let watch_key = access.secret_of(WATCH).unwrap_or_default().to_owned();
    let warnings = remarks.iter().map(|remark| remark.sentence(visit.lang)).collect();
    let written = Written { revision: 1, warnings };
    Ok(Reply::json(StatusCode::CREATED, &Created { key: access.secret, watch_key, written }))
}

/// A program gets no page to ask on, so each of its writes must name the present revision.
pub(super) fn route(visit: &Visit, book: &mut Book<Table>, path: &[&str]) -> Answer {
    #[derive(Serialize)]
    struct Score<'a> {
        revision: usize,
        sheet: SheetJson<'a>,
    }

    let table = book.state();
    match (visit.method(), path) {
        ("GET", []) => {
            let sheet = SheetJson::new(table.evening(), table.sheet());
            Ok(Reply::json(StatusCode::OK, &Score { revision: book.revision(), sheet }))
        }
        ("GET", ["log"]) => {
            Ok(Reply::data(StatusCode::OK, media::TEXT, log::write(table.evening())))
        }
        ("GET", _) => Err(Refusal::not_found()),
        _ if book.role == Role::Watcher => Err(Refusal::watch_only()),
        ("POST", ["entries"]) => add_entry(visit, book),
        ("POST", ["undo"]) => take_back(visit, book, &TableAction::Undo),
        ("POST", ["redo"]) => take_back(visit, book, &TableAction::Redo),
        _ => Err(Refusal::not_found()),
    }
}

fn add_entry(visit: &Visit, book: &mut Book<Table>) -> Answer {
    let Write { id, revision, entry } = visit.json()?;
    let entry = entry.ok_or_else(|| Refusal::malformed("missing field `entry`"))?;
    let ticket = Ticket { id, revision };
    let check = |book: &Book<Table>| enter::check_revision(book, &ticket);
    let (revision, remarks) = enter::enter(visit, book, &ticket.id, &Sent::Typed(&entry), check)?;
    let warnings = remarks.iter().map(|remark| remark.cause(visit.lang)).collect();
    Ok(Reply::json(StatusCode::OK, &Written { revision, warnings }))
}

fn take_back(visit: &Visit, book: &mut Book<Table>, action: &TableAction) -> Answer {
    let Write { id, revision, .. } = visit.json()?;
    let revision = enter::take_back(visit, book, &Ticket { id, revision }, action)?;
    Ok(Reply::json(StatusCode::OK, &Written { revision, warnings: Vec::new() }))
}
