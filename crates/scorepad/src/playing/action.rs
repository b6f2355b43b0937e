//! What a playing table stores: one event for each shuffle, call, card and change of seats.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use stregen_rules::{
    Seat, Tricks,
    cards::{Hands, Shuffler},
    table::Action,
};

use super::notation;
use crate::{Host, book::keys, sheet::terms::Term, web::Refusal};

/// Someone with a player's key, counted in order of arrival. Who started the table is 0.
pub type Person = usize;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlayingAction {
    /// Person 0 sits down as South, and the first deal is dealt.
    Begin(Beginning),
    Deal(Shuffle),
    Act(Move),
    /// Takes back all but this many moves of the deal.
    Undo(usize),
    /// This person has seen the result, and waits for the others.
    Ready(Person),
    /// Ends the rubber unfinished.
    Stop,
    Sit {
        person: Person,
        #[serde(with = "notation")]
        seat: Seat,
        name: Option<String>,
        /// The id of a newcomer's request, by which a retry finds the same key.
        receipt: Option<String>,
    },
    /// A robot takes over this seat.
    Leave(#[serde(with = "notation")] Seat),
    Rename {
        person: Person,
        name: Option<String>,
    },
    Pace(Pace),
    AskHint(Person),
    Hint(#[serde(with = "notation")] Action),
    /// Declarer's tricks with best play, in the deal with this number.
    BestPlay {
        deal: usize,
        #[serde(with = "notation")]
        tricks: Tricks,
    },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Beginning {
    pub terms: Vec<Term>,
    #[serde(with = "notation")]
    pub dealer: Seat,
    pub name: Option<String>,
    pub pace: Pace,
    pub shuffle: Shuffle,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Shuffle {
    #[serde(with = "notation")]
    pub hands: Hands,
    /// For the robots' own choices. It is drawn apart from the cards, so it tells nothing of them.
    pub seed: u32,
}

impl Shuffle {
    pub fn draw(host: &dyn Host) -> Result<Self, Refusal> {
        let hands = Shuffler::from_seed(keys::random(host)?).deal();
        Ok(Self { hands, seed: u32::from_le_bytes(keys::random(host)?) })
    }
}

/// A call, a card, a claim or the answer to one.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Move {
    #[serde(with = "notation")]
    pub seat: Seat,
    #[serde(with = "notation")]
    pub action: Action,
    /// None for a robot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Person>,
}

/// How long robots wait before they act, so that people can follow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Instant,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Instant];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Instant => "instant",
        }
    }

    pub const fn beat(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 1200,
            Self::Normal => 500,
            Self::Instant => 0,
        })
    }
}
