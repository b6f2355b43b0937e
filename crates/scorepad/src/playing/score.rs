//! The finished deals as an ordinary table, which has the sheet, the summary and the exports.

use std::collections::BTreeMap;

use stregen_formats::{
    evening::{self, Format},
    record::{self, Notation, Record},
};
use stregen_rules::{BySeat, Entry, Evening, Players, Side};
use stregen_words::{Lang, game, say};

use super::{Sitting, dealt::Dealt, names, state::State};
use crate::{
    Refusal, reply,
    table::{
        self, Table,
        edit::Edit,
        export,
        ledger::{Ledger, Rows, Step, StepKind},
    },
    visit::{Access, Answer, Visit},
    widgets,
};

/// The table is read-only, since no key of a playing table has the keeper's role.
pub fn table(sitting: &Sitting, lang: Lang) -> Result<Table, Refusal> {
    let Sitting { access, state, .. } = sitting;
    let mut ledger = Ledger::default();
    ledger.rows = Rows::default().edited(&Edit::building(evening(state, lang), |_| None))?;
    // The length of the history is the revision that keeps the pages live.
    let step = || Step { at: state.begun.clone(), kind: StepKind::Change, edits: Vec::new() };
    ledger.history.resize_with(state.revision, step);
    let (secret, role) = (access.secret.clone(), access.role.clone());
    let access = Access { book: access.book.clone(), secret, role };
    Ok(Table { access, sheet: ledger.rows.sheet()?, ledger })
}

/// The finished deals as a file. In PBN and LIN the field `deal` picks one of them.
pub fn download(visit: &Visit, sitting: &Sitting, extension: &str) -> Answer {
    let table = table(sitting, visit.lang)?;
    let (format, notation) = match extension {
        "pbn" => (Format::Pbn, Notation::Pbn),
        "lin" => (Format::Lin, Notation::Lin),
        _ => return export::download(visit, &table, extension),
    };
    let finished = table::deals(&table.sheet).zip(sitting.state.deals());
    let cards: BTreeMap<_, _> =
        finished.map(|((.., deal), dealt)| (deal.entry(), record(dealt))).collect();
    let write = |format| {
        let written = evening::export(format, &table.rows().evening, |at| cards.get(&at));
        written.map(|(text, _)| text).map_err(|errors| Refusal::bad_file(&errors))
    };
    let title = table.title(visit.lang);
    let Some(number) = visit.fields.get("deal") else {
        return Ok(reply::download(title, extension, reply::TEXT, write(format)?));
    };
    // A record takes its board and the state of the rubber from the deals before it.
    let number = number.parse().ok().filter(|number| (1..=cards.len()).contains(number));
    let number = number.ok_or_else(Refusal::not_found)?;
    let (records, _) = record::read_all(write(Format::Pbn)?.as_bytes())
        .map_err(|errors| Refusal::bad_file(&errors))?;
    let one = record::to_string(records.get(number - 1..number).unwrap_or_default(), notation);
    Ok(reply::download(&format!("{title} {number}"), extension, reply::TEXT, one))
}

fn record(dealt: &Dealt) -> Record {
    let view = dealt.view(None);
    Record::of_cards(*view.hands(), Some(view.auction().clone()), view.play().cloned())
}

/// `Rubber bridge on screen · 2026-03-06 · Robot N & Anna 620, Robot E & Robot W 100`.
pub fn headline(state: &State, lang: Lang) -> String {
    let form = game::game(state.agreed.settings.game, lang);
    let title = state.agreed.title.clone();
    let title = title.unwrap_or_else(|| say!(lang, "{form} on screen", "{form} på skærmen"));
    let date = state.begun.split('T').next().unwrap_or_default();
    let players = names::players(state, state.seated, lang);
    let total = |side| {
        format!("{} {}", widgets::pair(players.as_ref(), side, lang), state.sheet.totals()[side])
    };
    format!("{title} · {date} · {}", Side::ALL.map(total).join(", "))
}

fn evening(state: &State, lang: Lang) -> Evening {
    let mut evening = state.agreed.clone();
    let deals: Vec<_> = state.deals().collect();
    let mut seating = None;
    for rubber in deals.chunk_by(|_, next| !next.opens_rubber) {
        let players = credited(state, rubber, lang);
        if players != seating {
            evening.entries.extend(players.clone().map(Entry::Players));
            seating = players;
        }
        for deal in rubber {
            evening.entries.extend(deal.result().map(Entry::from));
            evening.entries.extend(deal.stopped.then_some(Entry::End));
        }
    }
    evening
}

/// A seat's rubber counts for the last person who held its cards, or else for its robot.
fn credited(state: &State, rubber: &[&Dealt], lang: Lang) -> Option<Players> {
    let last_holder = |seat| rubber.iter().rev().find_map(|deal| deal.holders[seat]);
    names::players(state, BySeat::from_fn(last_holder), lang)
}

#[cfg(test)]
mod tests {
    use stregen_formats::evening::log;
    use stregen_rules::{Seat, Tricks};

    use super::*;
    use crate::{journal, playing::happening::Pace, store::Book};

    /// The file has every kind of event, and never changes: what was once stored must open for good.
    #[test]
    fn a_table_in_format_1_opens_whole() {
        let events = include_str!("fixtures/format-1.jsonl").lines().map(str::to_owned).collect();
        let book = Book { id: 1, kind: crate::playing::KIND.into(), keys: Vec::new(), events };
        let state = State::fold(journal::read(&book).unwrap()).unwrap();

        let log = log::write(&evening(&state, Lang::English));
        let expected = [
            "title: Friday",
            "scale: old",
            "dealer: S",
            "players: Robot N, Robot E, Anna, Robot W",
            "S 2SXX +2 honours 150 S",
            "end",
            "players: Robot N, Robot E, Anna, Børge",
        ];
        assert_eq!(log.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>(), expected);
        assert_eq!(state.deal(1).unwrap().best_play.map(Tricks::get), Some(10));
        assert_eq!((state.pace, state.seated.0), (Pace::Slow, [None, None, Some(0), None]));
        let view = state.view(Some(0));
        assert_eq!(view.held(Seat::South).to_string(), "K54.Q43.A543.Q54");
        assert_eq!((view.auction().calls().len(), view.turn()), (2, Some(Seat::East)));
    }
}
