//! An event for other programs: as files, and under `/api/tables/KEY`.

use http::StatusCode;
use serde::Serialize;
use stregen_formats::event::{csv, json::RankingJson, pbn};

use super::{Tournament, results::Results, state};
use crate::{
    book::Book,
    web::{Answer, File, Refusal, Reply, Visit, media},
};

pub fn download(visit: &Visit, book: &Book<Tournament>, format: &str) -> Answer {
    let Results { file, ranking, .. } = &Results::of(book.state());
    let name = format!("{} {}", book.title(visit.lang), book.state().date);
    let (extension, kind, body) = match format {
        "csv" => ("csv", media::CSV, csv::travellers(file, ranking)),
        "ranking" => ("ranking.csv", media::CSV, csv::ranking(file, ranking)),
        "pbn" => ("pbn", media::BINARY, pbn::write(file, ranking)),
        "json" => {
            let json = serde_json::to_string(&RankingJson::new(file, ranking));
            ("json", media::JSON, json.map_err(|error| Refusal::malformed(&error.to_string()))?)
        }
        _ => return Err(Refusal::not_found()),
    };
    Ok(File::new(&name, extension, kind, body).into())
}

/// How far the event has come, with its result for those who may see all of it.
pub fn state(book: &Book<Tournament>) -> Reply {
    #[derive(Serialize)]
    struct State<R> {
        revision: usize,
        entered: usize,
        expected: usize,
        over: bool,
        result: Option<R>,
    }

    let tournament = book.state();
    let (entered, expected) = state::progress(tournament.records());
    let results = book.role.sees_all_results(tournament).then(|| Results::of(tournament));
    let result = results.as_ref().map(|results| RankingJson::new(&results.file, &results.ranking));
    let (revision, over) = (book.revision(), tournament.is_over());
    Reply::json(StatusCode::OK, &State { revision, entered, expected, over, result })
}
