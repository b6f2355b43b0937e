//! A playing table's events, folded into its people, its deals and its score.

use std::mem;

use stregen_rules::{
    BySeat, Entry, Evening, Name, Seat, Sheet,
    table::{Action, SeatView},
};

use super::{
    dealt::Dealt,
    happening::{Beginning, Happening, Pace, Person},
};
use crate::{journal::Event, store::StoreError, table::edit::Term};

pub const HOST: Person = 0;
pub const HOSTS_SEAT: Seat = Seat::South;

#[derive(Debug, Default)]
pub struct Player {
    pub name: Option<Name>,
    pub receipt: Option<String>,
    /// Whether they have asked for the next deal.
    pub ready: bool,
}

/// A hint for the position as it stands.
#[derive(Debug, Clone, Copy)]
pub struct Hint {
    pub person: Person,
    /// None while a robot thinks.
    pub action: Option<Action>,
}

#[derive(Debug)]
pub struct State {
    pub revision: usize,
    /// The date and time of the first event.
    pub begun: String,
    /// The evening before its first deal.
    pub agreed: Evening,
    /// The score without names, from which each deal takes its conditions.
    pub sheet: Sheet,
    pub pace: Pace,
    pub people: Vec<Player>,
    /// A seat without a person has a robot.
    pub seated: BySeat<Option<Person>>,
    earlier: Vec<Dealt>,
    pub current: Dealt,
    pub hint: Option<Hint>,
    /// The revision at which the position last changed.
    pub moved_at: usize,
    /// The same, leaving out what robots did.
    pub moved_by_hand_at: usize,
}

impl State {
    pub fn fold(events: Vec<Event<Happening>>) -> Result<Self, StoreError> {
        let misfit =
            |number| StoreError::Damaged(format!("event {number} does not fit those before"));
        let mut events = events.into_iter();
        let first = events.next().and_then(|event| match event.action {
            Happening::Begin(beginning) => Self::begin(beginning, event.at),
            _ => None,
        });
        let mut state = first.ok_or_else(|| misfit(1))?;
        for event in events {
            state.apply(event.action).ok_or_else(|| misfit(state.revision))?;
        }
        Ok(state)
    }

    /// Every deal, the current one last. Deals are numbered from 1.
    pub fn deals(&self) -> impl DoubleEndedIterator<Item = &Dealt> {
        self.earlier.iter().chain([&self.current])
    }

    pub fn deal(&self, number: usize) -> Option<&Dealt> {
        self.deals().nth(number.checked_sub(1)?)
    }

    pub fn current_number(&self) -> usize {
        self.earlier.len() + 1
    }

