//! An event as it stands: a fold over its stored steps.

use std::collections::BTreeMap;

use stregen_rules::{
    BySide,
    movement::{Movement, MovementKind, Round, Sitting},
};

use super::action::{Action, Score, Showing, Slot, Terms};
use crate::{journal, store::StoreError};

pub struct Session {
    pub movement: Movement,
    pub terms: Terms,
    pub showing: Showing,
    /// The day that it was laid out, as `2026-03-06`.
    pub date: String,
    /// Whether the organiser has stopped play.
    pub ended: bool,
    pub revision: usize,
    /// One for every slot of the movement.
    records: BTreeMap<Slot, Record>,
    /// The round of each table that has moved on from the first.
    rounds: BTreeMap<u32, u32>,
}

/// Who meets in a slot, and all that has been written in it.
pub struct Record {
    pub slot: Slot,
    pub switched: bool,
    /// Oldest first.
    pub changes: Vec<Change>,
    planned: BySide<u32>,
}

pub struct Change {
    pub score: Option<Score>,
    pub by: Author,
    pub at: String,
    /// The revision that it brought the event to.
    pub revision: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Table,
    Organiser,
}

impl Record {
    pub fn score(&self) -> Option<&Score> {
        self.changes.last()?.score.as_ref()
    }

    pub fn is_missing(&self) -> bool {
        self.score().is_none()
    }

    /// The revision of its latest change.
    pub fn revision(&self) -> usize {
        self.changes.last().map_or(0, |change| change.revision)
    }

    /// The pair or team on each side, as they really sat.
    pub fn entrants(&self) -> BySide<u32> {
        BySide::from_fn(|side| self.planned[if self.switched { side.opponents() } else { side }])
    }
}

impl Session {
    pub fn fold(steps: Vec<journal::Event<Action>>) -> Result<Self, StoreError> {
        let mut steps = steps.into_iter();
        let mut session = steps.next().and_then(Self::begin).ok_or_else(|| misfit(1))?;
        for step in steps {
            session.revision += 1;
            session.apply(step).ok_or_else(|| misfit(session.revision))?;
        }
        Ok(session)
    }

    fn begin(step: journal::Event<Action>) -> Option<Self> {
        let Action::Begin { movement, entrants, boards, terms } = step.action else { return None };
        let movement = Movement::new(movement, entrants, boards).ok()?;
        let mut records = BTreeMap::new();
        for (round, Round { sittings, .. }) in (1..).zip(movement.rounds()) {
            for sitting in sittings {
                for board in sitting.boards() {
                    let (slot, planned) =
                        (Slot { round, table: sitting.table, board }, sitting.entrants);
                    records.insert(
                        slot,
                        Record { slot, switched: false, changes: Vec::new(), planned },
                    );
                }
            }
        }
        Some(Self {
            movement,
            terms,
            showing: Showing::Live,
            date: step.at.split('T').next()?.to_owned(),
            ended: false,
            revision: 1,
            records,
            rounds: BTreeMap::new(),
        })
    }

    fn apply(&mut self, step: journal::Event<Action>) -> Option<()> {
        let change = |score, by| Change { score, by, at: step.at, revision: self.revision };
        match step.action {
            Action::Begin { .. } => return None,
            Action::Agree(terms) => self.terms = terms,
            Action::Show(showing) => self.showing = showing,
            Action::Enter { slot, score } => {
                self.records.get_mut(&slot)?.changes.push(change(Some(score), Author::Table));
            }
            Action::Decide { slot, score } => {
                self.records.get_mut(&slot)?.changes.push(change(score, Author::Organiser));
            }
            Action::Switch { slot, switched } => self.records.get_mut(&slot)?.switched = switched,
            Action::Move { table, round } => _ = self.rounds.insert(table, round),
            Action::End => self.ended = true,
            Action::Resume => self.ended = false,
        }
        Some(())
    }

    pub fn is_teams(&self) -> bool {
        self.movement.kind() == MovementKind::TeamMatch
    }

    pub fn name(&self, entrant: u32) -> Option<&str> {
        self.terms.names.get((entrant as usize).checked_sub(1)?)?.as_deref()
    }

    pub fn record(&self, slot: Slot) -> Option<&Record> {
        self.records.get(&slot)
    }

    /// By round, then table, then board.
    pub fn records(&self) -> impl Iterator<Item = &Record> + Clone {
        self.records.values()
    }

    pub fn records_at(&self, table: u32) -> impl Iterator<Item = &Record> + Clone {
        self.records().filter(move |record| record.slot.table == table)
    }

    pub fn round(&self, round: u32) -> Option<&Round> {
        self.movement.rounds().get((round as usize).checked_sub(1)?)
    }

    /// The rounds that are played at a table.
    pub fn sittings_at(&self, table: u32) -> impl Iterator<Item = (u32, &Sitting)> {
        (1..).zip(self.movement.rounds()).filter_map(move |(number, round)| {
            Some((number, round.sittings.iter().find(|sitting| sitting.table == table)?))
        })
    }

    /// The round that a table is playing, until it has closed its last or play has stopped.
    pub fn round_at(&self, table: u32) -> Option<u32> {
        let reached = self.rounds.get(&table).copied().unwrap_or(1);
        let mut rounds = self.sittings_at(table).map(|(round, _)| round);
        rounds.find(|&round| round >= reached).filter(|_| !self.ended)
    }

    /// Whether its table has gone on to a later round, or is done.
    pub fn is_past(&self, slot: Slot) -> bool {
        self.round_at(slot.table).is_none_or(|round| slot.round < round)
    }

    /// Whether nobody has a board left to play.
    pub fn is_over(&self) -> bool {
        self.ended || !self.records().any(Record::is_missing)
    }
}

/// How many of these slots have a result, and how many there are.
pub fn progress<'a>(records: impl Iterator<Item = &'a Record>) -> (usize, usize) {
    records.fold((0, 0), |(done, all), record| (done + usize::from(!record.is_missing()), all + 1))
}

fn misfit(revision: usize) -> StoreError {
    StoreError::Damaged(format!("step {revision} does not fit the event"))
}
