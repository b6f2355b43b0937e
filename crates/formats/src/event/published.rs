//! A file's own points and ranking, held against ours.

use stregen_rules::{
    BySide, Side,
    comparison::{Method, Outcome, Placing, Points, Ranking},
};
use stregen_words::{Lang, Phrase, phrase, say};

use super::{
    Board, Event, Scored, collector::Collector, labels::Label, numbering::Seating, source::At,
    words,
};
use crate::diagnostic::{Diagnostic, Severity};

/// A number as a file prints it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Figure {
    value: f64,
    decimals: u8,
}

impl Figure {
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim_end_matches(['%', ' ']);
        if text.is_empty() {
            return None;
        }
        let text = text.replace(',', ".").replace('−', "-");
        let decimals = text.split_once('.').map_or(0, |(_, decimals)| decimals.len().min(4));
        let value = text.parse().ok().filter(|value: &f64| value.abs() < 1e12)?;
        Some(Self { value, decimals: decimals as u8 })
    }

    fn text(self, lang: Lang) -> String {
        format!("{:.*}", self.decimals.into(), self.value).replace('.', lang.pick(".", ","))
    }
}

/// Where a traveller's line came from, and the points that it had there.
#[derive(Debug, Clone, Copy)]
pub(super) struct Origin {
    pub at: At,
    pub points: BySide<Option<Figure>>,
}

/// A pair's or team's line in the file's own ranking.
#[derive(Debug, Clone, Copy)]
pub(super) struct Listed {
    pub at: At,
    pub label: Label,
    pub direction: Option<Side>,
    pub rank: Option<usize>,
    pub points: Option<Figure>,
    pub percent: Option<Figure>,
}

/// `4`, `4=`, `=4` or `4-5`.
pub(super) fn rank(text: &str) -> Option<usize> {
    let mut figures = text.split(|letter: char| !letter.is_ascii_digit());
    figures.find(|figures| !figures.is_empty())?.parse().ok().filter(|&rank| rank > 0)
}

/// How a file prints one kind of figure.
#[derive(Debug, Clone, Copy)]
struct Print {
    /// Half of its last decimal. Files drop closing zeros, so that is the longest figure's.
    tolerance: f64,
    /// Whether it counts 1 for a score beaten and ½ for a tie, as in America.
    is_halved: bool,
}

impl Print {
    fn of<'a>(figures: impl Iterator<Item = (Figure, &'a Points)>, may_halve: bool) -> Self {
        let (mut decimals, mut theirs, mut ours) = (0, 0.0, 0.0);
        for (figure, points) in figures {
            decimals = figure.decimals.max(decimals);
            (theirs, ours) = (theirs + figure.value, ours + value(points));
        }
        let is_halved = may_halve && (1.9..2.1).contains(&(ours / theirs));
        Self { tolerance: 0.5 / 10_f64.powi(decimals.into()) + 1e-6, is_halved }
    }

    fn shows(self, theirs: Figure, ours: f64) -> bool {
        (theirs.value - if self.is_halved { ours / 2.0 } else { ours }).abs() <= self.tolerance
    }

    /// Both figures, on the file's scale.
    fn both(self, theirs: Figure, ours: &Points, lang: Lang) -> [String; 2] {
        let half = || Points::from_hundredths(ours.rounded(50));
        [
            theirs.text(lang),
            words::points(&if self.is_halved { half() } else { ours.clone() }, lang),
        ]
    }
}

fn value(points: &Points) -> f64 {
    points.rounded(1_000_000) as f64 / 1e6
}

/// Warns of each pair that the file places otherwise. Tells whether none is, if it places any.
pub(super) fn compare_ranking(
    collector: &mut Collector<'_>,
    event: &Event,
    ranking: &Ranking,
    seating: &Seating,
    same_fields: bool,
) -> Option<bool> {
    let mut placings = vec![None; event.entrants.len() + 1];
    ranking.placings.iter().for_each(|placing| placings[placing.entrant as usize] = Some(placing));
    let placed = |mut listed: Listed| {
        // Ranks, and totals scaled for a sit-out, depend on who is in the field.
        if !same_fields {
            (listed.rank, listed.points) = (None, None);
        }
        let placing =
            seating.listed(listed.label, listed.direction).and_then(|it| placings[it as usize]);
        let says_something = listed.rank.is_some() || listed.points.or(listed.percent).is_some();
        says_something.then_some((listed, placing))
    };
    let all: Vec<_> = collector.listed.iter().copied().filter_map(placed).collect();

    let is_matchpoints = event.scoring.method == Method::Matchpoints;
    let totals = all.iter().filter_map(|(it, ours)| Some((it.points?, &(*ours)?.points)));
    let percents = all.iter().filter_map(|(it, ours)| it.percent.zip((*ours)?.percent.as_ref()));
    let prints = [Print::of(totals, is_matchpoints), Print::of(percents, false)];

    let mut agrees = true;
    for (listed, placing) in &all {
        let id = placing
            .map_or(&*collector.labels.all()[listed.label.index()].text, |it| event.id(it.entrant));
        let differs = |lang| placing.map(|placing| differences(listed, placing, prints, lang));
        if differs(Lang::English).is_some_and(|differences| differences.is_empty()) {
            continue;
        }
        agrees = false;
        let message = Phrase::from_fn(|lang| {
            let kind = words::entrant(event.scoring.method, lang);
            match differs(lang).map(|differences| differences.join("; ")) {
                Some(how) => say!(
                    lang,
                    "the file's ranking differs for {kind} {id}: {how}",
                    "filens stilling afviger for {kind} {id}: {how}"
                ),
                None => say!(
                    lang,
                    "the file ranks {kind} {id}, but has no result for it",
                    "filen placerer {kind} {id}, men har intet resultat for det"
                ),
            }
        });
        collector.warn(listed.at, message);
    }
    (!agrees || same_fields && !all.is_empty()).then_some(agrees)
}

