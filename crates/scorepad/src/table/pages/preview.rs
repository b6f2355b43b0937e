//! A change to the evening, and all that follows from it, before it is saved.

use maud::{Markup, html};
use stregen_rules::{Adjustment, Entry, Money, Sheet, Side};
use stregen_words::{Lang, game, say};

use super::history;
use crate::{
    sheet::{
        self, Scored, entry, news,
        standings::{self, Standing},
    },
    table::{
        Table,
        change::{CONFIRMED, Proposal},
        edit::Edit,
        effect::{Compensation, Effect, Ripple},
    },
    web::{Visit, widgets},
};

const RIPPLES_SHOWN: usize = 40;
const EDITS_SHOWN: usize = 6;
const PLAYERS_SHOWN: usize = 12;

/// What the change would do, with the buttons that confirm it.
pub fn body(visit: &Visit, table: &Table, proposal: &Proposal, effect: &Effect) -> Markup {
    let lang = visit.lang;
    let save = match effect.stops {
        0 => lang.pick("Save", "Gem"),
        _ => lang.pick("Save, and stop that rubber there", "Gem, og afbryd den rubber dér"),
    };
    html! {
        @if visit.fields.has(CONFIRMED) {
            p.notice data-changed data-announce { (lang.pick(
                "The sheet has changed meanwhile, and so has what this would write. Look once more.",
                "Regnskabet er ændret i mellemtiden, og det er virkningen også. Se på den en gang til.",
            )) }
        }
        ul.remarks {
            @for edit in proposal.edits.iter().take(EDITS_SHOWN) { li { (proposed(table, edit, lang)) } }
        }
        (widgets::remarks(&proposal.remarks, lang))
        div data-effect { (figures(table.sheet(), &effect.sheet, lang)) }
        (proposal.advice)
        @if effect.stops > 0 {
            p.notice data-stops { (lang.pick(
                "The players would then change seats in the middle of a rubber. It can be stopped at that point, with any bonuses for an unfinished rubber; the totals here count on that.",
                "Spillerne ville så skifte plads midt i en rubber. Den kan afbrydes dér, med eventuelle præmier for en afbrudt rubber; det er regnet med i tallene her.",
            )) }
        }
        @if effect.ripples.is_empty() {
            p { (lang.pick("No other deal is affected.", "Ingen andre spil berøres.")) }
        } @else {
            h2 { (lang.pick("Other deals that change", "Andre spil, der ændres")) }
            ul.remarks data-ripples {
                @for changed in effect.ripples.iter().take(RIPPLES_SHOWN) { li { (ripple(changed, lang)) } }
                @if let more @ 1.. = effect.ripples.len().saturating_sub(RIPPLES_SHOWN) {
                    li { (say!(lang, "… and {more} more", "… og {more} til")) }
                }
            }
        }
        button.primary name=(CONFIRMED) value=(whole(effect)) data-save { (save) }
        (leave_as_played(table, effect, lang).unwrap_or_default())
    }
}

/// The edits of the button that was pressed, if they are still what it `showed`.
pub fn confirmed(table: &Table, effect: &Effect, showed: &str, lang: Lang) -> Option<Vec<Edit>> {
    if showed == whole(effect) {
        return Some(effect.edits.clone());
    }
    let compensation = effect.compensation(table).filter(|it| compensating(it) == showed)?;
    Some(vec![adjustment(table, &compensation, lang)?])
}

/// What a preview's two buttons write that the form's own fields do not say.
fn whole(effect: &Effect) -> String {
    format!("stops {}", effect.stops)
}

fn compensating(Compensation { side, for_deal, for_bonus, .. }: &Compensation) -> String {
    format!("{} to {}", for_deal + for_bonus, game::side_letters(*side, Lang::English))
}

fn proposed(table: &Table, edit: &Edit, lang: Lang) -> Markup {
    let old = match edit {
        Edit::Replace(at, _) | Edit::Remove(at) => table.rows.entries().get(*at),
        Edit::Insert(..) | Edit::Agree(_) => None,
    };
    history::edit(edit, old, lang)
}

