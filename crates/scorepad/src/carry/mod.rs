//! An evening carried to another phone or server: in a link, a QR code or a file.

mod link;
mod send;

use maud::{Markup, html};
pub use send::{page, title};
use stregen_formats::evening::{Options, log};

use crate::{
    Refusal, reply,
    table::{self, edit::Edit},
    visit::{Answer, Visit},
};

/// The start page's field for a link. The script also sends it the link that the page was opened by.
pub fn offer(visit: &Visit) -> Markup {
    let lang = visit.lang;
    html! {
        details {
            summary data-paste-link { (lang.pick("Open a link from another phone", "Åbn et link fra en anden telefon")) }
            form method="post" action="/carry" data-open-link {
                label.field {
                    span { (lang.pick("Paste the link here", "Sæt linket ind her")) }
                    input name="link" required autocomplete="off" autocapitalize="off" spellcheck="false";
                }
                button { (lang.pick("Open as a new table", "Åbn som nyt bord")) }
            }
        }
        @if !visit.served {
            p.muted {
                (lang.pick(
                    "Evenings are kept in this browser and nowhere else. Add the page to your home screen, and save those that matter as files.",
                    "Aftenerne gemmes i denne browser og ingen andre steder. Læg siden på hjemmeskærmen, og gem de vigtige som filer.",
                ))
            }
        }
    }
}

/// Answers an address under `/carry`.
pub fn route(visit: &mut Visit, path: &[&str]) -> Answer {
    match (visit.method(), path) {
        ("POST", []) => open(visit),
        ("GET", []) => Ok(reply::redirect("/")),
        _ => Err(Refusal::not_found()),
    }
}

/// Starts a table with a link's evening, and goes to it.
fn open(visit: &mut Visit) -> Answer {
    let text = link::unpack(visit.fields.get("link").unwrap_or_default())?;
    // The players have had any remarks on these lines, when they entered them.
    let (evening, _) =
        log::read(&text, &Options::default()).map_err(|errors| Refusal::bad_file(&errors))?;
    let [keep, _] = table::create(visit, Edit::building(evening, |_| None))?;
    Ok(reply::redirect(&format!("/t/{}", keep.secret)))
}
