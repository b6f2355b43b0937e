//! Double dummy, and robots that bid and play from their own seat's view.
//!
//! This crate is internal to Stregen, and its API may change in any release.
//!
//! Every function blocks until it has its answer, and needs a thread with [`STACK_SIZE`] of stack.
//! Nothing is allocated before it is needed: the bidding system is built once for the process, and
//! each [`Robot`] or [`Solver`] takes its search memory at its first search and frees it when
//! dropped.

mod bidding;
mod convert;
mod play;
mod solver;
mod worth;

pub use bidding::meaning;
pub use solver::{Analysis, Par, Solver};
use stregen_rules::table::{Action, LiveDeal, SeatView};

/// The stack that a thread needs to run a robot or a solver, in bytes. Little of it is touched.
pub const STACK_SIZE: usize = 16 << 20;

/// How hard a robot thinks about a card. It is never measured by the clock, so a seed repeats.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effort {
    /// The layouts to solve for a card to the first trick; later tricks are cheaper and get more.
    /// With none, the robot plays by rule of thumb.
    pub samples: u16,
}

impl Effort {
    /// What robots use at a table.
    pub const FULL: Self = Self { samples: 16 };
    /// No search at all: instant, legal and weak.
    pub const NONE: Self = Self { samples: 0 };
}

/// A player for any seat at any table. It remembers nothing from one action to the next.
#[derive(Debug)]
pub struct Robot {
    effort: Effort,
    solver: Solver,
}

impl Robot {
    pub const fn new(effort: Effort) -> Self {
        Self { effort, solver: Solver::new() }
    }

    /// The call, card or answer to a claim that this seat should give, or none if nothing is
    /// asked of it. It is always legal, and the same view, seed and effort give the same action.
    pub fn act(&mut self, view: &SeatView, seed: u64) -> Option<Action> {
        let seat = view.seat()?;
        match (view.claim(), view.play()) {
            (Some(claim), _) => claim.awaits(seat).then(|| {
                let holds = play::claim_holds(&mut self.solver, view, claim, seed);
                if holds { Action::Accept } else { Action::Refuse }
            }),
            _ if view.turn() != Some(seat) => None,
            (None, Some(_)) => {
                play::choose_card(&mut self.solver, view, self.effort, seed).map(Action::Card)
            }
            (None, None) => {
                let call = bidding::choose_call(view.held(seat), view.auction(), view.conditions());
                Some(Action::Call(call))
            }
        }
    }

    /// Acts for whoever is in turn, from that seat's view. It is none once the deal is over.
    pub fn take_turn(&mut self, deal: &mut LiveDeal, seed: u64) -> Option<Action> {
        let seat = deal.turn()?;
        let action = self.act(&deal.view(Some(seat)), seed)?;
        deal.act(seat, action).ok().map(|()| action)
    }

    /// Makes the calls for all four seats, until the auction is over.
    pub fn bid_out(&mut self, deal: &mut LiveDeal) {
        // Calls do not depend on the seed.
        while !deal.view(None).auction().is_over() && self.take_turn(deal, 0).is_some() {}
    }

    /// Bids and plays for all four seats, until the deal is over.
    pub fn play_out(&mut self, deal: &mut LiveDeal, seed: u64) {
        while self.take_turn(deal, seed).is_some() {}
    }

    /// The robot's solver, so that a thread which also analyses deals needs no second one.
    pub const fn solver(&mut self) -> &mut Solver {
        &mut self.solver
    }
}