    pub fn seat_of(&self, person: Person) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.seated[seat] == Some(person))
    }

    /// Who decides for a seat: its own person, or else none, for a robot.
    ///
    /// From the opening lead on, a person who is dummy plays for a robot declarer. They do not if
    /// the robot took over from someone, or unseating a player would be a way to see their cards.
    pub fn player_of(&self, seat: Seat) -> Option<Person> {
        self.seated[seat].or_else(|| {
            let public = self.current.view(None);
            let declares =
                public.play().is_some_and(|p| p.declarer() == seat && p.dummy_is_shown());
            self.seated[seat.partner()].filter(|_| declares && self.current.holders[seat].is_none())
        })
    }

    /// The seat that a person decides for: their own, or a robot declarer's.
    pub fn plays_for(&self, person: Person) -> Option<Seat> {
        let own = self.seat_of(person)?;
        Some(if self.player_of(own.partner()) == Some(person) { own.partner() } else { own })
    }

    /// What a person sees of the current deal. Without a seat, that is what a watcher sees.
    pub fn view(&self, person: Option<Person>) -> SeatView {
        self.current.view(person.and_then(|person| self.plays_for(person)))
    }

    /// The seats whose people have yet to ask for the next deal.
    pub fn not_ready(&self) -> impl Iterator<Item = Seat> {
        let lingers = |person: Person| self.people.get(person).is_some_and(|player| !player.ready);
        Seat::ALL.into_iter().filter(move |&seat| self.seated[seat].is_some_and(lingers))
    }

    /// The deals of the rubber under way, latest first. Between rubbers there are none.
    pub fn rubber(&self) -> impl Iterator<Item = &Dealt> {
        let mut more = !self.current.is_over() || self.sheet.open_rubber().is_some();
        self.deals().rev().take_while(move |deal| mem::replace(&mut more, !deal.opens_rubber))
    }

    /// Takes in one more event, unless it cannot have happened here.
    pub fn apply(&mut self, happening: Happening) -> Option<()> {
        self.revision += 1;
        match happening {
            Happening::Begin(_) => return None,
            Happening::Deal(shuffle) => {
                let next = Dealt::new(shuffle, &self.sheet, self.seated)?;
                self.current.is_over().then_some(())?;
                self.earlier.push(mem::replace(&mut self.current, next));
                self.people.iter_mut().for_each(|player| player.ready = false);
                self.moved(true);
            }
            Happening::Act(next) => {
                self.current.act(next)?;
                if let Some(result) = self.current.result() {
                    self.sheet.enter(&result.into()).ok()?;
                }
                // One defender's yes leaves the other with the same question.
                if next.action != Action::Accept || self.current.is_over() {
                    self.moved(next.by.is_some());
                }
                self.hint = None;
            }
            Happening::Undo(kept) => {
                self.current.undo(kept)?;
                self.moved(true);
            }
            Happening::Ready(person) => self.people.get_mut(person)?.ready = true,
            Happening::Stop => {
                self.current.is_over().then_some(())?;
                self.sheet.enter(&Entry::End).ok()?;
                self.current.stopped = true;
            }
            Happening::Sit { person, seat, name, receipt } => {
                if person == self.people.len() {
                    self.people.push(Player { name: named(name), receipt, ready: false });
                }
                self.people.get(person)?;
                if let Some(left) = self.seat_of(person) {
                    self.seated[left] = None;
                }
                self.seated[seat] = Some(person);
                if !self.current.is_over() {
                    self.current.holders[seat] = Some(person);
                }
                self.hint = None;
            }
            Happening::Leave(seat) => (self.seated[seat], self.hint) = (None, None),
            Happening::Rename { person, name } => self.people.get_mut(person)?.name = named(name),
            Happening::Pace(pace) => self.pace = pace,
            Happening::AskHint(person) => self.hint = Some(Hint { person, action: None }),
            Happening::Hint(action) => self.hint.as_mut()?.action = Some(action),
            Happening::BestPlay { deal, tricks } => {
                let mut deals = self.earlier.iter_mut().chain([&mut self.current]);
                deals.nth(deal.checked_sub(1)?)?.best_play = Some(tricks);
            }
        }
        Some(())
    }

    fn begin(beginning: Beginning, begun: String) -> Option<Self> {
        let Beginning { terms, dealer, name, pace, shuffle } = beginning;
        let mut agreed = Evening::default();
        terms.iter().for_each(|Term(setting)| setting.apply(&mut agreed));
        agreed.entries.extend((dealer != Seat::North).then_some(Entry::Dealer(dealer)));
        let sheet = agreed.sheet().ok()?;
        let seated = BySeat::from_fn(|seat| (seat == HOSTS_SEAT).then_some(HOST));
        Some(Self {
            revision: 1,
            begun,
            agreed,
            current: Dealt::new(shuffle, &sheet, seated)?,
            sheet,
            pace,
            people: vec![Player { name: named(name), ..Player::default() }],
            seated,
            earlier: Vec::new(),
            hint: None,
            moved_at: 1,
            moved_by_hand_at: 1,
        })
    }

    fn moved(&mut self, by_hand: bool) {
        self.hint = None;
        self.moved_at = self.revision;
        if by_hand {
            self.moved_by_hand_at = self.revision;
        }
    }
}

fn named(name: Option<String>) -> Option<Name> {
    Name::new(&name?).ok()
}
