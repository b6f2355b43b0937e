//! Real events and reported faults, from the reference files.

use std::{collections::BTreeMap, fs};

use super::{assert_says, plain, ranked, remarked, results, standings};
use crate::support::shared;

const EVENTS: [&str; 5] = [
    "ruter_butler_norway.pbn",
    "usebio_butler_mitchell.xml",
    "usebio_crossimp_howell.xml",
    "usebio_mp_howell.xml",
    "usebio_mp_mitchell_sitout.xml",
];

fn file(path: &str) -> Vec<u8> {
    fs::read(shared(path)).unwrap()
}

#[test]
#[ignore = "reads ../shared"]
fn published_rankings_come_out_to_their_printed_decimals() {
    for name in EVENTS {
        let json = ranked(&[], file(&format!("data/pairs/{name}")));
        let ours = json["ranking"].as_array().unwrap().iter().map(|placing| {
            let figures = ["rank", "points", "percent"].map(|key| placing[key].as_f64());
            (plain(&placing["pair"]), figures)
        });
        let table = file(&format!("data/expected/{}.tsv", &name[..name.len() - 4]));
        let table = String::from_utf8(table).unwrap();
        let theirs = table.lines().skip(1).map(|row| {
            let cells: Vec<_> = row.split('\t').collect();
            (cells[0].to_owned(), [1, 2, 3].map(|at| cells[at].parse().ok()))
        });
        assert_eq!(BTreeMap::from_iter(ours), BTreeMap::from_iter(theirs), "{name}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn published_events_read_back_from_csv_and_pbn() {
    let pairs = EVENTS.map(|name| format!("data/pairs/{name}"));
    for path in pairs.iter().map(String::as_str).chain(["data/lin/vugraph_usbf_2010.lin"]) {
        super::output::assert_reads_back(&[], file(path));
    }
}

#[test]
#[ignore = "reads ../shared"]
fn a_vugraph_match_gives_its_imps_before_carry_over() {
    let json = ranked(&[], file("data/lin/vugraph_usbf_2010.lin"));
    assert_eq!(standings(&json, "imps"), "Fleisher: 41, Nickell: 30");
}

#[test]
#[ignore = "reads ../shared"]
fn fifteen_matches_without_rooms_give_the_imps_that_their_records_state() {
    let (json, stderr) = remarked(&[], file("data/pbn/online_qual_2021.pbn"));
    assert_eq!(json["matches"].as_array().unwrap().len(), 15);
    assert!(!stderr.contains("differ"), "{stderr}");
}

#[test]
#[ignore = "reads ../shared"]
fn the_cases_give_their_stated_results() {
    assert_eq!(
        standings(&ranked(&[], file("cases/average-plus.csv")), "percent"),
        "1: 100, 8: 75, 2: 72.22, 3: 50, 5: 47.22, 6: 45, 7: 27.78, 4: 2.78"
    );
    let json = ranked(&["--method", "cross-imp"], file("cases/sit-out-imps.csv"));
    assert_eq!(standings(&json, "points"), "5: 12, 4: 10, 1: 2, 3: -12, 2: -18");

    let (json, stderr) = remarked(&[], file("cases/score-disagrees.csv"));
    assert_eq!(results(&json, "ns_points"), "4 2 0");
    assert_says(&stderr, &["warning", "<stdin>:2:"]);
}
