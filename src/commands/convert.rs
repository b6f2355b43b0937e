//! `stregen convert`.

use stregen_words::phrase;

use crate::console::{Console, Failure};

#[derive(Debug, Default, clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _console: &Console) -> Result<(), Failure> {
    Err(phrase!("this command is not built yet", "denne kommando er ikke bygget endnu").into())
}
