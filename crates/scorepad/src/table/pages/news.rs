//! What has just happened: the latest entry, and the end of a game or a rubber.

use maud::{Markup, html};
use stregen_rules::{Award, BySide, Entry, Game, Rubber, Sheet, Side, Status};
use stregen_words::{Lang, game, say};

use super::entry;
use crate::{table::Table, widgets};

/// The rubber to have on the pad: the latest, until other players sit down to a new one.
pub fn shown_rubber(sheet: &Sheet) -> Option<&Rubber> {
    sheet.rubbers().last().filter(|rubber| rubber.players() == sheet.players())
}

/// The latest entry with what it scored, and what it decided.
pub fn latest(table: &Table, lang: Lang) -> Markup {
    let Some((at, last)) = table.entries().iter().enumerate().next_back() else {
        return html! { p.news { (lang.pick("No deals yet", "Ingen spil endnu")) } };
    };
    let rubber = table.sheet.rubbers().last();
    let deal = rubber.and_then(|rubber| rubber.deals().last()).filter(|deal| deal.entry() == at);
    let ended = rubber.filter(|rubber| {
        rubber.status() != Status::Open && (deal.is_some() || *last == Entry::End)
    });
    let game_to = deal.and_then(|deal| deal.game_won_by());
    let headline = match (ended, game_to) {
        (Some(rubber), _) => {
            Some((table.path("summary"), outcome(rubber, table.sheet.settings().game, lang)))
        }
        (None, Some(side)) => {
            let winners = widgets::pair(table.sheet.players(), side, lang);
            Some((table.entry_path(at), say!(lang, "Game to {winners}!", "Udgang til {winners}!")))
        }
        (None, None) => None,
    };
    html! {
        a.news href=(headline.as_ref().map_or(table.entry_path(at), |(path, _)| path.clone())) data-announce data-latest {
            span {
                @match deal {
                    Some(deal) => { (widgets::deal(deal.played(), lang)) " " (points(Award::totals(deal.awards()), lang)) },
                    None => (entry::summary(last, lang)),
                }
            }
            @if let Some((_, headline)) = headline { " " strong data-headline { (headline) } }
        }
    }
}

/// `120 to NS, 100 to EW`.
pub fn points(points: BySide<i64>, lang: Lang) -> String {
    let earned = Side::ALL.into_iter().filter(|&side| points[side] != 0).map(|side| {
        let (points, side) = (points[side], game::side_letters(side, lang));
        say!(lang, "{points} to {side}", "{points} til {side}")
    });
    earned.collect::<Vec<_>>().join(", ")
}

/// Who won the rubber and who won on points, which need not be the same side.
pub fn outcome(rubber: &Rubber, form: Game, lang: Lang) -> String {
    let pair = |side| widgets::pair(rubber.players(), side, lang);
    let Some(leader) = rubber.totals().leader() else {
        return match rubber.won_by().map(pair) {
            Some(winners) => say!(
                lang,
                "Rubber to {winners}, but level on points.",
                "Rubber til {winners}, men lige på point."
            ),
            None => say!(lang, "Level on points.", "Lige på point."),
        };
    };
    let (leaders, lead) = (pair(leader), rubber.totals().lead_of(leader));
    match (rubber.status(), rubber.won_by()) {
        (Status::Open, _) => say!(lang, "{leaders} lead by {lead}.", "{leaders} fører med {lead}."),
        (_, Some(winner)) if winner == leader => {
            say!(lang, "Rubber to {leaders}, by {lead}!", "Rubber til {leaders}, med {lead}!")
        }
        (_, Some(winner)) => {
            let winners = pair(winner);
            say!(
                lang,
                "Rubber to {winners}, but {leaders} win on points, by {lead}.",
                "Rubber til {winners}, men {leaders} vinder på point, med {lead}."
            )
        }
        (Status::Finished, None) if form.is_chicago() => {
            say!(lang, "Round to {leaders}, by {lead}!", "Runden til {leaders}, med {lead}!")
        }
        _ => {
            say!(lang, "Stopped: {leaders} win by {lead}.", "Afbrudt: {leaders} vinder med {lead}.")
        }
    }
}
