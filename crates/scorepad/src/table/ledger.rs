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

    /// The evening's own date, or else the day that the table was started.
    pub fn date(&self) -> &str {
        let begun = self.history.first().and_then(|step| step.at.split('T').next());
        self.rows.evening.date.as_deref().or(begun).unwrap_or_default()
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    /// The step that undo would take back.
    pub fn undoable(&self) -> Option<&Step> {
        self.history.get(*self.done.last()?)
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

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use serde_json::json;
    use stregen_formats::evening::{Options, log};

    use super::*;

    fn fold(events: &[String]) -> Result<Ledger, StoreError> {
        Ledger::fold(events.iter().map(|text| serde_json::from_str(text).unwrap()).collect())
    }

    /// Every kind of action and edit, as the first release stored them. It must always open.
    #[test]
    fn format_1_opens_whole() {
        let events: Vec<_> = include_str!("format-1.jsonl").lines().map(String::from).collect();
        let ledger = fold(&events).unwrap();
        let log = "title: Fredag\nstake: 5\nplayers: Åse, Bo, Carl, Dorte\ndealer: W\n\
            N 4SX +1 honours 100 EW\npass\nadjust EW 50 kulørsvigt\nend";
        let (expected, _) = log::read(log, &Options::default()).unwrap();
        assert_eq!(log::write(&ledger.rows.evening), log::write(&expected));
        assert_eq!(ledger.rows.cards(3), Some("[Auction \"N\"]\nAP\n"));
        assert_eq!((ledger.date(), ledger.revision()), ("2026-03-06", events.len()));
    }

    #[test]
    fn an_event_that_does_not_fit_is_damage() {
        for action in [json!("undo"), json!("redo"), json!({"change": [{"remove": 0}]})] {
            let event = json!({"format": 1, "at": "", "action": action}).to_string();
            assert!(matches!(fold(&[event]), Err(StoreError::Damaged(_))), "{action}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        /// Undo and redo behave as a walk back and forth along the list of earlier sheets.
        #[test]
        fn undo_and_redo_walk_the_earlier_sheets(moves in prop::collection::vec((0..5, 0..9usize), 0..40)) {
            let state = |ledger: &Ledger| (ledger.rows.entries().to_vec(), ledger.rows.cards.clone());
            let mut ledger = Ledger::default();
            let (mut sheets, mut now) = (vec![state(&ledger)], 0);
            for (number, (kind, at)) in moves.into_iter().enumerate() {
                let entry = Entry::Dealer(stregen_rules::Seat::North.after(number));
                let row = Row { entry, cards: Some(number.to_string()) };
                let rows = ledger.rows.entries().len();
                let action = match kind {
                    0 if now > 0 => Action::Undo,
                    1 if now + 1 < sheets.len() => Action::Redo,
                    2 if at < rows => Action::Change(vec![Edit::Remove(at)]),
                    3 if at < rows => Action::Change(vec![Edit::Replace(at, row), Edit::Remove(0)]),
                    _ => Action::Change(vec![Edit::Insert(at.min(rows), row)]),
                };
                ledger.step(String::new(), action.clone()).unwrap();
                now = if matches!(action, Action::Undo) { now - 1 } else { now + 1 };
                if matches!(action, Action::Change(_)) {
                    sheets.splice(now.., [state(&ledger)]);
                }
                prop_assert_eq!(&state(&ledger), &sheets[now]);
                prop_assert_eq!((ledger.can_undo(), ledger.can_redo()), (now > 0, now + 1 < sheets.len()));
            }
        }
    }
}
