//! A table as a file to keep.

use stregen_formats::evening::{csv, json::SheetJson, log};

use super::Table;
use crate::{
    Refusal, reply,
    visit::{Answer, Visit},
};

/// Each format's name in an address, and on a button.
pub const FORMATS: &[(&str, &str)] = &[("log", "Log"), ("csv", "CSV"), ("json", "JSON")];

pub fn download(visit: &Visit, table: &Table, format: &str) -> Answer {
    let evening = &table.rows().evening;
    let (extension, kind, body) = match format {
        // Phones know what to do with a .txt file.
        "log" => ("txt", reply::TEXT, log::write(evening)),
        "csv" => ("csv", "text/csv; charset=utf-8", csv::write(evening)),
        "json" => {
            let json = serde_json::to_string(&SheetJson::new(evening, &table.sheet));
            ("json", reply::JSON, json.map_err(|error| Refusal::malformed(&error.to_string()))?)
        }
        _ => return Err(Refusal::not_found()),
    };
    Ok(reply::download(table.title(visit.lang), extension, kind, body))
}
