//! The evening by player: points, money, and who pays whom.

use std::{cmp::Reverse, collections::HashMap};

use crate::{Money, Name, Players, Rubber, Seat, Sheet, Side};

/// One player's evening.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The player, as first spelt.
    pub name: Name,
    /// The sum of the differences in the rubbers that they sat in, an open one included.
    pub points: i64,
    /// What they won or lost in the rubbers that have ended.
    pub money: Money,
}

/// One payment that helps to settle the evening.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Payment {
    /// Who pays.
    pub from: Name,
    /// Who is paid.
    pub to: Name,
    /// How much.
    pub amount: Money,
}

impl Sheet {
    /// Every named player, in the order that they first sat down.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings = Vec::new();
        let mut rows = HashMap::new();
        for (_, name) in self.seatings.iter().flat_map(Players::iter) {
            rows.entry(name.identity()).or_insert_with(|| {
                standings.push(Standing { name: name.clone(), points: 0, money: Money::ZERO });
                standings.len() - 1
            });
        }
        for run in self.rubbers.chunk_by(|one, next| one.players() == next.players()) {
            for (seat, name) in run[0].players().into_iter().flat_map(Players::iter) {
                let standing = &mut standings[rows[&name.identity()]];
                for rubber in run {
                    standing.points += rubber.totals().lead_of(seat.side());
                    standing.money = standing.money + rubber.money(seat.side());
                }
            }
        }
        standings
    }

    /// Payments that settle the named players' money: the biggest losers pay the biggest winners.
    pub fn payments(&self) -> Vec<Payment> {
        let (mut winners, mut losers): (Vec<_>, Vec<_>) = self
            .standings()
            .into_iter()
            .filter(|player| player.money != Money::ZERO)
            .rev()
            .partition(|player| player.money > Money::ZERO);
        winners.sort_by_key(|winner| winner.money);
        losers.sort_by_key(|loser| Reverse(loser.money));

        let mut payments = Vec::new();
        while let (Some(winner), Some(loser)) = (winners.last_mut(), losers.last_mut()) {
            let amount = winner.money.min(-loser.money);
            payments.push(Payment { from: loser.name.clone(), to: winner.name.clone(), amount });
            winner.money = winner.money - amount;
            loser.money = loser.money + amount;
            winners.pop_if(|winner| winner.money == Money::ZERO);
            losers.pop_if(|loser| loser.money == Money::ZERO);
        }
        payments
    }

    /// What each seat of this side has won in the rubbers that have ended.
    pub fn money(&self, side: Side) -> Money {
        self.rubbers.iter().map(|rubber: &Rubber| rubber.money(side)).sum()
    }

    /// Whether a side has had more than one pair in it, so that its total is nobody's own.
    pub fn partners_changed(&self) -> bool {
        let pairs = |players: &Players| {
            Side::ALL.map(|side| {
                let mut pair = side.seats().map(|seat: Seat| players[seat].identity());
                pair.sort();
                pair
            })
        };
        let mut seatings = self.rubbers.iter().filter_map(Rubber::players).chain(self.players());
        seatings.next().map(pairs).is_some_and(|first| seatings.any(|later| pairs(later) != first))
    }
}
