//! An evening as PBN or LIN records, and such records as an evening.
//!
//! What PBN has no tag for, such as a stake, an adjustment or honours without the cards, stands as
//! log lines in the tags `StregenLog1`, `StregenLog2` and so on. The deal's own line is among them,
//! and shows which of them came before it.

pub mod read;
pub mod write;

use stregen_rules::{Award, BySide, Place};

use crate::record::RubberScore;

/// The name of the tag with a record's `number`th log line, from 1.
fn log_tag(number: usize) -> String {
    format!("{LOG_TAG}{number}")
}

const LOG_TAG: &str = "StregenLog";

/// What some awards put above and below the line.
fn rubber_score(awards: impl IntoIterator<Item = Award>) -> BySide<RubberScore> {
    let mut score = BySide::<RubberScore>::default();
    for award in awards {
        let own = &mut score[award.side()];
        let place = if award.place() == Place::Below { &mut own.below } else { &mut own.above };
        *place = place.saturating_add(award.points());
    }
    score
}
