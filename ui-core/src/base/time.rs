/// A length of time in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Millis(u32);

impl Millis {
    /// No time.
    pub const ZERO: Self = Self(0);

    /// The longest time there is, about 49.7 days. It stands for any longer one too, so a timer refuses it.
    pub const MAX: Self = Self(u32::MAX);

    /// That many milliseconds.
    pub const fn new(millis: u32) -> Self {
        Self(millis)
    }

    /// That many seconds, or [`MAX`](Self::MAX).
    pub const fn from_secs(seconds: u32) -> Self {
        Self(seconds.saturating_mul(1000))
    }

    /// The number of milliseconds.
    pub const fn get(self) -> u32 {
        self.0
    }

    /// The sum, or the longest time there is.
    #[must_use]
    pub const fn saturating_add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    /// The difference, or zero.
    #[must_use]
    pub const fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// The nearer of two deadlines, where `None` is never.
    pub fn soonest(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        match (one, other) {
            (Some(one), Some(other)) => Some(one.min(other)),
            _ => one.or(other),
        }
    }
}

/// A reading of a millisecond clock that wraps around, as a `u32` does after 49 days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Instant(u32);

impl Instant {
    /// The moment at which the clock shows `millis`. Truncate a wider clock with `as u32`.
    pub const fn from_millis(millis: u32) -> Self {
        Self(millis)
    }

    /// The time since `earlier`, also across the wrap.
    pub const fn since(self, earlier: Self) -> Millis {
        Millis(self.0.wrapping_sub(earlier.0))
    }
}
