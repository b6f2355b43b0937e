//! Choosing a call, and reading the calls of others.

mod evidence;
mod part_score;
mod system;

pub use evidence::{Evidence, meaning};
use stregen_rules::{
    Side,
    cards::{Auction, Call, Hand},
    scale::GAME_POINTS,
    table::Conditions,
};

/// The call for the player in turn: the system's, unless a part score speaks for another.
pub fn choose_call(hand: Hand, auction: &Auction, conditions: &Conditions) -> Call {
    let by_the_book = system::call(hand, auction, conditions);
    if !Side::ALL.into_iter().any(|side| has_part_score(side, conditions)) {
        return by_the_book;
    }
    part_score::reconsider(by_the_book, hand, auction, conditions).unwrap_or(by_the_book)
}

fn has_part_score(side: Side, conditions: &Conditions) -> bool {
    conditions.needs[side] < GAME_POINTS
}
