//! Choosing a card, and judging a claim.

mod habit;
mod layouts;

use std::collections::HashMap;

use layouts::{Layouts, replay};
use stregen_rules::{
    BySeat, Played, Tricks,
    cards::{Card, Hand, Play},
    table::{Claim, SeatView},
};

use crate::{Effort, Solver, bidding::Evidence, worth::worth};

/// What a trick counts for beyond its points. A few samples often overrate a small chance of
/// making or beating the contract, and this keeps a robot from throwing sure tricks after it.
const TRICK: i32 = 100;
/// The layouts in which a claim must hold.
const CLAIM_SAMPLES: usize = 16;

/// The card that does best on average over layouts that fit the auction and the play.
pub fn choose_card(
    solver: &mut Solver,
    view: &SeatView,
    effort: Effort,
    seed: u64,
) -> Option<Card> {
    let play = view.play()?;
    let (declarer, contract) = view.auction().contract()?;
    let strain = contract.bid.strain;
    let candidates = habit::candidates(play, strain);
    if candidates.len() == 1 || effort == Effort::NONE {
        return candidates.first().copied();
    }
    let sign = if play.turn()?.side() == declarer.side() { 1 } else { -1 };
    let value = |tricks: Tricks| {
        let points = worth(Played::new(declarer, contract, tricks), view.conditions());
        i64::from(sign * (points + TRICK * i32::from(tricks.get())))
    };

    let evidence = Evidence::of(view.auction(), view.conditions());
    // Late in the play there are few layouts, and each is drawn many times.
    let mut drawn = HashMap::<_, i64>::new();
    for hands in Layouts::new(play, seed).fitting(&evidence, samples(effort, play)) {
        *drawn.entry(hands).or_default() += 1;
    }
    let mut totals = HashMap::<Card, i64>::new();
    for (hands, times) in drawn {
        let outcomes = replay(play, strain, hands).and_then(|open| solver.outcomes(&open, strain));
        for (card, tricks) in outcomes.into_iter().flatten() {
            *totals.entry(card).or_default() += times * value(tricks);
        }
    }
    candidates.into_iter().rev().max_by_key(|card| totals.get(card).copied())
}

/// Each trick makes a layout several times quicker to solve.
fn samples(effort: Effort, play: &Play) -> usize {
    let samples = usize::from(effort.samples);
    match play.tricks().len() {
        0 | 1 => samples,
        2 => samples * 3 / 2,
        _ => samples * 5 / 2,
    }
}

/// Whether best play gives the claimer's side what it claims, both as this seat sees the cards
/// and however those lie that the claimer cannot see. So a claim may not count on a finesse.
pub fn claim_holds(solver: &mut Solver, view: &SeatView, claim: &Claim, seed: u64) -> bool {
    let Some((play, (_, contract))) = view.play().zip(view.auction().contract()) else {
        return false;
    };
    let strain = contract.bid.strain;
    let declaring = claim.claimer() == play.declarer();
    let is_enough = |total| if declaring { total >= claim.total() } else { total <= claim.total() };
    let (least, most) = play.reach();
    if is_enough(least) && is_enough(most) {
        return true;
    }
    // Before the lead too little is in sight to judge anything but a concession.
    if !play.dummy_is_shown() {
        return false;
    }
    let in_sight = |seat| seat == claim.claimer() || seat == play.dummy();
    let known =
        BySeat::from_fn(|seat| if in_sight(seat) { view.hands()[seat] } else { Hand::EMPTY });
    let Some(as_claimer_sees_it) = replay(play, strain, known) else { return false };
    let mut layouts = Layouts::new(&as_claimer_sees_it, seed);
    let actual = Layouts::new(play, seed).deal();
    std::iter::once(actual).chain((0..CLAIM_SAMPLES).map(|_| layouts.deal())).all(|hands| {
        replay(play, strain, hands)
            .and_then(|open| solver.outcome(&open, strain))
            .is_some_and(is_enough)
    })
}
