//! Deleting a book of any kind, whether or not it can be read.

use maud::{Markup, html};
use stregen_words::say;

use crate::{
    book::Access,
    kinds, start,
    web::{Answer, Page, Refusal, Reply, Visit},
};

/// Names what would go, and asks.
pub fn page(visit: &Visit, access: &Access) -> Answer {
    let lang = visit.lang;
    check_owner(visit, access)?;
    if let Some(whole) = kinds::whole_of(visit, access).filter(Access::is_owner) {
        return Ok(Reply::Redirect(whole.path(&format!("parts/{}/remove", access.secret))));
    }
    let book = kinds::open(visit, access).ok();
    let parts = book.as_ref().map_or(0, |book| book.parts().len());
    let body = html! {
        @if let Some(book) = book { p.card data-what-goes { (start::card(&book.describe(lang), lang)) } }
        p {
            (lang.pick(
                "Its score, its history and its links are removed for good. This cannot be undone.",
                "Regnskabet, historikken og alle links til det fjernes for altid. Det kan ikke fortrydes.",
            ))
            @if parts > 0 { " " (say!(lang, "So are its {parts} evenings.", "Det samme gælder de {parts} aftener i den.")) }
        }
        div.actions { (save_first(visit, access)) }
        form.last-resort method="post" action=(access.path("delete")) {
            button.danger.option data-delete { (lang.pick("Delete for good", "Slet for altid")) }
        }
    };
    Ok(access.page(lang.pick("Delete this?", "Slet dette?"), body).into())
}

/// Deletes a book and those that are part of it.
pub fn book(visit: &Visit, access: &Access) -> Result<(), Refusal> {
    check_owner(visit, access)?;
    let parts = kinds::open(visit, access).map(|book| book.parts()).unwrap_or_default();
    // Two copies of one circle have the same evenings.
    let others = if parts.is_empty() { Vec::new() } else { kinds::known(visit) };
    let shared =
        kinds::wholes(visit, others.iter().filter(|other| other.head.id != access.head.id));
    for part in parts
        .iter()
        .filter(|key| !shared.contains_key(*key))
        .filter_map(|key| Access::open(visit, key).ok())
    {
        if part.is_owner() {
            part.delete(visit)?;
        }
    }
    access.delete(visit)
}

/// What stands in the place of a book that is damaged, or from a newer Stregen.
pub fn unreadable(visit: &Visit, access: &Access, refusal: &Refusal) -> Page {
    let lang = visit.lang;
    let body = html! {
        div.actions {
            a.button href="/" { (lang.pick("To the start page", "Til forsiden")) }
            @if access.is_owner() {
                (save_first(visit, access))
                a.button href=(access.path("delete")) data-go="delete" { (lang.pick("Delete it", "Slet det")) }
            }
        }
    };
    Page::titled(lang.pick("This cannot be opened", "Dette kan ikke åbnes"), body)
        .refused(Some(refusal))
}

fn save_first(visit: &Visit, access: &Access) -> Markup {
    let page = if kinds::may_save(visit, access) { "save" } else { "export/log" };
    html! {
        a.button href=(access.path(page)) download data-save-first {
            (visit.lang.pick("Save a copy first", "Gem først en kopi"))
        }
    }
}

fn check_owner(visit: &Visit, access: &Access) -> Result<(), Refusal> {
    if access.is_owner() { Ok(()) } else { Err(kinds::open(visit, access)?.not_owner()) }
}
