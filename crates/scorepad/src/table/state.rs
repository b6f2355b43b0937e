//! A table's events folded into its evening, its score, its history and what can be undone.

use std::sync::Arc;

use jiff::civil::DateTime;
use stregen_formats::record::Record;
use stregen_rules::{Evening, Settings, Sheet};

use super::{
    edit::{Edit, Row, RowId, TableAction},
    rows::Rows,
};
use crate::{
    book::{Event, Misfit},
    sheet::{Scored, terms::Term},
};

#[derive(Debug, Clone)]
pub struct Table {
    pub(super) rows: Rows,
    /// One step for each event.
    pub(super) history: Vec<Step>,
    /// The steps that undo and redo would take back, by their place in the history.
    done: Vec<usize>,
    undone: Vec<usize>,
    sheet: Sheet,
    /// How many entries the sheet has taken in. None once an edit has touched one of them.
    scored: Option<usize>,
}

/// One event, as the history shows it.
#[derive(Debug, Clone)]
pub struct Step {
    pub at: DateTime,
    pub kind: StepKind,
    /// Each edit that was made, with the one that takes it back. Empty for the beginning.
    pub edits: Vec<(Edit, Edit)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepKind {
    Begin,
    Change,
    Undo,
    Redo,
}

/// A row that a form names, and where it stands or, if it has been removed, would stand.
pub struct Found {
    pub at: usize,
    pub row: Row,
    pub is_removed: bool,
}

impl Default for Table {
    fn default() -> Self {
        Self {
            rows: Rows::default(),
            history: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
            sheet: Sheet::new(Settings::default()),
            scored: None,
        }
    }
}

impl Table {
    /// The step that undo would take back.
    pub(super) fn undoable(&self) -> Option<&Step> {
        self.history.get(*self.done.last()?)
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The steps after this revision.
    pub(super) fn since(&self, revision: usize) -> &[Step] {
        self.history.get(revision..).unwrap_or_default()
    }

    /// What was agreed at this revision.
    pub(super) fn terms_at(&self, revision: usize) -> Vec<Term> {
        let mut inverses = self.since(revision).iter().flat_map(|step| &step.edits);
        let replaced = inverses.find_map(|(_, inverse)| match inverse {
            Edit::Agree(terms) => Some(terms.clone()),
            _ => None,
        });
        replaced.unwrap_or_else(|| Term::all_of(&self.rows.evening))
    }

    pub(super) fn find(&self, id: RowId) -> Option<Found> {
        if let Some(at) = self.rows.index_of(id) {
            return Some(Found { at, row: self.rows.row(at)?, is_removed: false });
        }
        // The gap that it left moves as rows before it come and go.
        let mut found: Option<Found> = None;
        for edit in self.history.iter().flat_map(|step| &step.edits) {
            match (edit, &mut found) {
                ((_, Edit::Insert(at, row)), _) if row.id == Some(id) => {
                    found = Some(Found { at: *at, row: row.clone(), is_removed: true });
                }
                ((Edit::Insert(at, _), _), Some(gap)) if *at < gap.at => gap.at += 1,
                ((Edit::Remove(at), _), Some(gap)) if *at < gap.at => gap.at -= 1,
                _ => {}
            }
        }
        found
    }

    pub(super) fn step(&mut self, event: Event<TableAction>) -> Result<(), Misfit> {
        let place = self.history.len();
        let (kind, edits) = match event.action {
            TableAction::Begin(edits) => (StepKind::Begin, edits),
            TableAction::Change(edits) => {
                self.undone.clear();
                self.done.push(place);
                (StepKind::Change, edits)
            }
            TableAction::Undo => {
                let done = self.done.pop().ok_or("there is nothing to undo")?;
                self.undone.push(place);
                (StepKind::Undo, self.history[done].reversed())
            }
            TableAction::Redo => {
                let undone = self.undone.pop().ok_or("there is nothing to redo")?;
                self.done.push(place);
                (StepKind::Redo, self.history[undone].reversed())
            }
        };
        let mut made = Vec::new();
        for edit in edits {
            let is_at_the_end = matches!(edit, Edit::Insert(at, _) if Some(at) >= self.scored);
            self.scored = self.scored.filter(|_| is_at_the_end);
            let inverse = self.rows.apply(edit.clone(), event.revision);
            let inverse = inverse.ok_or("it changes a row that is not there")?;
            if kind != StepKind::Begin {
                made.push((edit, inverse));
            }
        }
        made.shrink_to_fit();
        self.history.push(Step { at: event.at, kind, edits: made });
        Ok(())
    }

    /// Brings the sheet up to date. New entries are added to it; any other edit starts it anew.
    pub(super) fn score(&mut self) -> Result<(), Misfit> {
        if self.scored.is_none() {
            self.sheet = Sheet::new(self.rows.evening.settings);
        }
        let entries = self.rows.entries();
        for entry in &entries[self.scored.unwrap_or(0)..] {
            self.sheet
                .enter(entry)
                .map_err(|_| "it leaves an evening that cannot have happened")?;
        }
        self.scored = Some(entries.len());
        Ok(())
    }
}

impl Scored for Table {
    fn evening(&self) -> &Evening {
        &self.rows.evening
    }

    fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    fn cards(&self, at: usize) -> Option<Arc<Record>> {
        self.rows.cards(at)
    }

    fn entry_page(&self, at: usize) -> String {
        format!("rows/{}", self.rows.id(at).unwrap_or_default())
    }
}

impl Step {
    fn reversed(&self) -> Vec<Edit> {
        self.edits.iter().rev().map(|(_, inverse)| inverse.clone()).collect()
    }
}
