//! A change to the evening, and all that follows from it, before it is saved.

use maud::{Markup, html};
use stregen_formats::diagnostic::Diagnostics;
use stregen_rules::{Entry, Sheet, Side};
use stregen_words::{Lang, game, say};

use super::{entry, history, news};
use crate::{
    journal::Ticket,
    table::{
        self, Table,
        edit::Edit,
        effect::{Effect, Ripple},
        forms::change_form,
    },
    visit::{Answer, Visit},
    widgets,
};

const RIPPLES_SHOWN: usize = 40;

pub fn page(visit: &Visit, table: &Table, edits: Vec<Edit>) -> Answer {
    with_remarks(visit, table, edits, &Diagnostics::default())
}

/// The preview of a typed line, with what its reader had to say.
pub fn with_remarks(
    visit: &Visit,
    table: &Table,
    edits: Vec<Edit>,
    remarks: &Diagnostics,
) -> Answer {
    let lang = visit.lang;
    let asked = edits.len();
    let effect = Effect::of(table, edits)?;
    let ticket = Ticket::issue(visit, table.ledger.revision())?;
    let save = match effect.stops {
        0 => lang.pick("Save", "Gem"),
        _ => lang.pick("Save, and stop that rubber there", "Gem, og afbryd den rubber dér"),
    };
    let body = html! {
        ul.remarks {
            @for edit in &effect.edits[..asked] { li { (proposed(table, edit, lang)) } }
        }
        (widgets::remarks(remarks, lang))
        (totals(&table.sheet, &effect.sheet, lang))
        @if effect.stops > 0 {
            p.notice data-stops { (lang.pick(
                "The players would then change seats in the middle of a rubber. It can be stopped at that point, with any bonuses for an unfinished rubber; the totals here count on that.",
                "Spillerne ville så skifte plads midt i en rubber. Den kan afbrydes dér, med eventuelle præmier for en afbrudt rubber; det er regnet med i tallene her.",
            )) }
        }
        @if effect.ripples.is_empty() {
            p { (lang.pick("No other deal is affected.", "Ingen andre spil berøres.")) }
        } @else {
            h2 { (lang.pick("Other deals that change", "Andre spil, der ændres")) }
            ul.remarks data-ripples {
                @for changed in effect.ripples.iter().take(RIPPLES_SHOWN) { li { (ripple(changed, lang)) } }
                @if let more @ 1.. = effect.ripples.len().saturating_sub(RIPPLES_SHOWN) {
                    li { (say!(lang, "… and {more} more", "… og {more} til")) }
                }
            }
        }
        (change_form(table, &ticket, &effect.edits, html! { button.primary data-save { (save) } }))
        (leave_as_played(table, &effect, &ticket, lang).unwrap_or_default())
    };
    Ok(table.page(lang.pick("Before you save", "Før du gemmer"), body).reply(visit.request))
}

fn proposed(table: &Table, edit: &Edit, lang: Lang) -> Markup {
    let old = match edit {
        Edit::Replace(at, _) | Edit::Remove(at) => table.entries().get(*at),
        Edit::Insert(..) | Edit::Agree(_) => None,
    };
    history::edit(edit, old, lang)
}

fn totals(before: &Sheet, after: &Sheet, lang: Lang) -> Markup {
    let rows: Vec<_> = if before.partners_changed() || after.partners_changed() {
        let before = before.standings();
        let rows = after.standings().into_iter().take(12).map(|player| {
            let was = before.iter().find(|was| was.name == player.name).map_or(0, |was| was.points);
            (player.name.to_string(), widgets::signed(was), widgets::signed(player.points))
        });
        rows.collect()
    } else {
        let row = |side| {
            let pair = widgets::pair(after.players(), side, lang);
            (pair, before.totals()[side].to_string(), after.totals()[side].to_string())
        };
        Side::ALL.map(row).into()
    };
    html! {
        table.figures data-effect {
            thead { tr { td {} th { (lang.pick("Now", "Nu")) } th { (lang.pick("After", "Efter")) } } }
            @for (name, before, after) in rows { tr { th scope="row" { (name) } td { (before) } td { b { (after) } } } }
        }
    }
}

fn ripple(Ripple { number, before, after }: &Ripple, lang: Lang) -> Markup {
    let mut changes = Vec::new();
    let [was, is] =
        [before, after].map(|placed| game::vulnerable(placed.deal.vulnerability(), lang));
    if was != is {
        changes.push(say!(lang, "vulnerable {was} → {is}", "i zonen {was} → {is}"));
    }
    if before.points != after.points {
        let [was, is] = [before, after].map(|placed| news::points(placed.points, lang));
        changes.push(format!("{was} → {is}"));
    }
    match (before.deal.game_won_by(), after.deal.game_won_by()) {
        (None, Some(_)) => changes.push(say!(lang, "now makes a game", "giver nu udgang")),
        (Some(_), None) => {
            changes.push(say!(lang, "no longer makes a game", "giver ikke længere udgang"))
        }
        _ => {}
    }
    match (before.ends_rubber, after.ends_rubber) {
        (false, true) => changes.push(say!(lang, "now ends the rubber", "afslutter nu rubberen")),
        (true, false) => {
            changes.push(say!(lang, "no longer ends the rubber", "afslutter ikke længere rubberen"))
        }
        _ => {}
    }
    html! {
        b { (entry::deal_name(*number, &before.deal, lang)) ", " (widgets::deal(before.deal.played(), lang)) }
        ": " (changes.join("; "))
    }
}

fn leave_as_played(table: &Table, effect: &Effect, ticket: &Ticket, lang: Lang) -> Option<Markup> {
    let (Edit::Insert(at, _) | Edit::Replace(at, _) | Edit::Remove(at)) = *effect.edits.first()?
    else {
        return None;
    };
    let number =
        table::deals(&table.sheet).take_while(|(_, _, deal)| deal.entry() < at).count() + 1;
    let reason = say!(lang, "correction at deal {number}", "rettelse ved spil {number}");
    let (place, adjustment) =
        effect.as_adjustment(table, &reason).filter(|_| !effect.ripples.is_empty())?;
    let (points, side) = (adjustment.points(), game::side_letters(adjustment.side(), lang));
    let edits = [Edit::Insert(place, Entry::Adjustment(adjustment).into())];
    table.rows().edited(&edits).ok()?.sheet().ok()?;
    let label = say!(
        lang,
        "Leave them, and give {points} to {side}",
        "Lad dem stå, og giv {points} til {side}"
    );
    Some(html! {
        p { (lang.pick(
            "The later deals were bid with the score as you then believed it. You may leave every deal as it was played, and write the difference above the line.",
            "De senere spil blev meldt efter den stilling, I troede på dengang. I kan lade alle spil stå, som de blev spillet, og skrive forskellen over stregen.",
        )) }
        (change_form(table, ticket, &edits, html! { button data-as-adjustment { (label) } }))
    })
}
