//! Everything that was entered, changed and undone, latest first.

use maud::{Markup, html};
use stregen_rules::{Entry, Evening};
use stregen_words::Lang;

use super::{entry::summary, settings};
use crate::{
    Reply,
    table::{
        Table,
        edit::{Edit, Term},
        ledger::{Step, StepKind},
    },
    visit::Visit,
};

pub fn page(visit: &Visit, table: &Table) -> Reply {
    let page =
        table.page(visit.lang.pick("History", "Historik"), list(&table.ledger.history, visit.lang));
    table.live(page).reply(visit.request)
}

pub fn list(steps: &[Step], lang: Lang) -> Markup {
    html! {
        ul.history data-history {
            @for shown in steps.iter().rev() {
                li { time datetime=(shown.at) { (shown.at.replace('T', " ")) } " " span { (step(shown, lang)) } }
            }
        }
    }
}

pub fn step(step: &Step, lang: Lang) -> Markup {
    html! {
        @match step.kind {
            StepKind::Begin => (lang.pick("The table was started", "Bordet blev oprettet")),
            StepKind::Change => {},
            StepKind::Undo => b { (lang.pick("Undo. ", "Fortrudt. ")) },
            StepKind::Redo => b { (lang.pick("Redo. ", "Gendannet. ")) },
        }
        @for (place, (made, inverse)) in step.edits.iter().enumerate() {
            @let old = match inverse {
                Edit::Insert(_, row) | Edit::Replace(_, row) => Some(&row.entry),
                Edit::Remove(_) | Edit::Agree(_) => None,
            };
            @if place > 0 { "; " }
            (edit(made, old, lang))
        }
    }
}

/// An edit in words. `old` is the entry that it replaces or removes.
pub fn edit(edit: &Edit, old: Option<&Entry>, lang: Lang) -> Markup {
    let old = html! { @if let Some(old) = old { del { (summary(old, lang)) } } };
    html! {
        @match edit {
            Edit::Insert(_, row) => (summary(&row.entry, lang)),
            Edit::Replace(_, row) => { (old) " → " (summary(&row.entry, lang)) },
            Edit::Remove(_) => { (lang.pick("Removed: ", "Fjernet: ")) (old) },
            Edit::Agree(terms) => (agreed(terms, lang)),
        }
    }
}

fn agreed(terms: &[Term], lang: Lang) -> String {
    let mut evening = Evening::default();
    terms.iter().for_each(|Term(setting)| setting.apply(&mut evening));
    let switches = settings::in_words(&evening.settings, lang);
    [evening.title, evening.date, Some(switches)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}
