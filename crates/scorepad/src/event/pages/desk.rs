//! The organiser's desk: how far each table has come, what is missing, and the event's settings.

use maud::{Markup, html};
use stregen_rules::Side;
use stregen_words::{Lang, game, say};

use super::{links, print, problem, ranking, status};
use crate::{
    Refusal, Reply,
    event::{
        Event,
        action::{Named, Showing, Slot},
        role::Role,
        session::{self, Record},
        terms, words,
    },
    journal::Ticket,
    page::Page,
    visit::{Answer, Visit},
    widgets,
    widgets::select,
};

pub fn page(visit: &Visit, event: &Event) -> Answer {
    let (lang, session, ticket) = (visit.lang, &event.session, event.ticket(visit)?);
    let link = |page: &str, label: &str| html! { li { a href=(event.path(page)) data-go=(page) { (label) } } };
    let is_left = |record: &&Record| record.is_missing() && session.is_past(record.slot);
    let left: Vec<_> = session.records().filter(is_left).filter(|_| !session.ended).collect();
    let (entered, _) = session::progress(session.records());
    let body = html! {
        p.muted data-progress { (ranking::subtitle(event, lang)) }
        @if entered == 0 {
            p { b { (words::movement_name(session.movement.kind(), lang)) ". " } (words::movement(&session.movement, lang)) }
            (links::reach(visit))
        }
        p { a.button.option.primary[entered == 0] href=(event.path("links")) data-go="links" {
            (lang.pick("Links and QR codes for the tables", "Links og QR-koder til bordene"))
        } }
        @if !left.is_empty() {
            h2 { (lang.pick("Missing from closed rounds", "Mangler fra afsluttede runder")) }
            ul.links data-missing { @for record in left { (left_behind(event, record.slot, lang)) } }
        }
        h2 { (lang.pick("The tables", "Bordene")) }
        ul.links { @for table in 1..=session.movement.tables() { (table_row(event, table, lang)) } }
        h2 { (lang.pick("The ranking", "Stillingen")) }
        (showing(event, &ticket, lang))
        ul.links {
            li { a href=[event.access.home_of(&Role::Ranking.to_string())] data-go="projector" {
                (lang.pick("As the others see it, for the projector", "Som de andre ser den, til projektoren"))
            } }
            (link("ranking", lang.pick("As it stands, with each card", "Som den står, med alles regnskab")))
        }
        h2 { (lang.pick("The event", "Turneringen")) }
        ul.links {
            (link("boards", lang.pick("All boards: correct a result", "Alle spil: ret et resultat")))
            (link("movement", lang.pick("Who sits where", "Hvem sidder hvor")))
            (link("names", lang.pick("Names, title and scoring", "Navne, titel og beregning")))
            (link("print", lang.pick("Print the results", "Udskriv resultaterne")))
            @if !session.is_over() { (link("end", lang.pick("End the event early", "Afslut turneringen før tid"))) }
        }
        @if session.ended {
            form method="post" action=(event.path("resume")) {
                (ticket.fields())
                button.option data-resume { (lang.pick("Let the tables play on", "Lad bordene spille videre")) }
            }
        }
        h2 { (lang.pick("Save as a file", "Gem som fil")) }
        (print::downloads(event, lang))
        ul.links.danger { (link("delete", lang.pick("Delete this event", "Slet denne turnering"))) }
    };
    Ok(event.live(Page::titled(event.title(lang), body)).reply(visit.request))
}

fn left_behind(event: &Event, slot: Slot, lang: Lang) -> Markup {
    html! {
        li { a href=(event.slot_path(slot)) {
            span.missing { (words::board(slot.board, lang)) } " "
            small { (words::table(slot.table, lang)) " · " (words::round(slot.round, lang)) }
        } }
    }
}

fn table_row(event: &Event, table: u32, lang: Lang) -> Markup {
    let records = event.session.records_at(table);
    let round = event.session.round_at(table);
    let due =
        records.clone().filter(|record| Some(record.slot.round) == round && record.is_missing());
    let due = words::runs(due.map(|record| record.slot.board));
    let (entered, expected) = session::progress(records);
    html! {
        li { a href=(event.path(&format!("tables/{table}"))) data-table=(table) {
            span.stacked {
                span { (words::table(table, lang)) } " "
                small {
                    @match round {
                        Some(round) => (words::round(round, lang)),
                        None => (lang.pick("Done", "Færdigt")),
                    }
                    @if !due.is_empty() { (lang.pick(", waiting for board ", ", mangler spil ")) (due) }
                }
            }
            " " small { (say!(lang, "{entered} of {expected}", "{entered} af {expected}")) }
        } }
    }
}

