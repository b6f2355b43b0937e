//! Points above the line that the table agrees on.

use maud::html;
use stregen_rules::{Adjustment, Entry, Side};
use stregen_words::{phrase, printable};

use super::preview;
use crate::{
    Refusal, keypad,
    table::Table,
    visit::{Answer, Fields, Visit},
    widgets,
};

const MAX_REASON_CHARS: usize = 200;

pub fn page(visit: &Visit, table: &Table) -> Answer {
    let (lang, fields) = (visit.lang, &visit.fields);
    let problem = match fields.get("side").map(|_| filled_in(fields)) {
        Some(Ok(adjustment)) => {
            return preview::page(
                visit,
                table,
                vec![table.rows().appending(Entry::Adjustment(adjustment))],
            );
        }
        Some(Err(refusal)) => Some(refusal),
        None => None,
    };
    let sides = ["NS", "EW"]
        .into_iter()
        .zip(Side::ALL.map(|side| widgets::pair(table.sheet.players(), side, lang)));
    let body = html! {
        @if let Some(problem) = &problem { (widgets::problem(problem, lang)) }
        form action=(table.path("adjust")) {
            (widgets::choice(lang.pick("Points above the line to", "Point over stregen til"), "side", fields.get("side").unwrap_or("NS"), sides))
            label.field {
                span { (lang.pick("Points", "Point")) }
                input type="number" name="points" min="1" max=(Adjustment::MAX_POINTS) required value=[fields.get("points")];
            }
            (widgets::field(lang.pick("Reason", "Grund"), "reason", fields.get("reason"), MAX_REASON_CHARS))
            button.primary data-preview { (lang.pick("See the effect", "Se virkningen")) }
        }
    };
    Ok(table.page(lang.pick("Adjust the score", "Justér regnskabet"), body).reply(visit.request))
}

fn filled_in(fields: &Fields) -> Result<Adjustment, Refusal> {
    let side = fields
        .get("side")
        .and_then(keypad::parse_party)
        .ok_or_else(|| Refusal::malformed("side"))?;
    let reason: String = printable(fields.get("reason").unwrap_or_default())
        .chars()
        .take(MAX_REASON_CHARS)
        .collect();
    let adjustment = fields
        .parsed("points")
        .and_then(|points| Adjustment::new(side.side(), points, &reason).ok());
    adjustment.ok_or_else(|| {
        let most = Adjustment::MAX_POINTS;
        Refusal::invalid(
            "bad-points",
            phrase!("an adjustment is 1 to {most} points", "en justering er på 1 til {most} point"),
        )
    })
}
