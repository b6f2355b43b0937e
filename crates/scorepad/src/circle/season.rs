//! A season: standings, the chart, each evening by player, partners, and each player's own page.

use maud::{Markup, html};
use stregen_formats::circle::{Id, Night, Period};
use stregen_rules::{
    Money, Name,
    season::{Partnership, Player, Season},
};
use stregen_words::{date, game, say};

use super::{all_time, current::Current, money};
use crate::{
    report::{self, Line, Report, Row},
    web::{Answer, Page, Refusal, address},
};

const PARTNERSHIPS_SHOWN: usize = 30;

/// The season that the address names by a day in it, all time, or else the present one.
pub fn period(now: &Current) -> Period {
    match now.visit.fields.get("season") {
        Some("all") => all_time(),
        Some(day) => now.circle.season_at(day.parse().ok()),
        None => now.circle.season_at(Some(now.visit.host.now().date())),
    }
}

pub fn page(now: &Current) -> Page {
    let (lang, circle, period) = (now.lang, &now.circle, period(now));
    let (season, nights) = (circle.season(&period), circle.nights(&period));
    let (players, name) = (came(&season), circle.season_name(&period, lang));
    let figure = figure(&season);
    let cells = |night: &Night| {
        let results = circle.results(night);
        Vec::from_iter(players.iter().map(|player| results.player(&player.name).map(figure)))
    };
    let rows: Vec<_> =
        nights.iter().map(|&(id, night)| (evening_link(now, id, night), cells(night))).collect();
    let line = |(column, player): (usize, &&Player)| {
        let sums = rows.iter().scan(0, |sum: &mut i64, (_, cells)| {
            *sum = sum.saturating_add(cells[column].unwrap_or(0));
            Some(*sum)
        });
        Line { name: player.name.to_string(), totals: [0].into_iter().chain(sums).collect() }
    };
    let report = Report {
        title: super::title(circle, lang).into(),
        date: format!("{name}, {}", game::evenings(nights.len(), lang)),
        rows: report_rows(now, &season),
        notes: Vec::new(),
        lines: players.iter().enumerate().take(8).map(line).collect(),
    };
    let names: Vec<_> = players.iter().map(|player| player.name.as_str()).collect();
    let same_season = now.visit.fields.iter().filter(|(name, _)| *name == "season");
    let body = html! {
        (standings(now, &season))
        @if !nights.is_empty() {
            (report::chart(lang.pick("Evening by evening", "Aften for aften"), &report.lines))
            (report::grid(lang.pick("The evenings", "Aftenerne"), &names, rows.into_iter().rev()))
            (partners(now, &season.partnerships(), None))
            (report.share(lang))
            a.button.option href=(address(&now.book.path("export/csv"), same_season)) download data-export="csv" { (lang.pick("Save as a spreadsheet", "Gem som regneark")) }
        }
        @if circle.seasons().len() > 1 {
            h2 { (lang.pick("All seasons", "Alle sæsoner")) }
            ul.links data-seasons {
                @for other in circle.seasons().iter().rev() {
                    @let day = other.first_day.map_or("first".into(), |day| day.to_string());
                    li { a href={ (now.book.path("season?season=")) (day) } { (circle.season_name(other, lang)) } }
                }
                li { a href=(now.book.path("season?season=all")) { (lang.pick("All of them together", "Dem alle under ét")) } }
            }
        }
    };
    now.page(&name, body)
}

pub fn standings(now: &Current, season: &Season) -> Markup {
    let (lang, players) = (now.lang, came(season));
    let has_imps = players.iter().any(|player| player.imps != 0);
    let has_money = players.iter().any(|player| player.money != Money::ZERO);
    html! {
        @if players.is_empty() {
            p.muted { (lang.pick("No evenings yet", "Ingen aftener endnu")) }
        } @else {
            div.wide tabindex="0" role="group" aria-label=(lang.pick("The standings", "Stillingen")) {
                table.figures.linked data-standings {
                    thead { tr {
                        td {} th { (lang.pick("Points", "Point")) }
                        @if has_imps { th { "IMP" } }
                        @if has_money { th { (lang.pick("Money", "Penge")) } }
                    } }
                    @for player in players {
                        tr {
                            th scope="row" { a href=(player_path(now, &player.name)) { (player.name) } }
                            td { (game::signed(player.points)) }
                            @if has_imps { td { (game::signed(player.imps)) } }
                            @if has_money { td { (game::signed_money(player.money, lang)) } }
                        }
                    }
                }
            }
        }
    }
}

