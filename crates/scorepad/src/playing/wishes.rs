//! What people ask of a playing table. The forms and the API both come through here.

use serde::Deserialize;
use stregen_rules::{
    Name, Seat,
    table::{Action, ActionError},
};

use super::{
    MAX_DEALS, MAX_PEOPLE, Role, Sitting,
    happening::{Happening, Move, Pace, Person, Shuffle},
    names,
    notation::Notation,
    refusals, robots,
    state::State,
};
use crate::{
    Host, Refusal,
    journal::{self, Ticket},
    visit::{Fields, Visit},
};

/// As long as a page's own ids, which have 128 random bits.
const LEAST_RECEIPT: usize = 22;

/// A posted form, or the same as JSON.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sent {
    id: String,
    revision: usize,
    action: Option<String>,
    seat: Option<String>,
    name: Option<String>,
    pace: Option<String>,
}

#[derive(Debug)]
enum Wish {
    Act(Action),
    Hint,
    Undo,
    NextDeal,
    Stop,
    Sit(Seat, Option<String>),
    Robot(Seat),
    Rename(Option<String>),
    Pace(Pace),
}

/// A wish that has been granted.
pub struct Granted {
    pub revision: usize,
    /// The sender's key, which is a new one if they came by the invitation.
    pub key: String,
}

impl Sent {
    pub fn from_fields(fields: &Fields) -> Result<Self, Refusal> {
        let Ticket { id, revision } = Ticket::from_fields(fields)?;
        let [action, seat, name, pace] =
            ["action", "seat", "name", "pace"].map(|name| fields.get(name).map(str::to_owned));
        Ok(Self { id, revision, action, seat, name, pace })
    }

    fn wish(self, route: &str) -> Result<(Ticket, Wish), Refusal> {
        fn read<T: Notation>(text: Option<String>, expected: &str) -> Result<T, Refusal> {
            text.and_then(|text| T::read(&text)).ok_or_else(|| Refusal::malformed(expected))
        }

        const ACTION: &str = "`action`: Pass, X, XX, 3NT, SA, HT, claim 10, accept, refuse …";
        const SEAT: &str = "`seat`: N, E, S, W";
        let wish = match route {
            // A key acts for its own seat, and must not seem to act for one that it names.
            "actions" if self.seat.is_some() => return Err(refusals::key_is_seat()),
            "actions" => Wish::Act(read(self.action, ACTION)?),
            "hint" => Wish::Hint,
            "undo" => Wish::Undo,
            "next" => Wish::NextDeal,
            "stop" => Wish::Stop,
            "sit" => Wish::Sit(read(self.seat, SEAT)?, self.name),
            "robot" => Wish::Robot(read(self.seat, SEAT)?),
            "name" => Wish::Rename(self.name),
            "pace" => Wish::Pace(read(self.pace, "`pace`: slow, normal, instant")?),
            _ => return Err(Refusal::not_found()),
        };
        Ok((Ticket { id: self.id, revision: self.revision }, wish))
    }
}

/// Carries out what was posted to one of the table's routes, and wakes the robots.
pub fn grant(
    visit: &mut Visit,
    sitting: &Sitting,
    route: &str,
    sent: Sent,
) -> Result<Granted, Refusal> {
    let (ticket, wish) = sent.wish(route)?;
    let (secret, role) = (&sitting.access.secret, sitting.role);
    let asked = format!("{} {}", sitting.access.role, wish.in_words());
    let revision = journal::commit(visit, secret, &ticket, &asked, |visit, events| {
        let state = &State::fold(events)?;
        match (role, &wish) {
            (Role::Invited, Wish::Sit(seat, name)) => {
                join(state, *seat, name.as_deref(), &ticket.id)
            }
            (Role::Player(person), wish) => {
                decide(state, person, wish, ticket.revision, visit.host)
            }
            _ => Err(refusals::not_seated()),
        }
    })?;
    let now = Sitting::open(visit.open(secret)?)?;
    robots::wake(visit, &now.access, &now.state);
    let joined =
        now.state.people.iter().position(|player| player.receipt.as_ref() == Some(&ticket.id));
    let key = match role {
        Role::Invited => joined.and_then(|person| now.key(Role::Player(person))),
        _ => Some(secret.as_str()),
    };
    Ok(Granted { revision, key: key.ok_or_else(Refusal::not_found)?.to_owned() })
}

impl Wish {
    /// It is stored, to tell a retry from another use of the same id.
    fn in_words(&self) -> String {
        let named = |name: &Option<String>| name.clone().unwrap_or_default();
        match self {
            Self::Act(action) => action.write(),
            Self::Hint => "hint".into(),
            Self::Undo => "undo".into(),
            Self::NextDeal => "next".into(),
            Self::Stop => "stop".into(),
            Self::Sit(seat, name) => format!("sit {} {}", seat.write(), named(name).trim()),
            Self::Robot(seat) => format!("robot {}", seat.write()),
            Self::Rename(name) => format!("name {}", named(name).trim()),
            Self::Pace(pace) => format!("pace {}", pace.write()),
        }
    }
}

