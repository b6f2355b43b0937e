//! Everything that was entered, changed and undone, latest first.

use maud::{Markup, html};
use stregen_rules::Entry;
use stregen_words::{Lang, say};

use crate::{
    book::Book,
    sheet::{
        entry::summary,
        news,
        terms::{self, Term},
    },
    table::{
        Table,
        edit::Edit,
        state::{Step, StepKind},
    },
    web::{Page, widgets},
};

pub fn page(book: &Book<Table>, lang: Lang) -> Page {
    book.live(book.page(lang.pick("History", "Historik"), list(&book.state().history, lang)))
}

pub fn list(steps: &[Step], lang: Lang) -> Markup {
    html! {
        ul.history data-history {
            @for shown in steps.iter().rev() {
                li { (widgets::time(shown.at)) " " span { (step(shown, lang)) } }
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
    let is_same = matches!(edit, Edit::Replace(_, row) if Some(&row.entry) == old);
    let old = html! { @if let Some(old) = old { del { (summary(old, lang)) } } };
    html! {
        @match edit {
            Edit::Insert(_, row) => (summary(&row.entry, lang)),
            Edit::Replace(_, row) if is_same => { (lang.pick("Cards for ", "Kort til ")) (summary(&row.entry, lang)) },
            Edit::Replace(_, row) => { (old) " → " (summary(&row.entry, lang)) },
            Edit::Remove(_) => { (lang.pick("Removed: ", "Fjernet: ")) (old) },
            Edit::Agree(terms) => (agreed(terms, lang)),
        }
    }
}

fn agreed(terms: &[Term], lang: Lang) -> String {
    let evening = Term::evening(terms);
    let switches = terms::in_words(&evening.settings, lang);
    [evening.title, evening.date, Some(switches)]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}

/// What undo would take back: the latest entry, unless something else has been changed since.
pub fn undoable(book: &Book<Table>, lang: Lang) -> Markup {
    let Some(change) = amendment(book, lang) else { return news::latest(book.view(), lang) };
    html! {
        a.news href=(book.path("history")) data-announce data-last-change {
            small { (lang.pick("Last change:", "Sidste ændring:")) } " " b { (change) }
        }
    }
}

/// The last change in a few words, unless it only added entries at the end.
fn amendment(book: &Book<Table>, lang: Lang) -> Option<String> {
    let edits = &book.state().undoable()?.edits;
    let (at, row, is_new) = match edits.first()? {
        (Edit::Insert(at, _), _) if at + edits.len() >= book.view().entries().len() => return None,
        (Edit::Insert(at, row), _) => (*at, row, true),
        (Edit::Replace(_, row), Edit::Replace(_, old)) if row.entry == old.entry => {
            return Some(say!(lang, "Cards", "Kort"));
        }
        (Edit::Replace(at, row), _) => (*at, row, false),
        (Edit::Remove(_), Edit::Insert(_, row)) if matches!(row.entry, Entry::Deal(_)) => {
            return Some(say!(lang, "Deal removed", "Spil fjernet"));
        }
        (Edit::Remove(_), _) => return Some(say!(lang, "Entry removed", "Linje fjernet")),
        (Edit::Agree(_), _) => return Some(say!(lang, "Game and stake", "Spilform og indsats")),
    };
    let deal = book.view().deal_at(at);
    Some(match (deal, &row.entry) {
        (Some((number, ..)), _) if is_new => {
            say!(lang, "Deal {number} added", "Spil {number} indsat")
        }
        (Some((number, ..)), _) => say!(lang, "Deal {number} corrected", "Spil {number} rettet"),
        (None, Entry::Players(_)) => say!(lang, "Names", "Navne"),
        (None, Entry::Adjustment(_)) => say!(lang, "Adjustment", "Justering"),
        (None, _) => say!(lang, "Correction", "Rettelse"),
    })
}
