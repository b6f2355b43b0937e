//! What the holder of each link may see and do.

use std::fmt;

use http::StatusCode;
use stregen_words::{Lang, Phrase, phrase, say};

use super::{
    Tournament,
    action::Showing,
    slot::{Author, SlotHistory},
};
use crate::web::Refusal;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Organiser,
    /// The projector, and anyone else who only follows.
    Ranking,
    Table(u32),
}

impl Role {
    /// The roles of an event's keys, the owner's first.
    pub fn all(tables: u32) -> impl Iterator<Item = Self> {
        [Self::Organiser, Self::Ranking].into_iter().chain((1..=tables).map(Self::Table))
    }

    /// Reads what [`fmt::Display`] writes.
    pub fn parse(stored: &str) -> Option<Self> {
        match stored {
            "organise" => Some(Self::Organiser),
            "ranking" => Some(Self::Ranking),
            _ => stored.strip_prefix("table-")?.parse().ok().map(Self::Table),
        }
    }

    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::Organiser => say!(lang, "organiser", "arrangør"),
            Self::Ranking => say!(lang, "ranking", "stilling"),
            Self::Table(table) => say!(lang, "table {table}", "bord {table}"),
        }
    }

    pub fn sees_ranking(self, tournament: &Tournament) -> bool {
        self == Self::Organiser
            || match tournament.showing {
                Showing::Live => true,
                Showing::AtTheEnd => tournament.is_over(),
                Showing::Hidden => false,
            }
    }

    /// All results together tell both the ranking and how a board can be played.
    pub fn sees_all_results(self, tournament: &Tournament) -> bool {
        self == Self::Organiser || tournament.is_over() && self.sees_ranking(tournament)
    }

    /// Whether it may see this result, and with it the others on the same board.
    ///
    /// A table's link stays at the table while the players move on, so what one round has earned
    /// the right to see is closed again to the next.
    pub fn sees_traveller(self, tournament: &Tournament, record: &SlotHistory) -> bool {
        self == Self::Table(record.slot.table)
            && tournament.round_at(record.slot.table) == Some(record.slot.round)
            && !record.is_missing()
            && record.changes.iter().any(|change| change.by == Author::Table)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Organiser => f.write_str("organise"),
            Self::Ranking => f.write_str("ranking"),
            Self::Table(table) => write!(f, "table-{table}"),
        }
    }
}

/// A table fills any gap up to its present round, and corrects its own results of that round.
pub fn table_may_write(tournament: &Tournament, record: &SlotHistory) -> Result<(), Refusal> {
    let (round, board) = (record.slot.round, record.slot.board);
    let is_past = tournament.is_past(record.slot);
    let is_decided = record.author().is_some_and(|author| author != Author::Table);
    let cause = if tournament.ended {
        phrase!("the organiser has ended the event", "arrangøren har afsluttet turneringen")
    } else if !is_past && tournament.round_at(record.slot.table) != Some(round) {
        phrase!(
            "this table has not reached round {round}",
            "dette bord er ikke nået til runde {round}"
        )
    } else if !record.is_missing() && (is_past || is_decided) {
        phrase!(
            "board {board} of round {round} has a result, which only the organiser can change now",
            "spil {board} i runde {round} har et resultat, som nu kun arrangøren kan rette"
        )
    } else {
        return Ok(());
    };
    Err(forbidden("closed", cause))
}

pub fn not_yet_shown() -> Refusal {
    let cause = phrase!(
        "these results are shown when the event is over and the ranking is out",
        "disse resultater vises, når turneringen er slut, og stillingen er offentliggjort"
    );
    forbidden("not-yet-shown", cause)
}

fn forbidden(code: &'static str, cause: Phrase) -> Refusal {
    Refusal::new(StatusCode::FORBIDDEN, code, cause)
}
