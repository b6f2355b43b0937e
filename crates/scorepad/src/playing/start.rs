//! A new playing table, in one tap or with names and switches first.

use maud::{Markup, html};
use stregen_rules::{Evening, Name, Seat};
use stregen_words::Lang;

use super::{
    PlayingTable, Role,
    action::{Beginning, Pace, PlayingAction, Shuffle},
    go_home, names,
    notation::Notation,
    pages, refusals,
    state::HOSTS_SEAT,
};
use crate::{
    book::Book,
    sheet::{
        names::dealer_field,
        terms::{self, Term},
    },
    web::{Answer, Page, Refusal, Reply, Visit, widgets},
};

/// What the start page offers.
pub fn offer(lang: Lang) -> Markup {
    html! {
        h2 { (lang.pick("No cards, or no fourth?", "Mangler I kort eller en fjerde?")) }
        form method="post" action="/play" {
            button.option data-play {
                b { (lang.pick("Play with three robots", "Spil med tre robotter")) }
                small { (lang.pick("Friends can take their seats", "Venner kan overtage deres pladser")) }
            }
        }
        ul.links { li { a href="/play" data-play-options { (lang.pick("Choose the game first", "Vælg først spilform")) } } }
    }
}

/// Answers an address under `/play`.
pub fn route(visit: &Visit, path: &[&str]) -> Answer {
    match (visit.method(), path) {
        ("GET", []) => Ok(options(visit, None)),
        ("GET", ["system"]) => Ok(pages::system::page(visit, "/play".into())),
        ("POST", []) => match from_form(visit) {
            Ok(book) => Ok(go_home(visit, &book.access.secret)),
            Err(refusal) => Ok(options(visit, Some(&refusal))),
        },
        (_, []) => Ok(Reply::Redirect("/play".into())),
        _ => Err(Refusal::not_found()),
    }
}

/// Starts a table and deals, with the sender as South.
pub(super) fn create(
    visit: &Visit,
    terms: Vec<Term>,
    dealer: Option<Seat>,
    name: Option<&str>,
    pace: Pace,
) -> Result<Book<PlayingTable>, Refusal> {
    let name = names::checked(name, [])?;
    let robots = visit.host.robots().filter(|robots| robots.has_room());
    let robots = robots.ok_or_else(refusals::no_room)?;
    // Dealing first gives the player time to look, and friends time to sit down, before any call.
    let dealer = dealer.unwrap_or(HOSTS_SEAT);
    let beginning = Beginning { terms, dealer, name, pace, shuffle: Shuffle::draw(visit.host)? };
    let book =
        Book::create(visit, Role::all().map(Role::name), None, PlayingAction::Begin(beginning))?;
    // The pool counts the tables that it has heard of, so it hears of this one even if it is idle.
    robots.wake(book.access.head.id, &book.access.secret, pace.beat());
    Ok(book)
}

fn from_form(visit: &Visit) -> Result<Book<PlayingTable>, Refusal> {
    let (fields, mut evening) = (&visit.fields, Evening::default());
    terms::read(fields, &mut evening)?;
    let pace = fields.get("pace").and_then(Pace::read).unwrap_or_default();
    create(visit, Term::all_of(&evening), fields.parsed("dealer"), fields.get("name"), pace)
}

fn options(visit: &Visit, refusal: Option<&Refusal>) -> Reply {
    let (lang, fields) = (visit.lang, &visit.fields);
    let mut shown = terms::values(&Evening::default());
    shown.set("dealer", HOSTS_SEAT.to_string());
    shown.extend(fields.iter());
    let body = html! {
        p { (lang.pick(
            "You sit South, and robots fill the other seats until friends take them.",
            "Du sidder Syd, og robotter har de andre pladser, indtil venner overtager dem.",
        )) }
        form method="post" action="/play" {
            (widgets::field(lang.pick("Your name", "Dit navn"), "name", fields.get("name"), Name::MAX_CHARS))
            (pages::menu::pace_field(fields.get("pace").and_then(Pace::read).unwrap_or_default(), lang))
            (dealer_field(lang.pick("First dealer", "Første giver"), &shown, lang))
            (terms::fields(&shown, lang))
            button.primary data-play { (lang.pick("Deal", "Giv kort")) }
        }
        ul.links { li { a href="/play/system" data-go="system" { (pages::system::title(lang)) } } }
    };
    let page = Page::titled(lang.pick("Play with robots", "Spil med robotter"), body).back("/");
    page.refused(refusal).into()
}
