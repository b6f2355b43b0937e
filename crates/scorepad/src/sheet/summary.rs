//! The evening: each player's points, who pays whom, the lead deal by deal, and every rubber.

use maud::{Markup, html};
use stregen_rules::Sheet;
use stregen_words::{Lang, game};

use super::{View, chart, news, paper::Paper, standings};
use crate::web::Page;

pub fn page(view: View, lang: Lang) -> Page {
    let sheet = view.sheet;
    let lacks_names = sheet.players().is_some() && !standings::unnamed(sheet).is_empty();
    let body = html! {
        (standings::table(sheet, lang))
        @if view.keeps {
            div.actions {
                @if lacks_names {
                    a.button.primary href=(view.path("seats?ask=1")) data-who-played { (lang.pick("Say who played", "Fortæl, hvem der spillede")) }
                }
                @if sheet.open_rubber().is_some() {
                    a.button href=(view.path("stop?settle=1")) data-settle { (lang.pick("Stop and settle", "Stop, og gør op")) }
                } @else {
                    a.button href=(view.access.home()) { (lang.pick("Play on", "Spil videre")) }
                    a.button href=(view.path("seats")) data-seats { (lang.pick("Seats", "Pladser")) }
                }
            }
        }
        (chart::lead(sheet, lang))
        (rubbers(&Paper::of(view, lang), sheet))
    };
    view.live_page(lang.pick("The evening", "Aftenen"), body)
}

/// Every rubber's sheet, with how it ended.
pub fn rubbers(paper: &Paper, sheet: &Sheet) -> Markup {
    let form = sheet.settings().game;
    html! {
        div.rubbers {
            @for (number, rubber) in (1..).zip(sheet.rubbers()) {
                section {
                    h2 { (game::rubber_heading(form, number, paper.lang)) }
                    p { (news::outcome(rubber, form, paper.lang)) }
                    (paper.with_heads(rubber))
                }
            }
        }
    }
}
