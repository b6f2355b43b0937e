//! One board at one table: who meets there, and all that has been written about it.

use jiff::civil::DateTime;
use stregen_rules::{BySide, Side};

use super::action::{Score, Slot};

#[derive(Clone)]
pub struct SlotHistory {
    pub slot: Slot,
    pub switched: bool,
    pub fouled: bool,
    /// Whether it is no part of the movement, but was played too early.
    pub is_early: bool,
    /// A pair that was to meet here, and had played the board before.
    pub excused: Vec<u32>,
    /// Oldest first, both.
    pub changes: Vec<Change>,
    pub notes: Vec<(Moment, Note)>,
    planned: BySide<u32>,
}

#[derive(Clone)]
pub struct Change {
    pub score: Option<Score>,
    pub by: Author,
    pub when: Moment,
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub at: DateTime,
    /// The revision that it brought the event to.
    pub revision: usize,
}

#[derive(Clone, Copy)]
pub enum Note {
    Switched(bool),
    Fouled(bool),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Table,
    Organiser,
    /// It follows from this pair's going home.
    Leaving(u32),
    /// It follows from the board's being played too early.
    Early(Slot),
}

impl SlotHistory {
    pub fn new(slot: Slot, planned: BySide<u32>) -> Self {
        let (switched, fouled, is_early, excused, changes, notes) = Default::default();
        Self { slot, switched, fouled, is_early, excused, changes, notes, planned }
    }

    pub fn score(&self) -> Option<&Score> {
        self.changes.last()?.score.as_ref()
    }

    /// What stood here at an earlier revision.
    pub fn score_at(&self, revision: usize) -> Option<&Score> {
        self.changes.iter().rfind(|change| change.when.revision <= revision)?.score.as_ref()
    }

    pub fn is_missing(&self) -> bool {
        self.score().is_none()
    }

    /// The revision of its latest change.
    pub fn revision(&self) -> usize {
        self.changes.last().map_or(0, |change| change.when.revision)
    }

    pub fn author(&self) -> Option<Author> {
        self.changes.last().map(|change| change.by)
    }

    /// The pair or team on each side, as they really sat.
    pub fn entrants(&self) -> BySide<u32> {
        BySide::from_fn(|side| self.planned[if self.switched { side.opponents() } else { side }])
    }

    /// Those of them that the result counts for.
    pub fn scored(&self) -> BySide<Option<u32>> {
        self.entrants()
            .map(|entrant| Some(entrant).filter(|entrant| !self.excused.contains(entrant)))
    }

    /// Whether it has a result for anybody.
    pub fn counts(&self) -> bool {
        !self.is_missing() && self.scored() != BySide::default()
    }

    pub fn side_of(&self, entrant: u32) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.entrants()[side] == entrant)
    }
}
