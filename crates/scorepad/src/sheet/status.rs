//! The heads of the two columns, with all that players ask between deals.

use maud::{Markup, html};
use stregen_rules::{Game, Rubber, Sheet, Side, scale};
use stregen_words::{Lang, awards, game, say};

use super::{View, news};
use crate::web::widgets;

pub fn strip(view: View, lang: Lang) -> Markup {
    let sheet = view.sheet;
    let next = sheet.next_deal();
    let dealer = widgets::party(sheet.players(), next.dealer.into(), lang);
    html! {
        section.status aria-label=(lang.pick("The score", "Stillingen")) {
            p.where {
                span { (progress(sheet, lang)) }
                span data-dealer=(next.dealer.letter()) { (lang.pick("Dealer: ", "Giver: ")) b { (dealer) } }
            }
            @for side in Side::ALL { (head(view, side, lang)) }
            @if sheet.partners_changed() {
                a.by-player href=(view.path("summary")) data-by-player {
                    @for player in sheet.standings().iter().take(8) {
                        span { span { (player.name) } " " b { (game::signed(player.points)) } } " "
                    }
                }
            }
        }
    }
}

fn head(view: View, side: Side, lang: Lang) -> Markup {
    let (sheet, next) = (view.sheet, view.sheet.next_deal());
    let (vulnerable, needs) = (next.vulnerability.includes(side), next.needs[side]);
    let hook = if side == Side::NorthSouth { "ns" } else { "ew" };
    // Once partners have changed a side's evening is nobody's own, so the rubber's is shown.
    let by_player = sheet.partners_changed();
    let asks_for_names = view.keeps && sheet.players().is_none();
    let content = html! {
        b.side { (game::we_or_they(side, lang)) } " "
        span.zone data-vulnerable=[vulnerable.then_some(hook)] { (awards::vulnerability(vulnerable, lang)) } " "
        span.who {
            (widgets::pair(sheet.players(), side, lang))
            @if asks_for_names { " · " u { (lang.pick("add names", "skriv navne")) } }
        } " "
        @if !sheet.settings().game.scores_deals_alone() {
            span.needs data-needs=(hook) { (lang.pick("needs ", "mangler ")) b { (needs) } } " "
        }
        span.unseen { (lang.pick("total ", "i alt ")) }
        span.total data-total=(hook) hidden[by_player] { (sheet.totals()[side]) }
        @if by_player {
            span.total { (news::shown_rubber(sheet).map_or(0, |rubber| rubber.totals()[side])) }
        }
    };
    html! {
        @if asks_for_names {
            a.head.vulnerable[vulnerable] href=(view.path("names")) data-names { (content) }
        } @else {
            p.head.vulnerable[vulnerable] { (content) }
        }
    }
}

/// `Rubber 2`, `Round 1, deal 3 of 4` or `Board 7`: where the next deal belongs.
fn progress(sheet: &Sheet, lang: Lang) -> String {
    let form = sheet.settings().game;
    let number = sheet.rubbers().len() + usize::from(sheet.open_rubber().is_none());
    let heading = game::rubber_heading(form, number, lang);
    match sheet.next_deal().board {
        Some(board) => say!(lang, "Board {board}", "Spil {board}"),
        // The sheet still shows the rubber that has ended.
        None if sheet.open_rubber().is_none() && news::shown_rubber(sheet).is_some() => {
            say!(lang, "Next: {heading}", "Næste: {heading}")
        }
        None if form == Game::Rubber => heading,
        None => {
            let deal = sheet.open_rubber().map_or(0, Rubber::deals_played) + 1;
            let deals = scale::DEALS_IN_CHICAGO;
            say!(lang, "{heading}, deal {deal} of {deals}", "{heading}, spil {deal} af {deals}")
        }
    }
}
