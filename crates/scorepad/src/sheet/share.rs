//! The links that let other phones, or a television, follow the table.

use maud::html;

use super::{View, WATCH};
use crate::web::{Page, Visit, widgets};

pub fn page(visit: &Visit, view: View) -> Page {
    let lang = visit.lang;
    let (watch, keep) =
        (lang.pick("Watch the score", "Kig med"), lang.pick("Keep the score", "Skriv med"));
    let body = html! {
        @if visit.host.shared_address().is_none() {
            p.notice {
                (lang.pick(
                    "These links work on this computer alone. For other phones on the home network, start the scorepad with ",
                    "Disse links virker kun på denne computer. Skal andre telefoner på hjemmenettet med, så start Stregen på computeren med ",
                ))
                code { "stregen --share" } "."
            }
        }
        section data-watch-link {
            h2 { (watch) }
            p { (lang.pick("This link can change nothing. It suits a television too.", "Dette link kan intet ændre. Det egner sig også til et fjernsyn.")) }
            (widgets::invitation(visit, watch, &view.access.home_of(WATCH).unwrap_or_default()))
        }
        @if view.keeps {
            section data-keep-link {
                h2 { (keep) }
                p { (lang.pick("Anyone with this link can enter, correct and delete.", "Enhver med dette link kan skrive, rette og slette.")) }
                (widgets::invitation(visit, keep, &view.access.home()))
            }
        }
    };
    view.page(lang.pick("Let others follow", "Lad andre følge med"), body)
}
