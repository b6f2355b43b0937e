//! A file named on the command line, or standard input.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use stregen_formats::evening::{self, Options};
use stregen_rules::Evening;
use stregen_words::{Phrase, phrase};

use crate::console::{Console, Failure};

/// An open source of bytes.
pub struct Input {
    /// What messages call it.
    pub name: String,
    /// Its size in bytes, where that is known.
    pub size: Option<u64>,
    pub bytes: Box<dyn Read + Send>,
}

impl Input {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self, Phrase> {
        if path == Path::new("-") {
            return Ok(Self { name: "<stdin>".into(), size: None, bytes: Box::new(io::stdin()) });
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok(Self { name, size, bytes: Box::new(file) })
    }

    /// Reads it as an evening, and reports what there is to say about it.
    pub fn evening(self, options: &Options, console: &Console) -> Result<Evening, Failure> {
        let reading = evening::read_from(self.bytes, options);
        console.accept(&self.name, reading.map_err(|error| unreadable(&self.name, &error))?)
    }
}

/// Says why a file could not be opened or read.
pub fn unreadable(name: &str, error: &io::Error) -> Phrase {
    match error.kind() {
        io::ErrorKind::NotFound => phrase!("there is no file {name}", "filen {name} findes ikke"),
        io::ErrorKind::IsADirectory => {
            phrase!("{name} is a folder, not a file", "{name} er en mappe, ikke en fil")
        }
        io::ErrorKind::PermissionDenied => {
            phrase!("you may not read {name}", "du har ikke lov til at læse {name}")
        }
        _ => phrase!("cannot read {name}: {error}", "kan ikke læse {name}: {error}"),
    }
}