fn showing(event: &Event, ticket: &Ticket, lang: Lang) -> Markup {
    let label = |showing| match showing {
        Showing::Live => lang.pick("Show it", "Vis den"),
        Showing::AtTheEnd => lang.pick("Hide until the end", "Skjul til sidst"),
        Showing::Hidden => lang.pick("Keep it hidden", "Hold den skjult"),
    };
    html! {
        form method="post" action=(event.path("show")) {
            (ticket.fields())
            div.showing {
                @for &showing in Showing::CHOICES {
                    @let name = showing.name();
                    @let chosen = (showing == event.session.showing).then_some("true");
                    button name="showing" value=(name) data-showing=(name) aria-current=[chosen] { (label(showing)) }
                }
            }
        }
    }
}

/// One table's link and every slot that it has.
pub fn table(visit: &Visit, event: &Event, table: u32) -> Answer {
    let (lang, session) = (visit.lang, &event.session);
    let rounds = || session.sittings_at(table);
    let (last, _) = rounds().last().ok_or_else(Refusal::not_found)?;
    let now = session.round_at(table).unwrap_or(last).to_string();
    let body = html! {
        (links::invitation(visit, event, Role::Table(table)))
        @for (round, sitting) in rounds() {
            h2 { (words::round(round, lang)) }
            div.muted {
                @for side in Side::ALL {
                    p { (game::side_letters(side, lang)) ": " (words::named(session, sitting.entrants[side], lang)) }
                }
            }
            ul.links {
                @for record in session.records_at(table).filter(|record| record.slot.round == round) {
                    @let board = record.slot.board;
                    li { a href=(event.slot_path(record.slot)) data-slot={ (round) "/" (table) "/" (board) } {
                        span { (words::board(board, lang)) } " "
                        @if record.changes.len() > 1 { small { (lang.pick("corrected", "rettet")) } " " }
                        span { (words::score(record.score(), lang)) }
                    } }
                }
            }
        }
        h2 { (lang.pick("In the wrong round?", "I den forkerte runde?")) }
        form method="post" action=(event.path(&format!("tables/{table}"))) {
            (event.ticket(visit)?.fields())
            (select(lang.pick("The round that the table's link shows", "Runden, som bordets link viser"), "round", &now,
                rounds().map(|(round, _)| (round.to_string(), words::round(round, lang)))))
            button data-move { (lang.pick("Move the table", "Flyt bordet")) }
        }
    };
    Ok(event.page(&words::table(table, lang), body).reply(visit.request))
}

pub fn names(visit: &Visit, event: &Event, refusal: Option<&Refusal>) -> Answer {
    let (lang, session) = (visit.lang, &event.session);
    let stored = Some(&session.terms).filter(|_| refusal.is_none());
    let body = html! {
        (problem(refusal, lang))
        form method="post" action=(event.path("names")) {
            (event.ticket(visit)?.fields())
            (terms::fields(&session.movement, stored, &visit.fields, lang))
            button.primary data-save { (lang.pick("Save", "Gem")) }
        }
    };
    let page = event.page(lang.pick("Names, title and scoring", "Navne, titel og beregning"), body);
    Ok(page.status(status(refusal)).reply(visit.request))
}

pub fn confirm_end(visit: &Visit, event: &Event) -> Answer {
    let lang = visit.lang;
    let (entered, expected) = session::progress(event.session.records());
    let missing = expected - entered;
    let body = html! {
        p { (say!(
            lang,
            "Results still missing: {missing}. They count for nobody, and the tables can enter no more. Unless you keep the ranking hidden, everyone can then see every board.",
            "Resultater, der stadig mangler: {missing}. De tæller ikke for nogen, og bordene kan ikke taste mere. Medmindre du holder stillingen skjult, kan alle derefter se alle spil.",
        )) }
        form method="post" action=(event.path("end")) {
            (event.ticket(visit)?.fields())
            button.primary data-end { (lang.pick("End the event", "Afslut turneringen")) }
        }
    };
    Ok(event
        .page(lang.pick("End the event now?", "Afslut turneringen nu?"), body)
        .reply(visit.request))
}

pub fn confirm_deletion(visit: &Visit, event: &Event) -> Reply {
    let lang = visit.lang;
    let body = html! {
        p { (lang.pick(
            "Every result and every link is removed for good. This cannot be undone.",
            "Alle resultater og alle links fjernes for altid. Det kan ikke fortrydes.",
        )) }
        (widgets::save_or_delete(
            lang.pick("Save the results first", "Gem resultaterne først"),
            &event.path("export/csv"),
            &event.path("delete"),
            lang,
        ))
    };
    event.page(lang.pick("Delete this event?", "Slet denne turnering?"), body).reply(visit.request)
}