fn differences(
    listed: &Listed,
    ours: &Placing,
    [totals, percents]: [Print; 2],
    lang: Lang,
) -> Vec<String> {
    let differing = |print: Print, theirs: Option<Figure>, ours: Option<&Points>| {
        let (theirs, ours) = theirs.zip(ours)?;
        (!print.shows(theirs, value(ours))).then(|| print.both(theirs, ours, lang))
    };
    let ranks = listed
        .rank
        .filter(|&rank| rank != ours.rank)
        .map(|rank| [rank, ours.rank].map(|it| it.to_string()));
    let figures = [
        (lang.pick("rank", "placering"), ranks),
        (lang.pick("points", "point"), differing(totals, listed.points, Some(&ours.points))),
        (
            lang.pick("percent", "procent"),
            differing(percents, listed.percent, ours.percent.as_ref()),
        ),
    ];
    let worded = figures.into_iter().filter_map(|(what, both)| {
        let [theirs, ours] = both?;
        Some(say!(lang, "{what} {theirs} there, {ours} here", "{what} {theirs} dér, {ours} her"))
    });
    worded.collect()
}

/// Warns of each line whose points are not ours.
pub(super) fn compare_boards(
    collector: &mut Collector<'_>,
    event: &Event,
    ranking: &Ranking,
    origins: &[Vec<Origin>],
) {
    let boards = || event.boards.iter().zip(&ranking.boards).zip(origins);
    let lines = boards().flat_map(|((board, scored), origins)| board.scored(scored).zip(origins));
    let figures = lines.flat_map(|(line, origin)| stated(line, origin));
    let print = Print::of(figures.map(|(_, theirs, ours)| (theirs, ours)), ranking.top.is_some());
    if print.is_halved {
        collector.diagnostics.push(Diagnostic::note(phrase!(
            "the file gives 1 matchpoint for a score beaten and Stregen 2, so its points are half of ours",
            "filen giver 1 point for hver slået score og Stregen 2, så dens point er det halve af vores"
        )));
    }
    for ((board, scored), origins) in boards() {
        let lines = || board.scored(scored).zip(origins);
        let differing = |(line, origin)| {
            let mut figures = stated(line, origin);
            Some((
                line,
                origin,
                figures.find(|&(_, theirs, ours)| !print.shows(theirs, value(ours)))?,
            ))
        };
        let Some((_, first, _)) = lines().find_map(differing) else { continue };

        // Neuberg's formula, backwards.
        let unscaled = |ours, top: u32| {
            (value(ours) + 1.0) * scored.compared as f64 / (f64::from(top) / 2.0 + 1.0) - 1.0
        };
        let is_unscaled = |top| {
            let real = lines().filter(|(line, _)| !matches!(line.outcome, Outcome::Artificial(_)));
            let mut figures = real.flat_map(|(line, origin)| stated(line, origin));
            2 * scored.compared < top as usize + 2
                && figures.all(|(_, theirs, ours)| print.shows(theirs, unscaled(ours, top)))
        };
        if ranking.top.is_some_and(is_unscaled) {
            collector.say(Severity::Note, first.at, || (before_scaling(board), None));
            continue;
        }
        for (line, origin, (side, theirs, ours)) in lines().filter_map(differing) {
            collector.say(Severity::Warning, origin.at, || {
                let message = Phrase::from_fn(|lang| {
                    let kind = words::entrant(event.scoring.method, lang);
                    let id = line.entrants[side].map_or("-", |entrant| event.id(entrant));
                    let ([theirs, ours], board) = (print.both(theirs, ours, lang), words::board(board, lang));
                    say!(
                        lang,
                        "the file's points differ for {kind} {id} on {board}: {theirs} there, {ours} here",
                        "filens point afviger for {kind} {id} i {board}: {theirs} dér, {ours} her"
                    )
                });
                (message, None)
            });
        }
    }
}

/// Each side that has points both in the file and here.
fn stated<'a>(
    line: Scored<'a>,
    origin: &Origin,
) -> impl Iterator<Item = (Side, Figure, &'a Points)> + use<'a> {
    let theirs = origin.points;
    Side::ALL.into_iter().filter_map(move |side| Some((side, theirs[side]?, line.points[side]?)))
}

fn before_scaling(board: &Board) -> Phrase {
    Phrase::from_fn(|lang| {
        let board = words::board(board, lang);
        say!(
            lang,
            "{board} has fewer scores than the others, and the file shows its matchpoints before Neuberg's formula scales them",
            "{board} har færre scorer end de andre, og filen viser dets point, før Neubergs formel skalerer dem"
        )
    })
}
