//! Travellers as a table, with a row for each result.

mod write;

pub use write::{ranking, travellers};
