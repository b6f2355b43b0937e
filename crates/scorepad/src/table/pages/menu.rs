//! All that is not a deal: the way to the other pages, export, and deletion.

use maud::html;
use stregen_rules::Game;

use super::settings;
use crate::{
    Reply, awake, carry,
    table::{Table, export},
    visit::Visit,
    widgets,
};

pub fn page(visit: &Visit, table: &Table) -> Reply {
    let lang = visit.lang;
    let link = |page: &str, label: &str| html! { li { a href=(table.path(page)) data-go=(page) { (label) } } };
    let stop = match table.sheet.settings().game {
        Game::Rubber => lang.pick("Stop the rubber early", "Afbryd rubberen"),
        _ => lang.pick("Stop here", "Stop her"),
    };
    let agreed = settings::in_words(table.sheet.settings(), lang);
    let body = html! {
        @if agreed != table.title(lang) { p.muted { (agreed) } }
        ul.links {
            (link("summary", lang.pick("The evening: points and money", "Aftenen: point og penge")))
            (link("deals", lang.pick("All deals", "Alle spil")))
            @if table.keeps() {
                @if table.sheet.open_rubber().is_some() { (link("stop", stop)) }
                (link("seats", lang.pick("Change partners or dealer", "Skift makker eller giver")))
                (link("names", lang.pick("Names", "Navne")))
                (link("adjust", lang.pick("Adjust the score", "Justér regnskabet")))
                (link("settings", lang.pick("Game and stake", "Spilform og indsats")))
            }
            @if visit.served { (link("share", lang.pick("Let others follow", "Lad andre følge med"))) }
            (link("carry", carry::title(lang)))
            (link("history", lang.pick("History", "Historik")))
            (link("print", lang.pick("Print", "Udskriv")))
            (link("rules", lang.pick("How bridge is scored", "Sådan tælles point i bridge")))
        }
        (awake::switch(lang))
        h2 { (lang.pick("Save as a file", "Gem som fil")) }
        div.actions {
            @for (format, label) in export::FORMATS {
                a.button href=(table.path(&format!("export/{format}"))) download data-export=(format) { (label) }
            }
        }
        ul.links { (link("formats", lang.pick("What each format leaves out", "Hvad hvert format udelader"))) }
        @if table.keeps() { ul.links.danger { (link("delete", lang.pick("Delete this table", "Slet dette bord"))) } }
    };
    table.page(table.title(lang), body).reply(visit.request)
}

pub fn confirm_deletion(visit: &Visit, table: &Table) -> Reply {
    let lang = visit.lang;
    let body = html! {
        p { (lang.pick(
            "The sheet, its history and its links are removed for good. This cannot be undone.",
            "Regnskabet, historikken og bordets links fjernes for altid. Det kan ikke fortrydes.",
        )) }
        (widgets::save_or_delete(
            lang.pick("Save the log first", "Gem loggen først"),
            &table.path("export/log"),
            &table.path("delete"),
            lang,
        ))
    };
    table.page(lang.pick("Delete this table?", "Slet dette bord?"), body).reply(visit.request)
}
