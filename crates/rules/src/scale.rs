//! The scoring table: every figure of the game, and nothing about when it is earned.

use crate::{Doubling, HonoursKind, Level, Strain};

/// Points below the line that win a game.
pub const GAME_POINTS: u32 = 100;
/// Games that win a rubber.
pub const GAMES_IN_RUBBER: u32 = 2;
/// Deals in a Chicago round.
pub const DEALS_IN_CHICAGO: u32 = 4;
/// For the only game in a rubber that is stopped early.
pub const UNFINISHED_GAME: u32 = 300;
/// For a part score made on the last deal of a Chicago round.
pub const CHICAGO_PART_SCORE: u32 = 100;
/// For a part score on a deal that is scored alone.
pub const DUPLICATE_PART_SCORE: u32 = 50;

/// Which edition of the scoring table is used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Scale {
    /// Today's table.
    #[default]
    Modern,
    /// The table that many older players learnt. It is milder on doubled undertricks when not
    /// vulnerable, and pays less for a redoubled insult and an unfinished part score.
    Old,
}

impl Scale {
    /// Every scale, the default first.
    pub const ALL: &[Self] = &[Self::Modern, Self::Old];

    /// What the `nth` undertrick costs, counting from 1.
    pub fn undertrick(self, nth: u8, doubling: Doubling, vulnerable: bool) -> u32 {
        if doubling == Doubling::Undoubled {
            return if vulnerable { 100 } else { 50 };
        }
        let doubled = match (vulnerable, nth) {
            (false, ..=1) => 100,
            (false, 2..=3) | (true, ..=1) => 200,
            (false, _) if self == Self::Old => 200,
            _ => 300,
        };
        doubled * factor(doubling) / 2
    }

    /// The bonus for making a doubled or redoubled contract; 0 for an undoubled one.
    pub fn insult(self, doubling: Doubling) -> u32 {
        match (doubling, self) {
            (Doubling::Undoubled, _) => 0,
            (Doubling::Doubled, _) | (Doubling::Redoubled, Self::Old) => 50,
            (Doubling::Redoubled, Self::Modern) => 100,
        }
    }

    /// For the only part score in a rubber that is stopped early.
    pub fn unfinished_part_score(self) -> u32 {
        match self {
            Self::Modern => 100,
            Self::Old => 50,
        }
    }
}

/// What the `nth` trick beyond six is worth when bid and made, counting from 1.
pub fn contract_trick(nth: u8, strain: Strain, doubling: Doubling) -> u32 {
    let undoubled = match strain {
        Strain::Clubs | Strain::Diamonds => 20,
        Strain::NoTrump if nth <= 1 => 40,
        Strain::Hearts | Strain::Spades | Strain::NoTrump => 30,
    };
    undoubled * factor(doubling)
}

/// What each overtrick is worth.
pub fn overtrick(strain: Strain, doubling: Doubling, vulnerable: bool) -> u32 {
    match doubling {
        Doubling::Undoubled => contract_trick(2, strain, doubling),
        _ => factor(doubling) * if vulnerable { 100 } else { 50 },
    }
}

/// The bonus for a slam bid and made; 0 below level 6.
pub fn slam(level: Level, vulnerable: bool) -> u32 {
    match (level.get(), vulnerable) {
        (6, false) => 500,
        (6, true) => 750,
        (7, false) => 1000,
        (7, true) => 1500,
        _ => 0,
    }
}

/// The bonus for honours in one hand.
pub fn honours(kind: HonoursKind) -> u32 {
    match kind {
        HonoursKind::Four => 100,
        HonoursKind::All => 150,
    }
}

/// The bonus for a game in Chicago and duplicate.
pub fn game(vulnerable: bool) -> u32 {
    if vulnerable { 500 } else { 300 }
}

/// The bonus for winning a rubber.
pub fn rubber(opponents_have_game: bool) -> u32 {
    if opponents_have_game { 500 } else { 700 }
}

fn factor(doubling: Doubling) -> u32 {
    match doubling {
        Doubling::Undoubled => 1,
        Doubling::Doubled => 2,
        Doubling::Redoubled => 4,
    }
}
