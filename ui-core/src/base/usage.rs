/// How full one [`Pool`](crate::Pool) is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Usage {
    used: usize,
    peak: usize,
    capacity: usize,
}

impl Usage {
    pub(crate) const fn new(used: usize, peak: usize, capacity: usize) -> Self {
        Self {
            used,
            peak,
            capacity,
        }
    }

    /// How much is taken now.
    pub const fn used(self) -> usize {
        self.used
    }

    /// The most that was ever taken: the capacity that the app has needed so far.
    pub const fn peak(self) -> usize {
        self.peak
    }

    /// How much there is.
    pub const fn capacity(self) -> usize {
        self.capacity
    }
}
