//! The clock, the randomness and the address that the pad asks of its host.

use std::cell::Cell;

use jiff::{SignedDuration, civil};
use stregen_scorepad::Host;

use crate::Call;

pub struct Phone<'a> {
    call: &'a Call,
    /// The random bytes not yet used.
    random: Cell<&'a [u8]>,
}

impl<'a> Phone<'a> {
    pub fn new(call: &'a Call, random: &'a [u8]) -> Self {
        Self { call, random: Cell::new(random) }
    }
}

impl Host for Phone<'_> {
    fn now(&self) -> civil::DateTime {
        let elapsed = SignedDuration::from_secs(self.call.time.saturating_add(self.call.offset));
        civil::date(1970, 1, 1).at(0, 0, 0, 0).saturating_add(elapsed)
    }

    fn random(&self, bytes: &mut [u8]) -> bool {
        let Some((drawn, rest)) = self.random.get().split_at_checked(bytes.len()) else {
            return false;
        };
        bytes.copy_from_slice(drawn);
        self.random.set(rest);
        true
    }

    fn shared_address(&self) -> Option<&str> {
        self.call.address.as_deref()
    }

    fn may_start_table(&self) -> bool {
        true
    }
}
