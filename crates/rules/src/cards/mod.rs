//! The cards, and the rules of the auction and the play.
//!
//! ```
//! use stregen_rules::Seat;
//! use stregen_rules::cards::{Auction, Play, Shuffler};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let hands = Shuffler::from_number(7).deal();
//! let mut auction = Auction::new(Seat::North);
//! for call in ["1NT", "Pass", "3NT", "Pass", "Pass", "Pass"] {
//!     auction.call(call.parse()?)?;
//! }
//! let (declarer, contract) = auction.contract().ok_or("thrown in")?;
//! assert_eq!((declarer, contract.to_string()), (Seat::North, "3NT".to_owned()));
//!
//! let mut play = Play::new(hands, declarer, contract.bid.strain);
//! assert_eq!(play.turn(), Some(Seat::East));
//! while let Some(card) = play.legal_cards().iter().next() {
//!     play.play(card)?;
//! }
//! assert!(play.result().is_some());
//! # Ok(()) }
//! ```

mod auction;
mod card;
mod hand;
mod hands;
mod play;
mod shuffle;

pub use auction::{Auction, Call, CallError};
pub use card::{Card, Rank, Suit};
pub use hand::Hand;
pub use hands::{Hands, HandsError};
pub use play::{CardError, ClaimError, Play, Trick};
pub use shuffle::Shuffler;
