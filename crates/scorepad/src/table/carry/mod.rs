//! An evening carried to another phone or server: in a link, a QR code or a file.

mod link;
mod send;

use maud::{Markup, html};
pub use send::{page, title};
use stregen_formats::evening;

use crate::{
    book::{Access, keys},
    kinds, start, table,
    web::{Answer, Page, Refusal, Reply, Visit, remembered},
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
        @if !visit.host.serves_others() {
            p.muted {
                (lang.pick(
                    "Evenings are kept in this browser and nowhere else. Add the page to your home screen, and save those that matter as files.",
                    "Aftenerne gemmes i denne browser og ingen andre steder. Læg siden på hjemmeskærmen, og gem de vigtige som filer.",
                ))
            }
        }
    }
}

/// Starts a table with a link's evening, unless this phone has one from the same link.
pub fn open(visit: &Visit) -> Answer {
    let (lang, link) = (visit.lang, visit.fields.get("link").unwrap_or_default());
    let log = link::unpack(link)?;
    let origin = keys::derived(&log);
    let made_before = || {
        let accesses =
            remembered::keys(visit).into_iter().filter_map(|key| Access::open(visit, &key).ok());
        let mut owned =
            accesses.filter(Access::is_owner).filter_map(|it| kinds::open(visit, &it).ok());
        owned.find(|book| book.has_used(&origin)).map(|book| book.describe(lang))
    };
    if let Some(book) = made_before().filter(|_| !visit.fields.has("again")) {
        let body = html! {
            p { (lang.pick("It made this table:", "Det blev til dette bord:")) }
            p { a.card href=(book.home()) data-opened-before { (start::card(&book, lang)) } }
            form method="post" action="/carry" {
                input type="hidden" name="link" value=(link);
                button name="again" value="1" data-open-again { (lang.pick("Make another copy", "Lav en kopi til")) }
            }
        };
        let title = lang.pick("This link has been opened before", "Dette link har været åbnet før");
        return Ok(Page::titled(title, body).back("/").into());
    }
    // The players have had any remarks on these lines, when they entered them.
    let (import, _) =
        evening::import(log.as_bytes()).map_err(|errors| Refusal::bad_file(&errors))?;
    Ok(Reply::Redirect(table::create(visit, import, Some(&origin))?.home()))
}
