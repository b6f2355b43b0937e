//! A duplicate event: its travellers and ranking, read and written.

pub mod csv;
pub mod json;
pub mod outcome;
pub mod pbn;
pub mod words;

mod model;

pub use model::{Board, Entrant, Event, Scored};
