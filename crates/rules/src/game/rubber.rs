//! Rubber bridge: a side that has won a game is vulnerable, and the bonus comes with the second.

use super::{Bonus, GameRules, Length, Unit};

pub(super) const RULES: GameRules = GameRules {
    name: "rubber",
    length: Length::Rubber,
    unit: Unit::Points,
    carries_part_scores: true,
    has_honours: true,
    has_boards: false,
    deals_again: false,
    has_auction: true,
    has_contract: |_| true,
    due: None,
    vulnerability: |before| before.games.map(|games| games > 0).into(),
    bonus: |_| Bonus::None,
};
