//! Travellers as a table, with a row for each result.

mod columns;
mod read;
mod write;

pub(super) use read::read;
pub use write::{ranking, travellers};
