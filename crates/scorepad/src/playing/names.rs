//! What the four at the table are called.

use stregen_rules::{BySeat, Name, Players, Seat};
use stregen_words::{Lang, game, printable};

use super::{PlayingTable, action::Person, refusals};
use crate::web::Refusal;

/// A person's name or else their direction, or the name of the seat's robot.
pub fn of(state: &PlayingTable, seat: Seat, person: Option<Person>, lang: Lang) -> String {
    let Some(person) = person else { return robot(seat, lang) };
    given(state, person).map_or(game::seat(seat, lang), Name::as_str).to_owned()
}

/// Who sits in a seat now.
pub fn seated(state: &PlayingTable, seat: Seat, lang: Lang) -> String {
    of(state, seat, state.seated[seat], lang)
}

/// Who decides for a seat, which for a robot declarer may be its partner.
pub fn decider(state: &PlayingTable, seat: Seat, lang: Lang) -> String {
    let chair = state.player_of(seat).and_then(|person| state.seat_of(person));
    seated(state, chair.unwrap_or(seat), lang)
}

pub fn players(
    state: &PlayingTable,
    people: BySeat<Option<Person>>,
    lang: Lang,
) -> Option<Players> {
    let [north, east, south, west] =
        Seat::ALL.map(|seat| Name::new(&of(state, seat, people[seat], lang)).ok());
    Players::new([north?, east?, south?, west?]).ok()
}

pub fn given(state: &PlayingTable, person: Person) -> Option<&Name> {
    state.people.get(person)?.name.as_ref()
}

/// A typed name, unless one of `others` has it, or a nameless seat would be called so.
pub fn checked<'a>(
    typed: Option<&str>,
    others: impl IntoIterator<Item = &'a Name>,
) -> Result<Option<String>, Refusal> {
    let Some(typed) = typed.map(str::trim).filter(|typed| !typed.is_empty()) else {
        return Ok(None);
    };
    let name = Name::new(&printable(typed)).map_err(|error| Refusal::bad_names(&error))?;
    let same = |other: &Name| other.identity() == name.identity();
    let reserved = Lang::ALL.into_iter().flat_map(|lang| {
        Seat::ALL
            .into_iter()
            .flat_map(move |seat| [robot(seat, lang), game::seat(seat, lang).into()])
    });
    if others.into_iter().any(same) || reserved.flat_map(|text| Name::new(&text)).any(|n| same(&n))
    {
        return Err(refusals::name_taken(name.as_str()));
    }
    Ok(Some(name.to_string()))
}

fn robot(seat: Seat, lang: Lang) -> String {
    format!("Robot {}", game::seat_letter(seat, lang))
}
