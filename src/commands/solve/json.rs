//! What `stregen solve --json` prints.

use serde::{Serialize, Serializer};
use stregen_robot::Analysis;
use stregen_rules::{Played, Seat, Strain};

use crate::commands::boards::Board;

#[derive(Serialize)]
pub struct Answer {
    format: u8,
    boards: Vec<Row>,
}

impl Answer {
    pub const fn new(boards: Vec<Row>) -> Self {
        Self { format: 1, boards }
    }
}

#[derive(Serialize)]
pub struct Row {
    board: Option<String>,
    line: usize,
    par_ns: i32,
    par_contracts: Vec<ParContract>,
    #[serde(serialize_with = "by_seat")]
    tricks: Analysis,
}

impl Row {
    pub fn new(board: &Board, analysis: &Analysis) -> Self {
        let par = analysis.par(board.dealer, board.vulnerability);
        Self {
            board: board.name.clone(),
            line: board.line,
            par_ns: par.score_ns,
            par_contracts: par.contracts.into_iter().map(ParContract::from).collect(),
            tricks: *analysis,
        }
    }
}

#[derive(Serialize)]
struct ParContract {
    declarer: Option<char>,
    contract: String,
    tricks: u8,
}

impl From<Played> for ParContract {
    fn from(played: Played) -> Self {
        Self {
            declarer: played.declarer().seat().map(Seat::letter),
            contract: played.contract().to_string(),
            tricks: played.tricks().get(),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "UPPERCASE")]
struct ByStrain {
    c: u8,
    d: u8,
    h: u8,
    s: u8,
    nt: u8,
}

fn by_seat<S: Serializer>(analysis: &Analysis, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(Seat::ALL.map(|seat| {
        let [c, d, h, s, nt] = Strain::ALL.map(|strain| analysis.tricks(seat, strain).get());
        (seat.letter(), ByStrain { c, d, h, s, nt })
    }))
}
