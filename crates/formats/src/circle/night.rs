//! One of a circle's evenings, with what it came to.

use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use stregen_rules::{Evening, Money, Name, Rounding, Sheet, SheetError, Stake, season::Season};
use stregen_words::Lang;

use crate::{
    date::{self, Order, Written},
    evening::{Options, log, spelling},
};

/// An evening as a circle keeps it: its whole log, or only each player's figures. Cheap to clone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Night(Arc<Scored>);

#[derive(Debug, PartialEq)]
struct Scored {
    /// With only figures, it has a date and a stake, and no entries.
    evening: Evening,
    has_log: bool,
    day: Option<Date>,
    results: Season,
}

/// One player's result, as a spreadsheet has it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    pub name: Name,
    pub points: i64,
    pub imps: i64,
    pub money: Money,
}

impl Figure {
    /// The most points, IMPs or hundredths. No sum of such figures can overflow.
    pub const MAX: i64 = 1_000_000_000_000_000;

    /// Pays the points as they stand, since their rubbers can no longer be rounded. Each amount is
    /// the step between two running sums, so that hundredths cannot get lost.
    pub fn settle(figures: &mut [Self], stake: Stake) {
        let (mut points, mut paid) = (0, Money::ZERO);
        for figure in figures {
            points += figure.points;
            let due = stake.settle(points, Rounding::None);
            (figure.money, paid) = (due - paid, due);
        }
    }
}

impl Night {
    pub fn of_evening(evening: Evening) -> Result<Self, SheetError> {
        let sheet = evening.sheet()?;
        Ok(Self::of_sheet(evening, &sheet))
    }

    /// An evening that is scored already. Until something is played, it counts for nobody.
    pub fn of_sheet(evening: Evening, sheet: &Sheet) -> Self {
        let is_played = !sheet.rubbers().is_empty();
        Self::new(
            evening,
            true,
            if is_played { Season::of_evening(sheet) } else { Season::default() },
        )
    }

    pub fn of_figures(date: Option<String>, stake: Stake, figures: &[Figure]) -> Self {
        let (mut evening, mut results) = (Evening::default(), Season::default());
        (evening.date, evening.settings.stake) = (date, stake);
        for Figure { name, points, imps, money } in figures {
            results.add_result(name, *points, *imps, *money);
        }
        Self::new(evening, false, results)
    }

    fn new(evening: Evening, has_log: bool, results: Season) -> Self {
        let read =
            |text: &str| text.parse().ok().or_else(|| Written::read(text).day(Order::DayFirst));
        let day = evening.date.as_deref().and_then(read);
        Self(Arc::new(Scored { evening, has_log, day, results }))
    }

    /// All that happened, unless only the figures are known.
    pub fn evening(&self) -> Option<&Evening> {
        self.0.has_log.then_some(&self.0.evening)
    }

    /// The date as it was written.
    pub fn date(&self) -> Option<&str> {
        self.0.evening.date.as_deref()
    }

    pub fn day(&self) -> Option<Date> {
        self.0.day
    }

    /// The date in the reader's own form.
    pub fn shown_date(&self, lang: Lang) -> String {
        match self.date() {
            Some(text) => date::shown(text, lang),
            None => lang.pick("No date", "Uden dato").to_owned(),
        }
    }

    /// Whether it counts for anyone.
    pub fn is_played(&self) -> bool {
        self.names().next().is_some()
    }

    pub fn stake(&self) -> Stake {
        self.0.evening.settings.stake
    }

    /// Under the names that were written that evening.
    pub(super) fn results(&self) -> &Season {
        &self.0.results
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &Name> {
        self.results().players().iter().map(|player| &player.name)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Log(String),
    Figures { date: Option<String>, stake: Money, figures: Vec<Figure> },
}

impl From<Night> for Stored {
    fn from(night: Night) -> Self {
        if let Some(evening) = night.evening() {
            return Self::Log(log::write(evening));
        }
        let figures = night.results().players().iter().map(|player| Figure {
            name: player.name.clone(),
            points: player.points,
            imps: player.imps,
            money: player.money,
        });
        let date = night.date().map(str::to_owned);
        Self::Figures { date, stake: night.stake().amount(), figures: figures.collect() }
    }
}

impl TryFrom<Stored> for Night {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        match stored {
            Stored::Log(text) => Self::of_evening(read_log(&text)?).map_err(|why| why.to_string()),
            Stored::Figures { date, stake, figures } => {
                let stake = spelling::stake(&stake.to_string());
                let stake = stake.map_err(|why| why.get(Lang::English).to_owned())?;
                let all = figures
                    .iter()
                    .flat_map(|it| [it.points.into(), it.imps.into(), it.money.hundredths()]);
                if all.map(i128::unsigned_abs).max() > Some(Figure::MAX as u128) {
                    return Err("a figure is too large".into());
                }
                if figures.iter().map(|it| it.money).sum::<Money>() != Money::ZERO {
                    return Err("an evening's money does not sum to zero".into());
                }
                Ok(Self::of_figures(date, stake, &figures))
            }
        }
    }
}

/// A log that Stregen wrote itself.
pub(super) fn read_log(text: &str) -> Result<Evening, String> {
    match log::read(text, &Options::default()) {
        Ok((evening, _)) => Ok(evening),
        Err(errors) => Err(errors.errors().take(1).map(|it| it.sentence(Lang::English)).collect()),
    }
}
