//! What an event stores. Scores, points and the ranking are worked out anew from it.

use serde::{Deserialize, Serialize};
use stregen_formats::{
    evening::{Line, log},
    event::outcome,
};
use stregen_rules::{
    BoardNumber, Deal, Entry, Played, Settings,
    cards::Hands,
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
        movement: MovementKind,
        entrants: u32,
        /// The boards that were wished for, which the movement may round.
        boards: u32,
        terms: Terms,
        /// Whether that wish leaves out a pair's sit-out, as it did not in format 1.
        #[serde(default)]
        besides_sit_out: bool,
        /// What had happened already, in an event that comes from a file.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        then: Vec<Self>,
    },
    Agree(Terms),
    Show(Showing),
    /// A table enters or corrects its own result.
    Enter {
        slot: Slot,
        score: Score,
    },
    /// A table removes a result that it entered on the wrong board.
    TakeBack(Slot),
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
    /// The table had, or after all had not, the board in another form than the rest.
    Foul {
        slot: Slot,
        fouled: bool,
    },
    /// The two pairs of a table and round played a board that they were to play against others.
    Early(Slot),
    /// One more pair takes the sit-out's place from this round on.
    Join {
        name: Option<String>,
        round: u32,
    },
    /// A pair goes home.
    Leave(u32, Leaving),
    /// It has not left after all.
    Return(u32),
    /// Hundredths of a point off a total. The revision that this brings is the fine's id.
    Fine {
        entrant: u32,
        hundredths: i64,
    },
    Pardon {
        entrant: u32,
        id: usize,
    },
    Cards {
        board: BoardNumber,
        hands: Hands,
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

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Leaving {
    /// The first round that the pair misses.
    pub round: u32,
    /// Whether its opponents get average-plus on the boards left, or else do not play them.
    pub average_plus: bool,
    pub ranked: bool,
}

/// The largest fine, in hundredths of a point.
pub const MOST_HUNDREDTHS: i64 = 100_000;

/// What may be changed at any time.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Terms {
    pub title: Option<String>,
    pub method: Method,
    /// The pairs or teams, by number from 1.
    pub names: Vec<Option<String>>,
}

/// When others than the organiser see the ranking.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Showing {
    Live,
    AtTheEnd,
    Hidden,
}

impl Showing {
    pub const ALL: [Self; 3] = [Self::Live, Self::AtTheEnd, Self::Hidden];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Live => "live",
            Self::AtTheEnd => "at-the-end",
            Self::Hidden => "hidden",
        }
    }
}

/// One board at one table in one round. A table may have the same board in two rounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slot {
    pub round: u32,
    pub table: u32,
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
