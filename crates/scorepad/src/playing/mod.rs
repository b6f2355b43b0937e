//! A table that deals the cards, for people and robots.

use maud::{Markup, html};
use stregen_words::Lang;

use crate::{
    Description, Refusal,
    store::Book,
    visit::{Access, Answer, Visit},
};

pub const KIND: &str = "playing";

/// What the start page offers.
pub(crate) fn offer(_lang: Lang) -> Markup {
    html! {}
}

/// Answers an address under `/play`.
pub(crate) fn start(_visit: &mut Visit, _path: &[&str]) -> Answer {
    Err(Refusal::not_found())
}

/// Answers an address under `/t/KEY`.
pub(crate) fn route(_visit: &mut Visit, _access: Access, _path: &[&str]) -> Answer {
    Err(Refusal::not_found())
}

/// Answers an address under `/api/tables/KEY`.
pub(crate) fn api(_visit: &mut Visit, _access: Access, _path: &[&str]) -> Answer {
    Err(Refusal::not_found())
}

pub(crate) fn describe(book: &Book, _lang: Lang) -> Description {
    Description { title: book.kind.clone(), links: Vec::new() }
}
