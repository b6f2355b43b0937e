//! The forms that change a table, and what the sender sees when one is refused.

use maud::{Markup, html};
use stregen_formats::evening::Line;
use stregen_rules::Deal;

use super::{
    Table,
    edit::{Action, Edit},
    pages::{self, pad::Notice},
    writes,
};
use crate::{
    Refusal, Reply,
    journal::Ticket,
    keypad::{Draft, calls},
    reply,
    visit::{Answer, Visit},
};

/// A typed line, or a deal from the keypad.
pub fn enter(visit: &mut Visit, table: &Table) -> Answer {
    let ticket = Ticket::from_fields(&visit.fields)?;
    let line = match sent_line(visit) {
        Ok(line) => line,
        Err(refusal) => return pages::pad::page(visit, table, Some(Notice::Refused(refusal))),
    };
    let auction = calls::read(&visit.fields);
    match writes::enter(visit, table, &ticket, &line, auction.as_ref()) {
        Ok((_, remarks)) if remarks.is_empty() => Ok(home(table)),
        Ok((_, remarks)) => {
            let table = &reopen(visit, table)?;
            pages::pad::page(visit, table, Some(Notice::Remarks(remarks)))
        }
        Err(refusal) => refused(visit, table, &ticket, refusal, Some(&line)),
    }
}

/// Edits that a [`change_form`] carries.
pub fn change(visit: &mut Visit, table: &Table) -> Answer {
    let edits: Vec<Edit> = serde_json::from_str(visit.fields.get("edits").unwrap_or_default())
        .map_err(|error| Refusal::malformed(&error.to_string()))?;
    save(visit, table, &edits)
}

/// Makes the edits that a posted form comes to, if there are any.
pub fn save(visit: &mut Visit, table: &Table, edits: &[Edit]) -> Answer {
    if edits.is_empty() {
        return Ok(home(table));
    }
    let ticket = Ticket::from_fields(&visit.fields)?;
    match writes::change(visit, table, &ticket, edits) {
        Ok(_) => Ok(home(table)),
        Err(refusal) => refused(visit, table, &ticket, refusal, None),
    }
}

pub fn take_back(visit: &mut Visit, table: &Table, action: Action) -> Answer {
    let ticket = Ticket::from_fields(&visit.fields)?;
    match writes::take_back(visit, table, &ticket, &action) {
        Ok(_) => Ok(home(table)),
        Err(refusal) => refused(visit, table, &ticket, refusal, None),
    }
}

/// A form whose `button` makes these edits.
pub fn change_form(table: &Table, ticket: &Ticket, edits: &[Edit], button: Markup) -> Markup {
    html! {
        form method="post" action=(table.path("change")) {
            (ticket.fields())
            input type="hidden" name="edits" value=(writes::fingerprint(edits));
            (button)
        }
    }
}

fn sent_line(visit: &Visit) -> Result<String, Refusal> {
    let fields = &visit.fields;
    if fields.iter().all(|(name, _)| name != "contract") {
        return Ok(fields.get("entry").or(fields.get("line")).unwrap_or_default().to_owned());
    }
    let deal = Draft::finished(fields)?.map_or(Deal::THROWN_IN, Deal::played);
    Ok(Line::Entry(deal.into()).to_string())
}

fn refused(
    visit: &mut Visit,
    table: &Table,
    ticket: &Ticket,
    refusal: Refusal,
    line: Option<&str>,
) -> Answer {
    if refusal.is_conflict() {
        let table = &reopen(visit, table)?;
        return pages::conflict::page(visit, table, ticket.revision, line);
    }
    pages::pad::page(visit, table, Some(Notice::Refused(refusal)))
}

fn reopen(visit: &mut Visit, table: &Table) -> Result<Table, Refusal> {
    Table::open(visit.open(&table.access.secret)?)
}

fn home(table: &Table) -> Reply {
    reply::redirect(&table.access.home())
}
