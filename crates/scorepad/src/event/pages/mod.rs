//! An event's pages. Which key may open which is settled by the routes and by `role`.

pub mod boards;
pub mod card;
pub mod correct;
pub mod desk;
pub mod links;
pub mod movement;
pub mod print;
pub mod ranking;
pub mod setup;
pub mod table;

use http::StatusCode;
use maud::{Markup, html};
use stregen_words::Lang;

use crate::{Refusal, widgets};

/// Why a form is shown again, if it is.
fn problem(refusal: Option<&Refusal>, lang: Lang) -> Markup {
    html! { @if let Some(refusal) = refusal { (widgets::problem(refusal, lang)) } }
}

fn status(refusal: Option<&Refusal>) -> StatusCode {
    refusal.map_or(StatusCode::OK, Refusal::status)
}

/// Shown by the script, since only it can print.
fn print_button(lang: Lang) -> Markup {
    html! {
        p.screen-only { button.primary type="button" data-print hidden { (lang.pick("Print", "Udskriv")) } }
    }
}
