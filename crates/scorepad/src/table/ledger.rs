//! A table's events folded into its evening, its history, and what can be undone.

use std::mem;

use stregen_rules::{Entry, Evening, Settings, Sheet};
use stregen_words::phrase;

use super::edit::{Action, Edit, Row, Term};
use crate::{Refusal, journal::Event, store::StoreError};

pub const MAX_ENTRIES: usize = 10_000;

/// An evening, and the cards behind its entries.
#[derive(Debug, Clone, Default)]
pub struct Rows {
    pub evening: Evening,
    /// One for each entry.
    cards: Vec<Option<String>>,
}

impl Rows {
    pub fn entries(&self) -> &[Entry] {
        &self.evening.entries
    }

    /// The PBN record behind an entry.
    pub fn cards(&self, at: usize) -> Option<&str> {
        self.cards.get(at)?.as_deref()
    }

    /// The edit that adds a row at the end.
    pub fn appending(&self, row: impl Into<Row>) -> Edit {
        Edit::Insert(self.entries().len(), row.into())
    }

    /// The rows as these edits would leave them. They may not make a possible evening.
    pub fn edited(&self, edits: &[Edit]) -> Result<Self, Refusal> {
        let mut rows = self.clone();
        for edit in edits {
            rows.apply(edit.clone()).ok_or_else(Refusal::not_found)?;
            if rows.entries().len() > MAX_ENTRIES {
                let message = phrase!(
                    "a table holds at most {MAX_ENTRIES} entries",
                    "et bord rummer højst {MAX_ENTRIES} indtastninger"
                );
                return Err(Refusal::invalid("too-many-entries", message));
            }
        }
        Ok(rows)
    }

    pub fn sheet(&self) -> Result<Sheet, Refusal> {
        self.evening.sheet().map_err(|_| {
            let message = phrase!(
                "seats can change only between rubbers; stop this one first, with `end`",
                "pladserne kan kun skifte mellem to rubbere; afbryd først denne, med `slut`"
            );
            Refusal::invalid("seats-mid-rubber", message)
        })
    }

    /// Makes an edit and gives the one that takes it back, unless it points past the end.
    fn apply(&mut self, edit: Edit) -> Option<Edit> {
        let entries = &mut self.evening.entries;
        match edit {
            Edit::Insert(at, row) if at <= entries.len() => {
                entries.insert(at, row.entry);
                self.cards.insert(at, row.cards);
                Some(Edit::Remove(at))
            }
            Edit::Replace(at, row) if at < entries.len() => {
                let entry = mem::replace(&mut entries[at], row.entry);
                let cards = mem::replace(&mut self.cards[at], row.cards);
                Some(Edit::Replace(at, Row { entry, cards }))
            }
            Edit::Remove(at) if at < entries.len() => {
                let row = Row { entry: entries.remove(at), cards: self.cards.remove(at) };
                Some(Edit::Insert(at, row))
            }
            Edit::Agree(terms) => {
                let evening = &mut self.evening;
                let before = Term::all_of(evening);
                (evening.title, evening.date, evening.settings) = (None, None, Settings::default());
                terms.iter().for_each(|Term(setting)| setting.apply(evening));
                Some(Edit::Agree(before))
            }
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepKind {
    Begin,
    Change,
    Undo,
    Redo,
}

/// One event, as the history shows it.
#[derive(Debug)]
pub struct Step {
    pub at: String,
    pub kind: StepKind,
    /// Each edit that was made, with the one that takes it back. Empty for the beginning.
    pub edits: Vec<(Edit, Edit)>,
}

#[derive(Debug, Default)]
pub struct Ledger {
    pub rows: Rows,
    /// One step for each event, so its length is the revision.
    pub history: Vec<Step>,
    /// The steps that undo and redo would take back, by their place in the history.
    done: Vec<usize>,
    undone: Vec<usize>,
}

impl Ledger {
    pub fn fold(events: Vec<Event<Action>>) -> Result<Self, StoreError> {
        let mut ledger = Self::default();
        for Event { at, action, .. } in events {
            let number = ledger.revision() + 1;
            let misfit =
                || StoreError::Damaged(format!("event {number} does not fit those before"));
            ledger.step(at, action).ok_or_else(misfit)?;
        }
        Ok(ledger)
    }

    pub fn revision(&self) -> usize {
        self.history.len()
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn step(&mut self, at: String, action: Action) -> Option<()> {
        let place = self.revision();
        let (kind, edits) = match action {
            Action::Begin(edits) => {
                edits.into_iter().try_for_each(|edit| self.rows.apply(edit).map(drop))?;
                (StepKind::Begin, Vec::new())
            }
            Action::Change(edits) => {
                self.undone.clear();
                self.done.push(place);
                (StepKind::Change, edits)
            }
            Action::Undo => {
                self.undone.push(place);
                (StepKind::Undo, self.history[self.done.pop()?].reversed())
            }
            Action::Redo => {
                self.done.push(place);
                (StepKind::Redo, self.history[self.undone.pop()?].reversed())
            }
        };
        let edits = edits.into_iter().map(|edit| Some((edit.clone(), self.rows.apply(edit)?)));
        let edits = edits.collect::<Option<_>>()?;
        self.history.push(Step { at, kind, edits });
        Some(())
    }
}

impl Step {
    fn reversed(&self) -> Vec<Edit> {
        self.edits.iter().rev().map(|(_, inverse)| inverse.clone()).collect()
    }
}
