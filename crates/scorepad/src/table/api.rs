//! The routes under `/api/tables`, for other programs.

use http::StatusCode;
use serde::{Deserialize, Serialize};
use stregen_formats::evening::{json::SheetJson, log};

use super::{Table, edit::Action, writes};
use crate::{
    Refusal, import,
    journal::Ticket,
    reply,
    visit::{Access, Answer, Visit},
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

pub fn create(visit: &mut Visit) -> Answer {
    #[derive(Serialize)]
    struct Created {
        key: String,
        watch_key: String,
        #[serde(flatten)]
        written: Written,
    }

    let (edits, remarks) = import::read(visit.request.body())?;
    let [key, watch_key] = super::create(visit, edits)?.map(|key| key.secret);
    let warnings = remarks.iter().map(|remark| remark.sentence(visit.lang)).collect();
    let written = Written { revision: 1, warnings };
    Ok(reply::json(StatusCode::CREATED, &Created { key, watch_key, written }))
}

/// Answers an address under `/api/tables/KEY`. The event stream is the server's own.
pub fn route(visit: &mut Visit, access: Access, path: &[&str]) -> Answer {
    #[derive(Serialize)]
    struct Score<'a> {
        revision: usize,
        sheet: SheetJson<'a>,
    }

    let table = &Table::open(access)?;
    let evening = &table.rows().evening;
    match (visit.method(), path) {
        ("GET", []) => {
            let sheet = SheetJson::new(evening, &table.sheet);
            Ok(reply::json(StatusCode::OK, &Score { revision: table.ledger.revision(), sheet }))
        }
        ("GET", ["log"]) => Ok(reply::content(StatusCode::OK, reply::TEXT, log::write(evening))),
        ("GET", _) => Err(Refusal::not_found()),
        _ if !table.keeps() => Err(Refusal::watch_only()),
        ("POST", ["entries"]) => {
            let (ticket, entry) = read_write(visit)?;
            let entry = entry.ok_or_else(|| Refusal::malformed("missing field `entry`"))?;
            let (revision, remarks) = writes::enter(visit, table, &ticket, &entry, None)?;
            let warnings = remarks.iter().map(|remark| remark.cause(visit.lang)).collect();
            Ok(reply::json(StatusCode::OK, &Written { revision, warnings }))
        }
        ("POST", ["undo"]) => take_back(visit, table, &Action::Undo),
        ("POST", ["redo"]) => take_back(visit, table, &Action::Redo),
        ("DELETE", []) => {
            visit.store.delete(table.access.book.id)?;
            Ok(reply::content(StatusCode::NO_CONTENT, reply::TEXT, ""))
        }
        _ => Err(Refusal::not_found()),
    }
}

fn take_back(visit: &mut Visit, table: &Table, action: &Action) -> Answer {
    let (ticket, _) = read_write(visit)?;
    let revision = writes::take_back(visit, table, &ticket, action)?;
    Ok(reply::json(StatusCode::OK, &Written { revision, warnings: Vec::new() }))
}

fn read_write(visit: &Visit) -> Result<(Ticket, Option<String>), Refusal> {
    let Write { id, revision, entry } = serde_json::from_slice(visit.request.body())
        .map_err(|error| Refusal::malformed(&error.to_string()))?;
    Ok((Ticket { id, revision }, entry))
}
