//! The bidding system of the `pons` crate, which bids every deal as a duplicate board.

use std::sync::LazyLock;

use contract_bridge::auction::{self, RelativeVulnerability};
use pons::bidding::{
    Bidder, Envelope, Inferences, Partnership, Relative, constraint,
    evaluator::{self, TrickEstimates},
};
use stregen_rules::{
    Seat, Strain, Tricks,
    cards::{Auction, Call, Hand, Suit},
    table::Conditions,
};

use crate::convert;

/// The crate's other systems fall back on weights that are free for non-commercial use only.
static SYSTEM: LazyLock<Partnership> =
    LazyLock::new(|| pons::bidding::american_instinct_default().bind());

/// The crate keeps one bit for each call in 64, so it is not asked about a longer auction.
const LONGEST_AUCTION: usize = 60;

/// The system's choice among the calls that the table allows. With no opinion, it passes.
pub fn call(hand: Hand, auction: &Auction, conditions: &Conditions) -> Call {
    let (vulnerability, calls) = position(auction, conditions);
    let weights = (auction.calls().len() < LONGEST_AUCTION)
        .then(|| SYSTEM.classify(convert::hand(hand), vulnerability, &calls));
    let Some(weights) = weights.flatten() else { return Call::Pass };
    let mut best = (Call::Pass, f32::NEG_INFINITY);
    for call in auction.legal_calls().filter(|&call| conditions.allows(call)) {
        let weight = *weights.0.get(convert::call(call));
        if weight > best.1 {
            best = (call, weight);
        }
    }
    best.0
}

/// The vulnerability as the next player sees it, and the calls.
fn position(
    auction: &Auction,
    conditions: &Conditions,
) -> (RelativeVulnerability, Vec<auction::Call>) {
    let calls: Vec<_> =
        auction.calls().iter().take(LONGEST_AUCTION).map(|&call| convert::call(call)).collect();
    let side = auction.dealer().after(calls.len()).side();
    let mut vulnerability = RelativeVulnerability::NONE;
    vulnerability.set(RelativeVulnerability::WE, conditions.vulnerability.includes(side));
    let theirs = conditions.vulnerability.includes(side.opponents());
    vulnerability.set(RelativeVulnerability::THEY, theirs);
    (vulnerability, calls)
}

/// What an auction has shown, if all four players bid the system.
pub struct Reading {
    inferences: Inferences,
    calls: Vec<auction::Call>,
    /// The player after the last call, from whom the crate counts its seats.
    reader: Seat,
}

impl Reading {
    pub fn of(auction: &Auction, conditions: &Conditions) -> Self {
        let (vulnerability, calls) = position(auction, conditions);
        let reader = auction.dealer().after(calls.len());
        Self { inferences: SYSTEM.infer(vulnerability, &calls), calls, reader }
    }

    /// The limits that a player's calls put on their hand.
    pub fn shown(&self, seat: Seat) -> &Envelope {
        self.inferences.get(relative(self.reader, seat))
    }

    /// Whether the call with this index is a convention.
    pub fn is_artificial(&self, index: usize) -> bool {
        self.inferences.call_artificial(index)
    }

    /// The fewest cards that a player has shown in a suit.
    pub fn least_length(&self, seat: Seat, suit: Suit) -> usize {
        self.shown(seat).lengths[suit as usize].min.into()
    }

    /// The tricks that the player in turn, holding this hand, can expect.
    pub fn forecast(&self, hand: Hand) -> Forecast {
        let hand = convert::hand(hand);
        let tricks = evaluator::trick_estimates_with_auction(hand, &self.inferences, &self.calls);
        Forecast { tricks, reader: self.reader }
    }
}

/// A hand's points as the system counts them: high cards, and a little for shape.
pub fn points(hand: Hand) -> u8 {
    constraint::point_count(convert::hand(hand))
}

/// An estimate of the double-dummy tricks in every strain, for every declarer.
pub struct Forecast {
    tricks: TrickEstimates,
    reader: Seat,
}

impl Forecast {
    /// The chance that declarer takes at least so many tricks.
    pub fn chance(&self, declarer: Seat, strain: Strain, tricks: Tricks) -> f32 {
        let declarer = relative(self.reader, declarer);
        self.tricks.p_at_least(convert::strain(strain), declarer, tricks.get())
    }
}

fn relative(reader: Seat, seat: Seat) -> Relative {
    [Relative::Me, Relative::Lho, Relative::Partner, Relative::Rho]
        [(4 + seat as usize - reader as usize) % 4]
}
