//! A playing table's pages. They draw cards from a [`SeatView`](stregen_rules::table::SeatView) alone.

pub mod bidding;
pub mod claim;
pub mod menu;
pub mod result;
pub mod seats;
pub mod system;

mod felt;
mod hand;
mod play;

use http::header::REFRESH;
use maud::{Markup, html};

use super::{Role, Sitting, robots};
use crate::{
    Refusal,
    journal::Ticket,
    page::Page,
    reply,
    visit::{self, Answer, Visit},
};

/// The query that has the table reload by itself, for a browser without the script.
pub const RELOADING: (&str, &str) = ("reload", "1");

/// The page that a key opens: the deal under way, or its result.
pub fn home(visit: &Visit, sitting: &Sitting, refusal: Option<&Refusal>) -> Answer {
    if sitting.role == Role::Invited {
        return seats::welcome(visit, sitting, refusal);
    }
    let (state, view) = (&sitting.state, sitting.view());
    let forms = Forms::new(visit, sitting)?;
    let (page, has_turn) = if state.current.is_over() {
        (result::latest(visit, &forms, refusal)?, result::may_go_on(sitting))
    } else {
        let is_awaited = view.seat().is_some_and(|seat| robots::is_awaited(&view, seat));
        (felt::page(visit, &forms, &view, refusal), is_awaited && sitting.hint() != Some(None))
    };
    let page = live(page.menu(sitting.path("menu")), sitting);
    let mut reply = answering(page, refusal).reply(visit.request);
    if !has_turn && visit.fields.get(RELOADING.0).is_some() {
        reply::set(&mut reply, REFRESH, "2");
    }
    Ok(reply)
}

/// Gives a page the status of the refusal that it shows.
pub fn answering(page: Page, refusal: Option<&Refusal>) -> Page {
    page.status(refusal.map_or(http::StatusCode::OK, Refusal::status))
}

fn live(page: Page, sitting: &Sitting) -> Page {
    page.live(&sitting.access.secret, sitting.state.revision)
}

/// Without the script nothing tells a page that others have moved.
fn follow_link(visit: &Visit, sitting: &Sitting) -> Markup {
    html! {
        @if visit.fields.get(RELOADING.0).is_none() {
            noscript {
                a.button href=(visit::address(&sitting.access.home(), [RELOADING])) data-follow {
                    (visit.lang.pick("Follow the play", "Følg spillet"))
                }
            }
        }
    }
}

/// Makes the forms of one page.
struct Forms<'a> {
    sitting: &'a Sitting,
    ticket: Ticket,
}

impl<'a> Forms<'a> {
    fn new(visit: &Visit, sitting: &'a Sitting) -> Result<Self, Refusal> {
        Ok(Self { sitting, ticket: Ticket::issue(visit, sitting.state.revision)? })
    }

    /// A form for calls or cards. The script keeps one that cannot be sent, and sends it later.
    fn actions(&self, buttons: Markup) -> Markup {
        html! {
            form method="post" action=(self.sitting.path("actions")) data-outbox=(self.sitting.access.home()) {
                (self.ticket.fields()) (buttons)
            }
        }
    }

    fn to(&self, route: &str, content: Markup) -> Markup {
        html! {
            form method="post" action=(self.sitting.path(route)) { (self.ticket.fields()) (content) }
        }
    }
}
