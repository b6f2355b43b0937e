//! The forms that change an event.
//!
//! All tables write to one book, so an old revision is the rule. It matters only where the very
//! slot that is written has changed since.

use stregen_formats::event::outcome;
use stregen_rules::comparison::Outcome;
use stregen_words::phrase;

use super::{
    Event,
    action::{Action, Named, Score, Showing, Slot},
    pages, role,
    session::{Record, Session},
    terms,
};
use crate::{
    Refusal,
    journal::{self, Ticket},
    keypad::Draft,
    reply,
    store::StoreError,
    visit::{Answer, Fields, Visit},
};

/// A table's result, from the keypad.
pub fn enter(visit: &mut Visit, event: &Event, table: u32) -> Answer {
    let slot = slot_at(table, &visit.fields).ok_or_else(|| Refusal::malformed("round, board"))?;
    let played = Draft::finished(&visit.fields)?;
    let score = Score::Deal(played.and_then(|played| played.with_honours(None).ok()));
    let action = Action::Enter { slot, score: score.clone() };
    let saved = commit(visit, event, &action, |session, seen| {
        let record = session.record(slot).ok_or_else(Refusal::not_found)?;
        role::table_may_write(session, record)?;
        unchanged(record, seen)
    });
    match saved {
        Ok(()) => Ok(event.go_home()),
        Err(refusal) => {
            let event = reopen(visit, event)?;
            pages::table::refused(visit, &event, slot, &score, &refusal)
        }
    }
}

/// The slot that a table's form or address names.
pub fn slot_at(table: u32, fields: &Fields) -> Option<Slot> {
    let board = fields.parsed::<u32>("board")?.try_into().ok()?;
    Some(Slot { round: fields.parsed("round")?, table, board })
}

/// A table goes on from the round that its form names. Two phones that both ask move it once.
pub fn close_round(visit: &mut Visit, event: &Event, table: u32) -> Answer {
    let round: u32 = required(&visit.fields, "round")?;
    let action = Action::Move { table, round: round.saturating_add(1) };
    let still_there = |session: &Session, _| match session.round_at(table) == Some(round) {
        true => Ok(()),
        false => Err(StoreError::Moved.into()),
    };
    match commit(visit, event, &action, still_there) {
        Err(refusal) if !refusal.is_conflict() => Err(refusal),
        _ => Ok(event.go_home()),
    }
}

/// The organiser's result for a slot.
pub fn decide(visit: &mut Visit, event: &Event, slot: Slot) -> Answer {
    let saved = read_decision(&visit.fields, slot).and_then(|action| {
        commit(visit, event, &action, |session, seen| {
            unchanged(session.record(slot).ok_or_else(Refusal::not_found)?, seen)
        })
    });
    match saved {
        Ok(()) => Ok(reply::redirect(&event.board_path(slot.board))),
        Err(refusal) => {
            let event = reopen(visit, event)?;
            pages::correct::page(visit, &event, slot, Some(&refusal))
        }
    }
}

/// The organiser puts a table in a round.
pub fn move_table(visit: &mut Visit, event: &Event, table: u32) -> Answer {
    let round = required(&visit.fields, "round")?;
    if !event.session.sittings_at(table).any(|(played, _)| played == round) {
        return Err(Refusal::not_found());
    }
    set(visit, event, &Action::Move { table, round })
}

pub fn agree(visit: &mut Visit, event: &Event) -> Answer {
    match terms::read(&visit.fields, &event.session.movement) {
        Ok(terms) => set(visit, event, &Action::Agree(terms)),
        Err(refusal) => pages::desk::names(visit, event, Some(&refusal)),
    }
}

pub fn show(visit: &mut Visit, event: &Event) -> Answer {
    let showing = visit.fields.get("showing").and_then(Showing::named);
    set(visit, event, &Action::Show(showing.ok_or_else(|| Refusal::malformed("showing"))?))
}

/// A step that the organiser may take whatever has happened meanwhile.
pub fn set(visit: &mut Visit, event: &Event, action: &Action) -> Answer {
    commit(visit, event, action, |_, _| Ok(()))?;
    Ok(event.go_home())
}

/// Stores the action if `allow` does, given the event and the revision that the sender saw.
fn commit(
    visit: &mut Visit,
    event: &Event,
    action: &Action,
    allow: impl Fn(&Session, usize) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let ticket = Ticket::from_fields(&visit.fields)?;
    let asked = serde_json::to_string(action).unwrap_or_default();
    journal::commit(visit, &event.access.secret, &ticket, &asked, |_, steps| {
        allow(&Session::fold(steps)?, ticket.revision).map(|()| action.clone())
    })
    .map(drop)
}

fn unchanged(record: &Record, seen: usize) -> Result<(), Refusal> {
    if record.revision() <= seen {
        return Ok(());
    }
    let board = record.slot.board;
    let cause = phrase!(
        "the result on board {board} has changed meanwhile, so yours was not saved",
        "resultatet på spil {board} er ændret i mellemtiden, så dit blev ikke gemt"
    );
    Err(Refusal::new(http::StatusCode::CONFLICT, "old-revision", cause))
}

fn read_decision(fields: &Fields, slot: Slot) -> Result<Action, Refusal> {
    let field = |name| fields.get(name).unwrap_or_default();
    let ruling = |cell: &str| match outcome::read(cell) {
        Ok(Outcome::Bye) => Err(Refusal::invalid(
            "bad-score",
            phrase!(
                "two pairs were to meet here, so it is no bye; mark the board as not played",
                "her skulle to par mødes, så der er ingen oversidder; markér spillet som ikke spillet"
            ),
        )),
        Ok(outcome) => Ok(Some(Score::Ruling(outcome))),
        Err(cause) => Err(Refusal::invalid("bad-score", cause)),
    };
    let score = match field("decision") {
        "deal" => Some(Score::Deal(Draft::finished(fields)?)),
        "averages" => ruling(&format!("{}/{}", field("ns"), field("ew")))?,
        "written" => ruling(field("score"))?,
        "not-played" => Some(Score::Ruling(Outcome::NotPlayed)),
        "remove" => None,
        "switch" => return Ok(Action::Switch { slot, switched: true }),
        "switch-back" => return Ok(Action::Switch { slot, switched: false }),
        _ => return Err(Refusal::malformed("decision")),
    };
    Ok(Action::Decide { slot, score })
}

fn required(fields: &Fields, name: &str) -> Result<u32, Refusal> {
    fields.parsed(name).ok_or_else(|| Refusal::malformed(name))
}

fn reopen(visit: &mut Visit, event: &Event) -> Result<Event, Refusal> {
    Event::open(visit.open(&event.access.secret)?)
}
