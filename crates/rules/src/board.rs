//! What a duplicate board's number decides.

use std::{fmt, num::NonZeroU32};

use crate::{RangeError, Seat, Vulnerability};

/// The number on a duplicate board, from 1.
///
/// ```
/// use stregen_rules::{BoardNumber, Seat, Vulnerability};
///
/// let board = BoardNumber::try_from(7)?;
/// assert_eq!((board.dealer(), board.vulnerability()), (Seat::South, Vulnerability::Both));
/// # Ok::<(), stregen_rules::RangeError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardNumber(NonZeroU32);

impl BoardNumber {
    /// Board 1.
    pub const FIRST: Self = Self(NonZeroU32::MIN);

    /// The number itself.
    pub const fn get(self) -> u32 {
        self.0.get()
    }

    /// The board after this one.
    pub const fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// North deals board 1, and so on clockwise.
    pub const fn dealer(self) -> Seat {
        Seat::North.after(self.index())
    }

    /// The four states follow in order, and each set of four boards starts one state later.
    pub const fn vulnerability(self) -> Vulnerability {
        Vulnerability::ALL[(self.index() + self.index() / 4) % 4]
    }

    /// The board's place in the cycle of sixteen.
    const fn index(self) -> usize {
        ((self.get() - 1) % 16) as usize
    }
}

impl TryFrom<u32> for BoardNumber {
    type Error = RangeError;

    fn try_from(number: u32) -> Result<Self, RangeError> {
        NonZeroU32::new(number).map(Self).ok_or(RangeError {
            value: 0,
            min: 1,
            max: u32::MAX.into(),
        })
    }
}

impl fmt::Display for BoardNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
