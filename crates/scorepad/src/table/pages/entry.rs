//! One entry: what happened, and the arithmetic of every point that it gave.

use maud::{Markup, html};
use stregen_formats::evening::Line;
use stregen_rules::{Award, Entry, Place, Rubber, ScoredDeal, Side};
use stregen_words::{Lang, awards, capitalised, game, say};

use super::record;
use crate::{
    Refusal,
    table::Table,
    visit::{Answer, Visit},
    widgets,
};

pub fn page(visit: &Visit, table: &Table, at: usize) -> Answer {
    let lang = visit.lang;
    let entry = table.entries().get(at).ok_or_else(Refusal::not_found)?;
    let deal = table.deal_at(at);
    let bonuses = table.sheet.rubbers().iter().flat_map(Rubber::awards);
    let bonuses = bonuses.filter(|bonus| bonus.entry == at).map(|bonus| bonus.award.clone());
    let earned = deal.into_iter().flat_map(|(_, _, deal)| deal.awards()).chain(bonuses);
    let action = |name: &str| format!("{}/{name}", table.entry_path(at));
    let body = html! {
        @match deal {
            Some((_, rubber, deal)) => {
                p.lead { (summary(entry, lang)) }
                (record::shown(visit, table, rubber, deal).unwrap_or_default())
                (facts(rubber, deal, lang))
            },
            None => p.lead { (summary(entry, lang)) },
        }
        (arithmetic(earned, lang))
        @if table.keeps() {
            div.actions {
                a.button href=(action("correct")) data-correct { (lang.pick("Correct", "Ret")) }
                a.button href=(action("remove")) data-remove { (lang.pick("Remove", "Fjern")) }
                a.button href=(action("insert")) data-insert { (lang.pick("Insert a deal before this", "Indsæt et spil før dette")) }
            }
        }
    };
    let title = match deal {
        Some((number, _, deal)) => deal_name(number, deal, lang),
        None => say!(lang, "Entry", "Indtastning"),
    };
    Ok(table.page(&title, body).reply(visit.request))
}

/// `Deal 3`, or in duplicate `Board 17`.
pub fn deal_name(number: usize, deal: &ScoredDeal, lang: Lang) -> String {
    match deal.board() {
        Some(board) => say!(lang, "Board {board}", "Spil {board}"),
        None => say!(lang, "Deal {number}", "Spil {number}"),
    }
}

/// Any entry in a few words.
pub fn summary(entry: &Entry, lang: Lang) -> Markup {
    html! {
        @match entry {
            Entry::Deal(deal) => {
                (widgets::deal(deal.played, lang))
                @if let Some(honours) = deal.played.and_then(|played| played.honours()) {
                    @let (points, holder) = (honours.kind.points(), game::party(honours.holder, lang));
                    (say!(lang, ", honours {points} {holder}", ", honnører {points} {holder}"))
                }
            },
            Entry::Adjustment(adjustment) => {
                @let (points, side) = (adjustment.points(), game::side_letters(adjustment.side(), lang));
                (say!(lang, "Adjustment: {points} to {side}", "Justering: {points} til {side}"))
                @if !adjustment.reason().is_empty() { " (" (adjustment.reason()) ")" }
            },
            Entry::End => (lang.pick("Stopped here", "Afbrudt her")),
            Entry::Players(players) => {
                @let [we, they] = Side::ALL.map(|side| widgets::pair(Some(players), side, lang));
                (say!(lang, "{we} against {they}", "{we} mod {they}"))
            },
            Entry::Dealer(seat) => { (lang.pick("Dealer: ", "Giver: ")) (game::seat(*seat, lang)) },
            other => (Line::Entry(other.clone())),
        }
    }
}

/// Each award with its reason and its sum.
pub fn arithmetic(earned: impl Iterator<Item = Award>, lang: Lang) -> Markup {
    html! {
        ul.arithmetic data-arithmetic {
            @for award in earned {
                li {
                    span { (capitalised(&awards::explain(&award, lang))) } " "
                    small {
                        @match award.place() {
                            Place::Above => (lang.pick("above the line", "over stregen")),
                            Place::Below => (lang.pick("below the line", "under stregen")),
                        }
                    }
                }
            }
        }
    }
}

fn facts(rubber: &Rubber, deal: &ScoredDeal, lang: Lang) -> Markup {
    let player = |party| widgets::party(rubber.players(), party, lang);
    html! {
        dl.facts {
            @if let Some(played) = deal.played() {
                div { dt { (lang.pick("Declarer", "Spilfører")) } dd { (player(played.declarer())) } }
                div { dt { (lang.pick("Tricks", "Stik")) } dd { (played.tricks()) } }
            }
            div { dt { (lang.pick("Dealer", "Giver")) } dd { (player(deal.dealer().into())) } }
            div { dt { (lang.pick("Vulnerable", "I zonen")) } dd { (game::vulnerable(deal.vulnerability(), lang)) } }
            @if let Some(side) = deal.game_won_by() {
                div { dt { (lang.pick("Game to", "Udgang til")) } dd { (widgets::pair(rubber.players(), side, lang)) } }
            }
        }
    }
}
