//! The forms that change a table. Each is a [`Form`](super::change::Form).

pub mod adjust;
pub mod names;
pub mod people;
pub mod row;
pub mod seats;
pub mod settings;
pub mod stop;

mod entry;
