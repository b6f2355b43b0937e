use crate::testing::{Pad, Shown};

/// The organiser's desk at a new event.
fn event(pairs: u32, boards: u32) -> Shown {
    Pad::server()
        .go(&format!("/events/new?entrants={pairs}&boards={boards}"))
        .tap("[data-start-event]")
}

impl Shown {
    /// The page that a table's card leads to.
    fn table(&self, table: u32) -> Self {
        let link = self.page("links").attribute(&format!("[data-link=table-{table}] a"), "href");
        self.go(link.unwrap().trim_start_matches("http://bridge.test"))
    }

    fn contract(&self, declarer: &str, contract: &str) -> Self {
        self.tap(&format!("[data-declarer={declarer}]"))
            .tap(&format!("[data-contract='{contract}']"))
    }
}

#[test]
fn a_name_and_a_title_from_two_phones_are_both_kept() {
    let desk = event(4, 6);
    let mine = desk.page("names").fill("title", "Friday");
    desk.page("names").fill("name-1", "Anna & Bo").tap("[data-save]");
    mine.tap("[data-save]");
    let now = desk.page("names");
    assert_eq!([now.value("title"), now.value("name-1")], ["Friday", "Anna & Bo"]);
}

#[test]
fn two_names_for_one_pair_are_both_shown() {
    let desk = event(4, 6);
    let mine = desk.page("names").fill("name-1", "Mine");
    desk.page("names").fill("name-1", "Theirs").tap("[data-save]");
    let refused = mine.tap("[data-save]");
    assert!(refused.text("[data-conflict]").contains("Pair 1: now saved: Theirs · yours: Mine"));
    assert_eq!(refused.tap("[data-save]").page("names").value("name-1"), "Mine");
}

#[test]
fn a_standing_contract_is_saved_whatever_else_has_happened() {
    let desk = event(4, 6);
    let standing = desk.table(1).contract("N", "4S");
    desk.page("names").fill("name-1", "Anna & Bo").tap("[data-save]");
    desk.table(2).contract("E", "1C").tap("[data-tricks='7']");
    standing.tap("[data-tricks='10']");
    assert!(desk.home().text("[data-progress]").contains("2 of 12"));
}

#[test]
fn two_results_for_one_board_are_both_shown_through_a_reload() {
    let desk = event(4, 6);
    let standing = desk.table(1).contract("N", "4S");
    desk.table(1).contract("E", "1C").tap("[data-tricks='7']");
    let refused = standing.tap("[data-tricks='10']").reload();
    assert_eq!(refused.texts("[data-conflict] dd"), ["E 1♣ =", "N 4♠ ="]);
    refused.tap("[data-save-mine]");
    assert!(desk.page("tables/1").text("[data-slot]").contains("N 4♠ ="));
}
