//! An evening carried to another phone or server, in a link.

use crate::{
    Refusal,
    table::Table,
    visit::{Answer, Visit},
};

/// The page that hands a table's evening over, at `/t/KEY/carry`.
pub fn page(_visit: &Visit, _table: &Table) -> Answer {
    Err(Refusal::not_found())
}

/// Answers an address under `/carry`.
pub fn route(_visit: &mut Visit, _path: &[&str]) -> Answer {
    Err(Refusal::not_found())
}
