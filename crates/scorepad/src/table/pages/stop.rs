//! Stopping a rubber early, with its bonuses explained first.

use maud::html;
use stregen_rules::{Entry, Game, Side};

use super::entry;
use crate::{
    journal::Ticket,
    reply,
    table::{Table, forms::change_form},
    visit::{Answer, Visit},
    widgets,
};

pub fn page(visit: &Visit, table: &Table) -> Answer {
    let lang = visit.lang;
    let Some(rubber) = table.sheet.open_rubber() else {
        return Ok(reply::redirect(&table.access.home()));
    };
    let ticket = Ticket::issue(visit, table.ledger.revision())?;
    let body = html! {
        p {
            @match (rubber.awards_if_stopped().next(), table.sheet.settings().game) {
                (Some(_), _) => (lang.pick("An unfinished rubber gives:", "En afbrudt rubber giver:")),
                (None, Game::Rubber) => (lang.pick(
                    "There is no bonus, since neither side is alone in having a game or a part score.",
                    "Der er ingen præmie, for ingen af siderne er alene om at have en udgang eller en delkontrakt.",
                )),
                (None, _) => (lang.pick("Stopping gives no bonus in this game.", "Der er ingen præmie for at stoppe i denne spilform.")),
            }
        }
        (entry::arithmetic(rubber.awards_if_stopped(), lang))
        table.figures {
            thead { tr { td {} th { (lang.pick("Now", "Nu")) } th { (lang.pick("Stopped", "Afbrudt")) } } }
            @for side in Side::ALL {
                tr {
                    th scope="row" { (widgets::pair(rubber.players(), side, lang)) }
                    td { (rubber.totals()[side]) }
                    td { b { (rubber.totals_if_stopped()[side]) } }
                }
            }
        }
        (change_form(table, &ticket, &[table.rows().appending(Entry::End)], html! {
            button.primary data-save { (lang.pick("Stop here", "Stop her")) }
        }))
    };
    Ok(table.page(lang.pick("Stop early?", "Stop før tid?"), body).reply(visit.request))
}
