//! Balances, the payments that clear them, and what a change would do to them.

use maud::{Markup, html};
use stregen_formats::circle::{Change, Circle, Paid, results};
use stregen_rules::{Money, Name, Payment};
use stregen_words::{date, game, phrase, say};

use super::{
    KeptCircle, all_time,
    current::{self, Current, changes},
    refused,
};
use crate::{
    book::{Book, stale},
    web::{Answer, Fields, Refusal, Reply, Visit, widgets},
};

const PAYMENTS_SHOWN: usize = 50;

pub fn page(now: &Current, refusal: Option<&Refusal>) -> Answer {
    let (lang, circle, sent) = (now.lang, &now.circle, &now.visit.fields);
    let season = circle.season(&all_time());
    let mut owed: Vec<_> =
        season.players().iter().filter(|player| player.balance != Money::ZERO).collect();
    owed.sort_by_key(|player| -player.balance);
    let people = || {
        circle
            .people()
            .all()
            .iter()
            .map(|person| (person.name.to_string(), person.name.to_string()))
    };
    let body = html! {
        @if owed.is_empty() { p data-square { (lang.pick("Nobody owes anything.", "Ingen skylder noget.")) } }
        table.figures data-balances { @for player in owed { tr { th scope="row" { (player.name) } td { (signed(now, player.balance)) } } } }
        (now.form("money", html! {
            ul.rows data-payments {
                @for payment in season.payments() {
                    li {
                        p { (game::payment(&payment, circle.currency(), lang)) }
                        @if now.keeps() { button name="paid" value=(value(&payment, circle)) data-paid { (lang.pick("Paid", "Betalt")) } }
                    }
                }
            }
            @if !circle.payments().is_empty() {
                h2.last-resort { (lang.pick("Paid", "Betalt")) }
                ul.rows data-made {
                    @for (id, Paid { day, from, to, amount }) in circle.payments().iter().rev().take(PAYMENTS_SHOWN) {
                        @let [from, to] = [from, to].map(|name| circle.people().name_of(name));
                        @let (amount, day) = (game::amount(*amount, circle.currency(), lang), date::long(*day, lang));
                        li {
                            p { (say!(lang, "{from} to {to}, {amount}", "{from} til {to}, {amount}")) br; span.muted { (day) } }
                            @if now.keeps() { button name="undo" value=(id) data-undo { (lang.pick("Undo", "Fortryd")) } }
                        }
                    }
                }
            }
        })?)
        @if now.keeps() {
            details open[sent.has("amount")] {
                summary { (lang.pick("Another payment", "En anden betaling")) }
                (now.form("money", html! {
                    div.columns {
                        (widgets::select(lang.pick("From", "Fra"), "from", sent.get("from").unwrap_or_default(), people()))
                        (widgets::select(lang.pick("To", "Til"), "to", sent.get("to").unwrap_or_default(), people()))
                    }
                    label.field { span { (lang.pick("Amount", "Beløb")) } input name="amount" inputmode="decimal" autocomplete="off" value=[sent.get("amount")]; }
                    button.option data-save { (lang.pick("Note the payment", "Notér betalingen")) }
                })?)
            }
        }
    };
    Ok(now.page(lang.pick("Money", "Penge"), body).refused(refusal).into())
}

pub fn save(visit: &Visit, book: &mut Book<KeptCircle>) -> Answer {
    let saved = current::commit(visit, book, |now| {
        let (circle, sent) = (&now.circle, &visit.fields);
        if let Some(id) = sent.parsed("undo") {
            return if circle.payments().contains_key(&id) {
                Ok(changes([Change::RemovePayment(id)]))
            } else {
                Err(stale::already_done())
            };
        }
        let Payment { from, to, amount, .. } = match sent.get("paid") {
            // Two phones that both mark one payment note it once.
            Some(marked) => still_due(circle, &Fields::parse(marked.as_bytes()))?,
            None => typed(sent)?,
        };
        Ok(changes([Change::Payment(
            circle.next_id(),
            Paid { day: visit.host.now().date(), from, to, amount },
        )]))
    });
    match saved {
        Ok(()) => Ok(Reply::Redirect(book.path("money"))),
        Err(refusal) => page(&Current::of(visit, book), Some(&refusal)),
    }
}

fn value(payment: &Payment, circle: &Circle) -> String {
    Fields::from_iter([
        ("from", payment.from.to_string()),
        ("to", payment.to.to_string()),
        ("amount", payment.amount.to_string()),
        ("next", circle.next_id().to_string()),
    ])
    .encode()
}

/// The list of payments may be drawn anew as others are made, so it is the two balances that count.
fn still_due(circle: &Circle, marked: &Fields) -> Result<Payment, Refusal> {
    let (payment, season) = (typed(marked)?, circle.season(&all_time()));
    let balance = |name: &Name| {
        season.player(circle.people().name_of(name)).map_or(Money::ZERO, |player| player.balance)
    };
    let mut since = circle.payments().range(marked.parsed("next").unwrap_or(0)..);
    let is_noted = since.any(|(_, paid)| (&paid.from, &paid.to) == (&payment.from, &payment.to));
    if is_noted || (-balance(&payment.from)).min(balance(&payment.to)) < payment.amount {
        return Err(stale::already_done());
    }
    Ok(payment)
}

fn typed(sent: &Fields) -> Result<Payment, Refusal> {
    let names =
        sent.parsed::<Name>("from").zip(sent.parsed("to")).filter(|(from, to)| !from.is(to));
    let payment = names
        .zip(sent.get("amount").and_then(results::money))
        .map(|((from, to), amount)| Payment::new(from, to, amount));
    payment.ok_or_else(|| {
        refused(phrase!(
            "choose two people, and write an amount such as 12.50",
            "vælg to personer, og skriv et beløb som 12,50"
        ))
    })
}

pub fn signed(now: &Current, amount: Money) -> String {
    format!("{} {}", game::signed_money(amount, now.lang), now.circle.currency())
        .trim_end()
        .to_owned()
}

/// Everyone whose points or balance a change would move, before and after.
pub fn effect(now: &Current, change: Change) -> Result<Markup, Refusal> {
    let lang = now.lang;
    let [before, after] = [&now.circle, &now.circle.after([&change]).map_err(refused)?]
        .map(|circle| circle.season(&all_time()));
    let figures = |player: Option<&stregen_rules::season::Player>| {
        player.map(|player| (player.points, player.balance))
    };
    let newcomers = after.players().iter().filter(|player| before.player(&player.name).is_none());
    let names = before.standings().into_iter().chain(newcomers).map(|player| &player.name);
    let rows =
        names.map(|name| (name, [&before, &after].map(|season| figures(season.player(name)))));
    let moved: Vec<_> = rows.filter(|(_, [before, after])| before != after).collect();
    Ok(html! {
        @if moved.is_empty() {
            p { (lang.pick("No points or money move.", "Ingen point eller penge flyttes.")) }
        } @else {
            table.figures data-effect {
                thead { tr { th { (lang.pick("Points, balance", "Point, saldo")) } th { (lang.pick("Now", "Nu")) } th { (lang.pick("After", "Efter")) } } }
                @for (name, both) in moved {
                    tr {
                        th scope="row" { (name) }
                        @for figures in both { td { @match figures { Some((points, balance)) => { (game::signed(points)) br; (signed(now, balance)) }, None => "–" } } }
                    }
                }
            }
        }
    })
}
