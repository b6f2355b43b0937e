//! Minibridge: no auction. The side with more high cards declares, and chooses a part score or game.

use super::{GameRules, duplicate};
use crate::{Bid, Contract, Doubling, Strain, Vulnerability};

pub(super) const RULES: GameRules = GameRules {
    name: "minibridge",
    has_boards: false,
    has_auction: false,
    deals_again: true,
    vulnerability: |_| Vulnerability::None,
    has_contract,
    ..duplicate::RULES
};

/// A part score is written as a contract of one.
fn has_contract(Contract { bid, doubling }: Contract) -> bool {
    let choices = |strain: Strain| [Bid::lowest(strain), Bid::game(strain)];
    doubling == Doubling::Undoubled && choices(bid.strain).contains(&bid)
}
