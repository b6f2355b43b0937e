//! What the four at the table are called.

use stregen_rules::{BySeat, Name, Players, Seat};
use stregen_words::{Lang, game, printable, say};

use super::{MAX_PEOPLE, PlayingTable, action::Person, refusals};
use crate::web::Refusal;

/// A person's name, or the name of the seat's robot.
///
/// Someone with no name goes by their direction, unless they have had another, or it is taken.
pub fn of(state: &PlayingTable, seat: Seat, person: Option<Person>, lang: Lang) -> String {
    let Some(person) = person else { return robot(seat, lang) };
    if let Some(name) = given(state, person) {
        return name.to_string();
    }
    let mut sittings = state.sittings.iter().filter(|&&(other, _)| given(state, other).is_none());
    match sittings
        .all(|&(other, at)| if other == person { at == seat } else { at != seat || other > person })
    {
        true => game::seat(seat, lang).to_owned(),
        false => numbered(person, lang),
    }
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
            .chain((0..MAX_PEOPLE).map(move |person| numbered(person, lang)))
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

fn numbered(person: Person, lang: Lang) -> String {
    let number = person + 1;
    say!(lang, "Player {number}", "Spiller {number}")
}
