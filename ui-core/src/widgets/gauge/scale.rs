//! The settings of a gauge, which fill one word.

use crate::Angle;

/// What shows the value of a [`Gauge`](crate::Gauge).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Indicator {
    /// The arc fills, and a needle points.
    #[default]
    Both,
    /// The arc fills, and the middle is free.
    Arc,
    /// A needle points at a thin scale.
    Needle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scale {
    /// In degrees, as is the sweep.
    pub start: u16,
    pub sweep: u16,
    pub thickness: u8,
    pub ticks: u8,
    pub indicator: Indicator,
}

impl Scale {
    pub const DEFAULT: Self = Self {
        start: 225,
        sweep: 270,
        thickness: 16,
        ticks: 0,
        indicator: Indicator::Both,
    };

    pub const fn start(self) -> Angle {
        Angle::degrees(self.start as i32)
    }

    pub const fn sweep(self) -> Angle {
        Angle::degrees(self.sweep as i32)
    }

    pub const fn to_word(self) -> u32 {
        self.start as u32
            | (self.sweep as u32) << 9
            | (self.thickness as u32) << 18
            | (self.ticks as u32) << 25
            | (self.indicator as u32) << 30
    }

    pub const fn from_word(word: u32) -> Self {
        Self {
            start: word as u16 & 511,
            sweep: (word >> 9) as u16 & 511,
            thickness: (word >> 18) as u8 & 127,
            ticks: (word >> 25) as u8 & 31,
            indicator: match word >> 30 {
                0 => Indicator::Both,
                1 => Indicator::Arc,
                _ => Indicator::Needle,
            },
        }
    }
}
