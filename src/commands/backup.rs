//! `stregen backup`.

use std::{io::Write, path::PathBuf};

use stregen_words::{phrase, printable, say};

use super::serve::Data;
use crate::{
    console::{Console, Failure},
    store::Archive,
};

const EXAMPLES: &str = "\
Examples:
  stregen backup friday.sqlite            Copy every table to a new file
  stregen backup nightly.sqlite --force   Replace last night's copy";

/// Copy all the scorepad's tables to one file, even while it runs
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to write
    file: PathBuf,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    data: Data,
}

pub fn run(args: Args, console: &Console) -> Result<(), Failure> {
    let folder = args.data.folder()?;
    let archive = Archive::open(&folder).map_err(|fault| folder.explain(&fault))?;
    let archive = archive.ok_or_else(|| {
        let store = folder.store();
        let store = store.display();
        phrase!(
            "there is nothing to copy: no tables have been kept in {store}",
            "der er intet at kopiere: ingen borde er gemt i {store}"
        )
    })?;
    let file = args.file.to_string_lossy();
    let objection = if file == "-" || args.file.is_dir() {
        Some(phrase!(
            "{file} is not a file; name one, such as backup.sqlite",
            "{file} er ikke en fil; angiv en, fx kopi.sqlite"
        ))
    } else if folder.owns(&args.file) {
        Some(phrase!(
            "{file} belongs to the store itself; choose another name",
            "{file} hører til selve lageret; vælg et andet navn"
        ))
    } else if args.file.exists() && !args.file.is_file() {
        Some(phrase!(
            "{file} is not an ordinary file; choose another name",
            "{file} er ikke en almindelig fil; vælg et andet navn"
        ))
    } else if args.file.symlink_metadata().is_ok() && !args.force {
        Some(phrase!(
            "{file} already exists; choose another name, or replace it with --force",
            "{file} findes allerede; vælg et andet navn, eller erstat den med --force"
        ))
    } else {
        None
    };
    objection.map_or(Ok(()), Err)?;
    archive.check().map_err(|fault| folder.explain(&fault))?;
    archive.copy_to(&args.file).map_err(|fault| fault.explain(&args.file))?;
    let file = printable(&file);
    let done =
        say!(console.lang, "The tables are copied to {file}", "Bordene er kopieret til {file}");
    console.print(|out| Ok(writeln!(out, "{done}")?))
}
