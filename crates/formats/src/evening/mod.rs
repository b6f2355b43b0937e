//! An evening at one table: the log, its CSV form, and the sheet as JSON.

pub mod columns;
pub mod csv;
pub mod json;
pub mod log;
pub mod spelling;
pub mod spreadsheet;

mod collector;
mod deal;
mod format;
mod line;
mod parser;
mod problem;
mod result;
mod scanner;
mod setting;
mod text;
mod vocabulary;

use std::io::{self, Read};

pub use format::Format;
pub use line::Line;
pub use setting::Setting;
use stregen_rules::Evening;
use stregen_words::phrase;

use crate::{
    decode::{self, Decoder},
    diagnostic::{Diagnostic, Reading},
};

/// The most bytes in a log or a CSV file.
pub const MAX_FILE_BYTES: usize = 64 * 1024 * 1024;
/// The most bytes in one of its lines.
pub const MAX_LINE_BYTES: usize = 4 * 1024;

/// How to read an evening.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// Settings that win over the file's. Players and a dealer here replace those that the file
    /// gives for its first deal.
    pub overrides: Vec<Line>,
    /// Whether to note each comment and column that the evening does not keep.
    pub note_dropped: bool,
}

/// Reads an evening in any encoding and format. Its [`Evening::sheet`] is sure to succeed.
pub fn read(bytes: &[u8], overrides: &[Setting]) -> Reading<Evening> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(file_too_large().into());
    }
    let overrides = overrides.iter().cloned().map(Line::Setting).collect();
    read_text(&decode::text(bytes), &Options { overrides, note_dropped: false })
}

/// Reads an evening from a stream, which is left as soon as it passes the limit.
pub fn read_from(source: impl Read, options: &Options) -> io::Result<Reading<Evening>> {
    let mut decoder = Decoder::new(source.take(MAX_FILE_BYTES as u64 + 1));
    let mut text = String::new();
    decoder.read_to_string(&mut text)?;
    if decoder.source_mut().limit() == 0 {
        return Ok(Err(file_too_large().into()));
    }
    Ok(read_text(&text, options))
}

/// Reads an evening from [decoded](decode) text.
pub fn read_text(text: &str, options: &Options) -> Reading<Evening> {
    match Format::detect(text) {
        Format::Log => log::read(text, options),
        Format::Csv => csv::read(text, options),
        format @ (Format::Pbn | Format::Lin | Format::Usebio) => Err(no_evening(format).into()),
    }
}

/// The refusal of a file past [`MAX_FILE_BYTES`].
pub fn file_too_large() -> Diagnostic {
    let limit = MAX_FILE_BYTES >> 20;
    Diagnostic::error(phrase!(
        "the file is larger than the limit of {limit} MiB",
        "filen er større end grænsen på {limit} MiB"
    ))
}

fn no_evening(format: Format) -> Diagnostic {
    let name = format.name();
    let refusal = Diagnostic::error(phrase!(
        "this is a {name} file, not one table's evening",
        "dette er en {name}-fil, ikke ét bords aften"
    ));
    if format == Format::Usebio { refusal.with_hint(csv::try_rank()) } else { refusal }
}
