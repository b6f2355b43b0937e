//! What the calls tell of the hands behind them.

use std::ops::RangeInclusive;

use stregen_rules::{
    BySeat, Seat,
    cards::{Auction, Call, Hand, Suit},
    table::{Conditions, Meaning},
};

use super::{
    choose_call, has_part_score,
    system::{self, Reading},
};

/// What the player who made the call with this index has shown by it and their earlier calls, in
/// the robots' system. It is none if the auction has no such call.
///
/// It rests on the calls alone, so anyone at the table may be told.
pub fn meaning(auction: &Auction, index: usize, conditions: &Conditions) -> Option<Meaning> {
    let mut so_far = Auction::new(auction.dealer());
    auction.calls().get(..=index)?.iter().try_for_each(|&call| so_far.call(call)).ok()?;
    let reading = Reading::of(&so_far, conditions);
    let shown = shown(auction.dealer().after(index), &so_far, &reading, conditions);
    Some(shown.with_artificial(reading.is_artificial(index)))
}

fn shown(seat: Seat, auction: &Auction, reading: &Reading, conditions: &Conditions) -> Meaning {
    let limits = reading.shown(seat);
    let (least, mut most) = (limits.strength.points.min, limits.strength.points.max);
    // With a part score, a player may stop low on any strength once partner has spoken.
    if has_part_score(seat.side(), conditions) && has_answered_partner(seat, auction) {
        most = *Meaning::ANY_POINTS.end();
    }
    Suit::ALL.into_iter().fold(Meaning::default().with_points(least..=most), |meaning, suit| {
        let length = limits.lengths[suit as usize];
        meaning.with_length(suit, length.min..=length.max)
    })
}

fn has_answered_partner(seat: Seat, auction: &Auction) -> bool {
    let calls = auction.calls().iter().enumerate();
    calls
        .map(|(index, &call)| (auction.dealer().after(index), call))
        .skip_while(|&(caller, call)| caller != seat.partner() || call == Call::Pass)
        .any(|(caller, _)| caller == seat)
}

/// A finished auction, as a test of the hands that the players might hold.
pub struct Evidence {
    conditions: Conditions,
    shown: BySeat<Meaning>,
    /// Each player's calls, with the auction as it stood before each.
    turns: BySeat<Vec<(Auction, Call)>>,
}

impl Evidence {
    pub fn of(auction: &Auction, conditions: &Conditions) -> Self {
        let reading = Reading::of(auction, conditions);
        let mut turns = BySeat::<Vec<_>>::default();
        let mut so_far = Auction::new(auction.dealer());
        for (index, &call) in auction.calls().iter().enumerate() {
            turns[auction.dealer().after(index)].push((so_far.clone(), call));
            // The calls come from an auction, so each is legal.
            let _ = so_far.call(call);
        }
        let shown = BySeat::from_fn(|seat| shown(seat, auction, &reading, conditions));
        Self { conditions: *conditions, shown, turns }
    }

    /// How far a hand is from what its player has shown. A card counts as two points. Quick.
    pub fn misfit(&self, seat: Seat, hand: Hand) -> u32 {
        let shown = &self.shown[seat];
        let cards = |suit| distance(hand.in_suit(suit).len() as u8, shown.length(suit));
        2 * Suit::ALL.into_iter().map(cards).sum::<u32>()
            + distance(system::points(hand), shown.points())
    }

    /// How many of a player's calls a robot would not have made with this hand. Slow.
    pub fn surprises(&self, seat: Seat, hand: Hand) -> usize {
        let differs = |(before, call): &&_| choose_call(hand, before, &self.conditions) != *call;
        self.turns[seat].iter().filter(differs).count()
    }
}

fn distance(value: u8, range: Option<RangeInclusive<u8>>) -> u32 {
    range.map_or(0, |range| {
        range.start().saturating_sub(value).max(value.saturating_sub(*range.end())).into()
    })
}
