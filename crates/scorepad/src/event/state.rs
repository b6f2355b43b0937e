//! An event as it stands: a fold over its stored actions.

use std::collections::BTreeMap;

use jiff::civil::{Date, DateTime};
use stregen_rules::{
    BySide,
    movement::{Movement, MovementKind, Round, Sitting},
};

use super::action::{Score, Showing, Slot, Terms, TournamentAction};
use crate::book::{Event, Misfit};

#[derive(Clone)]
pub struct Tournament {
    pub movement: Movement,
    pub terms: Terms,
    pub showing: Showing,
    /// The day that it was laid out.
    pub date: Date,
    /// Whether the organiser has stopped play.
    pub ended: bool,
    /// One for every slot of the movement.
    records: BTreeMap<Slot, SlotHistory>,
    /// The round of each table that has moved on from the first.
    rounds: BTreeMap<u32, u32>,
}

/// Who meets in a slot, and all that has been written in it.
#[derive(Clone)]
pub struct SlotHistory {
    pub slot: Slot,
    pub switched: bool,
    /// Oldest first.
    pub changes: Vec<Change>,
    planned: BySide<u32>,
}

#[derive(Clone)]
pub struct Change {
    pub score: Option<Score>,
    pub by: Author,
    pub at: DateTime,
    /// The revision that it brought the event to.
    pub revision: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Table,
    Organiser,
}

impl SlotHistory {
    pub fn score(&self) -> Option<&Score> {
        self.changes.last()?.score.as_ref()
    }

    /// What stood here at an earlier revision.
    pub fn score_at(&self, revision: usize) -> Option<&Score> {
        self.changes.iter().rfind(|change| change.revision <= revision)?.score.as_ref()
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

impl Tournament {
    pub(super) fn lay_out(first: Event<TournamentAction>) -> Result<Self, Misfit> {
        let TournamentAction::Begin { movement, entrants, boards, terms } = first.action else {
            return Err("it does not lay out an event");
        };
        let movement =
            Movement::new(movement, entrants, boards).map_err(|_| "no movement has that size")?;
        let mut records = BTreeMap::new();
        for (round, Round { sittings, .. }) in (1..).zip(movement.rounds()) {
            for sitting in sittings {
                for board in sitting.boards() {
                    let (slot, planned) =
                        (Slot { round, table: sitting.table, board }, sitting.entrants);
                    records.insert(
                        slot,
                        SlotHistory { slot, switched: false, changes: Vec::new(), planned },
                    );
                }
            }
        }
        Ok(Self {
            movement,
            terms,
            showing: Showing::Live,
            date: first.at.date(),
            ended: false,
            records,
            rounds: BTreeMap::new(),
        })
    }

    pub(super) fn step(&mut self, event: Event<TournamentAction>) -> Result<(), Misfit> {
        let change = |score, by| Change { score, by, at: event.at, revision: event.revision };
        match event.action {
            TournamentAction::Begin { .. } => return Err("the event has begun already"),
            TournamentAction::Agree(terms) => self.terms = terms,
            TournamentAction::Show(showing) => self.showing = showing,
            TournamentAction::Enter { slot, score } => {
                self.record_mut(slot)?.changes.push(change(Some(score), Author::Table));
            }
            TournamentAction::Decide { slot, score } => {
                self.record_mut(slot)?.changes.push(change(score, Author::Organiser));
            }
            TournamentAction::Switch { slot, switched } => {
                self.record_mut(slot)?.switched = switched
            }
            TournamentAction::Move { table, round } => _ = self.rounds.insert(table, round),
            TournamentAction::End => self.ended = true,
            TournamentAction::Resume => self.ended = false,
        }
        Ok(())
    }

    fn record_mut(&mut self, slot: Slot) -> Result<&mut SlotHistory, Misfit> {
        self.records.get_mut(&slot).ok_or("that board is not played there")
    }

    pub fn is_teams(&self) -> bool {
        self.movement.kind() == MovementKind::TeamMatch
    }

    pub fn name(&self, entrant: u32) -> Option<&str> {
        self.terms.names.get((entrant as usize).checked_sub(1)?)?.as_deref()
    }

    pub fn record(&self, slot: Slot) -> Option<&SlotHistory> {
        self.records.get(&slot)
    }

    /// By round, then table, then board.
    pub fn records(&self) -> impl Iterator<Item = &SlotHistory> + Clone {
        self.records.values()
    }

    pub fn records_at(&self, table: u32) -> impl Iterator<Item = &SlotHistory> + Clone {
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
        self.ended || !self.records().any(SlotHistory::is_missing)
    }
}

/// How many of these slots have a result, and how many there are.
pub fn progress<'a>(records: impl Iterator<Item = &'a SlotHistory>) -> (usize, usize) {
    records.fold((0, 0), |(done, all), record| (done + usize::from(!record.is_missing()), all + 1))
}
