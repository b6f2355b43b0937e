//! A circle: its people, their evenings, and the money that has changed hands.
//!
//! A circle is built by [`Change`]s alone. The scorepad stores them, and the circle's own file
//! lists the fewest that build it again.

pub mod file;
pub mod json;
pub mod results;

mod change;
mod import;
mod night;
mod people;
mod period;
mod spellings;

use std::{borrow::Cow, collections::BTreeMap};

use jiff::civil::Date;
use stregen_rules::{Name, Payment, Settings, season::Season};

pub use self::{
    change::{Change, Paid},
    import::Importer,
    night::{Figure, Night},
    people::{People, Person},
    period::Period,
    spellings::may_be_one,
};

pub const MAX_PEOPLE: usize = 200;
pub const MAX_EVENINGS: usize = 5_000;
/// The most characters in the name of a circle or a season, and in a currency.
pub const MAX_LABEL_CHARS: usize = 60;

/// The lasting name of an evening or a payment.
pub type Id = u32;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Circle {
    name: String,
    currency: String,
    usual: Settings,
    people: People,
    /// Each season's name, by its first day. The first season has no first day.
    seasons: BTreeMap<Option<Date>, String>,
    nights: BTreeMap<Id, Night>,
    payments: BTreeMap<Id, Paid>,
    last_id: Id,
}

impl Circle {
    /// It may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Such as `kr.`. It may be empty.
    pub fn currency(&self) -> &str {
        &self.currency
    }

    /// The game and stake that an evening starts with.
    pub fn usual(&self) -> Settings {
        self.usual
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn night(&self, id: Id) -> Option<&Night> {
        self.nights.get(&id)
    }

    /// Every evening, played or not, in the order that they were noted.
    pub fn all_nights(&self) -> &BTreeMap<Id, Night> {
        &self.nights
    }

    /// The evenings that were played in a period, earliest first.
    pub fn nights(&self, period: &Period) -> Vec<(Id, &Night)> {
        let nights =
            self.nights.iter().filter(|(_, night)| night.is_played() && period.has(night.day()));
        let mut nights: Vec<_> = nights.map(|(&id, night)| (id, night)).collect();
        nights.sort_by_key(|(_, night)| night.day());
        nights
    }

    /// The payments that have been made, in the order that they were noted.
    pub fn payments(&self) -> &BTreeMap<Id, Paid> {
        &self.payments
    }

    /// An id that nothing has had.
    pub fn next_id(&self) -> Id {
        self.last_id.saturating_add(1)
    }

    /// An evening's results, under the names that its players go by now.
    pub fn results<'a>(&self, night: &'a Night) -> Cow<'a, Season> {
        let written = night.results();
        if written.players().iter().all(|it| *self.people.name_of(&it.name) == it.name) {
            return Cow::Borrowed(written);
        }
        Cow::Owned(written.renamed(|name| self.people.name_of(name).clone()))
    }

    /// What the evenings of a period come to. The balances are those of today, whatever the period.
    pub fn season(&self, period: &Period) -> Season {
        let (mut inside, mut outside) = (Season::default(), Season::default());
        for night in self.nights.values() {
            let season = if period.has(night.day()) { &mut inside } else { &mut outside };
            season.add(&self.results(night));
        }
        for Paid { from, to, amount, .. } in self.payments.values() {
            let [from, to] = [from, to].map(|name| self.people.name_of(name).clone());
            outside.pay(&Payment::new(from, to, *amount));
        }
        // A debt from outside the period stands in it as a loan from the one who is owed.
        for debt in outside.payments() {
            inside.pay(&Payment::new(debt.to, debt.from, debt.amount));
        }
        inside
    }

    /// Whether any evening or payment names this person.
    pub fn has_history(&self, person: &Name) -> bool {
        let is_them = |name: &Name| self.people.name_of(name).is(person);
        self.payments.values().any(|paid| is_them(&paid.from) || is_them(&paid.to))
            || self.nights.values().any(|night| night.names().any(is_them))
    }
}
