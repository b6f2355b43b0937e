//! Making a claim, and answering one.

use maud::{Markup, html};
use stregen_rules::{
    Played, Tricks,
    cards::Play,
    table::{Action, Claim, SeatView},
};
use stregen_words::{Lang, say};

use super::Forms;
use crate::{
    book::Book,
    playing::{PlayingTable, names, notation::Notation},
    web::{Answer, Page, Reply, Visit, widgets},
};

/// Whether this seat may claim now.
pub(super) fn is_open_to(view: &SeatView) -> bool {
    let takes_part = |play: &Play| view.seat().is_some_and(|seat| seat != play.dummy());
    let is_running = |play: &Play| play.dummy_is_shown() && play.turn().is_some();
    view.claim().is_none() && view.play().is_some_and(|play| takes_part(play) && is_running(play))
}

/// A button for each number of the remaining tricks, the most first.
pub fn page(visit: &Visit, book: &Book<PlayingTable>) -> Answer {
    let (lang, view) = (visit.lang, book.view());
    let Some((play, seat)) = view.play().zip(view.seat()).filter(|_| is_open_to(&view)) else {
        return Ok(Reply::Redirect(book.home()));
    };
    let (least, most) = play.reach();
    let left = most.get() - least.get();
    let mut totals: Vec<_> = Tricks::all().filter(|total| (least..=most).contains(total)).collect();
    if seat == play.declarer() {
        totals.reverse();
    }
    let choices = html! {
        div.columns {
            @for (total, ours) in totals.into_iter().zip((0..=left).rev()) {
                button.option name="action" value=(Action::Claim(total).write()) data-claim=(ours) {
                    b {
                        @match ours {
                            0 => (lang.pick("None", "Ingen")),
                            _ if ours == left => (lang.pick("All the rest", "Resten")),
                            _ => (say!(lang, "{ours} of {left}", "{ours} af {left}")),
                        }
                    } " "
                    small { (outcome(&view, total, lang)) }
                }
            }
        }
    };
    let body = html! {
        p { (lang.pick(
            "How many of the tricks still to be won does your side take? The opponents are shown your cards, and accept or refuse.",
            "Hvor mange af de resterende stik tager din side? Modstanderne får dine kort at se og godkender eller afviser.",
        )) }
        (Forms::new(visit, book)?.to("actions", choices))
    };
    let page = Page::titled(lang.pick("Claim", "Kræv stik"), body);
    Ok(page.back(book.home()).into())
}

/// A claim that waits, in place of the trick.
pub(super) fn offer(forms: &Forms, view: &SeatView, claim: &Claim, lang: Lang) -> Markup {
    let name = names::decider(&forms.book.state(), claim.claimer(), lang);
    let total = claim.total();
    let answer = |action: Action, label: &str| {
        html! { button name="action" value=(action.write()) data-answer=(action.write()) { (label) } }
    };
    let answers = html! {
        div.actions {
            @match view.seat() {
                Some(seat) if claim.awaits(seat) => {
                    (answer(Action::Accept, accept(lang))) (answer(Action::Refuse, refuse(lang)))
                },
                Some(seat) if seat == claim.claimer() => (answer(Action::Refuse, lang.pick("Withdraw", "Træk tilbage"))),
                _ => {},
            }
        }
    };
    html! {
        div.claim data-claimed=(total) {
            p data-announce {
                (say!(lang, "{name} claims that declarer ends with {total} of the tricks: ", "{name} kræver, at spilføreren ender med {total} stik: "))
                b { (outcome(view, total, lang)) }
            }
            @if let Some(play) = view.play() {
                @let won = play.won()[play.declarer().side()];
                p {
                    (say!(lang, "Declarer has won {won}.", "Spilføreren har fået {won}."))
                    @if play.current_trick().led().is_some() {
                        (lang.pick(" On the table:", " På bordet:"))
                        @for (_, card) in play.current_trick().cards() { " " (crate::cards::card(card, lang)) }
                    }
                }
            }
            (forms.to("actions", answers))
        }
    }
}

/// Says so, if the last thing to happen was that a claim fell.
pub(super) fn turned_down(state: &PlayingTable, lang: Lang) -> Markup {
    let mut moves = state.current.moves.iter().rev();
    let refusal = moves.next().filter(|last| last.action == Action::Refuse);
    let claim = moves.find(|done| matches!(done.action, Action::Claim(_)));
    html! {
        @if let Some((refusal, claim)) = refusal.zip(claim) {
            span data-turned-down {
                @if refusal.seat == claim.seat { (lang.pick("The claim is withdrawn. ", "Kravet er trukket. ")) }
                @else { (lang.pick("The claim is refused. ", "Kravet er afvist. ")) }
            }
        }
    }
}

pub(super) fn accept(lang: Lang) -> &'static str {
    lang.pick("Accept", "Godkend")
}

pub(super) fn refuse(lang: Lang) -> &'static str {
    lang.pick("Refuse", "Afvis")
}

fn outcome(view: &SeatView, total: Tricks, lang: Lang) -> Markup {
    let contract = view.auction().contract();
    widgets::deal(contract.map(|(declarer, contract)| Played::new(declarer, contract, total)), lang)
}
