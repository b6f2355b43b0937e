//! The ranking, on a page that fills a projector's screen and also fits a phone.

use maud::{Markup, html};
use stregen_formats::event::words::method;
use stregen_rules::comparison::Placing;
use stregen_words::{Lang, capitalised, game};

use super::{boards, movement};
use crate::{
    Reply,
    event::{Event, action::Showing, results::Results, role::Role, session, words},
    page::Page,
    visit::Visit,
};

/// The most lines that the style sheet's large type has room for.
const FEW_LINES: usize = 8;

pub fn page(visit: &Visit, event: &Event) -> Reply {
    let (lang, session) = (visit.lang, &event.session);
    let results = event.role.sees_ranking(session).then(|| Results::of(session));
    let (entered, _) = session::progress(session.records());
    let lines = match &results {
        _ if entered == 0 => session.movement.tables() as usize,
        Some(results) => fields(results).map(<[_]>::len).max().unwrap_or(0),
        None => 0,
    };
    let body = html! {
        div.caption {
            h1 data-focus tabindex="-1" { (event.title(lang)) }
            p.muted data-progress { (subtitle(event, lang)) }
        }
        @if event.role == Role::Organiser && !Role::Ranking.sees_ranking(session) {
            p.notice { (lang.pick("Hidden from all but you.", "Skjult for alle andre end dig.")) }
        }
        @match &results {
            _ if entered == 0 => (movement::first_round(session, lang)),
            Some(results) if !results.ranking.placings.is_empty() => (tables(event, results, lang)),
            Some(_) => p.curtain { (lang.pick("No board can be compared yet.", "Intet spil kan sammenlignes endnu.")) },
            None => p.curtain data-hidden {
                @if session.showing == Showing::AtTheEnd {
                    (lang.pick("The ranking is shown when the last board has been played.", "Stillingen vises, når sidste spil er spillet."))
                } @else {
                    (lang.pick("The organiser is keeping the ranking for later.", "Arrangøren gemmer stillingen til senere."))
                }
            },
        }
        @if event.role.sees_all_results(session) {
            div.actions {
                a.button href=(event.path("boards")) data-go="boards" { (lang.pick("All boards", "Alle spil")) }
                a.button href=(event.path("print")) data-go="print" { (lang.pick("Print or save", "Udskriv eller gem")) }
            }
        }
    };
    let class = if lines <= FEW_LINES { "projector few" } else { "projector" };
    let page = event.live(Page::bare(event.title(lang), class, body));
    if event.role == Role::Ranking { page } else { page.back(event.access.home()) }
        .reply(visit.request)
}

/// `Matchpoints · 12 of 21 results`.
pub fn subtitle(event: &Event, lang: Lang) -> String {
    let session = &event.session;
    let stage = match session.is_over() {
        true => lang.pick("Final result", "Slutstilling").to_owned(),
        false => words::progress(session::progress(session.records()), lang),
    };
    format!("{} · {stage}", capitalised(method(session.terms.method, lang)))
}

/// One table for each field.
pub fn tables(event: &Event, results: &Results, lang: Lang) -> Markup {
    html! { div.fields { @for placings in fields(results) { (field(event, placings, lang)) } } }
}

fn fields<'a>(results: &'a Results) -> impl Iterator<Item = &'a [Placing]> {
    results.ranking.placings.chunk_by(|one, next| one.field == next.field)
}

fn field(event: &Event, placings: &[Placing], lang: Lang) -> Markup {
    let session = &event.session;
    let Some(first) = placings.first() else { return html! {} };
    let has_cards = event.role.sees_all_results(session);
    html! {
        table.figures.ranking data-ranking {
            thead { tr {
                th { (lang.pick("Rank", "Nr.")) }
                th {
                    (words::entrant_noun(session.movement.kind(), lang))
                    @if let Some(side) = first.field { ", " b { (game::side_letters(side, lang)) } }
                }
                th.aside { (lang.pick("Boards", "Spil")) }
                @if first.imps.is_some() { th { "IMP" } th { (lang.pick("VP", "KP")) } } @else { th { (boards::unit(event)) } }
                @if first.percent.is_some() { th { "%" } }
            } }
            tbody {
                @for placing in placings {
                    @let entrant = placing.entrant;
                    @let name = html! {
                        @match session.name(entrant) {
                            Some(name) => { small { (entrant) } " " span { (name) } },
                            None => span { (words::named(session, entrant, lang)) },
                        }
                    };
                    tr data-pair=(entrant) {
                        td data-rank { (placing.rank) @if placing.shared { "=" } }
                        th scope="row" {
                            @if has_cards { a href=(event.path(&format!("pairs/{entrant}"))) { (name) } } @else { div { (name) } }
                        }
                        td.aside { (placing.boards) }
                        @if let Some(imps) = &placing.imps { td data-imps { (words::short_points(Some(imps), lang)) } }
                        td data-points { (words::points(Some(&placing.points), lang)) }
                        @if let Some(percent) = &placing.percent { td data-percent { (words::points(Some(percent), lang)) } }
                    }
                }
            }
        }
    }
}
