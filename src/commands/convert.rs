//! `stregen convert`.

use std::{io::Write, path::PathBuf};

use stregen_formats::{
    diagnostic::Diagnostic,
    evening::{MAX_FILE_BYTES, MAX_LINE_BYTES, Options, csv, log},
};
use stregen_words::phrase;

use super::score::SettingFlags;
use crate::{
    console::{Console, Failure},
    input::Input,
};

const EXAMPLES: &str = "\
Whatever the new format cannot hold is named on standard error.

Examples:
  stregen convert friday.log --to csv > friday.csv   For a spreadsheet
  stregen convert friday.csv --to log                Back again, in canonical lines";

/// Write a file in another format, on standard output
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file, or - for standard input
    file: PathBuf,

    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,

    #[command(flatten)]
    settings: SettingFlags,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
enum Target {
    Log,
    Csv,
}

pub fn run(args: Args, console: &Console) -> Result<(), Failure> {
    let options = Options { overrides: args.settings.lines()?, note_dropped: true };
    let evening = Input::open(&args.file)?.evening(&options, console)?;
    let text = match args.to {
        Target::Log => log::write(&evening),
        Target::Csv => csv::write(&evening),
    };
    if let Some(warning) = past_a_limit(&text) {
        console.report(None, &warning);
    }
    console.print(|out| Ok(out.write_all(text.as_bytes())?))
}

/// Canonical lines and quotation marks can take a file that was near a limit past it.
fn past_a_limit(text: &str) -> Option<Diagnostic> {
    let (file, line) = (MAX_FILE_BYTES >> 20, MAX_LINE_BYTES >> 10);
    let is_past = text.len() > MAX_FILE_BYTES || text.lines().any(|it| it.len() > MAX_LINE_BYTES);
    is_past.then(|| {
        Diagnostic::warning(phrase!(
            "the output passes the limit of {file} MiB a file or {line} KiB a line, so it cannot be read back",
            "uddata går over grænsen på {file} MiB pr. fil eller {line} KiB pr. linje og kan ikke læses ind igen"
        ))
    })
}
