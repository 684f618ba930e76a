/// How much of a colour shows over what is under it, in 255ths.
///
/// ```
/// use ui_core::{Color, Opacity};
///
/// let grey = Color::BLACK.mix(Color::WHITE, Opacity::percent(20));
/// assert_eq!(grey, Color::hex(0x33_3333));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Opacity(u8);

impl Opacity {
    /// None of it.
    pub const CLEAR: Self = Self(0);
    /// As much of it as of what is under it.
    pub const HALF: Self = Self(128);
    /// All of it.
    pub const OPAQUE: Self = Self(255);
    /// What is left of a picture or a background on a disabled element.
    pub const DISABLED: Self = Self(96);

    /// From 0, which is clear, to 255, which is opaque.
    pub const fn new(level: u8) -> Self {
        Self(level)
    }

    /// From 0 to 100. Any more is opaque too.
    pub const fn percent(percent: u8) -> Self {
        match percent {
            ..100 => Self(((percent as u32 * 2611 + 512) >> 10) as u8),
            _ => Self::OPAQUE,
        }
    }

    /// The inverse of [`new`](Self::new).
    pub const fn level(self) -> u8 {
        self.0
    }

    /// From a coverage of 0 to 15.
    pub(crate) const fn from_nibble(nibble: u8) -> Self {
        Self((nibble & 15) * 17)
    }

    pub(crate) const fn times(self, other: Self) -> Self {
        Self(((self.0 as u32 * other.weight()) >> 8) as u8)
    }

    pub(crate) const fn thirty_seconds(self) -> u32 {
        (self.weight() + 4) >> 3
    }

    /// From 0 to 256, so that mixing takes a shift and no division.
    pub(crate) const fn weight(self) -> u32 {
        self.0 as u32 + (self.0 >> 7) as u32
    }
}
