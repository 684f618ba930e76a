//! The fixed stores: elements, and the bytes of formatted text.

mod bounds;
mod node;
mod text;

pub(crate) use bounds::Bounds;
pub(crate) use node::{Flags, Node};
pub(crate) use text::{TextPool, TextRange};

use core::cell::Cell;

use crate::ui::Usage;

/// The place of a node in the arena, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(u16);

impl Slot {
    /// The node that stands for the screen. It is the parent of all top-level elements, and both
    /// lists start and end at it. Where an element is looked for, it means none.
    pub const SCREEN: Self = Self(0);

    pub const fn from_number(number: u16) -> Self {
        Self(number)
    }

    pub const fn number(self) -> u16 {
        self.0
    }

    /// Past the end of any arena for the screen.
    pub const fn index(self) -> usize {
        (self.0 as usize).wrapping_sub(1)
    }
}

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

    #[inline(never)]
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
