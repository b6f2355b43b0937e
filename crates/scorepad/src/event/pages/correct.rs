//! One slot in the organiser's hands: its result, a director's score, and its history.

use maud::{Markup, html};
use stregen_formats::event::outcome;
use stregen_rules::{Played, Side};
use stregen_words::{Lang, game};

use super::table;
use crate::{
    book::Book,
    event::{
        Tournament,
        action::{Score, Slot},
        state::{Author, SlotHistory},
        words,
    },
    keypad::{Draft, deal_fields},
    web::{
        Answer, Refusal, Visit,
        widgets::{self, choice, field},
    },
};

/// Room for a weighted score with all its parts.
const MAX_SCORE_CHARS: usize = 200;

pub fn page(
    visit: &Visit,
    book: &Book<Tournament>,
    slot: Slot,
    refusal: Option<&Refusal>,
) -> Answer {
    let (lang, tournament, sent) = (visit.lang, book.state(), &visit.fields);
    let record = tournament.record(slot).ok_or_else(Refusal::not_found)?;
    let ticket = book.ticket(visit)?;
    let form = |content: Markup| {
        html! { form method="post" action=(book.slot_path(slot)) { (ticket.fields()) (content) } }
    };
    let button = |decision: &str, label: &str| {
        html! { button.option name="decision" value=(decision) data-decision=(decision) { (label) } }
    };

    // A form that was refused comes back as it was sent.
    let played = record.score().and_then(Score::played);
    let (draft, tricks) = match sent.get("contract") {
        Some(_) => {
            let tricks = sent.parsed::<u8>("tricks").and_then(|tricks| tricks.try_into().ok());
            (Draft::from_fields(sent), tricks)
        }
        None => (played.map(Draft::from).unwrap_or_default(), played.map(Played::tricks)),
    };
    let ruling = match record.score() {
        Some(Score::Ruling(ruling)) => Some(outcome::text(ruling)),
        _ => None,
    };
    let averages = [
        ("A+", lang.pick("Average +", "Middel +")),
        ("A", lang.pick("Average", "Middel")),
        ("A-", lang.pick("Average −", "Middel −")),
    ];

    let body = html! {
        div.muted {
            p { (words::table(slot.table, lang)) " · " (words::round(slot.round, lang)) }
            p { (words::conditions(slot.board, lang)) }
            @for side in Side::ALL {
                p { (game::side_letters(side, lang)) ": " (words::named(tournament, record.entrants()[side], lang)) }
            }
        }
        p.lead data-standing { (words::score(record.score(), lang)) }
        (form(html! {
            (deal_fields(draft, tricks, &table::settings(), None, lang))
            button.primary name="decision" value="deal" data-decision="deal" { (lang.pick("Save the result", "Gem resultatet")) }
        }))
        h2 { (lang.pick("A director's score", "En justeret score")) }
        (form(html! {
            @for (side, name) in Side::ALL.into_iter().zip(["ns", "ew"]) {
                (choice(game::side_letters(side, lang), name, sent.get(name).unwrap_or("A"), averages))
            }
            (button("averages", lang.pick("Give these averages", "Giv disse middelscorer")))
        }))
        (form(html! {
            (field(lang.pick("Or write it, as NS see it", "Eller skriv den, set fra NS"), "score", sent.get("score").or(ruling.as_deref()), MAX_SCORE_CHARS))
            p.muted {
                (lang.pick("A score, ", "En score, ")) code { "-620" }
                (lang.pick("; percentages, ", "; procenter, ")) code { "70%/30%" }
                (lang.pick("; or a weighted score, ", "; eller en vægtet score, ")) code { "60% 420, 40% -50" } "."
            }
            (button("written", lang.pick("Give this score", "Giv denne score")))
        }))
        h2 { (lang.pick("Something else", "Noget andet")) }
        (form(html! {
            (button("not-played", lang.pick("Not played: it counts for neither", "Ikke spillet: tæller ikke for nogen")))
            @if record.switched {
                (button("switch-back", lang.pick("They sat as planned after all", "De sad alligevel som planlagt")))
            } @else if !tournament.is_teams() {
                (button("switch", lang.pick("The pairs sat the other way round", "Parrene sad omvendt")))
            }
            @if !record.is_missing() {
                (button("remove", lang.pick("Remove the result", "Fjern resultatet")))
            }
        }))
        (history(record, lang))
    };
    let page = book.page(&words::board(slot.board, lang), body).back(book.board_path(slot.board));
    Ok(page.refused(refusal).into())
}

fn history(record: &SlotHistory, lang: Lang) -> Markup {
    html! {
        @if !record.changes.is_empty() {
            h2 { (lang.pick("History", "Historik")) }
            ol.history data-history {
                @for change in record.changes.iter().rev() {
                    li {
                        (widgets::time(change.at)) " "
                        @match change.by {
                            Author::Table => (lang.pick("The table: ", "Bordet: ")),
                            Author::Organiser => (lang.pick("The organiser: ", "Arrangøren: ")),
                        }
                        @match &change.score {
                            Some(score) => (words::score(Some(score), lang)),
                            None => (lang.pick("removed", "fjernet")),
                        }
                    }
                }
            }
        }
    }
}
