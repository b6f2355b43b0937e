use serde_json::Value;

use crate::support::stregen;

fn deal(flags: &str) -> String {
    stregen(&Vec::from_iter(["deal"].into_iter().chain(flags.split_whitespace())), "").success()
}

/// The rows of `check`, which must find no problem.
fn checked(pbn: &str) -> Vec<Value> {
    let run = stregen(&["check", "-", "--json"], pbn);
    assert_eq!((run.code, &*run.stderr), (0, ""));
    run.json()["boards"].as_array().unwrap().clone()
}

fn tags<'a>(pbn: &'a str, name: &str) -> Vec<&'a str> {
    let start = format!("[{name} \"");
    pbn.lines().filter_map(|line| line.strip_prefix(&start)?.strip_suffix("\"]")).collect()
}

#[test]
fn boards_are_numbered_with_their_dealer_and_vulnerability() {
    let pbn = deal("--count 5");
    assert_eq!(tags(&pbn, "Board"), ["1", "2", "3", "4", "5"]);
    assert_eq!(tags(&pbn, "Dealer"), ["N", "E", "S", "W", "N"]);
    assert_eq!(tags(&pbn, "Vulnerable"), ["None", "NS", "EW", "All", "NS"]);
    assert_eq!(checked(&pbn).len(), 5);
}

#[test]
fn only_a_seed_repeats_a_deal() {
    assert_eq!(deal("--seed 7"), deal("--seed 7"));
    assert_ne!(deal("--seed 7"), deal("--seed 8"));
    assert_ne!(deal(""), deal(""));
}

#[test]
fn robots_bid_the_deals_that_the_seed_gives() {
    let pbn = deal("--count 20 --seed 3 --bid");
    assert_eq!(tags(&pbn, "Deal"), tags(&deal("--count 20 --seed 3"), "Deal"));
    assert_eq!(tags(&pbn, "Play"), [""; 0]);
    for row in checked(&pbn) {
        assert!(row["contract"].is_string() && row["tricks"].is_null(), "{row}");
    }
}

#[test]
fn robots_play_alike_on_any_number_of_threads() {
    let played =
        |threads| deal(&format!("--count 3 --seed 5 --played --samples 1 --threads {threads}"));
    let pbn = played(1);
    assert_eq!(pbn, played(3));
    assert_eq!(checked(&pbn).iter().filter(|row| row["tricks"].is_number()).count(), 3);
}

#[test]
fn a_thousand_robot_deals_pass_the_check() {
    let rows = checked(&deal("--count 1000 --seed 1 --played --samples 0"));
    assert_eq!(rows.iter().filter(|row| row["score_ns"].is_number()).count(), 1000);
}

#[test]
fn flags_that_do_not_fit_are_a_wrong_call() {
    for flags in [&["--bid", "--played"][..], &["--samples", "3"], &["--count", "many"]] {
        assert_eq!(stregen(&[&["deal"], flags].concat(), "").code, 2, "{flags:?}");
    }
}
