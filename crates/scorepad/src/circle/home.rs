//! A circle's own page: tonight, the standings, and the way to all else.

use maud::html;

use super::{current::Current, people, season, tonight};
use crate::web::{Answer, Page, Refusal, widgets};

pub fn page(now: &Current, refusal: Option<&Refusal>) -> Answer {
    let (lang, circle, access) = (now.lang, &now.circle, &now.book.access);
    let link = |page: &str, label: &str| widgets::menu_link(access, page, label);
    let period = circle.season_at(Some(now.visit.host.now().date()));
    let body = html! {
        @for trouble in &now.troubles {
            p.problem { (lang.pick("One evening counts as it last stood. ", "Én aften tæller, som den sidst stod. ")) (widgets::message(trouble.get(lang))) }
        }
        (tonight::offer(now)?)
        @if now.keeps() { (people::doubts(now)?) }
        h2 { (circle.season_name(&period, lang)) }
        (season::standings(now, &circle.season(&period)))
        ul.links {
            (link("season", lang.pick("The season: chart, evenings and partners", "Sæsonen: kurve, aftener og makkere")))
            (link("money", lang.pick("Money: who pays whom", "Penge: hvem betaler hvem")))
            @if now.keeps() {
                (link("paper", lang.pick("An evening from paper", "En aften fra papir")))
                (link("add", lang.pick("Add old evenings, or a spreadsheet", "Tilføj gamle aftener eller et regneark")))
                (link("people", lang.pick("The people", "Personerne")))
                (link("settings", lang.pick("Game, stake and seasons", "Spilform, indsats og sæsoner")))
            }
            @if now.visit.host.serves_others() { (link("share", lang.pick("Let others follow", "Lad andre følge med"))) }
        }
        @if now.keeps() {
            a.button.option href=(access.path("save")) download data-save-circle { (lang.pick("Save the circle as one file", "Gem kredsen som én fil")) }
            p.muted { (lang.pick("It opens from the start page on another phone.", "Den åbnes fra forsiden på en anden telefon.")) }
            ul.links.danger { (link("delete", lang.pick("Delete this circle", "Slet denne kreds"))) }
        }
    };
    Ok(Page::titled(super::title(circle, lang), body).back("/").refused(refusal).into())
}
