//! `stregen think`, by which the server has a search done apart. It is no part of the interface.

use stregen_question::Question;
use stregen_robot::{Effort, Robot};

use crate::{
    console::{Console, Failure},
    cores::Cores,
};

#[derive(Debug, clap::Args)]
#[command(hide = true)]
pub struct Args {
    #[arg(value_parser = |json: &str| serde_json::from_str::<Question>(json).map(Box::new))]
    question: Box<Question>,
    #[arg(long)]
    effort: u16,
}

pub fn run(args: Args, console: &Console) -> Result<(), Failure> {
    let think = |robot: &mut Robot, question: Box<Question>| robot.answer(&question);
    let print = |answer| console.print(|out| Ok(serde_json::to_writer(out, &answer)?));
    Cores::ONE.share(Effort { samples: args.effort }, [args.question].into_iter(), think, print)
}
