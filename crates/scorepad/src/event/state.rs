//! An event as it stands: a fold over its stored actions.

use std::collections::BTreeMap;

use jiff::civil::Date;
use stregen_rules::{
    BoardNumber, BySide,
    cards::Hands,
    comparison::{Artificial, Outcome},
    movement::{Movement, MovementKind, Round, Sitting},
};

use super::{
    action::{Leaving, MOST_HUNDREDTHS, Score, Showing, Slot, Terms, TournamentAction},
    slot::{Author, Change, Moment, Note, SlotHistory},
};
use crate::book::Misfit;

const NOT_THERE: Misfit = "that board is not played there";

#[derive(Clone)]
pub struct Tournament {
    pub movement: Movement,
    /// The movement's rounds, in which a late pair has no part before it came.
    pub rounds: Vec<Round>,
    /// What lays the movement out again.
    pub plan: Plan,
    pub leavers: BTreeMap<u32, Leaving>,
    /// Hundredths of a point, by entrant and id.
    pub fines: BTreeMap<(u32, usize), i64>,
    pub hands: BTreeMap<BoardNumber, Hands>,
    pub terms: Terms,
    pub showing: Showing,
    /// The day that it was laid out.
    pub date: Date,
    /// Whether the organiser has stopped play.
    pub ended: bool,
    /// One for every slot of the movement.
    records: BTreeMap<Slot, SlotHistory>,
    /// The round of each table that has moved on from the first.
    reached: BTreeMap<u32, u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Plan {
    pub kind: MovementKind,
    pub entrants: u32,
    pub boards: u32,
    pub besides_sit_out: bool,
    /// The first round of a late pair.
    pub joined: Option<u32>,
}

impl Plan {
    pub fn movement(self) -> Option<Movement> {
        let lay_out = if self.besides_sit_out { Movement::counting_sit_out } else { Movement::new };
        lay_out(self.kind, self.entrants, self.boards).ok()
    }
}

impl Tournament {
    pub(super) fn lay_out(action: TournamentAction, when: Moment) -> Result<Self, Misfit> {
        let TournamentAction::Begin { movement, entrants, boards, terms, besides_sit_out, then } =
            action
        else {
            return Err("it does not lay out an event");
        };
        let plan = Plan { kind: movement, entrants, boards, besides_sit_out, joined: None };
        let movement = plan.movement().ok_or("no movement has that size")?;
        let (leavers, fines, hands, records, reached) = Default::default();
        let (rounds, showing, date) = (movement.rounds().to_vec(), Showing::Live, when.at.date());
        let mut event = Self {
            movement,
            rounds,
            plan,
            leavers,
            fines,
            hands,
            terms,
            showing,
            date,
            ended: false,
            records,
            reached,
        };
        event.open_slots();
        then.into_iter().try_for_each(|action| event.step(action, when))?;
        Ok(event)
    }

    pub(super) fn step(&mut self, action: TournamentAction, when: Moment) -> Result<(), Misfit> {
        match action {
            TournamentAction::Begin { .. } => return Err("the event has begun already"),
            TournamentAction::Agree(terms) => self.terms = terms,
            TournamentAction::Show(showing) => self.showing = showing,
            TournamentAction::Enter { slot, score } => {
                self.write(slot, Some(score), Author::Table, when)?
            }
            TournamentAction::TakeBack(slot) => self.write(slot, None, Author::Table, when)?,
            TournamentAction::Decide { slot, score: None } if self.record_mut(slot)?.is_early => {
                let early = self.records.remove(&slot).ok_or(NOT_THERE)?;
                for record in
                    self.records.values_mut().filter(|record| record.slot.board == slot.board)
                {
                    record.excused.retain(|&pair| early.side_of(pair).is_none());
                }
                self.revoke(Author::Early(slot), when);
            }
            TournamentAction::Decide { slot, score } => {
                self.write(slot, score, Author::Organiser, when)?
            }
            TournamentAction::Switch { slot, switched } => {
                let record = self.record_mut(slot)?;
                record.switched = switched;
                record.notes.push((when, Note::Switched(switched)));
            }
            TournamentAction::Foul { slot, fouled } => {
                let record = self.record_mut(slot)?;
                record.fouled = fouled;
                record.notes.push((when, Note::Fouled(fouled)));
            }
            TournamentAction::Early(slot) => self.play_early(slot, when)?,
            TournamentAction::Join { name, round } => {
                self.join(name, round)?;
                self.score_leavers(when);
            }
            TournamentAction::Leave(pair, leaving) => {
                self.leavers.insert(pair, leaving);
                self.score_leavers(when);
            }
            TournamentAction::Return(pair) => {
                self.leavers.remove(&pair);
                self.revoke(Author::Leaving(pair), when);
                self.score_leavers(when);
            }
            TournamentAction::Fine { hundredths, .. }
                if !(-MOST_HUNDREDTHS..=MOST_HUNDREDTHS).contains(&hundredths) =>
            {
                return Err("the fine is too large");
            }
            TournamentAction::Fine { entrant, hundredths } => {
                _ = self.fines.insert((entrant, when.revision), hundredths)
            }
            TournamentAction::Pardon { entrant, id } => _ = self.fines.remove(&(entrant, id)),
            TournamentAction::Cards { board, hands } => _ = self.hands.insert(board, hands),
            TournamentAction::Move { table, round } => _ = self.reached.insert(table, round),
            TournamentAction::End => self.ended = true,
            TournamentAction::Resume => self.ended = false,
        }
        Ok(())
    }

