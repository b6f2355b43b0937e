//! The ways that a table changes. The forms and the API both come through here.

use serde::de::IgnoredAny;
use stregen_formats::{
    diagnostic::Diagnostics,
    evening::{Line, Setting, log},
    record::{self, Notation, Record},
};
use stregen_rules::{
    Entry,
    cards::{Auction, Hands},
};
use stregen_words::phrase;

use super::{
    Table,
    edit::{Action, Edit, Row, Term},
    ledger::{Ledger, Rows},
};
use crate::{
    Refusal,
    journal::{self, Ticket},
    keypad::calls,
    store::StoreError,
    visit::Visit,
};

/// Adds one line of a log, and keeps with it an auction that led to it.
///
/// Gives the revision, and any warnings about how the line was read.
pub fn enter(
    visit: &mut Visit,
    table: &Table,
    ticket: &Ticket,
    text: &str,
    auction: Option<&Auction>,
) -> Result<(usize, Diagnostics), Refusal> {
    let mut remarks = Diagnostics::default();
    let revision = commit(visit, table, ticket, text.trim(), |ledger| {
        let line;
        (line, remarks) = read_line(&ledger.rows, text, ledger.rows.entries().len())?;
        let edit = match line {
            Line::Entry(entry) => {
                let cards = auction.and_then(|auction| record_of(auction, &entry));
                ledger.rows.appending(Row { entry, cards })
            }
            Line::Setting(setting) => agreeing(&ledger.rows, setting)?,
        };
        checked(ledger, vec![edit])
    })?;
    Ok((revision, remarks))
}

/// Makes some edits as one step.
pub fn change(
    visit: &mut Visit,
    table: &Table,
    ticket: &Ticket,
    edits: &[Edit],
) -> Result<usize, Refusal> {
    commit(visit, table, ticket, &fingerprint(edits), |ledger| checked(ledger, edits.to_vec()))
}

/// Undoes or redoes one step.
pub fn take_back(
    visit: &mut Visit,
    table: &Table,
    ticket: &Ticket,
    action: &Action,
) -> Result<usize, Refusal> {
    let is_undo = matches!(action, Action::Undo);
    commit(
        visit,
        table,
        ticket,
        if is_undo { "(undo)" } else { "(redo)" },
        |ledger| match is_undo {
            true if !ledger.can_undo() => Err(Refusal::invalid(
                "nothing-to-undo",
                phrase!("there is nothing to undo", "der er intet at fortryde"),
            )),
            false if !ledger.can_redo() => Err(Refusal::invalid(
                "nothing-to-redo",
                phrase!("there is nothing to redo", "der er intet at gendanne"),
            )),
            _ => Ok(action.clone()),
        },
    )
}

/// Reads a line that is to stand at `at`, where names mean the players who were seated then.
pub fn read_line(rows: &Rows, text: &str, at: usize) -> Result<(Line, Diagnostics), Refusal> {
    let players = rows.entries().iter().take(at).rev().find_map(|entry| match entry {
        Entry::Players(players) => Some(players),
        _ => None,
    });
    match log::read_line(text.trim(), &rows.evening.settings, players) {
        Ok((Some(line), remarks)) => Ok((line, remarks)),
        Ok((None, _)) => Err(Refusal::invalid(
            "bad-line",
            phrase!(
                "the line has nothing in it; a deal is written like `N 4S =`",
                "linjen er tom; et spil skrives som `N 4S =`"
            ),
        )),
        Err(errors) => Err(Refusal::bad_line(&errors)),
    }
}

/// The edits as they are stored, which is also how a form carries them.
pub fn fingerprint(edits: &[Edit]) -> String {
    serde_json::to_string(edits).unwrap_or_default()
}

fn commit(
    visit: &mut Visit,
    table: &Table,
    ticket: &Ticket,
    asked: &str,
    mut decide: impl FnMut(&Ledger) -> Result<Action, Refusal>,
) -> Result<usize, Refusal> {
    journal::commit::<IgnoredAny, _>(visit, &table.access.secret, ticket, asked, |_, events| {
        // The ledger was folded before these events were read, so both must be at the ticket's revision.
        if events.len() != ticket.revision || table.ledger.revision() != ticket.revision {
            return Err(StoreError::Moved.into());
        }
        decide(&table.ledger)
    })
}

fn record_of(auction: &Auction, entry: &Entry) -> Option<String> {
    matches!(entry, Entry::Deal(deal) if calls::led_to(auction, deal)).then(|| {
        let record = Record::of_cards(Hands::default(), Some(auction.clone()), None);
        record::to_string(&[record], Notation::Pbn)
    })
}

fn checked(ledger: &Ledger, edits: Vec<Edit>) -> Result<Action, Refusal> {
    ledger.rows.edited(&edits)?.sheet()?;
    Ok(Action::Change(edits))
}

fn agreeing(rows: &Rows, setting: Setting) -> Result<Edit, Refusal> {
    let has_deal = rows.entries().iter().any(|entry| matches!(entry, Entry::Deal(_)));
    if has_deal && setting.before_first_deal() {
        let name = setting.name();
        let message = phrase!(
            "`{name}` is agreed before the first deal; to score the whole evening anew, use the settings in the menu",
            "`{name}` aftales før første spil; brug menuens indstillinger for at regne hele aftenen om"
        );
        return Err(Refusal::invalid("bad-line", message));
    }
    let mut evening = rows.evening.clone();
    setting.apply(&mut evening);
    Ok(Edit::Agree(Term::all_of(&evening)))
}
