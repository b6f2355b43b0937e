//! What is printed and written.

use super::{EXAMPLE, assert_says, rank, ranked, refused, results};

const NAMED: &str = "board,ns,ew,score,ns names\n1,1,1,420,\"=Anna \"\"A\"\" \\ \u{1b}[2J\"\n1,2,2,-50,Søren & Åse\n";

/// Both written formats give the same event again, and agree with their own figures.
#[track_caller]
pub fn assert_reads_back(flags: &[&str], input: impl AsRef<[u8]>) {
    let original = ranked(flags, &input);
    for format in ["csv", "pbn"] {
        let written = rank(&[flags, &["--to", format]].concat(), &input).success();
        let again = rank(&["--json"], &written);
        assert_eq!(again.stderr, "", "{written}");
        assert_eq!(again.json(), original, "{written}");
    }
}

#[test]
fn what_is_written_reads_back() {
    assert_reads_back(&[], EXAMPLE);
    assert_reads_back(&["--averages", "flat", "--winners", "2"], EXAMPLE);
    assert_reads_back(&["--method", "butler", "--butler-drop", "0"], EXAMPLE);
    assert_reads_back(&["--method", "cross-imp"], EXAMPLE);
    assert_reads_back(&["--winners", "1"], NAMED.replace('\u{1b}', ""));
    assert_reads_back(&["--method", "teams"], "board,ns,ew,score\n1,The A,B,420\n1,B,The A,-50\n");
    let odd = "1,1,both,1,2,620\n1,1,,3,,bye\n1,2,,1,3,NP\n2,1,,3,1,90\n2,1,,2,-,50\n2,2\n";
    assert_reads_back(&[], format!("session,board,vul,ns,ew,score\n{odd}"));
}

#[test]
fn the_ranking_comes_before_the_travellers() {
    let travellers =
        "Friday\nboard,ns,ew,contract\n1,1,2,N 4S =\n1,3,4,N 4S -1\n2,1,5,pass\n2,3,2,A+/A-\n";
    assert_eq!(rank(&[], travellers).success(), "TEXT");
}

#[test]
fn a_card_has_the_pairs_own_side_of_each_board() {
    assert_eq!(rank(&["--pair", "1", "--lang", "da"], EXAMPLE).success(), "CARD");
    assert_eq!(results(&ranked(&["--pair", "åse"], NAMED), "ns"), "2NS");
    assert_eq!(results(&ranked(&["--pair", "øv 1"], NAMED), "ew"), "1EW");
    assert_says(&refused(&["--pair", "1"], NAMED), &["any of 1NS, 1EW"]);
    assert_says(&refused(&["--pair", "9"], EXAMPLE), &["no pair `9` among 1, 2, 3, 4, 5, 6"]);
}

#[test]
fn names_stay_text_in_a_terminal_and_a_spreadsheet() {
    let text = rank(&[], NAMED).success();
    assert!(text.contains("=Anna \"A\" \\ �[2J") && !text.contains('\u{1b}'), "{text}");
    assert_says(&rank(&["--to", "csv"], NAMED).success(), &["\"'=Anna"]);
    let ranking = rank(&["--to", "csv", "--brief"], NAMED).success();
    assert_says(&ranking, &["field,rank,pair,name,", "\"'=Anna", "EW,1,2EW,,1,2.00,100.00"]);
}
