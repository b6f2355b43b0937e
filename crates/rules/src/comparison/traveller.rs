//! One board's results.

use std::collections::HashMap;

use super::{Method, Outcome};
use crate::{BySide, Side};

/// One table's line on a traveller.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    /// The number of the pair or team on each side. A side with none is compared but not ranked.
    pub entrants: BySide<Option<u32>>,
    /// What came of the board.
    pub outcome: Outcome,
}

impl Line {
    /// What came of the board between these two.
    pub const fn new(ns: u32, ew: u32, outcome: Outcome) -> Self {
        Self { entrants: BySide { ns: Some(ns), ew: Some(ew) }, outcome }
    }

    /// Each side that has a pair or team, with its number.
    pub fn seated(&self) -> impl Iterator<Item = (Side, u32)> + use<> {
        let entrants = self.entrants;
        Side::ALL.into_iter().filter_map(move |side| Some((side, entrants[side]?)))
    }
}

/// The lines of one board, in any order.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct Traveller {
    /// A line for each table.
    pub lines: Vec<Line>,
}

/// A pair or team that stands on a traveller once too often.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// Its number.
    pub entrant: u32,
    /// The index of the line that is one too many.
    pub line: usize,
    /// The index of the line where it first stands; the same as `line` if it plays itself.
    pub first: usize,
}

impl Traveller {
    /// The lines that cannot be right: a pair plays a board once, a team once in each direction,
    /// and neither plays itself. A board that was not played at one table may be played at another.
    pub fn clashes(&self, method: Method) -> Vec<Clash> {
        let mut seen = HashMap::with_capacity(2 * self.lines.len());
        let mut clashes = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            if let Some(entrant) = line.entrants.ns.filter(|&ns| line.entrants.ew == Some(ns)) {
                clashes.push(Clash { entrant, line: index, first: index });
            } else if line.outcome != Outcome::NotPlayed {
                for (side, entrant) in line.seated() {
                    let pair = (entrant, (method == Method::Teams).then_some(side));
                    let first = *seen.entry(pair).or_insert(index);
                    if first != index {
                        clashes.push(Clash { entrant, line: index, first });
                    }
                }
            }
        }
        clashes
    }
}

impl FromIterator<Line> for Traveller {
    fn from_iter<I: IntoIterator<Item = Line>>(lines: I) -> Self {
        Self { lines: lines.into_iter().collect() }
    }
}
