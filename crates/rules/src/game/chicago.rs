//! Chicago: four deals, with a bonus for each game and for a part score on the last.

use super::{AfterDeal, BeforeDeal, Bonus, GameRules, Length, Unit};
use crate::{ChicagoVulnerability, Vulnerability};

pub(super) const RULES: GameRules = GameRules {
    name: "chicago",
    length: Length::Round,
    unit: Unit::Points,
    carries_part_scores: true,
    has_honours: true,
    has_boards: false,
    deals_again: true,
    has_auction: true,
    has_contract: |_| true,
    due: None,
    vulnerability,
    bonus,
};

fn vulnerability(before: &BeforeDeal) -> Vulnerability {
    let dealers = before.dealer.side();
    match (before.deals_counted, before.agreed) {
        (0, _) => Vulnerability::None,
        (1 | 2, ChicagoVulnerability::Dealer) => Vulnerability::only(dealers),
        (1 | 2, ChicagoVulnerability::NonDealer) => Vulnerability::only(dealers.opponents()),
        _ => Vulnerability::Both,
    }
}

fn bonus(deal: &AfterDeal) -> Bonus {
    if deal.wins_game {
        Bonus::Game
    } else if deal.is_made && deal.is_last_of_round {
        Bonus::LastPartScore
    } else {
        Bonus::None
    }
}
