//! One table's own sheet for a round, deal by deal.

use http::StatusCode;
use maud::{Markup, html};
use stregen_rules::{Entry, Side};
use stregen_words::{Phrase, game, phrase, say};

use super::{
    Party, Role, guests, pages,
    state::{Kept, PartyAction, Place},
};
use crate::{
    book::{Book, Ticket},
    keypad::{self, Draft, Keypad},
    sheet::{entry, news, paper::Paper, terms::Written},
    web::{Answer, Page, Refusal, Reply, Visit, widgets},
};

/// More than any timed rubber has.
const MOST_ENTRIES: usize = 60;

/// What a table's link shows: the first round that it has yet to finish.
pub fn home(visit: &Visit, book: &Book<Party>, table: usize) -> Answer {
    let party = book.state();
    let mut places = (0..party.rounds.len()).map(|round| Place { round, table });
    match places.find(|&place| party.four(place).is_some() && party.result(place).is_none()) {
        Some(place) => page(visit, book, place, None),
        None => Ok(pages::screen(visit, book).into()),
    }
}

pub fn answer(visit: &Visit, book: &mut Book<Party>, place: Place) -> Answer {
    if visit.method() != "POST" {
        return page(visit, book, place, None);
    }
    let seen = Ticket::from_fields(&visit.fields)?.revision;
    match book.commit_form(visit, |book| written(visit, book.state(), place, seen)) {
        Ok(()) => Ok(Reply::Redirect(pages::place_path(book, place))),
        Err(refusal) => page(visit, book, place, Some(&refusal)),
    }
}

fn written(
    visit: &Visit,
    party: &Party,
    place: Place,
    seen: usize,
) -> Result<PartyAction, Refusal> {
    let Kept { mut entries, sheet, revision } = party.kept(place).ok_or_else(Refusal::not_found)?;
    guests::check_seating(party, place.round, seen)?;
    if revision > seen {
        let latest =
            |lang| entries.last().map_or("–".into(), |entry| entry::in_words(entry, lang));
        let message = Phrase::from_fn(|lang| {
            let latest = latest(lang);
            say!(
                lang,
                "another phone has written here meanwhile ({latest}), so yours is not saved; tap it again if it should be",
                "en anden telefon har skrevet her i mellemtiden ({latest}), så dit er ikke gemt; tryk igen, hvis det skal med"
            )
        });
        return Err(Refusal::new(StatusCode::CONFLICT, "old-revision", message));
    }
    match visit.fields.get("do") {
        Some("undo") => _ = entries.pop(),
        Some("end") => entries.push(Entry::End),
        _ => {
            let deal = Draft::deal(&visit.fields)?.into();
            sheet.admits(&deal).map_err(|error| {
                Refusal::invalid("bad-deal", Phrase::from_fn(|lang| game::sheet_error(error, lang)))
            })?;
            entries.push(deal);
        }
    }
    let kept = party.scored(place, entries, 0).filter(|kept| kept.entries.len() <= MOST_ENTRIES);
    let kept = kept.ok_or_else(|| {
        Refusal::invalid(
            "round-over",
            phrase!("this round is over at this table", "denne runde er slut ved dette bord"),
        )
    })?;
    Ok(PartyAction::Write(vec![(place, kept.entries.into_iter().map(Written).collect())]))
}

fn page(visit: &Visit, book: &Book<Party>, place: Place, refusal: Option<&Refusal>) -> Answer {
    let (lang, party, here) = (visit.lang, book.state(), pages::place_path(book, place));
    let kept = party.kept(place).ok_or_else(Refusal::not_found)?;
    let (sheet, draft) = (&kept.sheet, Draft::from_fields(&visit.fields));
    // After a refusal its sender has seen the sheet as it stands.
    let begun = visit.fields.parsed("revision").filter(|_| draft.is_begun() && refusal.is_none());
    let ticket = &Ticket::issue(visit, begun.unwrap_or(book.revision()).min(book.revision()))?;
    let price = |played| keypad::price_on(sheet, played);
    let keypad = Keypad {
        lang,
        home: &here,
        action: &here,
        ticket,
        carried: &[],
        settings: sheet.settings(),
        players: sheet.players(),
        price: &price,
    };
    let step = keypad.later_step(draft).filter(|_| kept.result().is_none());
    let (title, next) = (
        format!(
            "{} · {}",
            pages::table_name(place.table, lang),
            pages::round_name(party, place.round, lang)
        ),
        sheet.next_deal(),
    );
    let body = html! {
        div.seating {
            h1 { (title) }
            @for side in Side::ALL {
                p.seated {
                    b { (game::side_letters(side, lang)) } " " span { (widgets::pair(sheet.players(), side, lang)) } " "
                    @if next.vulnerability.includes(side) && kept.result().is_none() { small.in-zone { (lang.pick("vulnerable", "i zonen")) } }
                }
            }
        }
        @if step.is_none() {
            div.latest {
                p.news { (lang.pick("Dealer: ", "Giver: ")) (widgets::party(sheet.players(), next.dealer.into(), lang)) }
                (keypad.form(html! { button name="do" value="undo" data-undo disabled[kept.entries.is_empty()] { (lang.pick("Undo", "Fortryd")) } }))
            }
        }
        section.scroll tabindex="0" aria-label=(lang.pick("The sheet", "Regnskabet")) { div { (Paper::plain(sheet, lang).rubber(sheet.rubbers().first())) } }
        section.dock.felt aria-label=(lang.pick("The next deal", "Næste spil")) {
            @if let Some(refusal) = refusal { (widgets::problem(refusal, lang)) }
            div.keys data-keys { (step.clone().unwrap_or_else(|| first_step(book, place, &kept, &keypad))) }
        }
    };
    let page = Page::bare(&title, if step.is_some() { "pad tapping" } else { "pad" }, body)
        .refused(refusal);
    let page = if book.role == Role::Organiser {
        page.back(book.home())
    } else {
        page.menu(book.path("screen"))
    };
    Ok(if step.is_some() || refusal.is_some() { page } else { book.live(page) }.into())
}

fn first_step(book: &Book<Party>, place: Place, kept: &Kept, keypad: &Keypad) -> Markup {
    let (lang, party) = (keypad.lang, book.state());
    html! {
        @match kept.sheet.rubbers().first().filter(|_| kept.result().is_some()) {
            Some(rubber) => {
                div.headline { p data-headline data-announce { (news::outcome(rubber, party.settings.game, lang)) } }
                @for guest in party.four(place).into_iter().flat_map(|four| four.0).filter(|_| place.round + 1 < party.rounds.len()) {
                    p { (party.name(guest)) ": " (pages::seat(party, place.round + 1, guest, lang)) }
                }
                a.button.primary href=(book.home()) data-go-on { (lang.pick("Go on", "Videre")) }
            },
            None => {
                (keypad.declarers())
                div.extras {
                    (keypad.passed_out())
                    @if kept.sheet.open_rubber().is_some() { (keypad.form(html! { button name="do" value="end" data-end { (lang.pick("Time is up", "Tiden er gået")) } })) }
                }
            },
        }
    }
}
