//! The sheet: a fold over an evening's entries.

mod rubber;
mod scored_deal;
mod standings;

pub use rubber::{Rubber, RubberAward, Status};
pub use scored_deal::ScoredDeal;
pub use standings::{Payment, Standing};

use crate::{
    Adjustment, BoardNumber, BySide, Deal, Entry, Game, Players, Seat, Settings, Vulnerability,
};

/// An entry that cannot have happened where it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SheetError {
    /// Seats change only between rubbers.
    #[error("entry {entry} changes seats in the middle of a rubber")]
    #[non_exhaustive]
    SeatsChangeMidRubber {
        /// The entry's index among those accepted before it.
        entry: usize,
    },
}

impl SheetError {
    /// The index that the refused entry would have had.
    pub const fn entry(self) -> usize {
        let Self::SeatsChangeMidRubber { entry } = self;
        entry
    }
}

/// What players ask between deals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextDeal {
    /// Who deals.
    pub dealer: Seat,
    /// Who is vulnerable.
    pub vulnerability: Vulnerability,
    /// The points below the line that each side lacks for game.
    pub needs: BySide<u32>,
    /// The board's number, in duplicate.
    pub board: Option<BoardNumber>,
}

/// An evening's score so far. See the [crate's example](crate).
///
/// A Chicago round, and a run of duplicate boards, is a [`Rubber`] here too.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet {
    settings: Settings,
    rubbers: Vec<Rubber>,
    /// Every seating so far; the last is the present one.
    seatings: Vec<Players>,
    /// Whether the latest rubber still takes adjustments, which a change of seats ends.
    adjustable: bool,
    dealer: Seat,
    /// The dealer that an entry has named for the next deal.
    named_dealer: Option<Seat>,
    board: BoardNumber,
    entries: usize,
}

impl Sheet {
    /// An empty sheet, with North to deal.
    pub const fn new(settings: Settings) -> Self {
        Self {
            settings,
            rubbers: Vec::new(),
            seatings: Vec::new(),
            adjustable: false,
            dealer: Seat::North,
            named_dealer: None,
            board: BoardNumber::FIRST,
            entries: 0,
        }
    }

    /// Writes one entry on the sheet. A refused entry changes nothing.
    pub fn enter(&mut self, entry: &Entry) -> Result<(), SheetError> {
        match entry {
            Entry::Deal(deal) => self.enter_deal(deal),
            Entry::Adjustment(adjustment) => self.adjust(adjustment),
            Entry::Players(players) => self.seat(players)?,
            Entry::Dealer(seat) => self.named_dealer = Some(*seat),
            Entry::End => {
                if let Some(rubber) = self.rubbers.last_mut() {
                    rubber.stop(self.entries);
                }
            }
        }
        self.entries += 1;
        Ok(())
    }

    /// The game and its switches.
    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Every rubber so far. Only the last can be open.
    pub fn rubbers(&self) -> &[Rubber] {
        &self.rubbers
    }

    /// The rubber under way, if there is one.
    pub fn open_rubber(&self) -> Option<&Rubber> {
        self.rubbers.last().filter(|rubber| rubber.status() == Status::Open)
    }

    /// Who sits at the table now, if they are named.
    pub fn players(&self) -> Option<&Players> {
        self.seatings.last()
    }

    /// The evening's points for each side.
    pub fn totals(&self) -> BySide<i64> {
        self.sum(Rubber::totals)
    }

    /// The evening's points if play stopped now.
    pub fn totals_if_stopped(&self) -> BySide<i64> {
        self.sum(Rubber::totals_if_stopped)
    }

    /// Who deals next, who is vulnerable, and what each side needs for game.
    pub fn next_deal(&self) -> NextDeal {
        self.before(&Deal::THROWN_IN)
    }

    /// How a deal would be scored if it were entered next.
    pub fn preview(&self, deal: &Deal) -> ScoredDeal {
        let before = self.before(deal);
        self.with_next_rubber(|rubber| rubber.score(self.entries, deal, &before))
    }

    fn sum(&self, totals: fn(&Rubber) -> BySide<i64>) -> BySide<i64> {
        self.rubbers.iter().fold(BySide::default(), |sum, rubber| sum + totals(rubber))
    }

    /// Looks at the rubber that the next deal belongs to, which may be one not yet begun.
    fn with_next_rubber<T>(&self, look: impl FnOnce(&Rubber) -> T) -> T {
        match self.open_rubber() {
            Some(rubber) => look(rubber),
            None => look(&Rubber::new(self.settings, None)),
        }
    }

    /// The conditions that a deal is played under, given what it states itself.
    fn before(&self, deal: &Deal) -> NextDeal {
        let board =
            (self.settings.game == Game::Duplicate).then_some(deal.board.unwrap_or(self.board));
        let dealer = self.named_dealer.or(board.map(BoardNumber::dealer)).unwrap_or(self.dealer);
        let stated = deal.vulnerability.or(board.map(BoardNumber::vulnerability));
        self.with_next_rubber(|rubber| NextDeal {
            dealer,
            vulnerability: stated.unwrap_or_else(|| rubber.vulnerability(dealer)),
            needs: rubber.needs(),
            board,
        })
    }

    fn enter_deal(&mut self, deal: &Deal) {
        let scored = self.preview(deal);
        let dealt_again = deal.played.is_none() && self.settings.game.is_chicago();
        self.dealer = if dealt_again { scored.dealer() } else { scored.dealer().next() };
        self.named_dealer = None;
        self.board = scored.board().map_or(self.board, BoardNumber::next);
        if self.open_rubber().is_none() {
            self.begin_rubber();
        }
        if let Some(rubber) = self.rubbers.last_mut() {
            rubber.add_deal(scored);
        }
    }

    fn adjust(&mut self, adjustment: &Adjustment) {
        if !self.adjustable {
            self.begin_rubber();
        }
        if let Some(rubber) = self.rubbers.last_mut() {
            rubber.adjust(self.entries, adjustment);
        }
    }

    fn seat(&mut self, players: &Players) -> Result<(), SheetError> {
        if self.players().is_some_and(|seated| seated.sit_as(players)) {
            return Ok(());
        }
        if self.open_rubber().is_some() {
            return Err(SheetError::SeatsChangeMidRubber { entry: self.entries });
        }
        self.seatings.push(players.clone());
        self.adjustable = false;
        Ok(())
    }

    fn begin_rubber(&mut self) {
        self.rubbers.push(Rubber::new(self.settings, self.players().cloned()));
        self.adjustable = true;
    }
}
