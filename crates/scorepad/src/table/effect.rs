//! What a change to earlier entries would do to the rest of the evening.

use stregen_rules::{Award, AwardKind, BySide, Entry, Rubber, ScoredDeal, Sheet, Side, Status};
use stregen_words::Lang;

use super::{Table, edit::Edit, rows};
use crate::{
    sheet::{Scored, standings},
    web::Refusal,
};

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

/// The other way to put one deal right: the sheet stays as the players believed it to be, and the
/// side that the mistake has wronged gets the difference.
#[derive(Debug, Clone, Copy)]
pub struct Compensation {
    /// The index of the deal, and the index at which the points are to be written.
    pub deal: usize,
    pub at: usize,
    pub side: Side,
    /// What the side has lost in the deal's own points, and in the bonus of its rubber.
    pub for_deal: i64,
    pub for_bonus: i64,
}

impl Effect {
    pub fn of(table: &Table, mut edits: Vec<Edit>) -> Result<Self, Refusal> {
        let rows = table.rows.edited(&edits)?;
        let (mut sheet, mut stops) = (Sheet::new(rows.evening.settings), 0);
        for (at, entry) in rows.entries().iter().enumerate() {
            if let Err(error) = sheet.enter(entry) {
                if !matches!(entry, Entry::Players(_) | Entry::Total(_)) {
                    return Err(rows::impossible(error));
                }
                edits.push(Edit::Insert(at + stops, Entry::End.into()));
                stops += 1;
                let stopped = sheet.enter(&Entry::End).and_then(|()| sheet.enter(entry));
                stopped.map_err(rows::impossible)?;
            }
        }

        let origins = origins(table.rows.entries().len(), &edits);
        let now: Vec<_> = placed(table.sheet()).collect();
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

    /// Whether anyone's points or money would change.
    pub fn moves_score(&self, table: &Table) -> bool {
        standings::of(table.sheet(), Lang::English) != standings::of(&self.sheet, Lang::English)
    }

    /// There is one only where other deals would change, and the deal is not worth the same.
    pub fn compensation(&self, table: &Table) -> Option<Compensation> {
        let deal_at = |sheet: &Sheet, at| placed(sheet).find(|placed| placed.deal.entry() == at);
        let (now, then) = (table.sheet(), &self.sheet);
        let (deal, last, before, after) = match *self.edits.first()? {
            _ if self.ripples.is_empty() => return None,
            Edit::Replace(at, _) => (at, at, Some(deal_at(now, at)?), Some(deal_at(then, at)?)),
            Edit::Remove(at) => (at, at, Some(deal_at(now, at)?), None),
            // Written after the next deal, it is sure to be in the missing deal's own rubber.
            Edit::Insert(at, _) => {
                let next = placed(now).find(|placed| placed.deal.entry() >= at)?;
                (at, next.deal.entry(), None, Some(deal_at(then, at)?))
            }
            Edit::Agree(_) => return None,
        };
        let holding = if before.is_some() { now } else { then };
        let has_deal = |rubber: &Rubber| rubber.deals().iter().any(|it| it.entry() == deal);
        let rubber = holding.rubbers().iter().position(has_deal)?;
        let gains = Side::ALL.map(|side| {
            let points = |placed: Option<Placed>| placed.map_or(0, |it| it.points.lead_of(side));
            let bonus =
                |sheet: &Sheet| sheet.rubbers().get(rubber).map_or(0, |it| bonus(it).lead_of(side));
            (side, points(after) - points(before), bonus(then) - bonus(now))
        });
        let (side, for_deal, for_bonus) =
            gains.into_iter().find(|(_, deal, bonus)| deal + bonus > 0)?;
        Some(Compensation { deal, at: last + 1, side, for_deal, for_bonus })
    }
}

/// What a rubber gave for being won or stopped.
fn bonus(rubber: &Rubber) -> BySide<i64> {
    let awards = rubber.awards().iter().map(|bonus| bonus.award.clone());
    Award::totals(awards.filter(|award| award.kind() != AwardKind::Adjustment))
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
