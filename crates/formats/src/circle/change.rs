//! All that can happen to a circle. Stores and files hold these forms, so none of them may change.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use stregen_rules::{Money, Name, Settings};
use stregen_words::{Phrase, is_unprintable, phrase};

use super::{Circle, Figure, Id, MAX_EVENINGS, MAX_LABEL_CHARS, Night, People};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Name(String),
    Currency(String),
    Usual(#[serde(with = "as_log")] Settings),
    /// Adds someone, or says anew whether they are a guest.
    Person {
        name: Name,
        guest: bool,
    },
    Rename {
        from: Name,
        to: Name,
    },
    Merge {
        from: Name,
        into: Name,
    },
    /// Takes a merge back.
    Split(Name),
    /// Two names that look alike are two people.
    Apart(Name, Name),
    RemovePerson(Name),
    /// Begins a season on a day, or renames the one that does.
    Season {
        from: Option<Date>,
        name: String,
    },
    /// Joins a season to the one before it.
    RemoveSeason(Date),
    /// Adds an evening or replaces one. Any stranger in it becomes a guest.
    Evening(Id, Night),
    RemoveEvening(Id),
    Payment(Id, Paid),
    RemovePayment(Id),
}

/// Money that has changed hands.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Paid {
    pub day: Date,
    pub from: Name,
    pub to: Name,
    pub amount: Money,
}

impl Circle {
    /// The circle after some changes, unless one of them cannot be made.
    pub fn after<'a>(&self, changes: impl IntoIterator<Item = &'a Change>) -> Result<Self, Phrase> {
        let mut circle = self.clone();
        changes.into_iter().try_for_each(|change| circle.apply(change.clone()))?;
        Ok(circle)
    }

    /// A change that is refused may have been half made. [`Self::after`] tries one out.
    pub fn apply(&mut self, change: Change) -> Result<(), Phrase> {
        match change {
            Change::Name(name) => self.name = label(name)?,
            Change::Currency(currency) => self.currency = label(currency)?,
            Change::Usual(usual) => self.usual = usual,
            Change::Person { name, guest } => self.people.set(&name, guest)?,
            Change::Rename { from, to } => self.people.rename(&from, &to)?,
            Change::Merge { from, into } => self.people.merge(&from, &into)?,
            Change::Split(spelling) => self.people.split(&spelling)?,
            Change::Apart(one, other) => _ = self.people.apart.insert(People::pair(&one, &other)),
            Change::RemovePerson(name) => self.remove_person(&name)?,
            Change::Season { from, name } => _ = self.seasons.insert(from, label(name)?),
            Change::RemoveSeason(from) => _ = self.seasons.remove(&Some(from)),
            Change::Evening(id, night) => self.put_evening(id, night)?,
            Change::RemoveEvening(id) => _ = self.nights.remove(&id),
            Change::Payment(id, paid) => self.put_payment(id, paid)?,
            Change::RemovePayment(id) => _ = self.payments.remove(&id),
        }
        Ok(())
    }

    /// The fewest changes that build this circle.
    pub fn changes(&self) -> Vec<Change> {
        let mut changes = vec![
            Change::Name(self.name.clone()),
            Change::Currency(self.currency.clone()),
            Change::Usual(self.usual),
        ];
        for person in self.people.all() {
            let name = || person.name.clone();
            changes.push(Change::Person { name: name(), guest: person.is_guest });
            let spellings = person.spellings.iter().cloned();
            changes.extend(spellings.map(|from| Change::Merge { from, into: name() }));
        }
        let apart = |[one, other]: &[String; 2]| {
            Some(Change::Apart(one.parse().ok()?, other.parse().ok()?))
        };
        changes.extend(self.people.apart.iter().filter_map(apart));
        changes.extend(
            self.seasons.clone().into_iter().map(|(from, name)| Change::Season { from, name }),
        );
        changes.extend(self.nights.iter().map(|(&id, night)| Change::Evening(id, night.clone())));
        changes.extend(self.payments.iter().map(|(&id, paid)| Change::Payment(id, paid.clone())));
        changes
    }

    fn remove_person(&mut self, name: &Name) -> Result<(), Phrase> {
        if self.has_history(self.people.name_of(name)) {
            return Err(phrase!(
                "{name} stands in an evening or a payment, and so stays in the circle",
                "{name} står i en aften eller en betaling og bliver derfor i kredsen"
            ));
        }
        self.people.remove(name)
    }

    fn put_evening(&mut self, id: Id, night: Night) -> Result<(), Phrase> {
        if self.nights.len() >= MAX_EVENINGS && !self.nights.contains_key(&id) {
            return Err(too_many_evenings());
        }
        night.names().try_for_each(|name| self.people.meet(name, true).map(drop))?;
        self.nights.insert(id, night);
        self.last_id = self.last_id.max(id);
        Ok(())
    }

    fn put_payment(&mut self, id: Id, paid: Paid) -> Result<(), Phrase> {
        if !(1..=i128::from(Figure::MAX)).contains(&paid.amount.hundredths()) {
            return Err(phrase!(
                "a payment is an amount above zero",
                "en betaling er et beløb over nul"
            ));
        }
        self.people.meet(&paid.from, true)?;
        self.people.meet(&paid.to, true)?;
        self.payments.insert(id, paid);
        self.last_id = self.last_id.max(id);
        Ok(())
    }
}

fn label(text: String) -> Result<String, Phrase> {
    if text.chars().nth(MAX_LABEL_CHARS).is_some() || text.contains(is_unprintable) {
        return Err(phrase!(
            "a name is one line of at most {MAX_LABEL_CHARS} characters",
            "et navn er én linje på højst {MAX_LABEL_CHARS} tegn"
        ));
    }
    Ok(text)
}

pub(super) fn too_many_evenings() -> Phrase {
    phrase!(
        "a circle holds at most {MAX_EVENINGS} evenings",
        "en kreds rummer højst {MAX_EVENINGS} aftener"
    )
}

/// Settings as the lines that a log begins with.
mod as_log {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use stregen_rules::{Evening, Settings};

    use crate::{circle::night::read_log, evening::log};

    pub fn serialize<S: Serializer>(settings: &Settings, to: S) -> Result<S::Ok, S::Error> {
        let mut evening = Evening::default();
        evening.settings = *settings;
        to.serialize_str(&log::write(&evening))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Settings, D::Error> {
        read_log(&String::deserialize(from)?).map(|it| it.settings).map_err(Error::custom)
    }
}
