//! What cannot be right, or is unlikely to be, once every row is in its place.

use stregen_rules::comparison::{Clash, Method, Ranking};
use stregen_words::{Phrase, phrase, say};

use super::Collector;
use crate::{
    diagnostic::{Diagnostic, Severity},
    event::{Board, Event, Options, published::Origin, words},
};

impl Collector<'_> {
    /// A pair twice on one board, or against itself.
    pub(super) fn check_clashes(
        &mut self,
        event: &Event,
        origins: &[Vec<Origin>],
        flags: &Options,
    ) {
        let method = event.scoring.method;
        let mut clashes = Vec::new();
        for (board, origins) in event.boards.iter().zip(origins) {
            clashes.extend(board.traveller.clashes(method).into_iter().map(|clash| {
                let (one, other) = (origins[clash.first].at, origins[clash.line].at);
                (one.max(other), one.min(other), board, clash)
            }));
        }
        clashes.sort_by_key(|&(at, ..)| at);
        for (at, first, board, clash) in clashes {
            let lines = &board.traveller.lines;
            let sits_ns = |line: usize| lines[line].entrants.ns == Some(clash.entrant);
            let both_ways =
                clash.first == clash.line || sits_ns(clash.first) != sits_ns(clash.line);
            let hint = || {
                phrase!(
                    "if each direction numbers its own pairs, add `--numbering by-direction`",
                    "tilføj `--numbering by-direction`, hvis hver retning har sine egne parnumre"
                )
            };
            let is_open = both_ways && method != Method::Teams && flags.numbering.is_none();
            self.diagnostics.push_with(Severity::Error, || {
                let message = twice(event, board, clash, self.source.spot(first).line);
                let error = Diagnostic::error(message).at(self.source.spot(at));
                Diagnostic { hint: is_open.then(hint), ..error }
            });
        }
    }

    /// A table with no other table in its match, or a pair that looks like a slip of the pen.
    pub(super) fn check_ranking(
        &mut self,
        event: &Event,
        ranking: &Ranking,
        origins: &[Vec<Origin>],
    ) {
        /// From this many boards, a pair with only one is suspect.
        const FULL_EVENING: u32 = 8;
        let is_teams = event.scoring.method == Method::Teams;
        let most = ranking.placings.iter().map(|placing| placing.boards).max().unwrap_or(0);
        if !is_teams && ranking.boards.iter().all(|board| board.compared < 2) {
            let note = Diagnostic::note(phrase!(
                "no board has scores from two tables, so there is nothing to compare",
                "intet spil har scorer fra to borde, så der er intet at sammenligne"
            ));
            self.diagnostics.push(note);
        }
        let mut is_stray = vec![false; event.entrants.len() + 1];
        for placing in ranking.placings.iter().filter(|_| most >= FULL_EVENING && !is_teams) {
            is_stray[placing.entrant as usize] = placing.boards == 1;
        }
        for ((board, scored), origins) in event.boards.iter().zip(&ranking.boards).zip(origins) {
            for (line, origin) in board.scored(scored).zip(origins) {
                let is_result = line.outcome.is_result();
                if is_teams && is_result && line.points.ns.is_none() {
                    self.say(Severity::Warning, origin.at, || (alone(board), None));
                }
                let pairs = [line.entrants.ns, line.entrants.ew].into_iter().flatten();
                for pair in pairs.filter(|&pair| is_result && is_stray[pair as usize]) {
                    self.say(Severity::Warning, origin.at, || (stray(event.id(pair), most), None));
                }
            }
        }
    }
}

fn twice(event: &Event, board: &Board, clash: Clash, first: usize) -> Phrase {
    Phrase::from_fn(|lang| {
        let (kind, id) = (words::entrant(event.scoring.method, lang), event.id(clash.entrant));
        let board = words::board(board, lang);
        if clash.first == clash.line {
            say!(
                lang,
                "{kind} {id} plays against itself on {board}",
                "{kind} {id} spiller mod sig selv i {board}"
            )
        } else {
            say!(
                lang,
                "{kind} {id} is on {board} twice: here and on line {first}",
                "{kind} {id} står to gange i {board}: her og på linje {first}"
            )
        }
    })
}

fn alone(board: &Board) -> Phrase {
    Phrase::from_fn(|lang| {
        let board = words::board(board, lang);
        say!(
            lang,
            "{board} does not count here: no other table has these teams the other way round",
            "{board} tæller ikke her: intet andet bord har de samme hold på de modsatte pladser"
        )
    })
}

fn stray(id: &str, most: u32) -> Phrase {
    phrase!(
        "pair {id} plays only this board, where others play {most}; is the number right?",
        "par {id} spiller kun dette spil, mens andre spiller {most}; er nummeret rigtigt?"
    )
}
