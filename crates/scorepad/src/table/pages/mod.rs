//! A table's pages, and the parts that they share.

pub mod adjust;
pub mod amend;
pub mod chart;
pub mod conflict;
pub mod entry;
pub mod history;
pub mod list;
pub mod menu;
pub mod news;
pub mod pad;
pub mod preview;
pub mod print;
pub mod record;
pub mod seats;
pub mod settings;
pub mod share;
pub mod sheet;
pub mod status;
pub mod stop;
pub mod summary;
