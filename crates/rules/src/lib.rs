//! The rules of contract bridge, without I/O.
//!
//! A [`Sheet`] is a fold over [`Entry`] values: what happened goes in, and every point comes out
//! as an [`Award`] that carries the figures behind it.
//!
//! ```
//! use stregen_rules::{Deal, Played, Seat, Settings, Sheet, Side, Tricks};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let mut sheet = Sheet::new(Settings::default());
//! let two_hearts = Played::new(Seat::North, "2H".parse()?, Tricks::try_from(10)?);
//! sheet.enter(&Deal::played(two_hearts).into())?;
//!
//! assert_eq!(sheet.totals()[Side::NorthSouth], 120);
//! assert_eq!(sheet.next_deal().dealer, Seat::East);
//! assert_eq!(sheet.next_deal().needs[Side::NorthSouth], 40);
//! assert_eq!(sheet.totals_if_stopped()[Side::NorthSouth], 220);
//! # Ok(()) }
//! ```
//!
//! [`cards`] has the hands, the auction and the play, and [`season`] sums many evenings by player.

#![warn(missing_docs)]

pub mod cards;
pub mod comparison;
pub mod movement;
pub mod party;
pub mod scale;
pub mod season;
pub mod table;

mod award;
mod board;
mod contract;
mod deal;
mod entry;
mod game;
mod high_cards;
mod money;
mod notation;
mod players;
mod seat;
mod settings;
mod sheet;
#[cfg(feature = "serde")]
mod stored;

pub use award::{Award, AwardKind, Place, Reason, Term};
pub use board::BoardNumber;
pub use contract::{Bid, Contract, Doubling, Level, NotationError, RangeError, Strain, Tricks};
pub use deal::{Deal, Honours, HonoursError, HonoursKind, Played};
pub use entry::{Adjustment, Entry, Evening, Substitution, Totals};
pub use game::{Game, GameRules, Length, Unit};
pub use high_cards::{HighCards, Reckoning};
pub use money::{Money, Rounding, Stake};
pub use players::{Name, Players, PlayersError, Present};
pub use scale::Scale;
pub use seat::{BySeat, BySide, Party, Seat, Side, Vulnerability};
pub use settings::{ChicagoVulnerability, Settings};
pub use sheet::{
    NextDeal, Payment, Rubber, RubberAward, ScoredDeal, Sheet, SheetError, Standing, Status,
};
