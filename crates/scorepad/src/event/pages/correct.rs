//! One slot in the organiser's hands: its result, a director's score, and its history.

use maud::{Markup, html};
use stregen_rules::Side;
use stregen_words::{Lang, capitalised, game};

use super::table;
use crate::{
    book::{Book, stale},
    event::{
        Tournament,
        action::Slot,
        decision,
        slot::{Author, Note, SlotHistory},
        words,
    },
    keypad::deal_fields,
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

    let stored = decision::values(record.score());
    // A form that was refused comes back as it was sent.
    let shown = if sent.has("contract") { sent } else { &stored };
    let averages = [
        ("A+", lang.pick("Average +", "Middel +")),
        ("A", lang.pick("Average", "Middel")),
        ("A-", lang.pick("Average −", "Middel −")),
        ("", "–"),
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
            (stale::seen_field(&stored))
            (deal_fields(shown, &table::settings(), None, lang))
            button.primary name="decision" value="deal" data-decision="deal" { (lang.pick("Save", "Gem")) }
            h2 { (lang.pick("A director's score", "En justeret score")) }
            @for (side, name) in Side::ALL.into_iter().zip(["ns", "ew"]) {
                (choice(game::side_letters(side, lang), name, shown.get(name).unwrap_or_default(), averages))
            }
            (button("averages", lang.pick("Give these averages", "Giv disse middelscorer")))
            (field(lang.pick("Or write it, as NS see it", "Eller skriv den, set fra NS"), "score", shown.get("score"), MAX_SCORE_CHARS))
            p.muted {
                (lang.pick("A score, ", "En score, ")) code { "-620" }
                (lang.pick("; percentages, ", "; procenter, ")) code { "70%/30%" }
                (lang.pick("; or a weighted score, ", "; eller en vægtet score, ")) code { "60% 420, 40% -50" } "."
            }
            (button("written", lang.pick("Give this score", "Giv denne score")))
            h2 { (lang.pick("A split score, as each side sees its own", "En delt score, set fra hver sin side")) }
            div.columns {
                @for (side, name) in Side::ALL.into_iter().zip(["split-ns", "split-ew"]) {
                    (field(game::side_letters(side, lang), name, shown.get(name), MAX_SCORE_CHARS))
                }
            }
            (button("split", lang.pick("Give the split score", "Giv den delte score")))
        }))
        h2 { (lang.pick("Something else", "Noget andet")) }
        (form(html! {
            (button("passed", &capitalised(&game::deal(None, lang))))
            (button("not-played", lang.pick("Not played: it counts for neither", "Ikke spillet: tæller ikke for nogen")))
            @if record.switched {
                (button("switch-back", lang.pick("They sat as planned after all", "De sad alligevel som planlagt")))
            } @else if !tournament.is_teams() {
                (button("switch", lang.pick("The pairs sat the other way round", "Parrene sad omvendt")))
            }
            @if record.fouled {
                (button("foul-back", lang.pick("The board was not fouled here", "Spillet var ikke fejllagt her")))
            } @else if !tournament.is_teams() {
                (button("foul", lang.pick("Fouled: compare it only with others so marked", "Fejllagt: sammenlign kun med andre fejllagte")))
            }
            @if !record.is_missing() || record.is_early {
                (button("remove", lang.pick("Remove the result", "Fjern resultatet")))
            }
        }))
        (history(record, lang))
    };
    let page = book.page(&words::board(slot.board, lang), body).back(book.board_path(slot.board));
    Ok(page.refused(refusal).into())
}

fn history(record: &SlotHistory, lang: Lang) -> Markup {
    let organiser = lang.pick("The organiser: ", "Arrangøren: ");
    let changes = record.changes.iter().map(|change| {
        (change.when, html! {
            @match change.by {
                Author::Table => (lang.pick("The table: ", "Bordet: ")),
                Author::Organiser => (organiser),
                Author::Leaving(_) => (lang.pick("A pair left: ", "Et par gik hjem: ")),
                Author::Early(_) => (lang.pick("A pair had played it too early: ", "Et par havde spillet det for tidligt: ")),
            }
            @match &change.score {
                Some(score) => (words::score(Some(score), lang)),
                None => (lang.pick("removed", "fjernet")),
            }
        })
    });
    let notes = record.notes.iter().map(|&(when, note)| {
        let words = match note {
            Note::Switched(true) => lang.pick("they sat the other way round", "de sad omvendt"),
            Note::Switched(false) => lang.pick("they sat as planned", "de sad som planlagt"),
            Note::Fouled(true) => lang.pick("fouled", "fejllagt"),
            Note::Fouled(false) => lang.pick("not fouled", "ikke fejllagt"),
        };
        (when, html! { (organiser) (words) })
    });
    let mut lines: Vec<_> = changes.chain(notes).collect();
    lines.sort_by_key(|(when, _)| when.revision);
    html! {
        @if !lines.is_empty() {
            h2 { (lang.pick("History", "Historik")) }
            ol.history data-history { @for (when, words) in lines.iter().rev() { li { (widgets::time(when.at)) " " (words) } } }
        }
    }
}
