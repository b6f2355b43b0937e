//! How well, and how quickly, the robots bid and play. `docs/robots.md` has the method.
//!
//! `cargo bench --package stregen-robot -- [par|rubbers|cards] [COUNT] [SEED]`

mod cards;
mod par;
mod rubbers;

use std::{error::Error, process::ExitCode, thread};

use stregen_robot::{STACK_SIZE, Solver};
use stregen_rules::{
    BoardNumber, Deal, Played,
    cards::{Hands, Shuffler},
    table::{Conditions, SeatView},
};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;
/// Takes a count and a seed, prints its figures, and says whether they meet their targets.
type Measure = fn(usize, u64) -> Outcome<bool>;

const MEASURES: [(&str, usize, Measure); 3] = [
    ("par", 1000, par::measure),
    ("rubbers", 1000, rubbers::measure),
    ("cards", 100, cards::measure),
];

fn main() -> Outcome<ExitCode> {
    let worker = thread::Builder::new().stack_size(STACK_SIZE).spawn(measure)?;
    let met = worker.join().map_err(|_| "the benchmark failed")??;
    Ok(ExitCode::from(u8::from(!met)))
}

fn measure() -> Outcome<bool> {
    let mut args = std::env::args().skip(1).filter(|arg| arg != "--bench");
    let only = args.next();
    let count = args.next().map(|count| count.parse()).transpose()?;
    let seed = args.next().map_or(Ok(1), |seed| seed.parse())?;
    let mut met = None;
    for (name, usual_count, measure) in MEASURES {
        if only.as_deref().is_none_or(|only| only == name) {
            met = Some(measure(count.unwrap_or(usual_count), seed)? && met.unwrap_or(true));
        }
    }
    Ok(met.ok_or("the measures are par, rubbers and cards")?)
}

/// The boards of `stregen deal --seed`.
fn boards(seed: u64) -> impl Iterator<Item = (Hands, Conditions)> {
    let mut shuffler = Shuffler::from_number(seed);
    std::iter::successors(Some(BoardNumber::FIRST), |board| Some(board.next()))
        .map(move |board| (shuffler.deal(), Conditions::of_board(board)))
}

/// What a finished auction comes to with best play. Honours are luck, and are left out.
fn with_best_play(solver: &mut Solver, hands: &Hands, view: &SeatView) -> Outcome<Deal> {
    let Some((declarer, contract)) = view.auction().contract() else { return Ok(Deal::THROWN_IN) };
    let tricks = solver.tricks(hands, declarer, contract.bid.strain).ok_or("unsolved")?;
    Ok(Deal::played(Played::new(declarer, contract, tricks)))
}

/// The mean of some figures, and its standard error.
fn mean(figures: &[f64]) -> (f64, f64) {
    let count = figures.len() as f64;
    let mean = figures.iter().sum::<f64>() / count;
    let variance = figures.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, (variance / count).sqrt())
}

fn verdict(figure: String, target: &str, met: bool) -> bool {
    println!("{figure} (target {target}: {})", if met { "met" } else { "MISSED" });
    met
}
