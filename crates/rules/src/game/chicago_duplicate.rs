//! Chicago's four deals, each scored alone as in duplicate.

use super::{Bonus, GameRules, chicago};

pub(super) const RULES: GameRules = GameRules {
    name: "chicago-duplicate",
    carries_part_scores: false,
    has_honours: false,
    bonus: |_| Bonus::Duplicate,
    ..chicago::RULES
};
