//! Stopping a rubber early, with its bonuses explained first.

use maud::{Markup, html};
use stregen_rules::{Entry, Length, Side};
use stregen_words::{Lang, say};

use crate::{
    book::{
        Book,
        stale::{self, Clash},
    },
    sheet::{Scored, entry},
    table::{
        Table,
        change::{Form, Proposal, Reading},
    },
    web::{Fields, Refusal, widgets},
};

pub struct Stop;

impl Form for Stop {
    /// The form is its own preview.
    const PREVIEWS: bool = false;

    fn title(&self, _: &Book<Table>, lang: Lang) -> String {
        lang.pick("Stop early?", "Stop før tid?").into()
    }

    fn values(&self, book: &Book<Table>) -> Result<Fields, Refusal> {
        let totals = book.state().sheet().open_rubber().map(|rubber| rubber.totals_if_stopped());
        Ok(Fields::from_iter(totals.map(|it| ("totals", format!("{} – {}", it.ns, it.ew)))))
    }

    fn draw(&self, book: &Book<Table>, shown: &Fields, lang: Lang) -> Result<Markup, Refusal> {
        let sheet = book.state().sheet();
        let rubber = sheet.open_rubber().ok_or_else(stale::already_done)?;
        let is_rubber = sheet.settings().game.rules().length == Length::Rubber;
        Ok(html! {
            p {
                @if rubber.awards_if_stopped().next().is_some() {
                    (lang.pick("An unfinished rubber gives:", "En afbrudt rubber giver:"))
                } @else if is_rubber {
                    (lang.pick(
                        "There is no bonus, since neither side is alone in having a game or a part score.",
                        "Der er ingen præmie, for ingen af siderne er alene om at have en udgang eller en delkontrakt.",
                    ))
                } @else {
                    (lang.pick("Stopping gives no bonus in this game.", "Der er ingen præmie for at stoppe i denne spilform."))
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
            @if shown.has("settle") { input type="hidden" name="settle" value="1"; }
            button.primary data-save { (lang.pick("Stop here", "Stop her")) }
        })
    }

    fn read(&self, book: &Book<Table>, fields: &Fields, _: Lang) -> Result<Reading, Refusal> {
        let (table, seen) = (book.state(), stale::seen(fields, fields));
        let now = fields.get("totals").ok_or_else(stale::already_done)?;
        if let Some(seen) = seen.get("totals").filter(|&seen| seen != now) {
            let what = |lang| say!(lang, "The totals if stopped", "Slutstillingen");
            let clash = |lang| Clash { what: what(lang), saved: now.into(), yours: seen.into() };
            return Err(stale::clashing(|lang| vec![clash(lang)]));
        }
        let settles = fields.has("settle") || !table.sheet().settings().stake.is_zero();
        Ok(Reading::Change(Proposal {
            edits: vec![table.rows.appending(Entry::End)],
            then: settles.then_some("summary"),
            ..Proposal::default()
        }))
    }

    fn is_filled_in(&self, _: &Fields) -> bool {
        false
    }
}
