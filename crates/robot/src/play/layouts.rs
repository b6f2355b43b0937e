//! Guesses at the hidden hands.

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use stregen_rules::{
    BySeat, Seat, Strain,
    cards::{Card, Hand, Hands, Play},
};

use crate::bidding::Evidence;

/// For each layout wanted, how many may be dealt in search of the shown points and lengths.
const DEALT_FOR_EACH: usize = 600;
/// For each layout wanted, how many of the best of those may have their auction bid again.
const REBID_FOR_EACH: usize = 8;

/// Deals the hidden cards at random, in ways that agree with the play so far.
pub struct Layouts {
    /// The cards that each hand must have been dealt: seen in it, played by it, or in a suit that
    /// no other hidden hand has left.
    placed: BySeat<Hand>,
    /// The other cards. Any hand with room can hold any of them, since nobody has shown out while
    /// three hands are hidden, and of two hidden hands one that shows out places the whole suit.
    loose: Vec<Card>,
    hidden: Vec<Seat>,
    rng: ChaCha8Rng,
}

impl Layouts {
    pub fn new(play: &Play, seed: u64) -> Self {
        let mut placed = BySeat::from_fn(|seat| {
            let others = (1..4).map(|places| play.possible(seat.after(places)));
            others.fold(play.possible(seat), |only_here, elsewhere| only_here - elsewhere)
        });
        for (seat, card) in play.cards() {
            placed[seat].insert(card);
        }
        let loose = placed.iter().fold(Hand::PACK, |rest, (_, &hand)| rest - hand).iter().collect();
        let hidden =
            Seat::ALL.into_iter().filter(|&seat| placed[seat].len() < Hand::SIZE).collect();
        // One seed for a whole deal still gives each card guesses of its own.
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(play.cards().count() as u64);
        Self { placed, loose, hidden, rng }
    }

    /// One layout, as the four hands were dealt. All that agree with the play are equally likely.
    pub fn deal(&mut self) -> BySeat<Hand> {
        self.loose.shuffle(&mut self.rng);
        let mut loose = self.loose.iter().copied();
        self.placed.map(|hand| hand | loose.by_ref().take(Hand::SIZE - hand.len()).collect())
    }

    /// Layouts on which robots would have bid as the players did. People bid as they like, so
    /// where there are too few, the nearest misses make up the number.
    pub fn fitting(&mut self, evidence: &Evidence, count: usize) -> Vec<BySeat<Hand>> {
        let hidden = self.hidden.clone();
        let dealt = std::iter::repeat_with(|| self.deal()).take(count * DEALT_FOR_EACH);
        let near = best(dealt, count * REBID_FOR_EACH, |hands| {
            hidden.iter().map(|&seat| evidence.misfit(seat, hands[seat]) as usize).sum()
        });
        best(near.into_iter(), count, |hands| {
            hidden.iter().map(|&seat| evidence.surprises(seat, hands[seat])).sum()
        })
    }
}

/// The `count` items with the fewest faults. It looks no further once that many have none.
fn best<T>(items: impl Iterator<Item = T>, count: usize, faults: impl Fn(&T) -> usize) -> Vec<T> {
    let (mut rated, mut faultless) = (Vec::new(), 0);
    for item in items {
        let faults = faults(&item);
        rated.push((faults, item));
        faultless += usize::from(faults == 0);
        if faultless == count {
            break;
        }
    }
    rated.sort_by_key(|&(faults, _)| faults);
    rated.into_iter().take(count).map(|(_, item)| item).collect()
}

/// The same play, as it looks to someone who knows these hands.
pub fn replay(play: &Play, strain: Strain, hands: BySeat<Hand>) -> Option<Play> {
    let mut again = Play::new(Hands::new(hands).ok()?, play.declarer(), strain);
    play.cards().try_for_each(|(_, card)| again.play(card)).ok()?;
    Some(again)
}
