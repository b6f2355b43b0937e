//! The evening: each player's points, who pays whom, the lead deal by deal, and every rubber.

use maud::{Markup, html};
use stregen_rules::{Money, Sheet, Side};
use stregen_words::{Lang, game, say};

use super::{chart, news, sheet::Paper};
use crate::{Reply, table::Table, visit::Visit, widgets};

pub fn page(visit: &Visit, table: &Table) -> Reply {
    let (lang, sheet) = (visit.lang, &table.sheet);
    let body = html! {
        (standings(sheet, lang))
        @if table.keeps() {
            div.actions {
                @if sheet.open_rubber().is_some() {
                    a.button href=(table.path("stop")) { (lang.pick("Stop and settle", "Stop, og gør op")) }
                } @else {
                    a.button href=(table.access.home()) { (lang.pick("Play on", "Spil videre")) }
                    a.button href=(table.path("seats")) data-seats { (lang.pick("New partners", "Nye makkere")) }
                }
            }
        }
        (chart::lead(sheet, lang))
        (rubbers(&Paper::of(table, lang), sheet))
    };
    table.live(table.page(lang.pick("The evening", "Aftenen"), body)).reply(visit.request)
}

/// Points and money by player or, where nobody is named, by side.
pub fn standings(sheet: &Sheet, lang: Lang) -> Markup {
    let mut rows: Vec<_> = match sheet.players() {
        Some(_) => sheet
            .standings()
            .into_iter()
            .map(|player| (player.name.to_string(), player.points, player.money))
            .collect(),
        None => Side::ALL
            .map(|side| {
                (
                    game::side_letters(side, lang).to_owned(),
                    sheet.totals().lead_of(side),
                    sheet.money(side),
                )
            })
            .into(),
    };
    rows.sort_by_key(|&(_, points, _)| std::cmp::Reverse(points));
    let for_money = !sheet.settings().stake.is_zero();
    html! {
        table.figures data-standings {
            thead { tr {
                td {}
                th { (lang.pick("Points", "Point")) }
                @if for_money { th { (lang.pick("Money", "Penge")) } }
            } }
            @for (name, points, money) in rows {
                tr {
                    th scope="row" { (name) }
                    td { (widgets::signed(points)) }
                    @if for_money { td { (game::money(money, lang).replace('-', "−")) } }
                }
            }
        }
        @if for_money {
            ul.remarks data-payments {
                @for payment in payments(sheet, lang) { li { (payment) } }
                @if sheet.open_rubber().is_some() {
                    li.muted { (lang.pick(
                        "What is still being played counts in the points, but not yet in the money.",
                        "Det, der stadig spilles, tæller med i pointene, men endnu ikke i pengene.",
                    )) }
                }
            }
        }
    }
}

/// Every rubber's sheet, with how it ended.
pub fn rubbers(paper: &Paper, sheet: &Sheet) -> Markup {
    let form = sheet.settings().game;
    html! {
        div.rubbers {
            @for (number, rubber) in (1..).zip(sheet.rubbers()) {
                section {
                    h2 { (game::rubber_heading(form, number, paper.lang)) }
                    p { (news::outcome(rubber, form, paper.lang)) }
                    (paper.with_heads(rubber))
                }
            }
        }
    }
}

fn payments(sheet: &Sheet, lang: Lang) -> Vec<String> {
    if sheet.players().is_some() {
        let payments = sheet.payments().into_iter().map(|payment| {
            let (from, to, amount) = (payment.from, payment.to, game::money(payment.amount, lang));
            say!(lang, "{from} pays {to} {amount}", "{from} betaler {amount} til {to}")
        });
        return payments.collect();
    }
    let winners = Side::ALL.into_iter().filter(|&side| sheet.money(side) > Money::ZERO);
    let payments = winners.map(|side| {
        let [from, to] = [side.opponents(), side].map(|side| game::side_letters(side, lang));
        let amount = game::money(sheet.money(side), lang);
        say!(
            lang,
            "Each of {from} pays one of {to} {amount}",
            "Hver af {from} betaler {amount} til en af {to}"
        )
    });
    payments.collect()
}
