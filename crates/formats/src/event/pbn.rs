//! An event as PBN, with score tables.

use stregen_rules::{
    Seat, Vulnerability,
    comparison::{Method, Outcome, Points, Ranking, ScoredBoard, Scoring},
};
use stregen_words::printable;

use crate::event::{Board, Event, Scored, outcome, words};

/// A record for each board with its `ScoreTable`. The first also has the `TotalScoreTable`.
pub fn write(event: &Event, ranking: &Ranking) -> String {
    let mut pbn = Pbn("% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n".into());
    for (index, (board, scored)) in event.boards.iter().zip(&ranking.boards).enumerate() {
        if index > 0 {
            pbn.0.push('\n');
        }
        pbn.identification(event, board);
        pbn.conditions(event.scoring, board);
        pbn.score_table(event, board, scored);
        if index == 0 {
            pbn.total_score_table(event, ranking);
        }
    }
    pbn.0
}

struct Pbn(String);

impl Pbn {
    fn tag(&mut self, name: &str, value: &str) {
        self.0.extend(["[", name, " ", &quoted(value), "]\n"]);
    }

    /// The fifteen tags that every exported record starts with.
    fn identification(&mut self, event: &Event, board: &Board) {
        let date = event.date.map(|date| date.strftime("%Y.%m.%d").to_string());
        let deal = board
            .hands
            .filter(|hands| hands.is_complete())
            .map(|hands| format!("N:{}", Seat::ALL.map(|seat| hands[seat].to_string()).join(" ")));
        let vulnerable = match board.vulnerability {
            Vulnerability::None => "None",
            Vulnerability::NorthSouth => "NS",
            Vulnerability::EastWest => "EW",
            Vulnerability::Both => "All",
        };
        let scoring = match event.scoring.method {
            Method::Butler if event.scoring.butler_drop == 1 => "IMP;Butler-2",
            Method::Butler => "IMP;Butler",
            Method::CrossImps => "IMP;Cross2",
            Method::Teams => "IMP",
            _ => "MP",
        };
        self.tag("Event", event.title.as_deref().unwrap_or("?"));
        self.tag("Site", "?");
        self.tag("Date", date.as_deref().unwrap_or("????.??.??"));
        self.tag("Board", &board.number.to_string());
        ["West", "North", "East", "South"].into_iter().for_each(|seat| self.tag(seat, "?"));
        self.tag("Dealer", words::declarer(board.number.dealer().into()));
        self.tag("Vulnerable", vulnerable);
        self.tag("Deal", deal.as_deref().unwrap_or("?"));
        self.tag("Scoring", scoring);
        ["Declarer", "Contract", "Result"].into_iter().for_each(|name| self.tag(name, "?"));
    }

    /// Only `Competition` is the standard's. The others keep what it has no tag for.
    fn conditions(&mut self, scoring: Scoring, board: &Board) {
        let usual = Scoring::default();
        if scoring.averages != usual.averages {
            self.tag("Averages", words::averages(scoring.averages));
        }
        if scoring.butler_drop != usual.butler_drop {
            self.tag("ButlerDrop", &scoring.butler_drop.to_string());
        }
        self.tag("Competition", if scoring.method == Method::Teams { "Teams" } else { "Pairs" });
        if let Some(session) = &board.session {
            self.tag("Session", session);
        }
        self.tag("Winners", &words::winners(scoring.winners).to_string());
    }

    fn score_table(&mut self, event: &Event, board: &Board, scored: &ScoredBoard) {
        let [ns, ew] = match event.scoring.method {
            Method::Matchpoints => ["MP_NS", "MP_EW"],
            _ => ["IMP_NS", "IMP_EW"],
        };
        let columns = [
            "PairId_NS",
            "PairId_EW",
            "Contract",
            "Declarer",
            "Result",
            "Score_NS",
            "Score_EW",
            ns,
            ew,
        ];
        let rows = board.scored(scored).map(|line| {
            let ids = line.entrants.map(|entrant| Some(token(event.id(entrant?))));
            let [declarer, contract, tricks] = line.deal_cells();
            let [ns, ew] = scores(&line).map(|score| score.as_deref().map(quoted));
            let points = line.points.map(figure);
            [ids.ns, ids.ew, contract, declarer, tricks, ns, ew, points.ns, points.ew]
        });
        self.table("ScoreTable", columns, rows);
    }

    fn total_score_table(&mut self, event: &Event, ranking: &Ranking) {
        let [id, name, points, extra] = match event.scoring.method {
            Method::Matchpoints => ["PairId", "Names", "TotalScoreMP", "TotalPercentage"],
            Method::Teams => ["TeamId", "TeamName", "TotalScoreVP", "TotalScoreIMP"],
            _ => ["PairId", "Names", "TotalScoreIMP", "TotalPercentage"],
        };
        let rows = ranking.placings.iter().map(|placing| {
            [
                Some(placing.rank.to_string()),
                Some(token(event.id(placing.entrant))),
                figure(Some(&placing.points)),
                figure(placing.percent.as_ref().or(placing.imps.as_ref())),
                Some(placing.boards.to_string()),
                event.name(placing.entrant).map(quoted),
            ]
        });
        self.table("TotalScoreTable", ["Rank", id, points, extra, "NrBoards", name], rows);
    }

    /// A table whose columns are aligned to the right, with `-` for an empty cell.
    fn table<const N: usize>(
        &mut self,
        name: &str,
        columns: [&str; N],
        rows: impl Iterator<Item = [Option<String>; N]>,
    ) {
        /// A longer cell stands out of its column, so that it does not widen every row.
        const WIDEST: usize = 40;
        let rows: Vec<_> =
            rows.map(|row| row.map(|cell| cell.unwrap_or_else(|| "-".into()))).collect();
        let widths: [usize; N] = std::array::from_fn(|at| {
            rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(1).min(WIDEST)
        });
        let columns = columns.iter().zip(widths).map(|(name, width)| format!("{name}\\{width}R"));
        self.0 += &format!("[{name} \"{}\"]\n", columns.collect::<Vec<_>>().join(";"));
        for row in rows {
            for (at, (cell, width)) in row.iter().zip(widths).enumerate() {
                let gap = usize::from(at > 0) + width.saturating_sub(cell.chars().count());
                self.0.extend(std::iter::repeat_n(" ", gap).chain([cell.as_str()]));
            }
            self.0.push('\n');
        }
    }
}

/// A score stands in the column of the side that won it.
fn scores(line: &Scored<'_>) -> [Option<String>; 2] {
    match line.outcome {
        Outcome::Score(score @ ..0) => [None, Some(score.unsigned_abs().to_string())],
        Outcome::Artificial(given) => [given.ns, given.ew].map(outcome::given_text).map(Some),
        other => [Some(outcome::text(other)), None],
    }
}

fn figure(points: Option<&Points>) -> Option<String> {
    points.map(words::figure)
}

fn token(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_digit()) { text.to_owned() } else { quoted(text) }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text).replace('\\', "\\\\").replace('"', "\\\""))
}
