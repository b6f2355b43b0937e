//! What robots are asked, and how their answers reach the table.
//!
//! No request waits for a robot. A request wakes the table's place in the server's pool, the pool
//! calls [`work`], and the answer is stored as an event like any other.

use std::time::Duration;

use stregen_rules::{
    Seat, Strain, Tricks,
    cards::{Auction, Hands},
    table::{Action, Conditions, Meaning, SeatView},
};

use super::{
    PlayingTable,
    action::{Move, PlayingAction},
    dealt::Dealt,
};
use crate::{
    Host, Request, Store,
    book::{Access, Book},
    store::BookId,
    web::{Refusal, Visit},
};

/// The server's pool of robots, as a request sees it. No method waits for a search.
pub trait Robots {
    /// Whether one more playing table may start.
    fn has_room(&self) -> bool;

    /// Has [`work`] called for a table after `pause`, unless that is already arranged.
    fn wake(&self, book: BookId, secret: &str, pause: Duration);

    /// What the last call of an auction shows in the robots' system.
    fn meaning(&self, auction: &Auction, conditions: &Conditions) -> Option<Meaning>;
}

/// One robot at work. It may take its time.
pub trait Brain {
    /// The call, card or answer to a claim that the view's seat should give.
    fn act(&mut self, view: &SeatView, seed: u64) -> Option<Action>;

    /// Declarer's tricks when all four play their best.
    fn tricks(&mut self, hands: &Hands, declarer: Seat, strain: Strain) -> Option<Tricks>;
}

/// Does one thing that a table waits for, and gives the pause before the next, if there is one.
///
/// An error is a fault in the store, which may pass.
pub fn work(
    secret: &str,
    store: &dyn Store,
    host: &dyn Host,
    brain: &mut dyn Brain,
) -> Result<Option<Duration>, Refusal> {
    match step(&Visit::new(&Request::default(), store, host), secret, brain) {
        Err(refusal) if refusal.is_conflict() => Ok(Some(Duration::ZERO)),
        Err(refusal) if refusal.status().is_client_error() => Ok(None),
        outcome => outcome,
    }
}

/// Tells the pool if the table waits for a robot.
pub(super) fn wake(visit: &Visit, book: &Book<PlayingTable>) {
    if let Some((robots, pause)) = visit.host.robots().zip(pause(book.state())) {
        robots.wake(book.access.head.id, &book.access.secret, pause);
    }
}

/// What the call with this index shows.
pub(super) fn meaning(visit: &Visit, view: &SeatView, index: usize) -> Option<Meaning> {
    let mut so_far = Auction::new(view.auction().dealer());
    let calls = view.auction().calls().get(..=index)?;
    calls.iter().try_for_each(|&call| so_far.call(call)).ok()?;
    visit.host.robots()?.meaning(&so_far, view.conditions())
}

/// Whether the deal waits for this seat.
pub(super) fn is_awaited(view: &SeatView, seat: Seat) -> bool {
    view.claim().map_or(view.turn() == Some(seat), |claim| claim.awaits(seat))
}

#[derive(Clone, Copy)]
enum Task {
    Turn(Seat),
    Hint(Seat),
    /// For the deal with this number.
    BestPlay(usize),
}

fn step(visit: &Visit, secret: &str, brain: &mut dyn Brain) -> Result<Option<Duration>, Refusal> {
    let open = || Book::<PlayingTable>::open(visit, Access::open(visit, secret)?);
    // The book is let go while the robot thinks, or a write meanwhile would have to copy all of it.
    let (revision, task, deal) = {
        let book = open()?;
        let (state, Some(task)) = (book.state(), task(book.state())) else { return Ok(None) };
        let number =
            if let Task::BestPlay(number) = task { number } else { state.current_number() };
        (book.revision(), task, state.deal(number).ok_or_else(Refusal::not_found)?.clone())
    };
    let Some(answer) = think(&deal, task, brain) else { return Ok(None) };
    let mut book = open()?;
    if book.revision() != revision {
        return Ok(Some(Duration::ZERO));
    }
    book.add(visit, answer)?;
    Ok(pause(book.state()))
}

fn task(state: &PlayingTable) -> Option<Task> {
    let public = state.current.view(None);
    let robots_turn = |&seat: &Seat| is_awaited(&public, seat) && state.player_of(seat).is_none();
    let hint = || state.plays_for(state.hint.filter(|hint| hint.action.is_none())?.person);
    (Seat::ALL.into_iter().find(robots_turn).map(Task::Turn))
        .or_else(|| hint().map(Task::Hint))
        .or_else(|| state.unsolved.first().copied().map(Task::BestPlay))
}

/// An answer that the table would refuse is none, since a stored one would lock the book.
fn think(deal: &Dealt, task: Task, brain: &mut dyn Brain) -> Option<PlayingAction> {
    let mut act = |seat| brain.act(&deal.view(Some(seat)), deal.seed.into());
    Some(match task {
        Task::Turn(seat) => {
            let next = Move { seat, action: act(seat)?, by: None };
            deal.check(next).ok()?;
            PlayingAction::Act(next)
        }
        Task::Hint(seat) => PlayingAction::Hint(act(seat)?),
        Task::BestPlay(number) => {
            let view = deal.view(None);
            let (declarer, contract) = view.auction().contract()?;
            let tricks = brain.tricks(view.hands(), declarer, contract.bid.strain)?;
            PlayingAction::BestPlay { deal: number, tricks }
        }
    })
}

fn pause(state: &PlayingTable) -> Option<Duration> {
    let Task::Turn(_) = task(state)? else { return Some(Duration::ZERO) };
    // A lead clears the table of the auction or the last trick, so people get longer to look.
    let public = state.current.view(None);
    let leads = public.play().is_some_and(|play| play.current_trick().led().is_none());
    Some(state.pace.beat() * if leads { 3 } else { 1 })
}
