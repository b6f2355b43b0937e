//! A deal in its place on the sheet.

use crate::{
    Award, BoardNumber, Played, Reason, Scale, Seat, Side, Vulnerability, deal::Awards,
    game::Bonus, scale,
};

/// A deal with the conditions that it was played under.
///
/// The awards are worked out when asked for, which keeps a long evening small.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ScoredDeal {
    pub(super) entry: usize,
    pub(super) dealer: Seat,
    pub(super) vulnerability: Vulnerability,
    pub(super) board: Option<BoardNumber>,
    pub(super) played: Option<Played>,
    pub(super) wins_game: bool,
    pub(super) bonus: Bonus,
    pub(super) scale: Scale,
}

impl ScoredDeal {
    /// The index of this deal's entry in the evening.
    pub const fn entry(&self) -> usize {
        self.entry
    }

    /// Who dealt.
    pub const fn dealer(&self) -> Seat {
        self.dealer
    }

    /// Who was vulnerable.
    pub const fn vulnerability(&self) -> Vulnerability {
        self.vulnerability
    }

    /// The board's number, in duplicate.
    pub const fn board(&self) -> Option<BoardNumber> {
        self.board
    }

    /// The contract and result [as scored](Played::as_scored), or none when thrown in.
    pub const fn played(&self) -> Option<Played> {
        self.played
    }

    /// The side that completed a game on this deal, under which a new line is drawn.
    pub fn game_won_by(&self) -> Option<Side> {
        self.played.filter(|_| self.wins_game).map(Played::side)
    }

    /// Every number that this deal puts on the sheet.
    pub fn awards(&self) -> impl Iterator<Item = Award> + Clone + use<> {
        self.played.map_or_else(Awards::new, |played| self.awards_for(played)).into_iter()
    }

    fn awards_for(&self, played: Played) -> Awards {
        let vulnerable = self.vulnerability.includes(played.side());
        let mut awards = played.awards(vulnerable, self.scale);
        awards.extend(match self.bonus {
            Bonus::None => None,
            Bonus::Duplicate => played.duplicate_bonus(vulnerable),
            Bonus::Game => Some(played.game_bonus(vulnerable)),
            Bonus::LastPartScore => {
                let reason = Reason::PartScore { last_deal: true };
                Some(Award::bonus(played.side(), reason, scale::CHICAGO_PART_SCORE))
            }
        });
        awards
    }
}
