//! The organiser's desk: how far each table has come, what is missing, and the event's settings.

use maud::{Markup, html};
use stregen_rules::Side;
use stregen_words::{Lang, game, say};

use super::{links, print, ranking, rulings};
use crate::{
    book::{Book, Ticket, stale},
    event::{
        Tournament,
        action::{Showing, Slot},
        role::Role,
        slot::SlotHistory,
        state, terms, words,
    },
    web::{
        Answer, Page, Refusal, Visit,
        widgets::{self, select},
    },
};

pub fn page(visit: &Visit, book: &Book<Tournament>) -> Answer {
    let (lang, tournament, ticket) = (visit.lang, book.state(), book.ticket(visit)?);
    let link = |page: &str, label: &str| widgets::menu_link(&book.access, page, label);
    let is_left = |record: &&SlotHistory| record.is_missing() && tournament.is_past(record.slot);
    let left: Vec<_> = tournament.records().filter(is_left).filter(|_| !tournament.ended).collect();
    let (entered, _) = state::progress(tournament.records());
    let body = html! {
        p.muted data-progress { (ranking::subtitle(book, lang)) }
        @if entered == 0 {
            p { b { (words::movement_name(tournament.movement.kind(), lang)) ". " } (words::movement(&tournament.movement, lang)) }
            (widgets::reach(visit))
        }
        p {
            @if visit.host.serves_others() {
                a.button.option.primary[entered == 0] href=(book.path("links")) data-go="links" { (lang.pick("Links and QR codes for the tables", "Links og QR-koder til bordene")) }
            } @else {
                a.button.option.primary href=(book.path("boards")) data-travellers { (lang.pick("Type in the travellers", "Tast vandreregnskaberne ind")) }
            }
        }
        @if !left.is_empty() {
            h2 { (lang.pick("Missing from closed rounds", "Mangler fra afsluttede runder")) }
            ul.links data-missing { @for record in left { (left_behind(book, record.slot, lang)) } }
        }
        h2 { (lang.pick("The tables", "Bordene")) }
        ul.links { @for table in 1..=tournament.movement.tables() { (table_row(book, table, lang)) } }
        h2 { (lang.pick("The ranking", "Stillingen")) }
        (showing(book, &ticket, lang))
        ul.links {
            li { a href=[book.access.home_of(&Role::Ranking.to_string())] data-go="projector" {
                (lang.pick("As the others see it, for the projector", "Som de andre ser den, til projektoren"))
            } }
            (link("ranking", lang.pick("As it stands, with each card", "Som den står, med alles regnskab")))
        }
        h2 { (lang.pick("The event", "Turneringen")) }
        ul.links {
            (link("boards", lang.pick("All boards: correct a result", "Alle spil: ret et resultat")))
            (link("rulings", rulings::title(lang)))
            (link("movement", lang.pick("Who sits where", "Hvem sidder hvor")))
            (link("names", lang.pick("Names, title and scoring", "Navne, titel og beregning")))
            (link("print", lang.pick("Print the results", "Udskriv resultaterne")))
            @if !tournament.is_over() { (link("end", lang.pick("End the event early", "Afslut turneringen før tid"))) }
        }
        @if tournament.ended {
            form method="post" action=(book.path("resume")) {
                (ticket.fields())
                button.option data-resume { (lang.pick("Let the tables play on", "Lad bordene spille videre")) }
            }
        }
        h2 { (lang.pick("Save as a file", "Gem som fil")) }
        p { a.button.option href=(book.path("save")) download data-export="stregen" { (lang.pick("The whole event, with its links and history", "Hele turneringen med links og historik")) } }
        (print::downloads(book, lang))
        ul.links.danger { (link("delete", lang.pick("Delete this event", "Slet denne turnering"))) }
    };
    Ok(book.live(Page::titled(book.title(lang), body)).into())
}

fn left_behind(book: &Book<Tournament>, slot: Slot, lang: Lang) -> Markup {
    html! {
        li { a href=(book.slot_path(slot)) {
            span.missing { (words::board(slot.board, lang)) } " "
            small { (words::table(slot.table, lang)) " · " (words::round(slot.round, lang)) }
        } }
    }
}

