//! Matchpoints, Butler and cross-IMPs, and each pair's total.

use std::collections::BTreeMap;

use super::{
    Artificial, Averages, Line, Method, Outcome, Placing, Points, Ranking, ScoredBoard, Scoring,
    Traveller, Winners, frequencies::Frequencies, imps, outcome::WHOLE, ranking::in_order,
};
use crate::{BySide, Side};

pub(super) fn rank(travellers: &[&Traveller], scoring: Scoring) -> Ranking {
    let results = |board: &&Traveller| board.lines.iter().filter(|l| l.outcome.is_result()).count();
    let tables = travellers.iter().map(results).max().unwrap_or(0).max(1) as i64;
    let event = Event { scoring, tables };
    let mut boards: Vec<_> = travellers.iter().map(|board| event.score(board)).collect();

    let mut shares = event.shares(travellers, &mut boards);
    let by_pair = shares.chunk_by_mut(|a, b| a.pair == b.pair);
    let tallies = by_pair.map(Tally::of).filter(|tally| tally.boards() > 0).collect();

    let top = event.is_matchpoints().then(|| u32::try_from(event.top()).unwrap_or(u32::MAX));
    Ranking { placings: in_order(event.placings(tallies)), boards, matches: Vec::new(), top }
}

/// One pair's points on one board.
struct Share<'a> {
    pair: u32,
    side: Side,
    basis: Basis,
    points: &'a mut Option<Points>,
}

/// What a share rests on.
#[derive(Clone, Copy)]
enum Basis {
    Board,
    AveragePlus,
    AverageMinus,
    Bye,
}

impl Basis {
    /// Average-plus and average-minus rest on the pair's other boards, and a bye on all of them.
    fn stage(self) -> u8 {
        match self {
            Self::Board => 0,
            Self::AveragePlus | Self::AverageMinus => 1,
            Self::Bye => 2,
        }
    }

    /// The points of a pair whose average is `own`, where the board alone gives `flat`.
    fn settle(self, flat: Option<Points>, own: &Points) -> Option<Points> {
        let own = Some(own.clone());
        match self {
            Self::Board => flat,
            Self::AveragePlus => flat.max(own),
            Self::AverageMinus => flat.min(own),
            Self::Bye => own,
        }
    }
}

#[derive(Default)]
struct Tally {
    pair: u32,
    points: Points,
    boards: BySide<u32>,
}

impl Tally {
    /// Adds up one pair's shares, and settles those that rest on its own average.
    fn of(shares: &mut [Share<'_>]) -> Self {
        let mut tally = Self::default();
        for stage in shares.chunk_by_mut(|a, b| a.basis.stage() == b.basis.stage()) {
            let own = tally.average();
            for Share { pair, side, basis, points } in &mut *stage {
                if let Some(own) = &own {
                    **points = basis.settle(points.take(), own);
                }
                tally.pair = *pair;
                tally.boards[*side] += u32::from(points.is_some());
            }
            tally.points += &stage.iter().filter_map(|share| share.points.clone()).sum();
        }
        tally
    }

    fn boards(&self) -> u32 {
        self.boards.ns + self.boards.ew
    }

    fn average(&self) -> Option<Points> {
        (self.boards() > 0).then(|| self.points.scaled(1, self.boards().into()))
    }
}

struct Event {
    scoring: Scoring,
    /// The results on the most played board, director's scores included.
    tables: i64,
}

impl Event {
    fn is_matchpoints(&self) -> bool {
        self.scoring.method == Method::Matchpoints
    }

    /// What the two sides of a result share: the top, or in IMPs nothing.
    fn top(&self) -> i64 {
        if self.is_matchpoints() { 2 * (self.tables - 1) } else { 0 }
    }

    fn basis(&self, line: &Line, side: Side) -> Basis {
        let own = self.is_matchpoints() && self.scoring.averages == Averages::Own;
        match &line.outcome {
            Outcome::Artificial(given) if own => match given[side] {
                Artificial::AveragePlus => Basis::AveragePlus,
                Artificial::AverageMinus => Basis::AverageMinus,
                _ => Basis::Board,
            },
            Outcome::Bye => Basis::Bye,
            _ => Basis::Board,
        }
    }

