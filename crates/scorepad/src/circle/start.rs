//! A new circle.

use maud::html;
use stregen_formats::circle::{Change, MAX_LABEL_CHARS};
use stregen_rules::Evening;

use super::{KeptCircle, current::changes, refused, settings};
use crate::{
    book::{
        Book,
        role::{KEEP, WATCH},
    },
    sheet::{names, terms},
    web::{Answer, Page, Refusal, Reply, Visit, address, widgets},
};

/// Answers `/circles`.
pub fn route(visit: &Visit) -> Answer {
    if visit.method() != "POST" {
        return Ok(page(visit, None).into());
    }
    Ok(from_form(visit)
        .and_then(|changes| create(visit, changes, None))
        .unwrap_or_else(|refusal| page(visit, Some(&refusal)).into()))
}

pub(super) fn create(visit: &Visit, first: Vec<Change>, origin: Option<&str>) -> Answer {
    KeptCircle::default().circle.after(&first).map_err(refused)?;
    Ok(Reply::Redirect(
        Book::<KeptCircle>::create(visit, [KEEP, WATCH], origin, changes(first))?.home(),
    ))
}

fn from_form(visit: &Visit) -> Result<Vec<Change>, Refusal> {
    let people = names::read_list(visit.fields.get("people").unwrap_or_default())?;
    let people = people.into_iter().map(|name| Change::Person { name, guest: false });
    Ok(settings::read(&visit.fields)?.into_iter().chain(people).collect())
}

fn page(visit: &Visit, refusal: Option<&Refusal>) -> Page {
    let lang = visit.lang;
    let mut shown = terms::values(&Evening::default());
    shown.set("currency", lang.pick("", "kr."));
    shown.extend(visit.fields.iter());
    let body = html! {
        form method="post" action="/circles" {
            (widgets::field(lang.pick("What do you call yourselves?", "Hvad kalder I jer?"), "name", shown.get("name"), MAX_LABEL_CHARS))
            (names::list_field(lang.pick("Your names, one on each line", "Jeres navne, ét på hver linje"), "people", &shown))
            details open[refusal.is_some()] {
                summary { (lang.pick("Your usual game and stake", "Jeres sædvanlige spilform og indsats")) }
                (settings::usual_fields(&shown, lang))
            }
            button.primary data-start-circle { (lang.pick("Start the circle", "Opret kredsen")) }
        }
    };
    let page =
        Page::titled(lang.pick("A new circle", "En ny kreds"), body).back("/").refused(refusal);
    page.address(address("/circles", visit.fields.iter()))
}