/// `seen` is the revision that the person was looking at.
fn decide(
    state: &State,
    person: Person,
    wish: &Wish,
    seen: usize,
    host: &dyn Host,
) -> Result<Happening, Refusal> {
    let deal = &state.current;
    let seat = state.plays_for(person).ok_or_else(refusals::not_seated);
    // What does not change the position, such as a hint or a new name, leaves a page valid.
    let unchanged_since = |revision| match (revision..=state.revision).contains(&seen) {
        true => Ok(()),
        false => Err(refusals::moved_on()),
    };
    match *wish {
        Wish::Sit(seat, _) => {
            may_sit(state, person, seat)?;
            let name = names::given(state, person).map(Name::as_str);
            names::checked(name, neighbours(state, person, seat))?;
            Ok(Happening::Sit { person, seat, name: None, receipt: None })
        }
        Wish::Rename(ref name) => {
            let others = (0..state.people.len()).filter(|&other| other != person);
            let name = names::checked(
                name.as_deref(),
                others.flat_map(|other| names::given(state, other)),
            )?;
            Ok(Happening::Rename { person, name })
        }
        Wish::Act(action) => {
            let next = Move { seat: seat?, action, by: Some(person) };
            deal.check(next).map_err(refusals::illegal)?;
            // A claim names the final result, so it means the same after a robot's card.
            let is_claim = matches!(action, Action::Claim(_));
            if is_claim && !deal.view(None).play().is_some_and(|play| play.dummy_is_shown()) {
                return Err(refusals::claim_before_lead());
            }
            unchanged_since(if is_claim { state.moved_by_hand_at } else { state.moved_at })?;
            Ok(Happening::Act(next))
        }
        Wish::Hint => {
            let (seat, public) = (seat?, deal.view(None));
            let turn = public.turn().ok_or_else(|| refusals::illegal(ActionError::DealOver))?;
            match robots::is_awaited(&public, seat) {
                true => Ok(Happening::AskHint(person)),
                false => Err(refusals::illegal(ActionError::OutOfTurn { turn })),
            }
        }
        Wish::Undo => {
            seat?;
            if deal.is_over() {
                return Err(refusals::illegal(ActionError::DealOver));
            }
            if deal.involves_others(person) {
                return Err(refusals::undo_affects_people());
            }
            unchanged_since(state.moved_by_hand_at)?;
            deal.undo_point(person).map(Happening::Undo).ok_or_else(refusals::nothing_to_undo)
        }
        Wish::NextDeal | Wish::Stop if !deal.is_over() => seat.and(Err(refusals::deal_under_way())),
        Wish::NextDeal => {
            seat.and(unchanged_since(state.moved_at))?;
            if state.current_number() >= MAX_DEALS {
                return Err(refusals::too_many_deals(MAX_DEALS));
            }
            match state.not_ready().any(|other| state.seated[other] != Some(person)) {
                true => Ok(Happening::Ready(person)),
                false => Shuffle::draw(host).map(Happening::Deal),
            }
        }
        Wish::Stop => {
            seat.and(unchanged_since(state.moved_at))?;
            state.sheet.open_rubber().map(|_| Happening::Stop).ok_or_else(refusals::no_rubber)
        }
        Wish::Robot(left) => {
            seat?;
            state.seated[left]
                .map(|_| Happening::Leave(left))
                .ok_or_else(|| refusals::robot_already(left))
        }
        Wish::Pace(pace) => seat.map(|_| Happening::Pace(pace)),
    }
}

fn join(state: &State, seat: Seat, name: Option<&str>, id: &str) -> Result<Happening, Refusal> {
    let person = state.people.len();
    may_sit(state, person, seat)?;
    if person >= MAX_PEOPLE {
        return Err(refusals::too_many_people(MAX_PEOPLE));
    }
    if id.len() < LEAST_RECEIPT {
        return Err(refusals::guessable_id(LEAST_RECEIPT));
    }
    let name = names::checked(name, neighbours(state, person, seat))?;
    Ok(Happening::Sit { person, seat, name, receipt: Some(id.to_owned()) })
}

/// Whether a person, who may be a newcomer, can take a seat from its robot.
pub fn may_sit(state: &State, person: Person, seat: Seat) -> Result<(), Refusal> {
    let held = |other: Seat| state.rubber().any(|deal| deal.holders[other] == Some(person));
    let holder = state.current.holders[seat].filter(|_| !state.current.is_over());
    if state.seated[seat].is_some() {
        Err(refusals::seat_taken(seat))
    } else if let Some(own) = Seat::ALL.into_iter().find(|&other| other != seat && held(other)) {
        Err(refusals::other_seat(own))
    } else if holder.is_some_and(|holder| holder != person) {
        Err(refusals::hand_seen(seat))
    } else {
        Ok(())
    }
}

/// The names that would stand beside a person's on this rubber's sheet.
fn neighbours(state: &State, person: Person, seat: Seat) -> impl Iterator<Item = &Name> {
    let seatings = state.rubber().map(|deal| &deal.holders).chain([&state.seated]);
    seatings
        .flat_map(|people| people.iter())
        .filter_map(move |(other, &who)| who.filter(|&who| other != seat && who != person))
        .filter_map(|who| names::given(state, who))
}