    /// Every share, by pair and then by stage. Summing one pair at a time keeps its long total
    /// in the processor's cache, however large the field.
    fn shares<'a>(
        &self,
        travellers: &[&Traveller],
        boards: &'a mut [ScoredBoard],
    ) -> Vec<Share<'a>> {
        let mut shares = BySide::<Vec<_>>::default();
        for (traveller, board) in travellers.iter().zip(boards) {
            for (line, BySide { ns, ew }) in traveller.lines.iter().zip(&mut board.points) {
                for (side, points) in Side::ALL.into_iter().zip([ns, ew]) {
                    let Some(pair) = line.entrants[side] else { continue };
                    shares[side].push(Share { pair, side, basis: self.basis(line, side), points });
                }
            }
        }
        // Kept apart, the directions come in long runs that are in order already.
        shares.ns.append(&mut shares.ew);
        shares.ns.sort_by_key(|share| (share.pair, share.basis.stage()));
        shares.ns
    }

    /// A board's points, with director's scores at their flat value and byes still empty.
    fn score(&self, traveller: &Traveller) -> ScoredBoard {
        let frequencies = Frequencies::of(traveller);
        let compared = i128::from(frequencies.tables());
        let (method, whole) = (self.scoring.method, i128::from(WHOLE));
        let datum = frequencies.datum(self.scoring.butler_drop);
        let datum = datum.filter(|_| method == Method::Butler);

        // North-South's points for a score are this figure over the denominator.
        let figure = |score: i32| match (method, datum) {
            (_, Some(datum)) => imps(score.saturating_sub(datum)).into(),
            (Method::CrossImps, _) => frequencies.imps_won(score.into()).into(),
            // Neuberg's (M + 1) N / n - 1, where the tie with itself is the 1 that is added.
            _ => {
                i128::from(frequencies.beaten(score.into())) * i128::from(self.tables)
                    - whole * compared
            }
        };
        let denominator = match method {
            Method::Butler => 1,
            Method::CrossImps => whole * (compared - 1),
            _ => whole * compared,
        };

        let mut figures = BTreeMap::new();
        let points = traveller.lines.iter().map(|line| match &line.outcome {
            Outcome::Artificial(given) if self.is_matchpoints() => {
                given.map(|given| Some(given.matchpoints(self.top())))
            }
            Outcome::Artificial(given) => given.map(|given| Some(given.imps())),
            Outcome::Bye | Outcome::NotPlayed => BySide::default(),
            outcome => {
                let weighed = outcome.parts().map(|(weight, score)| {
                    i128::from(weight) * *figures.entry(score).or_insert_with(|| figure(score))
                });
                let (ns, denominator) = without_weights(weighed.sum(), whole * denominator);
                let ew = i128::from(self.top()) * denominator - ns;
                BySide { ns, ew }.map(|share| Some(Points::ratio(share, denominator)))
            }
        });
        ScoredBoard { points: points.collect(), compared: compared as usize, datum }
    }

    fn placings(&self, tallies: Vec<Tally>) -> Vec<Placing> {
        let two_fields = self.scoring.winners == Winners::Two;
        let direction = |tally: &Tally| {
            tally.boards.leader().filter(|_| two_fields).unwrap_or(Side::NorthSouth)
        };
        let mut most = BySide::<u32>::default();
        for tally in &tallies {
            most[direction(tally)] = most[direction(tally)].max(tally.boards());
        }
        let placing = |tally: Tally| {
            let (side, boards) = (direction(&tally), i64::from(tally.boards()));
            let percent = self.is_matchpoints().then(|| match self.top() {
                0 => Points::from(50),
                top => tally.points.scaled(100, top * boards),
            });
            Placing {
                field: two_fields.then_some(side),
                points: tally.points.scaled(most[side].into(), boards),
                percent,
                ..Placing::new(tally.pair, tally.boards(), tally.points)
            }
        };
        tallies.into_iter().map(placing).collect()
    }
}

/// Cancels the factors that weights bring in. Where no score is weighted that is all of them,
/// which keeps most totals within a machine word.
fn without_weights(mut numerator: i128, mut denominator: i128) -> (i128, i128) {
    let whole = i128::from(WHOLE);
    while denominator > 0 && numerator % whole == 0 && denominator % whole == 0 {
        (numerator, denominator) = (numerator / whole, denominator / whole);
    }
    (numerator, denominator)
}
