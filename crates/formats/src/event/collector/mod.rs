//! Gathers what a reader finds, in any order, and makes a ranked event of it.

mod checks;
mod row;

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
pub(super) use row::{Row, written_counts};
use stregen_rules::{
    BoardNumber, Vulnerability,
    comparison::{Line, Method, Scoring, Winners},
};
use stregen_words::{Phrase, phrase};

use super::{
    Board, Event, Numbering, Options, Ranked,
    labels::{self, Labels},
    numbering::{self, Seating},
    published::{self, Listed},
    source::{At, Source},
};
use crate::diagnostic::{Diagnostic, Diagnostics, Reading, Severity};

#[derive(Debug)]
pub(super) struct Collector<'a> {
    pub title: Option<String>,
    pub date: Option<Date>,
    /// The conditions that the file states.
    pub stated: Options,
    pub labels: Labels,
    /// The file's own ranking.
    pub listed: Vec<Listed>,
    pub diagnostics: Diagnostics,
    source: Source<'a>,
    drafts: Vec<Draft>,
    places: HashMap<(Option<String>, BoardNumber), usize>,
}

/// A board whose rows are not yet lines on its traveller.
#[derive(Debug)]
pub(super) struct Draft {
    pub board: Board,
    pub rows: Vec<Row>,
    vulnerability: Option<Vulnerability>,
}

impl<'a> Collector<'a> {
    pub fn new(text: &'a str) -> Self {
        let (title, date, stated, labels, listed, diagnostics, drafts, places) = Default::default();
        let source = Source::new(text);
        Self { title, date, stated, labels, listed, diagnostics, source, drafts, places }
    }

    /// The board with this number in this session, which may be blank.
    pub fn draft(&mut self, session: &str, number: BoardNumber) -> &mut Draft {
        let session = (!session.is_empty()).then(|| session.to_owned());
        let place = *self.places.entry((session, number)).or_insert_with_key(|(session, _)| {
            let mut board = Board::new(number);
            board.session.clone_from(session);
            self.drafts.push(Draft { board, rows: Vec::new(), vulnerability: None });
            self.drafts.len() - 1
        });
        &mut self.drafts[place]
    }

    pub fn boards(&mut self) -> impl Iterator<Item = &mut Board> {
        self.drafts.iter_mut().map(|draft| &mut draft.board)
    }

    /// Takes the file's word for a board's vulnerability.
    pub fn vulnerable(
        &mut self,
        session: &str,
        number: BoardNumber,
        stated: Vulnerability,
        at: At,
    ) {
        let draft = self.draft(session, number);
        draft.board.vulnerability = *draft.vulnerability.get_or_insert(stated);
        if draft.board.vulnerability != stated {
            self.error(
                at,
                phrase!(
                    "board {number} had another vulnerability earlier in the file",
                    "spil {number} havde en anden zonestilling tidligere i filen"
                ),
            );
        }
    }

    pub fn error(&mut self, at: At, message: Phrase) {
        self.say(Severity::Error, at, || (message, None));
    }

    pub fn warn(&mut self, at: At, message: Phrase) {
        self.say(Severity::Warning, at, || (message, None));
    }

    /// Reports a message and a hint, which are worded only if they will be shown.
    pub fn say(
        &mut self,
        severity: Severity,
        at: At,
        words: impl FnOnce() -> (Phrase, Option<Phrase>),
    ) {
        self.diagnostics.push_with(severity, || {
            let (message, hint) = words();
            Diagnostic { hint, ..Diagnostic::new(severity, message) }.at(self.source.spot(at))
        });
    }

