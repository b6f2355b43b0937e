//! What an event's pages call things.

use maud::{Markup, html};
use stregen_formats::event::words;
use stregen_rules::{
    BoardNumber, Side,
    comparison::{Outcome, Points, Winners},
    movement::{Movement, MovementKind, Round, Sitting},
};
use stregen_words::{Lang, capitalised, game, say};

use super::{Tournament, action::Score};
use crate::web::widgets;

/// `Pair 3` or `Team 1`.
pub fn entrant(kind: MovementKind, number: u32, lang: Lang) -> String {
    format!("{} {number}", entrant_noun(kind, lang))
}

pub fn entrant_noun(kind: MovementKind, lang: Lang) -> &'static str {
    if kind == MovementKind::TeamMatch {
        lang.pick("Team", "Hold")
    } else {
        lang.pick("Pair", "Par")
    }
}

/// `Pair 3 · Anna & Carl`.
pub fn named(tournament: &Tournament, number: u32, lang: Lang) -> String {
    let entrant = entrant(tournament.movement.kind(), number, lang);
    match tournament.name(number) {
        Some(name) => format!("{entrant} · {name}"),
        None => entrant,
    }
}

pub fn left(tournament: &Tournament, pair: u32, lang: Lang) -> String {
    let pair = named(tournament, pair, lang);
    say!(lang, "{pair} has left.", "{pair} er gået hjem.")
}

pub fn table(table: u32, lang: Lang) -> String {
    say!(lang, "Table {table}", "Bord {table}")
}

pub fn round(round: u32, lang: Lang) -> String {
    say!(lang, "Round {round}", "Runde {round}")
}

pub fn board(board: BoardNumber, lang: Lang) -> String {
    say!(lang, "Board {board}", "Spil {board}")
}

/// `Dealer North · Vulnerable: none`.
pub fn conditions(board: BoardNumber, lang: Lang) -> String {
    let dealer = game::seat(board.dealer(), lang);
    let vulnerable = game::vulnerable(board.vulnerability(), lang);
    say!(
        lang,
        "Dealer {dealer} · Vulnerable: {vulnerable}",
        "Giver {dealer} · I zonen: {vulnerable}"
    )
}

/// `4`, `4–6` or `4, 6–8`.
pub fn runs(boards: impl Iterator<Item = BoardNumber>) -> String {
    let boards: Vec<_> = boards.collect();
    let runs = boards.chunk_by(|one, next| one.next() == *next).map(|run| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run.iter().map(BoardNumber::to_string).collect(),
    });
    runs.collect::<Vec<_>>().join(", ")
}

/// `Board 4` or `Boards 4–6`.
pub fn boards(sitting: &Sitting, lang: Lang) -> String {
    let (span, plural) = (runs(sitting.boards()), plural(sitting.boards().count()));
    say!(lang, "Board{plural} {span}", "Spil {span}")
}

/// `table 2` or `tables 1, 3`.
pub fn tables(tables: &[u32], lang: Lang) -> String {
    let plural = plural(tables.len());
    let list = tables.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    say!(lang, "table{plural} {list}", "bord {list}")
}

/// Where a pair is in a round: `table 2, NS`, or that it sits out.
pub fn seat(round: &Round, pair: u32, lang: Lang) -> String {
    match seat_of(round, pair) {
        Some((sitting, side)) => {
            format!("{}, {}", tables(&[sitting.table], lang), game::side_letters(side, lang))
        }
        None => say!(lang, "sits out", "sidder over"),
    }
}

pub fn seat_of(round: &Round, pair: u32) -> Option<(&Sitting, Side)> {
    let mut seats = round.sittings.iter().flat_map(|sitting| Side::ALL.map(|side| (sitting, side)));
    seats.find(|(sitting, side)| sitting.entrants[*side] == pair)
}

/// `12 of 21 results`.
pub fn progress((entered, expected): (usize, usize), lang: Lang) -> String {
    let (plural, danish) = (plural(expected), if expected == 1 { "" } else { "er" });
    say!(lang, "{entered} of {expected} result{plural}", "{entered} af {expected} resultat{danish}")
}

