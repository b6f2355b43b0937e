//! `stregen deal`.

use std::io::Write;

use stregen_formats::record::{Notation, Record, Writer};
use stregen_robot::{Effort, Robot};
use stregen_rules::{
    BoardNumber,
    cards::{Hands, Shuffler},
    table::{Conditions, LiveDeal},
};
use stregen_words::phrase;

use crate::{
    console::{Console, Failure},
    cores::Cores,
};

const EXAMPLES: &str = "\
Examples:
  stregen deal --count 24 > friday.pbn   Fresh deals for an evening
  stregen deal --seed 7 --bid            A deal that can be repeated, with the robots' auction
  stregen deal --count 4 --played        Robots bid and play four boards";

/// Shuffle and deal boards as PBN, and let robots bid or play them
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number of boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,

    /// A number that gives the same boards every time, in place of the system's randomness
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Let four robots bid each board
    #[arg(long, conflicts_with = "played")]
    bid: bool,

    /// Let four robots bid and play each board, which takes several seconds a board
    #[arg(long)]
    played: bool,

    /// The layouts that a robot solves for an opening lead. Fewer is quicker and weaker
    #[arg(long, value_name = "N", requires = "played", default_value_t = Effort::FULL.samples)]
    #[arg(value_parser = clap::value_parser!(u16).range(..=500))]
    samples: u16,

    #[command(flatten)]
    cores: Cores,
}

pub fn run(args: Args, console: &Console) -> Result<(), Failure> {
    let mut shuffler = args.seed.map(Shuffler::from_number).map_or_else(secret_shuffler, Ok)?;
    let numbers = (1..=args.count).filter_map(|number| BoardNumber::try_from(number).ok());
    let mut boards = numbers.map(|board| (board, shuffler.deal()));
    let progress = console.progress(Some(args.count.into()));
    console.print(|out| {
        let mut writer = Writer::new(&mut *out, Notation::Pbn);
        let mut write = |record: Record| -> Result<(), Failure> {
            progress.inc(1);
            Ok(progress.suspend(|| writer.write(&record))?)
        };
        if args.bid || args.played {
            let work = |robot: &mut Robot, (board, hands)| by_robots(robot, board, hands, &args);
            args.cores.share(Effort { samples: args.samples }, boards, work, write)?;
        } else {
            boards.try_for_each(|(board, hands)| {
                write(numbered(Record::of_cards(hands, None, None), board))
            })?;
        }
        writer.finish()?;
        progress.finish_and_clear();
        Ok(out.flush()?)
    })
}

fn secret_shuffler() -> Result<Shuffler, Failure> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).map_err(|error| {
        phrase!(
            "the system has no randomness to shuffle with: {error}",
            "systemet har ingen tilfældighed at blande med: {error}"
        )
    })?;
    Ok(Shuffler::from_seed(seed))
}

fn by_robots(robot: &mut Robot, board: BoardNumber, hands: Hands, args: &Args) -> Record {
    let (auction, play) = LiveDeal::new(hands, Conditions::of_board(board))
        .map(|mut deal| {
            robot.bid_out(&mut deal);
            if args.played {
                robot.play_out(&mut deal, args.seed.unwrap_or(0) ^ u64::from(board.get()) << 32);
            }
            let view = deal.view(None);
            (Some(view.auction().clone()), view.play().filter(|_| args.played).cloned())
        })
        .unwrap_or_default();
    numbered(Record::of_cards(hands, auction, play), board)
}

fn numbered(mut record: Record, board: BoardNumber) -> Record {
    record.set_board(board);
    record
}
