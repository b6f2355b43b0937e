//! A new party: the names, the rounds that there is time for, and how to seat and score.

use maud::html;
use stregen_rules::{Game, Length, Name, party};
use stregen_words::{game, party::plan_error, printable};

use super::{
    Party, Role,
    state::{Guest, MOST_ROUNDS, PartyAction, Plan},
};
use crate::{
    book::Book,
    circle,
    sheet::names,
    web::{Answer, Page, Refusal, Reply, Visit, address, widgets},
};

const USUAL_ROUNDS: &str = "5";

/// Answers `/parties`.
pub fn route(visit: &Visit) -> Answer {
    if visit.method() != "POST" {
        return Ok(page(visit, None).into());
    }
    Ok(create(visit).unwrap_or_else(|refusal| page(visit, Some(&refusal)).into()))
}

fn games() -> impl Iterator<Item = Game> {
    Game::ALL.iter().copied().filter(|game| game.rules().length != Length::Session)
}

fn create(visit: &Visit) -> Answer {
    let sent = &visit.fields;
    let names = names::read_list(sent.get("names").unwrap_or_default())?;
    let (length, progressive) =
        (super::guests::read_length(sent)?, sent.get("seating") == Some("progressive"));
    let rounds = party::plan(names.len(), Some(if progressive { 1 } else { length }));
    let rounds = rounds.map_err(|error| Refusal::invalid("bad-party", plan_error(error)))?;
    let guests = names.into_iter().map(|name| Guest { name, present: true }).collect();
    let begin = PartyAction::Begin {
        title: sent
            .get("title")
            .map(|title| printable(title).chars().take(Name::MAX_CHARS).collect()),
        game: games().find(|game| Some(game.name()) == sent.get("game")).unwrap_or(Game::Chicago),
        progressive,
        own_totals: sent.get("counting") == Some("own"),
        plan: Plan::new(guests, length, 0, rounds),
    };
    let book = Book::<Party>::create(visit, Role::all().map(Role::name), None, begin)?;
    if let Some(Err(refusal)) =
        sent.get("circle").map(|key| circle::files::take_in(visit, key, &book.access))
    {
        book.access.delete(visit)?;
        return Err(refusal);
    }
    Ok(Reply::Redirect(book.home()))
}

fn page(visit: &Visit, refusal: Option<&Refusal>) -> Page {
    let (lang, sent) = (visit.lang, &visit.fields);
    let seatings = [
        (
            "planned",
            lang.pick("Planned: a new partner every round", "Planlagt: ny makker i hver runde"),
        ),
        (
            "progressive",
            lang.pick(
                "Progressive: winners move up a table",
                "Progressivt: vinderne rykker et bord op",
            ),
        ),
    ];
    let countings = [
        ("difference", lang.pick("The difference", "Forskellen")),
        ("own", lang.pick("Their side's own total", "Sidens egen sum")),
    ];
    let games = games().map(|form| (form.name().into(), game::game(form, lang).into()));
    let body = html! {
        form method="post" action="/parties" {
            @if let Some(key) = sent.get("circle") { input type="hidden" name="circle" value=(key); }
            (names::list_field(lang.pick("The players, one on each line", "Spillerne, én på hver linje"), "names", sent))
            (widgets::number(lang.pick("Rounds there is time for, at about half an hour each", "Hvor mange runder? Hver tager cirka en halv time"), "rounds", sent.get("rounds").or(Some(USUAL_ROUNDS)), 1..=MOST_ROUNDS))
            (widgets::choice(lang.pick("Seating", "Bordplan"), "seating", sent.get("seating").unwrap_or("planned"), seatings))
            (widgets::select(lang.pick("Each round is four deals, or a timed rubber", "Hver runde er fire spil eller en rubber på tid"), "game", sent.get("game").unwrap_or(Game::Chicago.name()), games))
            (widgets::choice(lang.pick("A player scores", "En spiller får"), "counting", sent.get("counting").unwrap_or("difference"), countings))
            (widgets::field(lang.pick("Title", "Titel"), "title", sent.get("title"), Name::MAX_CHARS))
            button.primary data-start-party { (lang.pick("Start the party", "Start selskabet")) }
        }
    };
    Page::titled(lang.pick("A new party", "Et nyt selskab"), body)
        .back("/")
        .refused(refusal)
        .address(address("/parties", sent.iter()))
}