    /// Gives each board of each sitting its slot, unless it has one.
    fn open_slots(&mut self) {
        for (round, Round { sittings, .. }) in (1..).zip(&self.rounds) {
            for sitting in sittings {
                for slot in
                    sitting.boards().map(|board| Slot { round, table: sitting.table, board })
                {
                    self.records.entry(slot).or_insert(SlotHistory::new(slot, sitting.entrants));
                }
            }
        }
    }

    fn join(&mut self, name: Option<String>, round: u32) -> Result<(), Misfit> {
        if !self.has_sit_out() || self.round(round).is_none() {
            return Err("there is no sit-out to take the place of");
        }
        (self.movement, self.plan.joined) = (self.movement.filled(), Some(round));
        let first = round as usize - 1;
        self.rounds.splice(first.., self.movement.rounds().iter().skip(first).cloned());
        self.terms.names.resize(self.movement.entrants() as usize - 1, None);
        self.terms.names.push(name);
        self.open_slots();
        Ok(())
    }

    fn score_leavers(&mut self, when: Moment) {
        self.leavers
            .clone()
            .into_iter()
            .for_each(|(pair, leaving)| self.score_leaver(pair, leaving, when));
    }

    fn score_leaver(
        &mut self,
        pair: u32,
        Leaving { round, average_plus, .. }: Leaving,
        when: Moment,
    ) {
        for record in self
            .records
            .values_mut()
            .filter(|record| record.is_missing() && record.slot.round >= round)
        {
            let Some(own) = record.side_of(pair) else { continue };
            let share =
                |side| if side == own { Artificial::AverageMinus } else { Artificial::AveragePlus };
            let outcome = if average_plus {
                Outcome::Artificial(BySide::from_fn(share))
            } else {
                Outcome::NotPlayed
            };
            record.changes.push(Change {
                score: Some(Score::Ruling(outcome)),
                by: Author::Leaving(pair),
                when,
            });
        }
    }

    /// The result will stand, and those who were to meet the two pairs on this board get average-plus.
    fn play_early(&mut self, slot: Slot, when: Moment) -> Result<(), Misfit> {
        let sitting = self.sittings_at(slot.table).find(|&(round, _)| round == slot.round);
        let pairs = sitting.ok_or(NOT_THERE)?.1.entrants;
        for record in self.records.values_mut().filter(|record| record.slot.board == slot.board) {
            let excused =
                [pairs.ns, pairs.ew].into_iter().filter(|&pair| record.side_of(pair).is_some());
            let excused: Vec<_> = excused.collect();
            if !excused.is_empty() {
                record.excused.extend(excused);
                let outcome = Outcome::Artificial(BySide::from_fn(|_| Artificial::AveragePlus));
                record.changes.push(Change {
                    score: Some(Score::Ruling(outcome)),
                    by: Author::Early(slot),
                    when,
                });
            }
        }
        self.records.entry(slot).or_insert(SlotHistory::new(slot, pairs)).is_early = true;
        Ok(())
    }

    /// Removes the scores that followed from a ruling, where they still stand.
    fn revoke(&mut self, ruling: Author, when: Moment) {
        for record in self.records.values_mut().filter(|record| record.author() == Some(ruling)) {
            record.changes.push(Change { score: None, by: Author::Organiser, when });
        }
    }

    fn write(
        &mut self,
        slot: Slot,
        score: Option<Score>,
        by: Author,
        when: Moment,
    ) -> Result<(), Misfit> {
        self.record_mut(slot).map(|record| record.changes.push(Change { score, by, when }))
    }

    fn record_mut(&mut self, slot: Slot) -> Result<&mut SlotHistory, Misfit> {
        self.records.get_mut(&slot).ok_or(NOT_THERE)
    }

    pub fn has_sit_out(&self) -> bool {
        self.movement.entrants() % 2 == 1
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
        self.rounds.get((round as usize).checked_sub(1)?)
    }

    /// The rounds that are played at a table.
    pub fn sittings_at(&self, table: u32) -> impl Iterator<Item = (u32, &Sitting)> {
        (1..).zip(&self.rounds).filter_map(move |(number, round)| {
            Some((number, round.sittings.iter().find(|sitting| sitting.table == table)?))
        })
    }

    /// The round that a table is playing, until it has closed its last or play has stopped.
    pub fn round_at(&self, table: u32) -> Option<u32> {
        let reached = self.reached.get(&table).copied().unwrap_or(1);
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
