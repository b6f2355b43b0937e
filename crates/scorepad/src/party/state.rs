//! What a party stores, and the party as it stands. Its seating is stored, and never worked out again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use stregen_rules::{
    BySeat, BySide, Entry, Evening, Game, Name, Players, Settings, Sheet, Status,
    party::{self, Counting, Placing, Round},
};
use stregen_words::Lang;

use crate::{book::Misfit, sheet::terms::Written};

pub const MOST_ROUNDS: u32 = 30;
/// Counting those who have left.
pub const MOST_GUESTS: usize = 2 * *party::GUESTS.end();

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PartyAction {
    Begin {
        title: Option<String>,
        game: Game,
        progressive: bool,
        own_totals: bool,
        plan: Plan,
    },
    Plan(Plan),
    /// All that stands on some tables' sheets from now on.
    Write(Vec<(Place, Vec<Written>)>),
}

/// The guests, and the seating from some round on.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Plan {
    /// Nobody is ever taken off the list, since rounds name them by their place in it.
    pub guests: Vec<Guest>,
    /// The rounds that there is time for. Progressive ones are seated one at a time.
    pub length: usize,
    /// The rounds before this index stand.
    pub from: usize,
    /// Each round's tables, and who sits out.
    pub rounds: Vec<(Vec<BySeat<usize>>, Vec<usize>)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guest {
    pub name: Name,
    pub present: bool,
}

/// One table in one round, by their indices.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    pub round: usize,
    pub table: usize,
}

#[derive(Clone)]
pub struct Party {
    title: Option<String>,
    pub settings: Settings,
    pub is_progressive: bool,
    pub counting: Counting,
    pub guests: Vec<Guest>,
    pub length: usize,
    pub rounds: Vec<Round>,
    /// The revision at which each round was seated.
    seated_at: Vec<usize>,
    sheets: BTreeMap<Place, Kept>,
}

/// One table's round: its deals, or only its two totals.
#[derive(Clone)]
pub struct Kept {
    pub entries: Vec<Entry>,
    pub sheet: Sheet,
    /// The revision at which it last changed.
    pub revision: usize,
}

impl Plan {
    pub fn new(guests: Vec<Guest>, length: usize, from: usize, rounds: Vec<Round>) -> Self {
        Self {
            guests,
            length,
            from,
            rounds: rounds.into_iter().map(|round| (round.tables, round.out)).collect(),
        }
    }
}

impl Kept {
    /// The two totals, once the round is over at this table.
    pub fn result(&self) -> Option<BySide<i64>> {
        self.sheet
            .rubbers()
            .first()
            .filter(|rubber| rubber.status() != Status::Open)
            .map(|_| self.sheet.totals())
    }
}

impl Party {
    pub(super) fn new(first: PartyAction) -> Result<Self, Misfit> {
        let PartyAction::Begin { title, game, progressive, own_totals, plan } = first else {
            return Err("it does not start a party");
        };
        let mut settings = Settings::default();
        settings.game = game;
        let counting = if own_totals { Counting::OwnTotal } else { Counting::Difference };
        let (guests, rounds, sheets) = Default::default();
        let mut party = Self {
            title,
            settings,
            is_progressive: progressive,
            counting,
            guests,
            length: 0,
            rounds,
            seated_at: Vec::new(),
            sheets,
        };
        party.step(PartyAction::Plan(plan), 1).map(|()| party)
    }

    pub(super) fn step(&mut self, action: PartyAction, revision: usize) -> Result<(), Misfit> {
        match action {
            PartyAction::Begin { .. } => return Err("the party has begun already"),
            PartyAction::Plan(Plan { guests, length, from, rounds }) => {
                let mut named = rounds.iter().flat_map(|(tables, out)| {
                    tables.iter().flat_map(|four| four.0).chain(out.clone())
                });
                if length.max(from.saturating_add(rounds.len())) > MOST_ROUNDS as usize
                    || guests.len() > MOST_GUESTS
                {
                    return Err("it has too many rounds or guests");
                }
                if from < self.begun()
                    || guests.len() < self.guests.len()
                    || named.any(|guest| guest >= guests.len())
                {
                    return Err("it seats a stranger, or moves a round that has begun");
                }
                self.rounds.truncate(from);
                self.rounds.extend(rounds.into_iter().map(|(tables, out)| Round::new(tables, out)));
                self.seated_at.truncate(from);
                self.seated_at.resize(self.rounds.len(), revision);
                (self.guests, self.length) = (guests, length);
            }
            PartyAction::Write(sheets) => {
                for (place, entries) in sheets {
                    let entries = entries.into_iter().map(|Written(entry)| entry).collect();
                    let kept = self
                        .scored(place, entries, revision)
                        .ok_or("it cannot stand on that table's sheet")?;
                    self.sheets.insert(place, kept);
                }
            }
        }
        Ok(())
    }

