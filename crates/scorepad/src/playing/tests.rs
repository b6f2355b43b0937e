use stregen_rules::{
    Seat, Strain, Tricks,
    cards::{Call, Hands},
    table::{Action, SeatView},
};

use super::{Brain, work};
use crate::testing::{Pad, Shown};

/// Passes, and plays its first legal card.
struct Timid;

impl Brain for Timid {
    fn act(&mut self, view: &SeatView, _: u64) -> Option<Action> {
        if view.claim().is_some() {
            return Some(Action::Accept);
        }
        Some(view.legal_cards().iter().next().map_or(Action::Call(Call::Pass), Action::Card))
    }

    fn tricks(&mut self, _: &Hands, _: Seat, _: Strain) -> Option<Tricks> {
        Some(Tricks::MAX)
    }
}

impl Shown {
    /// The table's page once the robots have done all that they can.
    fn after_robots(&self) -> Self {
        while work(self.key(), &self.pad().store, self.pad(), &mut Timid).unwrap().is_some() {}
        self.home()
    }

    fn call(&self, call: &str) -> Self {
        self.tap(&format!("[data-call='{call}']")).after_robots()
    }
}

/// The file has every kind of event, and never changes: what was once stored must open for good.
#[test]
fn a_table_in_format_1_opens_whole_and_goes_on() {
    let table = Pad::holding("playing", &["player-0"], include_str!("fixtures/format-1.jsonl"));
    let expected = "title: Friday; scale: old; dealer: S; players: Robot N, Robot E, Anna, Robot W; \
        S 2SXX +2 honours 150 S; end; players: Robot N, Robot E, Anna, Børge";
    assert!(
        table.log().ends_with(&expected[13..]) && table.log().starts_with(&expected[..13]),
        "{}",
        table.log()
    );
    let state = |path: &str| -> serde_json::Value {
        serde_json::from_str(&table.go(&format!("/api/tables/{}{path}", table.key())).body).unwrap()
    };
    assert_eq!(state("/deals/1")["best_play"], 10);
    assert_eq!([&state("")["pace"], &state("")["deal"]["turn"]], ["slow", "E"]);
    table.after_robots();
    assert_eq!(state("")["deal"]["turn"], "S");
}

#[test]
fn a_call_goes_through_after_a_new_name_and_only_once() {
    let table = Pad::server().tap("[data-play]");
    table.page("seats").fill("name", "Anna").tap("form[action$='/name'] button");
    assert!(table.call("1NT").has("[data-card]"));
    assert_eq!(table.tap("[data-call='2C']").problem(), "id-reused");
}
