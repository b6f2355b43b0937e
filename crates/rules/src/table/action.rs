//! What a player can do, and why it may be refused.

use crate::{
    Seat, Tricks,
    cards::{Call, CallError, Card, CardError, ClaimError},
};

/// One thing that a player does in a deal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Makes a call.
    Call(Call),
    /// Plays a card. Declarer plays dummy's too.
    Card(Card),
    /// Offers to end the play with this total for declarer, whichever side claims.
    Claim(Tricks),
    /// Agrees to an opponent's claim.
    Accept,
    /// Turns down an opponent's claim, or withdraws one's own. The play goes on.
    Refuse,
}

/// The rule that an action breaks. It never tells of a card that the player may not see.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// Nothing follows the end of the deal.
    #[error("the deal is over")]
    DealOver,
    /// Each player waits for their turn.
    #[error("it is {turn:?}'s turn")]
    OutOfTurn {
        /// Who is to call, or to choose the next card.
        turn: Seat,
    },
    /// Cards and claims wait for the end of the auction.
    #[error("the auction is not over")]
    AuctionNotOver,
    /// Dummy neither plays, claims nor answers a claim.
    #[error("dummy takes no part in the play")]
    Dummy,
    /// The table has agreed to play without doubles.
    #[error("this table plays without doubles")]
    NoDoubles,
    /// In a game with no auction, declarer must choose one of its contracts.
    #[error("the game has no such contract")]
    NoSuchContract,
    /// The play stands still until a claim is answered.
    #[error("a claim is waiting for an answer")]
    ClaimPending,
    /// There is no claim, or none that waits for this player.
    #[error("there is no claim to answer")]
    NoClaimToAnswer,
    /// The call is illegal.
    #[error(transparent)]
    Call(#[from] CallError),
    /// The card is illegal.
    #[error(transparent)]
    Card(#[from] CardError),
    /// The claim is impossible.
    #[error(transparent)]
    Claim(#[from] ClaimError),
}
