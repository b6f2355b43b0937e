//! The robots' bidding system on one page.

use maud::html;
use stregen_words::Lang;

use crate::{Reply, page::Page, visit::Visit};

pub fn title(lang: Lang) -> &'static str {
    lang.pick("How the robots bid", "Sådan melder robotterne")
}

pub fn page(visit: &Visit, back: String) -> Reply {
    let lang = visit.lang;
    let body = html! {
        p { (lang.pick(
            "The robots bid a natural system, two-over-one: five-card majors, 1NT with 15–17 points, a strong 2♣ and weak twos.",
            "Robotterne melder et naturligt system, 2 over 1: femfarver i major, 1UT med 15–17 point, stærk 2♣ og svage 2-åbninger.",
        )) }
    };
    Page::titled(title(lang), body).back(back).reply(visit.request)
}
