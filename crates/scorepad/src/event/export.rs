//! An event for other programs: as files, and under `/api/tables/KEY`.

use http::StatusCode;
use serde::Serialize;
use stregen_formats::event::{csv, json::RankingJson, pbn};

use super::{Event, results::Results, session};
use crate::{
    Refusal, Reply, reply,
    visit::{Answer, Visit},
};

const CSV: &str = "text/csv; charset=utf-8";

pub fn download(visit: &Visit, event: &Event, format: &str) -> Answer {
    let Results { file, ranking, .. } = &Results::of(&event.session);
    let (extension, kind, body) = match format {
        "csv" => ("csv", CSV, csv::travellers(file, ranking)),
        "ranking" => ("ranking.csv", CSV, csv::ranking(file, ranking)),
        "pbn" => ("pbn", reply::TEXT, pbn::write(file, ranking)),
        "json" => {
            let json = serde_json::to_string(&RankingJson::new(file, ranking));
            ("json", reply::JSON, json.map_err(|error| Refusal::malformed(&error.to_string()))?)
        }
        _ => return Err(Refusal::not_found()),
    };
    Ok(reply::download(event.title(visit.lang), extension, kind, body))
}

/// How far the event has come, with its result for those who may see all of it.
pub fn state(event: &Event) -> Reply {
    #[derive(Serialize)]
    struct State<R> {
        revision: usize,
        entered: usize,
        expected: usize,
        over: bool,
        result: Option<R>,
    }

    let session = &event.session;
    let (entered, expected) = session::progress(session.records());
    let results = event.role.sees_all_results(session).then(|| Results::of(session));
    let result = results.as_ref().map(|results| RankingJson::new(&results.file, &results.ranking));
    let (revision, over) = (session.revision, session.is_over());
    reply::json(StatusCode::OK, &State { revision, entered, expected, over, result })
}
