//! The fixed stores: elements, and the bytes of formatted text.

mod node;
mod text;

pub(crate) use node::{Flags, Node};
pub(crate) use text::TextPool;

use core::cell::Cell;

use crate::base::Usage;

/// How much of a pool is taken, and the most that ever was.
#[derive(Debug)]
pub(crate) struct Occupancy {
    used: Cell<u16>,
    peak: Cell<u16>,
}

impl Occupancy {
    pub const fn new() -> Self {
        Self {
            used: Cell::new(0),
            peak: Cell::new(0),
        }
    }

    pub fn used(&self) -> u16 {
        self.used.get()
    }

    pub fn take(&self, amount: u16) {
        self.used.update(|used| used + amount);
        self.peak.update(|peak| peak.max(self.used()));
    }

    pub fn give_back(&self, amount: u16) {
        self.used.update(|used| used - amount);
    }

    pub fn usage(&self, capacity: usize) -> Usage {
        Usage::new(self.used().into(), self.peak.get().into(), capacity)
    }
}