fn table_row(book: &Book<Tournament>, table: u32, lang: Lang) -> Markup {
    let records = book.state().records_at(table);
    let round = book.state().round_at(table);
    let due =
        records.clone().filter(|record| Some(record.slot.round) == round && record.is_missing());
    let due = words::runs(due.map(|record| record.slot.board));
    let (entered, expected) = state::progress(records);
    html! {
        li { a href=(book.path(&format!("tables/{table}"))) data-table=(table) {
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

fn showing(book: &Book<Tournament>, ticket: &Ticket, lang: Lang) -> Markup {
    let label = |showing| match showing {
        Showing::Live => lang.pick("Show it", "Vis den"),
        Showing::AtTheEnd => lang.pick("Hide until the end", "Skjul til sidst"),
        Showing::Hidden => lang.pick("Keep it hidden", "Hold den skjult"),
    };
    html! {
        form method="post" action=(book.path("show")) {
            (ticket.fields())
            div.showing {
                @for showing in Showing::ALL {
                    @let name = showing.name();
                    @let chosen = (showing == book.state().showing).then_some("true");
                    button name="showing" value=(name) data-showing=(name) aria-current=[chosen] { (label(showing)) }
                }
            }
        }
    }
}

/// One table's link and every slot that it has.
pub fn table(visit: &Visit, book: &Book<Tournament>, table: u32) -> Answer {
    let (lang, tournament) = (visit.lang, book.state());
    let rounds = || tournament.sittings_at(table);
    let (last, _) = rounds().last().ok_or_else(Refusal::not_found)?;
    let now = tournament.round_at(table).unwrap_or(last).to_string();
    let body = html! {
        @if visit.host.serves_others() { (links::invitation(visit, book, Role::Table(table))) }
        @for (round, sitting) in rounds() {
            h2 { (words::round(round, lang)) }
            div.muted {
                @for side in Side::ALL {
                    p { (game::side_letters(side, lang)) ": " (words::named(tournament, sitting.entrants[side], lang)) }
                }
            }
            ul.links {
                @for record in tournament.records_at(table).filter(|record| record.slot.round == round) {
                    @let board = record.slot.board;
                    li { a href=(book.slot_path(record.slot)) data-slot={ (round) "/" (table) "/" (board) } {
                        span { (words::board(board, lang)) } " "
                        @if record.changes.len() > 1 { small { (lang.pick("corrected", "rettet")) } " " }
                        span { (words::score(record.score(), lang)) }
                    } }
                }
            }
        }
        h2 { (lang.pick("In the wrong round?", "I den forkerte runde?")) }
        form method="post" action=(book.path(&format!("tables/{table}"))) {
            (book.ticket(visit)?.fields())
            (select(lang.pick("The round that the table's link shows", "Runden, som bordets link viser"), "round", &now,
                rounds().map(|(round, _)| (round.to_string(), words::round(round, lang)))))
            button data-move { (lang.pick("Move the table", "Flyt bordet")) }
        }
    };
    Ok(book.page(&words::table(table, lang), body).into())
}

pub fn names(visit: &Visit, book: &Book<Tournament>, refusal: Option<&Refusal>) -> Answer {
    let (lang, tournament) = (visit.lang, book.state());
    let stored = terms::values(&tournament.terms);
    let merged = stale::Merged::of(&visit.fields, &stored);
    let body = html! {
        form method="post" action=(book.path("names")) {
            (book.ticket(visit)?.fields())
            (stale::seen_field(&stored))
            (terms::fields(&tournament.movement, &merged.fields, lang))
            button.primary data-save { (lang.pick("Save", "Gem")) }
        }
    };
    let page = book.page(lang.pick("Names, title and scoring", "Navne, titel og beregning"), body);
    Ok(page.refused(refusal).into())
}

pub fn confirm_end(visit: &Visit, book: &Book<Tournament>) -> Answer {
    let lang = visit.lang;
    let (entered, expected) = state::progress(book.state().records());
    let missing = expected - entered;
    let body = html! {
        p { (say!(
            lang,
            "Results still missing: {missing}. They count for nobody, and the tables can enter no more. Unless you keep the ranking hidden, everyone can then see every board.",
            "Resultater, der stadig mangler: {missing}. De tæller ikke for nogen, og bordene kan ikke taste mere. Medmindre du holder stillingen skjult, kan alle derefter se alle spil.",
        )) }
        form method="post" action=(book.path("end")) {
            (book.ticket(visit)?.fields())
            button.primary data-end { (lang.pick("End the event", "Afslut turneringen")) }
        }
    };
    Ok(book.page(lang.pick("End the event now?", "Afslut turneringen nu?"), body).into())
}
