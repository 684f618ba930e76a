use std::{num::NonZeroU32, time::Duration};

/// The rate of an SPI clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hertz(NonZeroU32);

impl Hertz {
    /// A clock of `hertz` cycles a second, or `None` for zero.
    pub const fn new(hertz: u32) -> Option<Self> {
        match NonZeroU32::new(hertz) {
            Some(hertz) => Some(Self(hertz)),
            None => None,
        }
    }

    /// Cycles a second.
    pub const fn get(self) -> u32 {
        self.0.get()
    }

    /// How long `bytes` take on the wire, with no gaps between transfers.
    pub fn time_for(self, bytes: usize) -> Duration {
        Duration::from_secs((bytes as u64).saturating_mul(8)) / self.get()
    }
}
