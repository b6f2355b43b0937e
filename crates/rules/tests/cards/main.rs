//! Cards, the shuffle, the auction and the play.

#![allow(clippy::unwrap_used)]

mod auction;
mod hands;
mod play;
mod shuffle;
