//! What the sender sees when the sheet has moved on under their entry.

use http::StatusCode;
use maud::html;
use stregen_formats::evening::Line;

use super::{entry, history};
use crate::{
    journal::Ticket,
    table::{Table, writes},
    visit::{Answer, Visit},
};

/// `seen` is the revision that the sender had, and `line` what they tried to add, if anything.
pub fn page(visit: &Visit, table: &Table, seen: usize, line: Option<&str>) -> Answer {
    let lang = visit.lang;
    let ticket = Ticket::issue(visit, table.ledger.revision())?;
    let since = table.ledger.history.get(seen..).unwrap_or_default();
    let body = html! {
        p data-conflict { (lang.pick("This happened since your page was shown:", "Dette er sket, siden din side blev vist:")) }
        (history::list(since, lang))
        @if let Some(line) = line {
            p { (lang.pick("So yours has not been added:", "Derfor er dit ikke skrevet på:")) }
            p.lead {
                @match writes::read_line(table.rows(), line, table.entries().len()) {
                    Ok((Line::Entry(unsaved), _)) => (entry::summary(&unsaved, lang)),
                    _ => (line),
                }
            }
        } @else {
            p { (lang.pick("So your change has not been made. Look at the sheet, and try again.", "Derfor er din ændring ikke gennemført. Se på regnskabet, og prøv igen.")) }
        }
        div.actions {
            a.button.primary href=(table.access.home()) data-leave { (lang.pick("Leave the sheet as it is", "Lad regnskabet stå")) }
            @if let Some(line) = line {
                form method="post" action=(table.path("enter")) data-outbox=(table.access.home()) {
                    (ticket.fields())
                    button name="line" value=(line) data-says=(line) data-add-anyway { (lang.pick("Add mine as well", "Skriv også mit på")) }
                }
            }
        }
        (super::status::strip(table, lang))
    };
    let page = table.page(lang.pick("The sheet has moved on", "Regnskabet er kommet videre"), body);
    Ok(page.status(StatusCode::CONFLICT).reply(visit.request))
}