pub fn report_rows(now: &Current, season: &Season) -> Vec<Row> {
    let (players, figure) = (came(season), figure(season));
    let has_money = players.iter().any(|player| player.money != Money::ZERO);
    let row = |player: &Player| {
        let money =
            if has_money { game::signed_money(player.money, now.lang) } else { String::new() };
        Row { name: player.name.to_string(), points: figure(player), money }
    };
    players.into_iter().map(row).collect()
}

pub fn player(now: &Current) -> Answer {
    let (lang, circle, period) = (now.lang, &now.circle, period(now));
    let name = now.visit.fields.parsed("name").and_then(|name| circle.people().get(&name));
    let (name, season) = (&name.ok_or_else(Refusal::not_found)?.name, circle.season(&period));
    let evenings = circle.nights(&period).into_iter().rev().filter_map(|(id, night)| {
        let results = circle.results(night);
        Some((id, night, figure(&results)(results.player(name)?)))
    });
    let body = html! {
        p.muted { (circle.season_name(&period, lang)) }
        @if let Some(&Player { evenings, rubbers, won, points, imps, balance, declared, made, slams, .. }) = season.player(name) {
            dl.facts data-player {
                div { dt { (lang.pick("Evenings", "Aftener")) } dd { (evenings) } }
                div { dt { (lang.pick("Points", "Point")) } dd { (game::signed(points)) } }
                @if imps != 0 { div { dt { "IMP" } dd { (game::signed(imps)) } } }
                div { dt { (lang.pick("Rubbers won", "Vundne rubbere")) } dd { (say!(lang, "{won} of {rubbers}", "{won} af {rubbers}")) } }
                div { dt { (lang.pick("Contracts made", "Vundne kontrakter")) } dd { (say!(lang, "{made} of {declared}", "{made} af {declared}")) } }
                div { dt { (lang.pick("Slams", "Slemmer")) } dd { (slams) } }
                div { dt { (lang.pick("Balance", "Saldo")) } dd { (money::signed(now, balance)) } }
            }
        }
        (partners(now, &season.partnerships(), Some(name)))
        h2 { (lang.pick("The evenings", "Aftenerne")) }
        table.figures.linked {
            @for (id, night, points) in evenings { tr { th scope="row" { (evening_link(now, id, night)) } td { (game::signed(points)) } } }
        }
    };
    Ok(now.page(name.as_str(), body).into())
}

/// All partnerships, or one player's.
fn partners(now: &Current, all: &[Partnership], of: Option<&Name>) -> Markup {
    let lang = now.lang;
    let shown: Vec<_> = all
        .iter()
        .filter(|it| of.is_none_or(|name| it.names.contains(name)))
        .take(PARTNERSHIPS_SHOWN)
        .collect();
    html! {
        @if !shown.is_empty() {
            h2 { (lang.pick("Who does best with whom", "Hvem klarer sig bedst sammen")) }
            table.figures data-partners {
                thead { tr { td {} th { (lang.pick("Won", "Vundet")) } th { (lang.pick("Points", "Point")) } } }
                @for Partnership { names, rubbers, won, points, .. } in shown {
                    @let names = Vec::from_iter(names.iter().filter(|&name| Some(name) != of).map(Name::as_str));
                    tr { th scope="row" { (names.join(" & ")) } td { (won) "/" (rubbers) } td { (game::signed(*points)) } }
                }
            }
        }
    }
}

/// Best first, without those who only have an old balance.
fn came(season: &Season) -> Vec<&Player> {
    season.standings().into_iter().filter(|player| player.evenings > 0).collect()
}

/// Points, unless there are only IMPs.
fn figure(season: &Season) -> fn(&Player) -> i64 {
    if season.players().iter().any(|player| player.points != 0) {
        |player| player.points
    } else {
        |player| player.imps
    }
}

fn player_path(now: &Current, name: &Name) -> String {
    let season = now.visit.fields.iter().filter(|(name, _)| *name == "season");
    address(&now.book.path("player"), season.chain([("name", name.as_str())]))
}

fn evening_link(now: &Current, id: Id, night: &Night) -> Markup {
    let short = |day| date::short(day, now.visit.host.now().date(), now.lang);
    let day = night.day().map_or_else(|| night.shown_date(now.lang), short);
    html! { a href=(now.book.path(&format!("evenings/{id}"))) data-evening=(id) title=(night.shown_date(now.lang)) { (day) } }
}
