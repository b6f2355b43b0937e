//! Someone comes late or leaves early. The rounds that are played stand, and the rest are planned anew.

use maud::html;
use stregen_rules::{
    Name, Present, Seat, Side,
    party::{self, GUESTS, Round},
};
use stregen_words::{phrase, say};

use super::{
    Party,
    state::{Guest, MOST_GUESTS, MOST_ROUNDS, PartyAction, Plan},
};
use crate::{
    book::{
        Book, keys,
        stale::{self, Merged},
    },
    sheet::names,
    web::{Answer, Fields, Refusal, Reply, Visit, widgets},
};

pub fn page(visit: &Visit, book: &Book<Party>, refusal: Option<&Refusal>) -> Answer {
    let (lang, party, values) = (visit.lang, book.state(), values(book.state()));
    let shown = Merged::of(&visit.fields, &values).fields;
    // The pad cannot see whether a round with no results has been dealt.
    let (first, second) = (party.begun() + 1, party.begun() + 2);
    let starts = [
        (first.to_string(), say!(lang, "Round {first}", "Runde {first}")),
        (
            second.to_string(),
            say!(
                lang,
                "Round {second}, as round {first} is under way",
                "Runde {second}, for runde {first} er i gang"
            ),
        ),
    ];
    let content = html! {
        (stale::seen_field(&values))
        (widgets::field(lang.pick("Someone who has just come", "En, der lige er kommet"), "new", shown.get("new"), 10 * Name::MAX_CHARS))
        fieldset.guests {
            legend { (lang.pick("Untick those who leave", "Fjern fluebenet ved dem, der går")) }
            @for number in 1..=party.guests.len() {
                @let (here, name) = (format!("here-{number}"), format!("name-{number}"));
                (widgets::tick(lang.pick("Here", "Her"), &here, shown.is_ticked(&here)))
                input name=(name) value=[shown.get(&name)] maxlength=(Name::MAX_CHARS) autocomplete="off" aria-label=(say!(lang, "Name {number}", "Navn {number}"));
            }
        }
        @if party.current().is_some_and(|round| round < party.begun()) {
            p { (say!(lang, "A round is under way, so the new seats are from round {first}.", "En runde er i gang, så de nye pladser gælder fra runde {first}.")) }
        } @else if party.begun() < party.rounds.len() {
            (widgets::choice(lang.pick("New seats from", "Nye pladser fra"), "from", shown.get("from").unwrap_or(&first.to_string()), starts))
        }
        (widgets::number(lang.pick("Rounds in all", "Runder i alt"), "rounds", shown.get("rounds"), 1..=MOST_ROUNDS))
        button.primary data-save { (lang.pick("Save", "Gem")) }
    };
    Ok(book
        .page(lang.pick("Who is here?", "Hvem er her?"), book.form(visit, "guests", content)?)
        .refused(refusal)
        .into())
}

pub fn save(visit: &Visit, book: &mut Book<Party>) -> Answer {
    let saved = book.commit_form(visit, |book| {
        let (party, values) = (book.state(), values(book.state()));
        let merged = Merged::of(&visit.fields, &values);
        merged.check(&values, |name, value, lang| {
            (
                lang.pick(
                    if name == "rounds" { "Rounds" } else { "Name" },
                    if name == "rounds" { "Runder" } else { "Navn" },
                )
                .into(),
                value.into(),
            )
        })?;
        let guests = read_guests(&merged.fields, party.guests.len())?;
        check_renaming(party, &guests)?;
        let length = read_length(&merged.fields)?.max(party.begun());
        let is_same = guests
            .iter()
            .map(|guest| guest.present)
            .eq(party.guests.iter().map(|guest| guest.present));
        let wanted =
            merged.fields.parsed::<usize>("from").unwrap_or(0).saturating_sub(1).max(party.begun());
        // A mended name, or an earlier end, moves nobody.
        let from =
            if is_same { party.rounds.len() } else { wanted.min(party.rounds.len()) }.min(length);
        let is_seated_later = party.is_progressive && from == party.rounds.len();
        let rounds = if is_seated_later {
            Vec::new()
        } else {
            seating(visit, party, &guests, from, length)?
        };
        Ok(PartyAction::Plan(Plan::new(guests, length, from, rounds)))
    });
    match saved {
        Ok(()) => Ok(Reply::Redirect(book.home())),
        Err(refusal) => page(visit, book, Some(&refusal)),
    }
}

