//! A new event in two steps: its size, and then the movement that this gives, with the names.

use std::collections::BTreeSet;

use maud::html;
use stregen_rules::movement::{Movement, MovementKind};
use stregen_words::{Lang, phrase, say};

use crate::{
    book::Book,
    event::{Tournament, action::TournamentAction, role::Role, state::Plan, terms, words},
    web::{Answer, Fields, Page, Refusal, Reply, Visit, address, widgets::select},
};

const USUAL_PAIRS: &str = "6";
const USUAL_BOARDS: &str = "24";

pub fn size(visit: &Visit, refusal: Option<&Refusal>) -> Reply {
    let (lang, fields) = (visit.lang, &visit.fields);
    let sizes: BTreeSet<_> = MovementKind::ALL.iter().flat_map(|kind| kind.entrants()).collect();
    let sizes = sizes.into_iter().map(|count| (count.to_string(), entrants(count, lang)));
    let body = html! {
        p {
            (lang.pick("The same boards are played at every table. ", "De samme spil spilles ved alle borde. "))
            @if visit.host.serves_others() {
                (lang.pick("Each table enters its results on a phone, and the ranking follows.", "Hvert bord taster sine resultater på en telefon, og stillingen følger med."))
            } @else {
                (lang.pick("You type in the travellers, and the ranking follows.", "Du taster vandreregnskaberne ind, og stillingen følger med."))
            }
        }
        form method="get" action="/events/new" {
            (select(lang.pick("Who plays?", "Hvem spiller?"), "entrants", fields.get("entrants").unwrap_or(USUAL_PAIRS), sizes))
            label.field {
                span { (lang.pick("About how many boards each?", "Omtrent hvor mange spil hver?")) }
                input type="number" name="boards" value=(fields.get("boards").unwrap_or(USUAL_BOARDS))
                    min=(Movement::BOARDS.start()) max=(Movement::BOARDS.end()) required;
            }
            button.primary data-plan { (lang.pick("Next", "Næste")) }
        }
    };
    Page::titled(heading(lang), body).back("/").refused(refusal).into()
}

pub fn details(visit: &Visit, refusal: Option<&Refusal>) -> Reply {
    let (lang, fields) = (visit.lang, &visit.fields);
    let (chosen, boards) = match read_movement(fields) {
        Ok(wish) => wish,
        Err(refusal) => return size(visit, Some(&refusal)),
    };
    let wish = [("entrants", chosen.entrants().to_string()), ("boards", boards.to_string())];
    let kinds = MovementKind::ALL.iter();
    let movements =
        kinds.filter_map(|&kind| Movement::counting_sit_out(kind, chosen.entrants(), boards).ok());
    let body = html! {
        form method="post" action="/events" {
            @for (name, value) in &wish { input type="hidden" name=(name) value=(value); }
            fieldset.choice.movements {
                legend { (lang.pick("Movement for ", "Skifteplan for ")) (entrants(chosen.entrants(), lang)) }
                @for movement in movements {
                    @let kind = movement.kind();
                    label {
                        input type="radio" name="movement" value=(kind.name()) checked[kind == chosen.kind()];
                        span { b { (words::movement_name(kind, lang)) } " " (words::movement(&movement, lang)) }
                    }
                }
            }
            (terms::fields(&chosen, fields, lang))
            button.primary data-start-event { (lang.pick("Start the event", "Start turneringen")) }
        }
    };
    let back = address("/events", wish.iter().map(|(name, value)| (*name, value.as_str())));
    Page::titled(heading(lang), body).back(back).refused(refusal).into()
}

pub fn create(visit: &Visit) -> Answer {
    let lay_out = || {
        let (movement, boards) = read_movement(&visit.fields)?;
        let terms = terms::read(&visit.fields, &movement)?;
        let (kind, entrants, besides_sit_out) = (movement.kind(), movement.entrants(), true);
        let first = TournamentAction::Begin {
            movement: kind,
            entrants,
            boards,
            terms,
            besides_sit_out,
            then: Vec::new(),
        };
        begin(visit, Plan { kind, entrants, boards, besides_sit_out, joined: None }, first)
    };
    Ok(lay_out().unwrap_or_else(|refusal| details(visit, Some(&refusal))))
}

pub fn begin(visit: &Visit, plan: Plan, first: TournamentAction) -> Answer {
    let tables = plan.movement().map_or(0, |movement| movement.filled().tables());
    Ok(Book::<Tournament>::create(
        visit,
        Role::all(tables).map(|role| role.to_string()),
        None,
        first,
    )?
    .go_home())
}

fn heading(lang: Lang) -> &'static str {
    lang.pick("A new event", "En ny turnering")
}

/// No number is both pairs and teams, so one list offers them all.
fn entrants(count: u32, lang: Lang) -> String {
    match MovementKind::for_pairs(count) {
        Some(_) => say!(lang, "{count} pairs", "{count} par"),
        None => say!(lang, "{count} teams", "{count} hold"),
    }
}

/// The movement that was chosen, or else the usual one, and the boards that were wished for.
fn read_movement(fields: &Fields) -> Result<(Movement, u32), Refusal> {
    let Some(boards) = fields.parsed("boards").filter(|count| Movement::BOARDS.contains(count))
    else {
        let (fewest, most) = Movement::BOARDS.into_inner();
        let cause = phrase!(
            "the number of boards is a whole number from {fewest} to {most}",
            "antallet af spil er et helt tal fra {fewest} til {most}"
        );
        return Err(Refusal::invalid("bad-boards", cause));
    };
    let entrants = fields.parsed("entrants").unwrap_or(0);
    let chosen = fields
        .get("movement")
        .and_then(|name| MovementKind::ALL.iter().copied().find(|kind| kind.name() == name));
    let kind = chosen.or(MovementKind::for_pairs(entrants)).unwrap_or(MovementKind::TeamMatch);
    let movement = Movement::counting_sit_out(kind, entrants, boards).map_err(|_| {
        let (a, b) = MovementKind::Howell.entrants().into_inner();
        let (c, d) = MovementKind::Mitchell.entrants().into_inner();
        let cause = phrase!(
            "a Howell seats {a} to {b} pairs, a Mitchell {c} to {d}, and a match two teams",
            "en Howell har plads til {a}–{b} par, en Mitchell til {c}–{d} og en holdkamp til to hold"
        );
        Refusal::invalid("bad-entrants", cause)
    })?;
    Ok((movement, boards))
}
