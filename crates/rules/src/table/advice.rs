//! An action that a robot recommends, and why.

use super::Action;

/// What a robot would do in a seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Advice {
    /// The call, card or answer to a claim.
    pub action: Action,
    /// Why.
    pub motive: Motive,
}

impl Advice {
    /// An action with its motive.
    pub const fn new(action: Action, motive: Motive) -> Self {
        Self { action, motive }
    }
}

/// Why an action is recommended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motive {
    /// The bidding system has this call for the hand.
    System,
    /// A part score makes it better than the system's call.
    PartScore,
    /// It does best over the ways that the hidden cards may lie.
    Odds,
    /// The legal cards are all worth the same.
    NoChoice,
    /// It is the natural card, and no other is clearly better.
    Habit,
    /// The lead of the highest of touching honours.
    TopOfSequence,
    /// The lead of the higher of two cards.
    TopOfDoubleton,
    /// The lead of a suit's only card.
    Singleton,
    /// The lead of the fourth highest of a long suit.
    FourthBest,
    /// The lead of the lowest of three cards.
    LowFromThree,
    /// Against a trump contract, the ace is led and not a card below it.
    AceFirst,
    /// The return of the suit that partner led.
    PartnersSuit,
    /// A high card that asks partner to go on.
    Encourage,
    /// A low card that asks partner for another suit.
    Discourage,
    /// The claim holds however the cards lie.
    ClaimHolds,
    /// The claim can fail.
    ClaimInDoubt,
}

impl Motive {
    /// Every motive.
    pub const ALL: &[Self] = &[
        Self::System,
        Self::PartScore,
        Self::Odds,
        Self::NoChoice,
        Self::Habit,
        Self::TopOfSequence,
        Self::TopOfDoubleton,
        Self::Singleton,
        Self::FourthBest,
        Self::LowFromThree,
        Self::AceFirst,
        Self::PartnersSuit,
        Self::Encourage,
        Self::Discourage,
        Self::ClaimHolds,
        Self::ClaimInDoubt,
    ];

    /// Its name in JSON and in stores, which never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::PartScore => "part-score",
            Self::Odds => "odds",
            Self::NoChoice => "no-choice",
            Self::Habit => "habit",
            Self::TopOfSequence => "top-of-sequence",
            Self::TopOfDoubleton => "top-of-doubleton",
            Self::Singleton => "singleton",
            Self::FourthBest => "fourth-best",
            Self::LowFromThree => "low-from-three",
            Self::AceFirst => "ace-first",
            Self::PartnersSuit => "partners-suit",
            Self::Encourage => "encourage",
            Self::Discourage => "discourage",
            Self::ClaimHolds => "claim-holds",
            Self::ClaimInDoubt => "claim-in-doubt",
        }
    }
}
