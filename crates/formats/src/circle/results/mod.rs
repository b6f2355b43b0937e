//! A spreadsheet of results: a row for each evening, and a column for each player.

mod grid;
mod headings;
mod numbers;
mod read;
mod write;

pub use numbers::money;
pub(super) use read::read;
pub use write::write;

/// Whether a decoded text is such a spreadsheet.
pub fn is_results(text: &str) -> bool {
    grid::open(text).is_some()
}
