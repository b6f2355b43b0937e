//! What an event stores. Scores, points and the ranking are worked out anew from it.

use serde::{Deserialize, Serialize};
use stregen_formats::{
    evening::{Line, log},
    event::outcome,
};
use stregen_rules::{
    BoardNumber, Deal, Entry, Played, Settings,
    comparison::{Method, Outcome},
    movement::MovementKind,
};
use stregen_words::Lang;

/// One thing that happened at an event.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TournamentAction {
    /// The first, and only the first.
    Begin {
        #[serde(with = "by_name")]
        movement: MovementKind,
        entrants: u32,
        /// The boards that were wished for, which the movement may round.
        boards: u32,
        terms: Terms,
    },
    Agree(Terms),
    Show(#[serde(with = "by_name")] Showing),
    /// A table enters or corrects its own result.
    Enter {
        slot: Slot,
        score: Score,
    },
    /// The organiser sets a result, or removes it.
    Decide {
        slot: Slot,
        score: Option<Score>,
    },
    /// The two pairs did, or after all did not, sit the other way round.
    Switch {
        slot: Slot,
        switched: bool,
    },
    /// A table goes to a round; past the last one, it is done.
    Move {
        table: u32,
        round: u32,
    },
    /// Play stops, whatever is missing.
    End,
    Resume,
}

/// What may be changed at any time.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Terms {
    pub title: Option<String>,
    #[serde(with = "by_name")]
    pub method: Method,
    /// The pairs or teams, by number from 1.
    pub names: Vec<Option<String>>,
}

/// When others than the organiser see the ranking.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    Live,
    AtTheEnd,
    Hidden,
}

/// One board at one table in one round. A table may have the same board in two rounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slot {
    pub round: u32,
    pub table: u32,
    #[serde(with = "by_number")]
    pub board: BoardNumber,
}

/// What stands in a slot.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredScore", into = "StoredScore")]
pub enum Score {
    /// What was played; none where all four passed.
    Deal(Option<Played>),
    /// What the director gives in its place.
    Ruling(Outcome),
}

impl Score {
    pub fn outcome(&self, board: BoardNumber) -> Outcome {
        match self {
            Self::Deal(played) => Outcome::Score(
                played.map_or(0, |played| played.duplicate_score(board.vulnerability())),
            ),
            Self::Ruling(outcome) => outcome.clone(),
        }
    }

    pub fn played(&self) -> Option<Played> {
        match self {
            Self::Deal(played) => *played,
            Self::Ruling(_) => None,
        }
    }
}

/// A deal as its line in a log, and a ruling as its cell on a traveller.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredScore {
    Deal(String),
    Ruling(String),
}

impl From<Score> for StoredScore {
    fn from(score: Score) -> Self {
        match score {
            Score::Deal(played) => {
                let deal = played.map_or(Deal::THROWN_IN, Deal::played);
                Self::Deal(Line::Entry(deal.into()).to_string())
            }
            Score::Ruling(outcome) => Self::Ruling(outcome::text(&outcome)),
        }
    }
}

impl TryFrom<StoredScore> for Score {
    type Error = String;

    fn try_from(stored: StoredScore) -> Result<Self, String> {
        match stored {
            StoredScore::Deal(line) => match log::read_line(&line, &Settings::default(), None) {
                Ok((Some(Line::Entry(Entry::Deal(deal))), _)) => Ok(Self::Deal(deal.played)),
                _ => Err(format!("`{line}` is not a deal")),
            },
            StoredScore::Ruling(cell) => outcome::read(&cell)
                .map(Self::Ruling)
                .map_err(|cause| cause.get(Lang::English).to_owned()),
        }
    }
}

/// A choice with a lasting name, by which both the store and the forms know it.
pub trait Named: Copy + PartialEq + 'static {
    const CHOICES: &[Self];

    fn name(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::CHOICES.iter().copied().find(|choice| choice.name() == name)
    }
}

impl Named for MovementKind {
    const CHOICES: &[Self] = &[Self::Howell, Self::Mitchell, Self::TeamMatch];

    fn name(self) -> &'static str {
        match self {
            Self::Howell => "howell",
            Self::Mitchell => "mitchell",
            Self::TeamMatch => "team-match",
            // It does not read back, so a kind without a name is never stored.
            _ => "",
        }
    }
}

impl Named for Method {
    const CHOICES: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        Method::name(self)
    }
}

impl Named for Showing {
    const CHOICES: &[Self] = &[Self::Live, Self::AtTheEnd, Self::Hidden];

    fn name(self) -> &'static str {
        match self {
            Self::Live => "live",
            Self::AtTheEnd => "at-the-end",
            Self::Hidden => "hidden",
        }
    }
}

mod by_name {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::Named;

    pub fn serialize<S: Serializer>(choice: &impl Named, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(choice.name())
    }

    pub fn deserialize<'de, T: Named, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        let name = String::deserialize(from)?;
        T::named(&name).ok_or_else(|| Error::custom(format!("unknown choice `{name}`")))
    }
}

mod by_number {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use stregen_rules::BoardNumber;

    pub fn serialize<S: Serializer>(board: &BoardNumber, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u32(board.get())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<BoardNumber, D::Error> {
        u32::deserialize(from)?.try_into().map_err(Error::custom)
    }
}
