//! The pages that only a table has.

pub mod conflict;
pub mod history;
pub mod menu;
pub mod pad;
pub mod preview;
pub mod row;
