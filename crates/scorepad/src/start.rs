//! The start page: a new table in one tap, the tables used before, and import.

use maud::{Markup, html};
use stregen_rules::{Entry, Evening, Seat};
use stregen_words::Lang;

use crate::{
    Description, Refusal, Reply, carry,
    page::Page,
    reply,
    store::Book,
    table::{self, edit::Edit, terms},
    visit::{Answer, Visit},
    widgets,
};

/// `keys` are those of the books to list, and `more` offers other things to start.
pub fn page(
    visit: &mut Visit,
    keys: &[&str],
    describe: fn(&Book, Lang) -> Description,
    more: Markup,
) -> Reply {
    let lang = visit.lang;
    let used: Vec<_> = keys.iter().filter_map(|key| used_table(visit, key, describe)).collect();
    let body = html! {
        div.masthead {
            h1 data-focus tabindex="-1" { "Stregen" }
            p { (lang.pick("The bridge scorepad", "Regnskabsblokken til bridge")) }
        }
        form method="post" action="/tables" {
            button.primary.large data-new-table { (lang.pick("Start a rubber", "Start en rubber")) }
        }
        details {
            summary { (lang.pick("Names, game and stake first", "Først navne, spilform og indsats")) }
            (options(visit, &Evening::default()))
        }
        @if !used.is_empty() {
            h2 { (lang.pick("Go on with", "Fortsæt med")) }
            ul.links data-tables { @for link in used { li { (link) } } }
        }
        (more)
        h2 { (lang.pick("Open a file", "Åbn en fil")) }
        form method="post" action="/import" enctype="multipart/form-data" data-import {
            label.field {
                span { (lang.pick("A log, or a CSV, PBN or LIN file", "En log eller en CSV-, PBN- eller LIN-fil")) }
                input type="file" name="file" required;
            }
            button { (lang.pick("Open as a new table", "Åbn som nyt bord")) }
        }
        (carry::offer(visit))
        ul.links { li { a href="/rules" { (lang.pick("How bridge is scored", "Sådan tælles point i bridge")) } } }
    };
    Page::bare("Stregen", "text start", body).reply(visit.request)
}

pub fn new_table(visit: &mut Visit) -> Answer {
    let mut evening = Evening::default();
    if let Err(refusal) = read_options(visit, &mut evening) {
        let body = html! { (widgets::problem(&refusal, visit.lang)) (options(visit, &evening)) };
        let page = Page::titled(visit.lang.pick("A new table", "Et nyt bord"), body);
        return Ok(page.status(refusal.status()).reply(visit.request));
    }
    let [keep, _] = table::create(visit, Edit::building(evening, |_| None))?;
    Ok(reply::redirect(&format!("/t/{}", keep.secret)))
}

fn used_table(
    visit: &mut Visit,
    key: &str,
    describe: fn(&Book, Lang) -> Description,
) -> Option<Markup> {
    let access = visit.open(key).ok()?;
    let (home, Description { title, links }) = (access.home(), describe(&access.book, visit.lang));
    // The first link is the owner's, which needs no remark.
    let role = links.into_iter().skip(1).find(|(_, path)| *path == home);
    Some(
        html! { a href=(home) { span { (title) @if let Some((role, _)) = role { " (" (role) ")" } } } },
    )
}

fn options(visit: &Visit, shown: &Evening) -> Markup {
    let (lang, fields) = (visit.lang, &visit.fields);
    let dealer = terms::read_dealer(fields).unwrap_or(Seat::North);
    html! {
        form method="post" action="/tables" data-options {
            (terms::name_fields(None, &[], fields, lang))
            (terms::dealer_field(lang.pick("First dealer", "Første giver"), dealer, lang))
            (terms::settings_fields(shown, fields, lang))
            button.primary { (lang.pick("Start", "Start")) }
        }
    }
}

fn read_options(visit: &Visit, evening: &mut Evening) -> Result<(), Refusal> {
    terms::read_settings(&visit.fields, evening)?;
    let players = terms::read_players(&visit.fields, visit.lang)?;
    let dealer = terms::read_dealer(&visit.fields).filter(|&seat| seat != Seat::North);
    evening
        .entries
        .extend(players.map(Entry::Players).into_iter().chain(dealer.map(Entry::Dealer)));
    Ok(())
}