/// Points, and money where there is a stake, on the sheet as it is and as it would be.
fn figures(before: &Sheet, after: &Sheet, lang: Lang) -> Markup {
    let [was, is] = [before, after].map(|sheet| standings::of(sheet, lang));
    let mut names: Vec<_> = is.iter().map(|player| &player.name).collect();
    names
        .extend(was.iter().map(|it| &it.name).filter(|&name| is.iter().all(|it| it.name != *name)));
    let by_player = |figure: &dyn Fn(&Standing) -> String| -> Vec<[String; 3]> {
        let cell = |all: &[Standing], name| {
            all.iter().find(|it| it.name == name).map_or("–".into(), figure)
        };
        let rows = names.iter().take(PLAYERS_SHOWN);
        rows.map(|&name| [name.clone(), cell(&was, name.as_str()), cell(&is, name.as_str())])
            .collect()
    };
    let has_same_pairs = [before, after].iter().all(|sheet| !sheet.partners_changed())
        && before.players() == after.players();
    let points = if has_same_pairs {
        let total = |sheet: &Sheet, side: Side| sheet.totals()[side].to_string();
        let pair = |side| widgets::pair(after.players(), side, lang);
        Side::ALL.map(|side| [pair(side), total(before, side), total(after, side)]).into()
    } else {
        by_player(&|player| game::signed(player.points))
    };
    let table = |heading: &str, rows: Vec<[String; 3]>| {
        html! {
            table.figures {
                thead { tr { th { (heading) } th { (lang.pick("Now", "Nu")) } th { (lang.pick("After", "Efter")) } } }
                @for [name, before, after] in rows { tr { th scope="row" { (name) } td { (before) } td { b { (after) } } } }
            }
        }
    };
    html! {
        (table(lang.pick("Points", "Point"), points))
        @if was.iter().chain(&is).any(|player| player.money != Money::ZERO) {
            div data-money { (table(lang.pick("Money", "Penge"), by_player(&|player| game::signed_money(player.money, lang)))) }
        }
    }
}

fn ripple(Ripple { number, before, after }: &Ripple, lang: Lang) -> Markup {
    let mut changes = Vec::new();
    let [was, is] =
        [before, after].map(|placed| game::vulnerable(placed.deal.vulnerability(), lang));
    if was != is {
        changes.push(say!(lang, "vulnerable {was} → {is}", "i zonen {was} → {is}"));
    }
    if before.points != after.points {
        let [was, is] = [before, after].map(|placed| news::points(placed.points, lang));
        changes.push(format!("{was} → {is}"));
    }
    match (before.deal.game_won_by(), after.deal.game_won_by()) {
        (None, Some(_)) => changes.push(say!(lang, "now makes a game", "giver nu udgang")),
        (Some(_), None) => {
            changes.push(say!(lang, "no longer makes a game", "giver ikke længere udgang"))
        }
        _ => {}
    }
    match (before.ends_rubber, after.ends_rubber) {
        (false, true) => changes.push(say!(lang, "now ends the rubber", "afslutter nu rubberen")),
        (true, false) => {
            changes.push(say!(lang, "no longer ends the rubber", "afslutter ikke længere rubberen"))
        }
        _ => {}
    }
    html! {
        b { (entry::deal_name(*number, &before.deal, lang)) ", " (widgets::deal(before.deal.played(), lang)) }
        ": " (changes.join("; "))
    }
}

fn leave_as_played(table: &Table, effect: &Effect, lang: Lang) -> Option<Markup> {
    let compensation @ Compensation { side, for_deal, for_bonus, .. } =
        effect.compensation(table)?;
    let after =
        table.rows.edited(&[adjustment(table, &compensation, lang)?]).ok()?.scored().ok()?;
    let (points, side) = (for_deal + for_bonus, game::side_letters(side, lang));
    let [for_deal, bonus] = [for_deal, for_bonus].map(game::signed);
    Some(html! {
        section data-as-played {
            h2 { (lang.pick("Or leave the later deals as played", "Eller lad de senere spil stå")) }
            p { (lang.pick(
                "They were bid with the score as you then believed it. You may leave every deal as it stands, and write the difference above the line.",
                "De blev meldt efter den stilling, I troede på dengang. I kan lade alle spil stå og skrive forskellen over stregen.",
            )) }
            ul.arithmetic {
                li { (say!(lang, "The deal's own points: {for_deal} to {side}", "Spillets egne point: {for_deal} til {side}")) }
                @if for_bonus != 0 {
                    li { (say!(lang, "The rubber bonus that hangs on it: {bonus} to {side}", "Rubberpræmien, der afhænger af det: {bonus} til {side}")) }
                }
            }
            (figures(table.sheet(), &after, lang))
            button name=(CONFIRMED) value=(compensating(&compensation)) data-as-adjustment {
                (say!(lang, "Leave them, and give {points} to {side}", "Lad dem stå, og giv {points} til {side}"))
            }
        }
    })
}

fn adjustment(table: &Table, compensation: &Compensation, lang: Lang) -> Option<Edit> {
    let Compensation { deal, at, side, for_deal, for_bonus } = *compensation;
    let number = sheet::deals(table.sheet()).take_while(|(.., it)| it.entry() < deal).count() + 1;
    let reason = match for_bonus {
        0 => say!(lang, "correction at deal {number}", "rettelse ved spil {number}"),
        _ => say!(
            lang,
            "correction at deal {number}, with its rubber bonus",
            "rettelse ved spil {number}, med rubberpræmien"
        ),
    };
    let adjustment =
        Adjustment::new(side, (for_deal + for_bonus).try_into().ok()?, &reason).ok()?;
    Some(Edit::Insert(at, Entry::Adjustment(adjustment).into()))
}
