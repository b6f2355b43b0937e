//! PBN and LIN.

use super::{assert_says, ranked, refused, remarked, results, standings};

const COLUMNS: &str = r"PairId_NS\2R;PairId_EW\2R;Contract\4L;Declarer;Result;Score_NS;Score_EW";

fn score_table(columns: &str, rows: &str) -> String {
    format!("[Board \"1\"]\n[Scoring \"MP\"]\n[ScoreTable \"{columns}\"]\n{rows}\n")
}

/// A record from `Tag=value` with bars between.
fn record(tags: &str) -> String {
    let each = tags.split('|').map(|tag| tag.split_once('=').unwrap());
    each.map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect::<String>() + "\n"
}

#[test]
fn score_tables_are_read_as_programs_write_them() {
    let rows = "1\t2\t5Dx\tE\t9\t-\t-\n3 4 PASS - - - -\n5 6 1N W 8 - \"120\"\n7 8 - - - \"A+\" \"A-\"\n9 - - - - \"Bye\" -";
    let json = ranked(&[], score_table(COLUMNS, rows));
    assert_eq!(results(&json, "score_ns"), "300 0 -120 null null");
    assert_eq!(results(&json, "ruling"), "null null null A+/A- bye");
}

#[test]
fn a_multiplicity_counts_tables() {
    let table = |rows| score_table("PairId_NS;PairId_EW;Score_NS;Multiplicity", rows);
    let json = ranked(&[], table("1 2 420 1\n- - 170 3\n- - 450 1"));
    assert_eq!(standings(&json, "percent"), "1: 75, 2: 25");
    assert_says(&refused(&[], table("- - 170 4000000000")), &["at most 1000000"]);
}

#[test]
fn a_missing_cell_is_an_error_at_its_row() {
    let said =
        refused(&[], score_table(COLUMNS, "1 2 4S N 10 420 -\n3 4 4S N 10 420\n5 6 4S N 10 420 -"));
    assert_says(&said, &["table's 7 cells", "<stdin>:5:"]);
}

#[test]
fn a_match_is_read_with_or_without_rooms() {
    let table =
        |tricks, teams| record(&format!("Board=1|Declarer=N|Contract=4S|Result={tricks}|{teams}"));
    for file in [
        table(9, "HomeTeam=A|VisitTeam=B|Room=Closed")
            + &table(10, "HomeTeam=A|VisitTeam=B|Room=Open"),
        table(10, "HomeTeam=A|VisitTeam=B") + &table(9, "HomeTeam=A|VisitTeam=B"),
        table(9, "HomeTeam=B|VisitTeam=A") + &table(10, "HomeTeam=A|VisitTeam=B"),
    ] {
        assert_eq!(standings(&ranked(&[], &file), "imps"), "A: 10, B: 0", "{file}");
    }
}

#[test]
fn pairs_without_numbers_go_by_their_players() {
    let table = |board, [n, e, s, w]: [char; 4], tricks| {
        record(&format!(
            "Board={board}|North={n}|East={e}|South={s}|West={w}|Declarer=N|Contract=2S|Result={tricks}"
        ))
    };
    let file = table(1, ['A', 'C', 'B', 'D'], 9)
        + &table(1, ['E', 'G', 'F', 'H'], 8)
        + &table(2, ['F', 'B', 'E', 'A'], 8)
        + &table(2, ['D', 'G', 'C', 'H'], 9);
    assert_eq!(
        standings(&ranked(&[], file), "percent"),
        "A & B: 100, C & D: 50, G & H: 50, E & F: 0"
    );
}

#[test]
fn a_lin_match_counts_results_that_are_only_listed() {
    let heading = "vg|Final,1,I,1,2,Aces,0,Kings,0|\nrs|4SN=,4SN-1,3NE=,3NE+1|\n";
    let json = ranked(&[], format!("{heading}qx|o1|sv|o|mb|4S|mb|p|mb|p|mb|p|mc|10|\n"));
    assert_eq!(standings(&json, "imps"), "Aces: 11, Kings: 0");
}

#[test]
fn a_stated_score_counts_against_its_contract_with_one_warning() {
    let (json, said) = remarked(
        &[],
        record("Board=1|PairNS=1|PairEW=2|Declarer=N|Contract=4S|Result=10|Score=NS 450"),
    );
    assert_eq!((results(&json, "score_ns").as_str(), said.matches("warning").count()), ("450", 1));
}

#[test]
fn hand_records_have_nothing_to_rank() {
    assert_says(&refused(&[], record("Board=1|Dealer=N")), &["neither results nor score tables"]);
}