    pub fn finish(mut self, flags: &Options) -> Reading<Ranked> {
        let options = flags.or(self.stated);
        let mut scoring = Scoring::new(options.method.unwrap_or_default());
        scoring.averages = options.averages.unwrap_or(scoring.averages);
        scoring.butler_drop = options.butler_drop.unwrap_or(scoring.butler_drop);

        let mut drafts = self.drafts_in_order();
        if drafts.is_empty() && !self.diagnostics.has_errors() {
            let message = phrase!("the file has no results to rank", "filen har ingen resultater");
            self.diagnostics.push(Diagnostic::error(message));
        }
        let numbering = match options.numbering {
            _ if scoring.method == Method::Teams => Numbering::Unique,
            Some(numbering) => numbering,
            None => numbering::tell(&drafts, &self.labels),
        };
        let (seating, entrants) = Seating::new(&drafts, &self.labels, numbering);
        let (title, date) = (self.title.take(), self.date);
        let mut event = Event { title, date, scoring, entrants, boards: Vec::new() };
        let mut origins = Vec::new();
        for Draft { mut board, mut rows, .. } in drafts.drain(..) {
            let entrants = |row: &Row| row.entrants(&seating);
            rows.sort_by_cached_key(|row| (entrants(row).ns, entrants(row).ew, row.order()));
            origins.push(rows.iter().map(Row::origin).collect::<Vec<_>>());
            for row in rows {
                let entrants = row.entrants(&seating);
                let (outcome, played) = self.settle(row, &board);
                board.push(Line { entrants, outcome }, played);
            }
            event.boards.push(board);
        }
        self.check_clashes(&event, &origins, flags);
        if self.diagnostics.has_errors() {
            return Err(self.diagnostics);
        }

        let is_by_direction = numbering == Numbering::ByDirection;
        let winners = options.winners.unwrap_or_else(|| self.winners(&event, is_by_direction));
        event.scoring.winners =
            if scoring.method == Method::Teams { Winners::One } else { winners };
        self.note_assumptions(&event, is_by_direction, &options);
        let ranking = event.rank();
        self.check_ranking(&event, &ranking, &origins);

        let is_comparable = scoring.method == self.stated.method.unwrap_or_default();
        let same_fields = flags.winners.is_none_or(|_| self.stated.winners == flags.winners);
        let agrees = is_comparable.then(|| {
            let agrees =
                published::compare_ranking(&mut self, &event, &ranking, &seating, same_fields);
            published::compare_boards(&mut self, &event, &ranking, &origins);
            agrees
        });
        self.diagnostics.finish(Ranked { event, ranking, agrees: agrees.flatten() })
    }

    /// The boards by session and number. Sessions are kept only where they tell boards apart.
    fn drafts_in_order(&mut self) -> Vec<Draft> {
        let mut drafts = std::mem::take(&mut self.drafts);
        let mut numbers = HashSet::new();
        if drafts.iter().all(|draft| numbers.insert(draft.board.number)) {
            drafts.iter_mut().for_each(|draft| draft.board.session = None);
        }
        drafts.sort_by_cached_key(|Draft { board, .. }| {
            (board.session.as_deref().map(labels::natural_order), board.number)
        });
        drafts
    }

    /// Two where the directions were never compared, unless the file itself names one winner.
    fn winners(&self, event: &Event, is_by_direction: bool) -> Winners {
        let firsts = self.listed.iter().filter(|listed| listed.rank == Some(1)).count();
        let is_mitchell = is_by_direction
            || self.labels.all().iter().any(|label| label.is_directed)
            || numbering::has_three_rounds(event);
        if is_mitchell && firsts != 1 && numbering::keeps_direction(event) {
            Winners::Two
        } else {
            Winners::One
        }
    }

    fn note_assumptions(&mut self, event: &Event, is_by_direction: bool, options: &Options) {
        if is_by_direction && options.numbering.is_none() {
            let note = Diagnostic::note(phrase!(
                "the same numbers sit in both directions, so each is taken as two pairs, as in a Mitchell",
                "de samme numre sidder i begge retninger, så hvert regnes for to par, som i en Mitchell"
            ));
            self.diagnostics.push(note.with_hint(phrase!(
                "`--numbering unique` takes each as one pair, and `--method teams` as a team",
                "`--numbering unique` regner hvert for ét par, og `--method teams` for et hold"
            )));
        }
        if event.scoring.winners == Winners::Two && options.winners.is_none() {
            let note = Diagnostic::note(phrase!(
                "every pair keeps its direction, so there are two winners",
                "alle par beholder deres retning, så der er to vindere"
            ));
            self.diagnostics.push(note.with_hint(phrase!(
                "`--winners 1` ranks them together",
                "`--winners 1` giver én samlet stilling"
            )));
        }
    }
}
