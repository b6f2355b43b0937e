//! A new playing table, in one tap or with names and switches first.

use maud::{Markup, html};
use stregen_rules::{Evening, Name, Seat};
use stregen_words::Lang;

use super::{
    KIND, Role, Sitting, go_home,
    happening::{Beginning, Happening, Pace, Shuffle},
    names,
    notation::Notation,
    pages, refusals,
    state::HOSTS_SEAT,
};
use crate::{
    Refusal, journal,
    page::Page,
    reply,
    table::{edit::Term, terms},
    visit::{Answer, Visit},
    widgets,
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
pub fn route(visit: &mut Visit, path: &[&str]) -> Answer {
    match (visit.method(), path) {
        ("GET", []) => Ok(options(visit, &Evening::default(), None)),
        ("GET", ["system"]) => Ok(pages::system::page(visit, "/play".into())),
        ("POST", []) => {
            let mut evening = Evening::default();
            match from_form(visit, &mut evening) {
                Ok(sitting) => Ok(go_home(visit, &sitting.access.secret)),
                Err(refusal) => Ok(options(visit, &evening, Some(&refusal))),
            }
        }
        (_, []) => Ok(reply::redirect("/play")),
        _ => Err(Refusal::not_found()),
    }
}

/// Starts a table and deals, with the sender as South.
pub(super) fn create(
    visit: &mut Visit,
    terms: Vec<Term>,
    dealer: Option<Seat>,
    name: Option<&str>,
    pace: Pace,
) -> Result<Sitting, Refusal> {
    let name = names::checked(name, [])?;
    let robots = visit.host.robots().filter(|robots| robots.has_room());
    let robots = robots.ok_or_else(refusals::no_room)?;
    // Dealing first gives the player time to look, and friends time to sit down, before any call.
    let dealer = dealer.unwrap_or(HOSTS_SEAT);
    let beginning = Beginning { terms, dealer, name, pace, shuffle: Shuffle::draw(visit.host)? };
    let roles: Vec<_> = Role::all().map(Role::name).collect();
    let keys = journal::create(visit, KIND, &roles, Happening::Begin(beginning))?;
    let sitting = Sitting::open(visit.open(&keys.first().ok_or_else(Refusal::not_found)?.secret)?)?;
    // The pool counts the tables that it has heard of, so it hears of this one even if it is idle.
    robots.wake(sitting.access.book.id, &sitting.access.secret, pace.beat());
    Ok(sitting)
}

fn from_form(visit: &mut Visit, evening: &mut Evening) -> Result<Sitting, Refusal> {
    let fields = &visit.fields;
    terms::read_settings(fields, evening)?;
    let (dealer, name) = (terms::read_dealer(fields), fields.get("name").map(str::to_owned));
    let pace = fields.get("pace").and_then(Pace::read).unwrap_or_default();
    create(visit, Term::all_of(evening), dealer, name.as_deref(), pace)
}

fn options(visit: &Visit, shown: &Evening, refusal: Option<&Refusal>) -> crate::Reply {
    let (lang, fields) = (visit.lang, &visit.fields);
    let dealer = terms::read_dealer(fields).unwrap_or(HOSTS_SEAT);
    let body = html! {
        @if let Some(refusal) = refusal { (widgets::problem(refusal, lang)) }
        p { (lang.pick(
            "You sit South, and robots fill the other seats until friends take them.",
            "Du sidder Syd, og robotter har de andre pladser, indtil venner overtager dem.",
        )) }
        form method="post" action="/play" {
            (widgets::field(lang.pick("Your name", "Dit navn"), "name", fields.get("name"), Name::MAX_CHARS))
            (pages::menu::pace_field(fields.get("pace").and_then(Pace::read).unwrap_or_default(), lang))
            (terms::dealer_field(lang.pick("First dealer", "Første giver"), dealer, lang))
            (terms::settings_fields(shown, fields, lang))
            button.primary data-play { (lang.pick("Deal", "Giv kort")) }
        }
        ul.links { li { a href="/play/system" data-go="system" { (pages::system::title(lang)) } } }
    };
    let page = Page::titled(lang.pick("Play with robots", "Spil med robotter"), body).back("/");
    pages::answering(page, refusal).reply(visit.request)
}