pub fn movement_name(kind: MovementKind, lang: Lang) -> &'static str {
    match kind {
        MovementKind::Howell => "Howell",
        MovementKind::Mitchell => "Mitchell",
        MovementKind::TeamMatch => lang.pick("Team match", "Holdkamp"),
        _ => kind.name(),
    }
}

/// What the organiser must know of a movement before the cards are dealt.
pub fn movement(movement: &Movement, lang: Lang) -> String {
    let (tables, boards) = (movement.tables(), movement.boards());
    let rounds = movement.rounds();
    let count = rounds.len();
    if movement.kind() == MovementKind::TeamMatch {
        let plural = plural(boards as usize);
        return say!(
            lang,
            "{boards} board{plural} at two tables, which exchange them half-way.",
            "{boards} spil ved to borde, der bytter mapper halvvejs."
        );
    }
    let shared = movement.sittings().any(|sitting| !sitting.shared_with.is_empty());
    let remarks = [
        (movement.kind().winners() == Winners::One, lang.pick("One winner.", "Én vinder.")),
        (
            movement.kind().winners() == Winners::Two,
            lang.pick("One winner in each direction.", "Én vinder i hver retning."),
        ),
        (
            rounds.iter().any(|round| round.sitting_out.is_some()),
            lang.pick("One pair sits out each round.", "Ét par sidder over i hver runde."),
        ),
        (
            rounds.iter().any(|round| round.skip),
            lang.pick("EW skip a table half-way.", "ØV springer et bord over halvvejs."),
        ),
        (shared, lang.pick("Tables share boards at times.", "Bordene deler til tider mapper.")),
        (
            !movement.is_complete(),
            lang.pick("It stops before its last round.", "Den stopper før sin sidste runde."),
        ),
    ];
    let counts = (1..=movement.entrants()).map(|pair| movement.boards_for(pair));
    let each = match (counts.clone().min().unwrap_or(0), counts.max().unwrap_or(0)) {
        (fewest, most) if fewest == most => most.to_string(),
        (fewest, most) => say!(lang, "{fewest} or {most}", "{fewest} eller {most}"),
    };
    let plan = say!(
        lang,
        "Each pair plays {each} boards. {tables} tables, {count} rounds. Deal boards 1–{boards}.",
        "Hvert par spiller {each} spil. {tables} borde, {count} runder. Giv kort til spil 1–{boards}."
    );
    let remarks = remarks.into_iter().filter(|&(holds, _)| holds);
    remarks.fold(plan, |text, (_, remark)| text + " " + remark)
}

/// The contract and its result, or the director's score.
pub fn score(score: Option<&Score>, lang: Lang) -> Markup {
    match score {
        Some(Score::Deal(played)) => widgets::deal(*played, lang),
        Some(Score::Ruling(outcome)) => html! { (capitalised(&words::outcome(outcome, lang))) },
        None => html! { span.missing { (lang.pick("missing", "mangler")) } },
    }
}

/// A raw score as one side sees it.
pub fn raw(outcome: &Outcome, side: Side) -> Option<String> {
    let &Outcome::Score(score) = outcome else { return None };
    Some(game::signed(i64::from(score) * if side == Side::NorthSouth { 1 } else { -1 }))
}

/// To two decimals.
pub fn points(points: Option<&Points>, lang: Lang) -> String {
    points.map_or_else(|| "–".to_owned(), |points| words::points(points, lang).replace('-', "−"))
}

/// Without decimals where they are all zero.
pub fn short_points(value: Option<&Points>, lang: Lang) -> String {
    let text = points(value, lang);
    text.strip_suffix(lang.pick(".00", ",00")).unwrap_or(&text).to_owned()
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// A score as plain text, which is empty where there is none.
pub fn plain_score(score: Option<&Score>, lang: Lang) -> String {
    match score {
        Some(Score::Deal(played)) => game::deal(*played, lang),
        Some(Score::Ruling(ruling)) => stregen_formats::event::outcome::text(ruling),
        None => String::new(),
    }
}