    pub fn title(&self, lang: Lang) -> &str {
        self.title.as_deref().unwrap_or(lang.pick("The party", "Selskabet"))
    }

    pub fn name(&self, guest: usize) -> &str {
        self.guests.get(guest).map_or("?", |guest| guest.name.as_str())
    }

    pub fn seated_at(&self, round: usize) -> usize {
        self.seated_at.get(round).copied().unwrap_or(0)
    }

    pub fn four(&self, place: Place) -> Option<BySeat<usize>> {
        self.rounds.get(place.round)?.tables.get(place.table).copied()
    }

    pub fn players(&self, place: Place) -> Option<Players> {
        let [north, east, south, west] =
            self.four(place)?.0.map(|guest| Some(self.guests.get(guest)?.name.clone()));
        Players::new([north?, east?, south?, west?]).ok()
    }

    pub fn places(&self, round: usize) -> impl Iterator<Item = Place> + use<> {
        (0..self.rounds.get(round).map_or(0, |it| it.tables.len()))
            .map(move |table| Place { round, table })
    }

    /// A table's sheet, which is empty until something is written on it.
    pub fn kept(&self, place: Place) -> Option<Kept> {
        let (entries, revision) = self
            .sheets
            .get(&place)
            .map(|kept| (kept.entries.clone(), kept.revision))
            .unwrap_or_default();
        self.scored(place, entries, revision)
    }

    /// There is none unless these entries make at most one round.
    pub fn scored(&self, place: Place, entries: Vec<Entry>, revision: usize) -> Option<Kept> {
        let mut sheet = Sheet::new(self.settings);
        sheet.enter(&Entry::Players(self.players(place)?)).ok()?;
        entries.iter().try_for_each(|entry| sheet.enter(entry)).ok()?;
        (sheet.rubbers().len() <= 1).then_some(Kept { entries, sheet, revision })
    }

    pub fn result(&self, place: Place) -> Option<BySide<i64>> {
        self.sheets.get(&place)?.result()
    }

    /// How many rounds can no longer be seated anew, since something is written in the last of them.
    pub fn begun(&self) -> usize {
        self.sheets
            .iter()
            .rfind(|(_, kept)| !kept.entries.is_empty())
            .map_or(0, |(place, _)| place.round + 1)
    }

    /// The first round that some table has yet to finish.
    pub fn current(&self) -> Option<usize> {
        (0..self.rounds.len())
            .find(|&round| self.places(round).any(|place| self.result(place).is_none()))
    }

    pub fn is_over(&self) -> bool {
        self.current().is_none() && self.rounds.len() >= self.length
    }

    /// The ranking after so many rounds.
    pub fn ranking(&self, rounds: usize) -> Vec<Placing> {
        let sheets = self.sheets.iter().filter(|(place, _)| place.round < rounds);
        party::rank(
            sheets.filter_map(|(&place, kept)| self.four(place).zip(kept.result())),
            self.counting,
        )
    }

    /// Every finished table as a round of one long evening.
    pub fn evening(&self) -> Evening {
        let mut evening = Evening::default();
        (evening.title, evening.settings) = (self.title.clone(), self.settings);
        for (&place, kept) in self.sheets.iter().filter(|(_, kept)| kept.result().is_some()) {
            evening.entries.extend(self.players(place).map(Entry::Players));
            evening.entries.push(Entry::Dealer(stregen_rules::Seat::North));
            evening.entries.extend(kept.entries.iter().cloned());
        }
        evening
    }
}