/// A spelling may be mended, but taking another guest's name would take their points.
fn check_renaming(party: &Party, guests: &[Guest]) -> Result<(), Refusal> {
    let was_anothers = |(at, guest): &(usize, &Guest)| {
        party.guests.iter().position(|old| old.name.is(&guest.name)).is_some_and(|old| old != *at)
    };
    let Some((_, Guest { name, .. })) =
        guests.iter().enumerate().find(was_anothers).filter(|_| party.begun() > 0)
    else {
        return Ok(());
    };
    let message = phrase!(
        "{name} is another guest's name, and the points would change hands; only mend spellings here",
        "{name} er en anden gæsts navn, så pointene ville skifte ejer; ret kun stavefejl her"
    );
    Err(Refusal::invalid("bad-names", message))
}

/// The rounds from this index on, as far as they can be seated now.
pub fn seating(
    visit: &Visit,
    party: &Party,
    guests: &[Guest],
    from: usize,
    length: usize,
) -> Result<Vec<Round>, Refusal> {
    let (played, left) = (&party.rounds[..from], length.saturating_sub(from));
    let present: Vec<_> = (0..guests.len()).filter(|&guest| guests[guest].present).collect();
    let Some(last) = from.checked_sub(1).filter(|_| party.is_progressive && left > 0) else {
        let rounds = if party.is_progressive { left.min(1) } else { left };
        // With nothing played and nobody gone, the full plan is still open.
        let whole = party::plan(guests.len(), Some(rounds))
            .ok()
            .filter(|_| from == 0 && present.len() == guests.len());
        return Ok(whole.unwrap_or_else(|| party::replan(played, &present, rounds)));
    };
    let cuts = keys::random::<8>(visit.host)?.map(|byte| Side::ALL[usize::from(byte % 2)]);
    let winners = party
        .places(last)
        .zip(cuts)
        .map(|(place, cut)| party.result(place).and_then(|totals| totals.leader()).unwrap_or(cut));
    Ok(vec![party::progress(played, &Vec::from_iter(winners), &present)])
}

/// Refuses a result that was typed for other players than now sit there.
pub fn check_seating(party: &Party, round: usize, seen: usize) -> Result<(), Refusal> {
    if party.seated_at(round) <= seen {
        return Ok(());
    }
    let message = phrase!(
        "this round has been seated anew while you had the page open; check the names, and save again",
        "der er sat nye pladser i denne runde, mens du havde siden åben; se navnene efter, og gem igen"
    );
    Err(Refusal::new(http::StatusCode::CONFLICT, "old-revision", message))
}

pub fn read_length(fields: &Fields) -> Result<usize, Refusal> {
    let message = phrase!(
        "a party has 1 to {MOST_ROUNDS} rounds",
        "et selskab har 1 til {MOST_ROUNDS} runder"
    );
    let length =
        fields.parsed("rounds").filter(|length| (1..=MOST_ROUNDS as usize).contains(length));
    length.ok_or(Refusal::invalid("bad-party", message))
}

fn values(party: &Party) -> Fields {
    let mut values = Fields::from_iter([("rounds", party.length.to_string())]);
    for (number, guest) in (1..).zip(&party.guests) {
        values.set(&format!("here-{number}"), widgets::tick_value(guest.present));
        values.set(&format!("name-{number}"), guest.name.as_str());
    }
    values
}

fn read_guests(fields: &Fields, known: usize) -> Result<Vec<Guest>, Refusal> {
    let guest = |number: usize| {
        let name = names::read_name(fields.get(&format!("name-{number}")).unwrap_or_default())?;
        Ok(Guest { name, present: fields.is_ticked(&format!("here-{number}")) })
    };
    let mut guests = (1..=known).map(guest).collect::<Result<Vec<_>, Refusal>>()?;
    guests.extend(
        names::read_list(fields.get("new").unwrap_or_default())?
            .into_iter()
            .map(|name| Guest { name, present: true }),
    );
    Present::new(guests.iter().map(|guest| guest.name.clone()).collect())
        .map_err(|error| Refusal::bad_names(&error))?;
    let (present, fewest, most) =
        (guests.iter().filter(|guest| guest.present).count(), Seat::ALL.len(), *GUESTS.end());
    if !(fewest..=most).contains(&present) || guests.len() > MOST_GUESTS {
        let message = phrase!(
            "{fewest} to {most} can play at once; to stop here, lower the number of rounds",
            "{fewest} til {most} kan spille ad gangen; vil I stoppe her, så sæt antallet af runder ned"
        );
        return Err(Refusal::invalid("bad-party", message));
    }
    Ok(guests)
}
