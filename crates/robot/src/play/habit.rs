//! Rules of thumb, which decide between cards that the search finds equally good.

use stregen_rules::{
    Strain,
    cards::{Card, Hand, Play, Rank},
};

/// The legal cards, the most natural first. Of cards that are worth the same, only one is listed.
pub fn candidates(play: &Play, strain: Strain) -> Vec<Card> {
    let mut cards: Vec<Card> = runs(play).into_iter().map(|run| pick(run, play)).collect();
    let trumps = strain.trumps();
    cards.sort_by_key(|&card| (!takes_the_trick(card, play), Some(card.suit) == trumps, card.rank));
    cards
}

/// The highest and lowest card of each run of legal cards with nothing left between them.
fn runs(play: &Play) -> Vec<(Card, Card)> {
    let gone: Hand = play.tricks().iter().flat_map(|trick| trick.cards()).map(|(_, c)| c).collect();
    let legal = play.legal_cards();
    let left: Vec<Card> = (Hand::PACK - gone).iter().collect();
    left.chunk_by(|&high, &low| {
        high.suit == low.suit && legal.contains(high) == legal.contains(low)
    })
    .filter_map(|run| Some((*run.first()?, *run.last()?)))
    .filter(|&(top, _)| legal.contains(top))
    .collect()
}

/// Partner expects the top of a run of honours on lead, and otherwise the bottom.
fn pick((top, bottom): (Card, Card), play: &Play) -> Card {
    let leads = play.current_trick().led().is_none();
    if leads && top.rank >= Rank::TEN { top } else { bottom }
}

/// Whether the card, in third or fourth hand, goes over an opponent who is winning the trick.
fn takes_the_trick(card: Card, play: &Play) -> bool {
    let trick = play.current_trick();
    let Some(seat) = play.turn() else { return false };
    if trick.cards().count() < 2 || trick.winner().side() == seat.side() {
        return false;
    }
    let mut after = play.clone();
    after.play(card).is_ok() && {
        let finished = after.tricks().get(play.tricks().len());
        finished.unwrap_or(after.current_trick()).winner() == seat
    }
}
