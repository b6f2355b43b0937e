//! A duplicate event: its movement, its tables and its ranking.

use maud::{Markup, html};
use stregen_words::Lang;

use crate::{
    Description, Refusal,
    store::Book,
    visit::{Access, Answer, Visit},
};

pub const KIND: &str = "event";

/// What the start page offers.
pub fn offer(_lang: Lang) -> Markup {
    html! {}
}

/// Answers an address under `/events`.
pub fn start(_visit: &mut Visit, _path: &[&str]) -> Answer {
    Err(Refusal::not_found())
}

/// Answers an address under `/t/KEY`.
pub fn route(_visit: &mut Visit, _access: Access, _path: &[&str]) -> Answer {
    Err(Refusal::not_found())
}

/// Answers an address under `/api/tables/KEY`.
pub fn api(_visit: &mut Visit, _access: Access, _path: &[&str]) -> Answer {
    Err(Refusal::not_found())
}

pub fn describe(book: &Book, _lang: Lang) -> Description {
    Description { title: book.kind.clone(), links: Vec::new() }
}
