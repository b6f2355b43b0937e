//! An event as PBN: a record for each board with a score table, or one for each table.

mod write;

pub use write::write;
