//! What a change to earlier entries would do to the rest of the evening.

use stregen_rules::{Adjustment, Award, BySide, Entry, ScoredDeal, Sheet, Status};

use super::{Table, edit::Edit};
use crate::Refusal;

/// A deal's place and worth on one version of the sheet.
#[derive(Debug, Clone, Copy)]
pub struct Placed {
    pub deal: ScoredDeal,
    pub points: BySide<i64>,
    /// Whether it is the last deal of a finished rubber.
    pub ends_rubber: bool,
}

/// A deal that is not itself changed, and yet is scored differently.
#[derive(Debug)]
pub struct Ripple {
    /// Its number on the sheet as it is now.
    pub number: usize,
    pub before: Placed,
    pub after: Placed,
}

#[derive(Debug)]
pub struct Effect {
    /// The edits asked for, and a stop before each change of seats that they leave mid-rubber.
    pub edits: Vec<Edit>,
    pub stops: usize,
    pub sheet: Sheet,
    pub ripples: Vec<Ripple>,
}

impl Effect {
    pub fn of(table: &Table, mut edits: Vec<Edit>) -> Result<Self, Refusal> {
        let rows = table.rows().edited(&edits)?;
        let (mut sheet, mut stops) = (Sheet::new(rows.evening.settings), 0);
        for (at, entry) in rows.entries().iter().enumerate() {
            if sheet.enter(entry).is_err() {
                edits.push(Edit::Insert(at + stops, Entry::End.into()));
                stops += 1;
                let stopped = sheet.enter(&Entry::End).and_then(|()| sheet.enter(entry));
                stopped.map_err(|error| Refusal::malformed(&error.to_string()))?;
            }
        }

        let origins = origins(table.entries().len(), &edits);
        let now: Vec<_> = placed(&table.sheet).collect();
        let facts = |Placed { deal, points, ends_rubber }| {
            (deal.vulnerability(), deal.game_won_by(), points, ends_rubber)
        };
        let ripples = placed(&sheet).filter_map(|after| {
            let origin = origins[after.deal.entry()]?;
            let place = now.binary_search_by_key(&origin, |placed| placed.deal.entry()).ok()?;
            let (number, before) = (place + 1, now[place]);
            (facts(before) != facts(after)).then_some(Ripple { number, before, after })
        });
        Ok(Self { ripples: ripples.collect(), edits, stops, sheet })
    }

    /// The other way to put one deal right: leave the sheet as the players believed it to be,
    /// and give the difference in that deal's own points to the side that it favours.
    pub fn as_adjustment(&self, table: &Table, reason: &str) -> Option<(usize, Adjustment)> {
        let points = |sheet: &Sheet, at| {
            let deal = placed(sheet).find(|placed| placed.deal.entry() == at);
            deal.map(|placed| placed.points)
        };
        let (place, before, after) = match *self.edits.first()? {
            Edit::Replace(at, _) => (at + 1, points(&table.sheet, at)?, points(&self.sheet, at)?),
            Edit::Remove(at) => (at + 1, points(&table.sheet, at)?, BySide::default()),
            // Written after the next deal, it is sure to be in the missing deal's own rubber.
            Edit::Insert(at, _) => {
                let next = placed(&table.sheet).find(|placed| placed.deal.entry() >= at)?;
                (next.deal.entry() + 1, BySide::default(), points(&self.sheet, at)?)
            }
            Edit::Agree(_) => return None,
        };
        let gain = BySide::from_fn(|side| after[side] - before[side]);
        let side = gain.leader()?;
        Some((place, Adjustment::new(side, gain.lead_of(side).try_into().ok()?, reason).ok()?))
    }
}

fn placed(sheet: &Sheet) -> impl Iterator<Item = Placed> {
    sheet.rubbers().iter().flat_map(|rubber| {
        let last = rubber.deals().last().filter(|_| rubber.status() == Status::Finished);
        rubber.deals().iter().map(move |deal| Placed {
            deal: *deal,
            points: Award::totals(deal.awards()),
            ends_rubber: Some(deal) == last,
        })
    })
}

/// For each entry after the edits, where it stood before them, if it is untouched.
fn origins(entries: usize, edits: &[Edit]) -> Vec<Option<usize>> {
    let mut origins: Vec<_> = (0..entries).map(Some).collect();
    for edit in edits {
        match *edit {
            Edit::Insert(at, _) => origins.insert(at, None),
            Edit::Replace(at, _) => origins[at] = None,
            Edit::Remove(at) => _ = origins.remove(at),
            Edit::Agree(_) => {}
        }
    }
    origins
}
