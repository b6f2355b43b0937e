//! The director's forms for an evening that does not go to plan.

use maud::html;
use stregen_rules::{Name, comparison::Points};
use stregen_words::{Lang, say};

use super::boards;
use crate::{
    book::Book,
    event::{Tournament, action::Score, words},
    web::{
        Answer, Refusal, Visit,
        widgets::{choice, field, number, select, tick},
    },
};

pub fn title(lang: Lang) -> &'static str {
    lang.pick("A late pair, a leaver or a fine", "For sent, gået hjem eller strafpoint")
}

pub fn page(visit: &Visit, book: &Book<Tournament>, refusal: Option<&Refusal>) -> Answer {
    let (lang, event, sent) = (visit.lang, book.state(), &visit.fields);
    let form = |ruling: &str, content| book.form(visit, &format!("rulings/{ruling}"), content);
    let who = || {
        let entrants = (1..=event.movement.entrants())
            .map(|pair| (pair.to_string(), words::named(event, pair, lang)));
        select(
            lang.pick("Who?", "Hvem?"),
            "pair",
            sent.get("pair").unwrap_or_default(),
            [(String::new(), "–".into())].into_iter().chain(entrants),
        )
    };
    let round = |label, usual: u32| {
        let rounds = (1..=event.rounds.len() as u32)
            .map(|round| (round.to_string(), words::round(round, lang)));
        select(label, "round", sent.get("round").unwrap_or(&usual.to_string()), rounds)
    };
    let is_begun = |round: &u32| {
        event.records().any(|record| {
            record.slot.round == *round
                && record.score().is_some_and(|score| matches!(score, Score::Deal(_)))
        })
    };
    let coming = (1..).find(|round| !is_begun(round)).unwrap_or(1).min(event.rounds.len() as u32);
    let unit = boards::unit(book);
    let body = html! {
        ul.rows data-rulings {
            @if let Some(round) = event.plan.joined {
                @let pair = words::named(event, event.movement.entrants(), lang);
                li { span { (say!(lang, "{pair} plays from round {round}.", "{pair} spiller fra runde {round}.")) } a.button href=(book.path("movement")) { (lang.pick("Where?", "Hvor?")) } }
            }
            @for (&pair, leaving) in &event.leavers {
                li {
                    span { (words::left(event, pair, lang)) @if !leaving.ranked { (lang.pick(" It is not ranked.", " Parret får ingen placering.")) } }
                    (form("return", html! { button name="pair" value=(pair) data-return { (lang.pick("Undo", "Fortryd")) } })?)
                }
            }
            @for (&(entrant, id), &hundredths) in &event.fines {
                li {
                    span { (words::named(event, entrant, lang)) ": " (words::short_points(Some(&Points::from_hundredths(-hundredths)), lang)) " " (unit) }
                    (form("pardon", html! { input type="hidden" name="fine" value=(id); button name="pair" value=(entrant) data-pardon { (lang.pick("Undo", "Fortryd")) } })?)
                }
            }
        }
        @if event.has_sit_out() {
            h2 { (lang.pick("A pair comes late", "Et par kommer for sent")) }
            p { (lang.pick("It meets each pair that would have sat out. All links stay good.", "Det møder de par, der skulle have siddet over. Alle links gælder stadig.")) }
            (form("join", html! {
                (field(lang.pick("Names", "Navne"), "name", sent.get("name"), Name::MAX_CHARS))
                (round(lang.pick("Its first round", "Parrets første runde"), coming))
                button data-join { (lang.pick("Add the pair", "Tilføj parret")) }
            })?)
        }
        @if !event.is_teams() {
            h2 { (lang.pick("A pair leaves", "Et par går hjem")) }
            (form("leave", html! {
                (who())
                (round(lang.pick("The first round that it misses", "Første runde uden parret"), coming))
                (choice(lang.pick("On its boards that are left", "På parrets resterende spil"), "opponents", sent.get("opponents").unwrap_or("average-plus"), [
                    ("average-plus", lang.pick("Average + to the opponents, and − to it", "Middel + til modstanderne og − til parret")),
                    ("not-played", lang.pick("Nobody scores", "Ingen får point")),
                ]))
                (tick(lang.pick("Keep it in the ranking", "Behold parret i stillingen"), "ranked", sent.is_ticked("ranked")))
                button data-leaves { (lang.pick("The pair has left", "Parret er gået")) }
            })?)
        }
        h2 { (lang.pick("A fine", "Strafpoint")) }
        (form("fine", html! {
            (who())
            (field(&say!(lang, "Off its total, in {unit}", "Trækkes fra, i {unit}"), "points", sent.get("points"), 8))
            button data-fine { (lang.pick("Give the fine", "Giv strafpoint")) }
        })?)
        @if !event.is_teams() {
            h2 { (lang.pick("A board played too early", "Et spil, der er spillet for tidligt")) }
            p { (lang.pick("The result stands. Those who were to meet the two pairs on that board get average +.", "Resultatet står ved magt. De, der skulle have mødt de to par i spillet, får middel +.")) }
            (form("early", html! {
                div.columns {
                    (number(lang.pick("Table", "Bord"), "table", sent.get("table"), 1..=event.movement.tables()))
                    (round(lang.pick("Round", "Runde"), coming.saturating_sub(1)))
                    (number(lang.pick("Board", "Spil"), "board", sent.get("board"), 1..=event.movement.boards()))
                }
                button data-early { (lang.pick("Enter its result", "Tast resultatet")) }
            })?)
        }
        p.muted { (lang.pick("A split score or a fouled board is given on the board's own page.", "En delt score eller et fejllagt spil afgøres på spillets egen side.")) }
    };
    Ok(book.page(title(lang), body).refused(refusal).into())
}
