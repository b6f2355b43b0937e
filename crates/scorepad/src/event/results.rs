//! An event's results, compared and ranked.

use std::collections::BTreeMap;

use stregen_formats::event::{Board, Entrant, Event as File};
use stregen_rules::{
    BoardNumber, BySide,
    comparison::{Line, Points, Ranking, Scoring},
};

use super::{Tournament, state::SlotHistory};

pub struct Results<'a> {
    /// What is exported.
    pub file: File,
    pub ranking: Ranking,
    /// Every board that the movement uses, with a line for each table that is to play it.
    pub travellers: BTreeMap<BoardNumber, Vec<Scored<'a>>>,
}

pub struct Scored<'a> {
    pub record: &'a SlotHistory,
    pub points: BySide<Option<Points>>,
}

impl<'a> Results<'a> {
    pub fn of(tournament: &'a Tournament) -> Self {
        let mut travellers = BTreeMap::<_, Vec<_>>::new();
        for record in tournament.records() {
            let line = Scored { record, points: BySide::default() };
            travellers.entry(record.slot.board).or_default().push(line);
        }

        let mut scoring = Scoring::new(tournament.terms.method);
        scoring.winners = tournament.movement.kind().winners();
        let entrant = |number: u32| Entrant {
            id: number.to_string(),
            name: tournament.name(number).map(str::to_owned),
        };
        let file = File {
            title: tournament.terms.title.clone(),
            date: tournament.date.to_string().parse().ok(),
            scoring,
            entrants: (1..=tournament.movement.entrants()).map(entrant).collect(),
            boards: travellers.iter().filter_map(|(&number, lines)| board(number, lines)).collect(),
            ..File::default()
        };
        let ranking = file.rank();

        let entered = travellers.values_mut().flatten().filter(|line| !line.record.is_missing());
        for (line, points) in entered.zip(ranking.boards.iter().flat_map(|board| &board.points)) {
            line.points = points.clone();
        }
        Self { file, ranking, travellers }
    }
}

/// The lines that have a result, if any has.
fn board(number: BoardNumber, lines: &[Scored]) -> Option<Board> {
    let mut board = Board::new(number);
    for Scored { record, .. } in lines {
        if let Some(score) = record.score() {
            let BySide { ns, ew } = record.entrants();
            board.push(Line::new(ns, ew, score.outcome(number)), score.played(), false);
        }
    }
    Some(board).filter(|board| !board.traveller.lines.is_empty())
}
