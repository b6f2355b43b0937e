//! Matches between teams.

use std::collections::{BTreeMap, HashMap};

use super::{
    Line, Match, MatchTeam, Outcome, Placing, Points, Ranking, ScoredBoard, Traveller,
    imps::{VictoryScale, imps},
    outcome::WHOLE,
    ranking::in_order,
};
use crate::{BySide, Side};

pub(super) fn rank(travellers: &[&Traveller]) -> Ranking {
    let mut matches = BTreeMap::<[u32; 2], Match>::new();
    let boards = travellers.iter().map(|traveller| score(traveller, &mut matches)).collect();

    let mut scales = HashMap::new();
    let mut placings = BTreeMap::new();
    for Match { teams, boards } in matches.values_mut() {
        let scale = scales.entry(*boards).or_insert_with(|| VictoryScale::new(*boards));
        for team in teams {
            team.victory_points = scale.points((team.won.clone() - team.lost.clone()).rounded(1));
            let start = || Placing::new(team.entrant, 0, Points::ZERO);
            let placing = placings.entry(team.entrant).or_insert_with(start);
            placing.boards += *boards;
            placing.points += &team.victory_points;
            placing.earned += &team.victory_points;
            *placing.imps.get_or_insert_default() += &team.won;
        }
    }
    let placings = in_order(placings.into_values().collect());
    Ranking { placings, boards, matches: matches.into_values().collect(), top: None }
}

/// Finds each table's other table, and adds the board to their match.
fn score(traveller: &Traveller, matches: &mut BTreeMap<[u32; 2], Match>) -> ScoredBoard {
    let lines = &traveller.lines;
    let mut board = ScoredBoard::default();
    board.points.resize(lines.len(), BySide::default());
    let mut waiting = HashMap::new();
    for (here, line) in lines.iter().enumerate().filter(|(_, line)| line.outcome.is_result()) {
        let BySide { ns: Some(ns), ew: Some(ew) } = line.entrants else { continue };
        let Some(there) = waiting.remove(&(ew, ns)) else {
            waiting.insert((ns, ew), here);
            continue;
        };
        let (ours, theirs) = (swing(line, &lines[there]), swing(&lines[there], line));

        let numbers = [ns.min(ew), ns.max(ew)];
        let new = || Match { teams: numbers.map(MatchTeam::new), boards: 0 };
        let played = matches.entry(numbers).or_insert_with(new);
        played.boards += 1;
        for team in &mut played.teams {
            let swing = if team.entrant == ns { &ours } else { &theirs };
            if *swing > Points::ZERO {
                team.won += swing;
            } else {
                team.lost += &-swing.clone();
            }
        }
        board.compared += 2;
        board.points[here] = BySide { ns: Some(ours.clone()), ew: Some(theirs.clone()) };
        board.points[there] = BySide { ns: Some(theirs), ew: Some(ours) };
    }
    board
}

/// The IMPs of the team that sat North-South at one table and East-West at the other.
///
/// A director's score at either table stands for the board. With one at each, the team gets
/// their sum, but no more than the larger of the two.
fn swing(as_ns: &Line, as_ew: &Line) -> Points {
    let given = |line: &Line, side: Side| match &line.outcome {
        Outcome::Artificial(given) => Some(given[side].imps()),
        _ => None,
    };
    match (given(as_ns, Side::NorthSouth), given(as_ew, Side::EastWest)) {
        (Some(one), Some(other)) => {
            let (least, most) = (one.clone().min(other.clone()), one.clone().max(other.clone()));
            (one + other).clamp(least, most)
        }
        (Some(one), None) | (None, Some(one)) => one,
        (None, None) => {
            let against_all = |(weight, ours): (i64, i32)| {
                as_ew.outcome.parts().map(move |(other_weight, theirs)| {
                    weight * other_weight * i64::from(imps(ours.saturating_sub(theirs)))
                })
            };
            let sum: i64 = as_ns.outcome.parts().flat_map(against_all).sum();
            Points::ratio(sum.into(), (WHOLE * WHOLE).into())
        }
    }
}
