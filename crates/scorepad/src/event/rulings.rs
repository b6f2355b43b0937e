//! What the director does about pairs: one comes late, leaves, is fined, or plays a board too early.

use stregen_rules::Side;
use stregen_words::{Phrase, phrase};

use super::{
    Tournament,
    action::{Leaving, MOST_HUNDREDTHS, Slot, TournamentAction},
    pages,
    slot::SlotHistory,
    terms, words, writes,
};
use crate::{
    book::{Book, stale},
    web::{Answer, Fields, Refusal, Reply, Visit},
};

pub fn give(visit: &Visit, book: &mut Book<Tournament>, ruling: &str) -> Answer {
    let sent = &visit.fields;
    match book.commit_form(visit, |book| decide(book.state(), ruling, sent)) {
        Ok(()) => Ok(Reply::Redirect(match early_slot(sent) {
            Some(slot) => book.slot_path(slot),
            None => book.path("rulings"),
        })),
        Err(refusal) => pages::rulings::page(visit, book, Some(&refusal)),
    }
}

fn decide(event: &Tournament, ruling: &str, sent: &Fields) -> Result<TournamentAction, Refusal> {
    let entrant = || {
        let entrant =
            sent.parsed("pair").filter(|pair| (1..=event.movement.entrants()).contains(pair));
        entrant.ok_or_else(|| refused(phrase!("choose who it is", "vælg, hvem det gælder")))
    };
    Ok(match ruling {
        "join" if !event.has_sit_out() => return Err(stale::already_done()),
        "join" => {
            let round = sent.parsed("round").filter(|&round| event.round(round).is_some());
            let place =
                |lang| words::entrant(event.movement.kind(), event.movement.entrants() + 1, lang);
            let name = terms::read_text(sent.get("name"), place)?;
            TournamentAction::Join {
                name,
                round: round.ok_or_else(|| Refusal::malformed("round"))?,
            }
        }
        "leave" if event.leavers.contains_key(&entrant()?) => return Err(stale::already_done()),
        "leave" => TournamentAction::Leave(
            entrant()?,
            Leaving {
                round: sent.parsed("round").unwrap_or(1),
                average_plus: sent.get("opponents") == Some("average-plus"),
                ranked: sent.is_ticked("ranked"),
            },
        ),
        "return" => TournamentAction::Return(entrant()?),
        "fine" => {
            let hundredths = sent
                .get("points")
                .and_then(hundredths)
                .filter(|it| (1..=MOST_HUNDREDTHS).contains(it));
            let cause = phrase!(
                "a fine is a number above 0, such as 2 or 0.5",
                "strafpoint er et tal over 0, fx 2 eller 0,5"
            );
            TournamentAction::Fine {
                entrant: entrant()?,
                hundredths: hundredths.ok_or(refused(cause))?,
            }
        }
        "pardon" => {
            TournamentAction::Pardon { entrant: entrant()?, id: sent.parsed("fine").unwrap_or(0) }
        }
        "early" => early(
            event,
            early_slot(sent).ok_or_else(|| Refusal::malformed("table, round, board"))?,
        )?,
        _ => return Err(Refusal::not_found()),
    })
}

fn early_slot(sent: &Fields) -> Option<Slot> {
    writes::slot_at(sent.parsed("table")?, sent)
}

fn early(event: &Tournament, slot: Slot) -> Result<TournamentAction, Refusal> {
    let Slot { round, table, board } = slot;
    let sitting = event.sittings_at(table).find(|&(number, _)| number == round);
    let (_, sitting) = sitting.ok_or_else(|| {
        refused(phrase!(
            "table {table} does not play in round {round}",
            "bord {table} spiller ikke i runde {round}"
        ))
    })?;
    let mut records = event.records().filter(|record| record.slot.board == board);
    if records.clone().next().is_none() {
        return Err(refused(phrase!(
            "the event has no board {board}",
            "turneringen har intet spil {board}"
        )));
    }
    let sides = |record: &SlotHistory| {
        Side::ALL.map(|side| record.side_of(sitting.entrants[side]).is_some())
    };
    if let Some(record) = records.find(|record| {
        sides(record) == [true; 2] || sides(record).contains(&true) && !record.is_missing()
    }) {
        let Slot { round, table, .. } = record.slot;
        return Err(refused(phrase!(
            "board {board} is scored for them at table {table} in round {round}; enter or correct it there",
            "spil {board} tæller for dem ved bord {table} i runde {round}; tast eller ret det dér"
        )));
    }
    Ok(TournamentAction::Early(slot))
}

/// With a comma or a full stop.
fn hundredths(text: &str) -> Option<i64> {
    let figure: f64 = text.replace(',', ".").parse().ok()?;
    Some((figure * 100.0).round() as i64)
}

fn refused(cause: Phrase) -> Refusal {
    Refusal::invalid("bad-ruling", cause)
}
