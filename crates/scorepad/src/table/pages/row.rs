//! One row, with the ways to change it.

use maud::html;

use crate::{
    book::Book,
    sheet::entry,
    table::{Role, Table, edit::RowId, forms::row},
    web::{Answer, Refusal, Reply, Visit, address},
};

pub fn page(visit: &Visit, book: &Book<Table>, id: RowId) -> Answer {
    let (lang, view) = (visit.lang, book.view());
    let found = book.state().find(id).ok_or_else(Refusal::not_found)?;
    if found.is_removed {
        let body = html! { p.lead { del { (entry::summary(&found.row.entry, lang)) } } };
        return Ok(book.page(lang.pick("This has been removed", "Dette er fjernet"), body).into());
    }
    let action = |name: &str| format!("{}/{name}", view.entry_path(found.at));
    let actions = html! {
        @if book.role == Role::Keeper {
            div.actions {
                @if row::can_correct(&found.row.entry) {
                    a.button href=(action("correct")) data-correct { (lang.pick("Correct", "Ret")) }
                }
                a.button href=(action("remove")) data-remove { (lang.pick("Remove", "Fjern")) }
                a.button href=(action("insert")) data-insert { (lang.pick("Insert a deal before this", "Indsæt et spil før dette")) }
            }
        }
    };
    entry::page(visit, view, found.at, actions)
}

/// Leads from a row's place on the sheet to its lasting address.
pub fn by_index(visit: &Visit, book: &Book<Table>, at: usize, rest: &[&str]) -> Answer {
    let id = book.state().rows.id(at).ok_or_else(Refusal::not_found)?;
    if rest.is_empty() {
        return page(visit, book, id);
    }
    if book.role == Role::Watcher {
        return Err(Refusal::watch_only());
    }
    let path = book.path(&format!("rows/{id}/{}", rest.join("/")));
    Ok(Reply::Redirect(address(&path, visit.fields.iter())))
}
