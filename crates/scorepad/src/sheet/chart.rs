//! The lead, deal by deal: one line for the two sides, or one for each player.

use maud::{Markup, html};
use stregen_rules::{Award, Rubber, Sheet, Side};
use stregen_words::{Lang, game, say};

use super::standings;
use crate::web::widgets;

const WIDTH: i64 = 320;
const HEIGHT: i64 = 180;
/// Room for the scale's figures on the left, and for half a line of text above and below.
const MARGIN: (i64, i64) = (44, 10);
/// The style sheet has a colour and a dash for this many.
const MOST_LINES: usize = 6;

/// Somebody's lead before the first deal and after each.
struct Line {
    name: String,
    leads: Vec<i64>,
}

pub fn lead(sheet: &Sheet, lang: Lang) -> Markup {
    let lines = lines(sheet, lang);
    let deals = lines.first().map_or(0, |line| line.leads.len() - 1) as i64;
    if deals == 0 {
        return html! {};
    }
    let leads = || lines.iter().flat_map(|line| line.leads.iter().copied());
    let (low, high) = (leads().min().unwrap_or(0), leads().max().unwrap_or(0));
    let y = |lead: i64| MARGIN.1 + (high - lead) * (HEIGHT - 2 * MARGIN.1) / (high - low).max(1);
    let x = |deal: i64| MARGIN.0 + deal * (WIDTH - MARGIN.0 - 2) / deals;
    let points = |line: &Line| {
        let points = (0..).zip(&line.leads).map(|(deal, &lead)| format!("{},{}", x(deal), y(lead)));
        points.collect::<Vec<_>>().join(" ")
    };
    let title = lang.pick("The lead, deal by deal", "Føringen, spil for spil");
    html! {
        h2 { (title) }
        figure.chart data-chart {
            svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(title) {
                @for lead in [high, low].into_iter().filter(|&lead| (y(lead) - y(0)).abs() > MARGIN.1).chain([0]) {
                    path.rule.zero[lead == 0] d={ "M" (MARGIN.0) " " (y(lead)) "H" (WIDTH) } {}
                    text x=(MARGIN.0 - 4) y=(y(lead) + 4) { (game::signed(lead)) }
                }
                @for (place, line) in lines.iter().enumerate() {
                    polyline class={ "line-" (place) } points=(points(line)) {}
                }
            }
            figcaption {
                @for (place, line) in lines.iter().enumerate() {
                    span {
                        svg viewBox="0 0 28 8" aria-hidden="true" { polyline class={ "line-" (place) } points="0,4 28,4" {} }
                        " " (line.name)
                    } " "
                }
                span.muted { (say!(lang, "Deals: {deals}", "Spil: {deals}")) }
            }
        }
    }
}

fn lines(sheet: &Sheet, lang: Lang) -> Vec<Line> {
    let lacks_names = sheet.players().is_some() && !standings::unnamed(sheet).is_empty();
    if !sheet.partners_changed() && !lacks_names {
        let name = widgets::pair(sheet.players(), Side::NorthSouth, lang);
        return vec![Line { name, leads: leads(sheet, &|_| Some(Side::NorthSouth)) }];
    }
    let players = sheet.standings().into_iter().take(MOST_LINES).map(|player| {
        let side = |rubber: &Rubber| Some(rubber.players()?.seat_of(&player.name)?.side());
        Line { name: player.name.to_string(), leads: leads(sheet, &side) }
    });
    players.collect()
}

/// The running lead of whoever sat on `side` in each rubber. A rubber's own awards count with
/// the last deal before them.
fn leads(sheet: &Sheet, side: &dyn Fn(&Rubber) -> Option<Side>) -> Vec<i64> {
    let (mut lead, mut leads) = (0, vec![0]);
    for rubber in sheet.rubbers() {
        let side = side(rubber);
        let gain = |totals: stregen_rules::BySide<i64>| side.map_or(0, |side| totals.lead_of(side));
        let mut bonuses = rubber.awards().iter().peekable();
        let mut deals = rubber.deals().iter().peekable();
        let before = lead;
        while let Some(deal) = deals.next() {
            let until = deals.peek().map_or(usize::MAX, |next| next.entry());
            let due = std::iter::from_fn(|| bonuses.next_if(|bonus| bonus.entry < until));
            lead += gain(Award::totals(deal.awards().chain(due.map(|bonus| bonus.award.clone()))));
            leads.push(lead);
        }
        lead = before + gain(rubber.totals());
    }
    leads
}
