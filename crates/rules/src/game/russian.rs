//! Russian Chicago: each deal's score is held against what its high cards are due, and the
//! difference is counted in IMPs. The table is the one in msillano/BridgeStats.

use super::{GameRules, Unit, chicago_duplicate};

pub(super) const RULES: GameRules = GameRules {
    name: "russian",
    unit: Unit::Imps,
    deals_again: false,
    due: Some(due),
    ..chicago_duplicate::RULES
};

/// From 20 high-card points to 37 or more: not vulnerable, and vulnerable.
#[rustfmt::skip]
const DUE: [[u16; 18]; 2] = [
    [0, 50, 70, 110, 200, 300, 350, 400, 430, 460, 490, 600, 700, 900, 1000, 1100, 1200, 1300],
    [0, 50, 70, 110, 290, 440, 520, 600, 630, 660, 690, 900, 1050, 1350, 1500, 1650, 1800, 1950],
];

fn due(high_cards: u8, vulnerable: bool) -> u16 {
    let row = &DUE[usize::from(vulnerable)];
    row[usize::from(high_cards.saturating_sub(20)).min(row.len() - 1)]
}
