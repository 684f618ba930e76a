//! Turning by any amount.

use core::ops::{Add, Neg, Sub};

/// The steps of a degree, as a power of two.
const FINE: u32 = 8;
const QUARTER: u32 = 90 << FINE;

/// The sines of 0 to 90 degrees, every second degree.
const SINES: [u16; 46] = [
    0, 572, 1143, 1713, 2280, 2845, 3406, 3964, 4516, 5063, 5604, 6138, 6664, 7182, 7692, 8192,
    8682, 9162, 9630, 10087, 10531, 10963, 11381, 11786, 12176, 12551, 12911, 13255, 13583, 13894,
    14189, 14466, 14726, 14968, 15191, 15396, 15582, 15749, 15897, 16026, 16135, 16225, 16294,
    16344, 16374, 16384,
];

/// An angle in 256ths of a degree. It runs clockwise, and as a direction 0 is up: on a screen that
/// is `sin` to the right and `cos` upwards. Sums saturate.
///
/// ```
/// use ui_core::Angle;
///
/// let needle = Angle::degrees(-135) + Angle::degrees(270).part(5, 6);
/// assert_eq!(needle, Angle::degrees(90));
/// assert_eq!((needle.sin(), needle.cos()), (Angle::SINE_ONE, 0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Angle(i32);

impl Angle {
    /// Up, or no turn.
    pub const ZERO: Self = Self(0);
    /// All the way round.
    pub const FULL: Self = Self::degrees(360);
    /// What stands for 1 in a sine or a cosine.
    pub const SINE_ONE: i32 = 1 << 14;

    /// That many degrees.
    pub const fn degrees(degrees: i32) -> Self {
        Self(degrees.saturating_mul(1 << FINE))
    }

    /// The nearest whole number of degrees.
    pub const fn to_degrees(self) -> i32 {
        self.0.saturating_add(1 << (FINE - 1)) >> FINE
    }

    /// The angle as a word of a widget's [`State`](crate::widget::State).
    pub const fn to_word(self) -> u32 {
        self.0 as u32
    }

    /// The inverse of [`to_word`](Self::to_word).
    pub const fn from_word(word: u32) -> Self {
        Self(word as i32)
    }

    /// `part / whole` of it, and at most all of it, which a `whole` of 0 gives too.
    #[must_use]
    #[inline(never)]
    pub const fn part(self, mut part: u32, mut whole: u32) -> Self {
        if part >= whole {
            return self;
        }
        // Sixteen bits are finer than any dial, and spare a 64-bit division.
        while whole > u16::MAX as u32 {
            (part, whole) = (part >> 1, whole >> 1);
        }
        let size = self.0.unsigned_abs();
        match (size.checked_div(whole), size.checked_rem(whole)) {
            (Some(each), Some(rest)) => {
                let size = (each * part + rest * part / whole) as i32;
                Self(size.wrapping_mul(self.0.signum()))
            }
            _ => self,
        }
    }

    /// The same direction, from 0 to just under 360 degrees.
    #[must_use]
    #[inline(never)]
    pub const fn normalized(self) -> Self {
        // The common cases spare a Cortex-M0 the division.
        const FULL: i32 = Angle::FULL.0;
        Self(match self.0 {
            0..FULL => self.0,
            FULL.. if self.0 < 2 * FULL => self.0 - FULL,
            _ => self.0.rem_euclid(FULL),
        })
    }

    /// This sweep from `start`, at most a full turn, as a start in the first turn and a sweep that is not
    /// negative.
    pub(crate) fn clockwise_from(self, start: Self) -> (Self, Self) {
        let sweep = self.0.clamp(-Self::FULL.0, Self::FULL.0);
        (
            Self(start.0.saturating_add(sweep.min(0))).normalized(),
            Self(sweep.abs()),
        )
    }

    /// The next multiple of 90 degrees after one of the first few turns.
    pub(crate) const fn next_quarter(self) -> Self {
        let mut quarter = 0;
        while quarter <= self.0 {
            quarter += QUARTER as i32;
        }
        Self(quarter)
    }

    /// The sine, times [`SINE_ONE`](Self::SINE_ONE), to within 4.
    pub fn sin(self) -> i32 {
        sine(self.normalized().0 as u32)
    }

    /// The cosine, likewise.
    pub fn cos(self) -> i32 {
        sine(self.normalized().0 as u32 + QUARTER)
    }
}

fn sine(mut angle: u32) -> i32 {
    let mut sign = 1;
    while angle >= 2 * QUARTER {
        (angle, sign) = (angle - 2 * QUARTER, -sign);
    }
    let angle = angle.min(2 * QUARTER - angle);
    let (index, between) = (angle >> (FINE + 1), angle & ((2 << FINE) - 1));
    sign * match SINES.get(index as usize..) {
        Some(&[low, high, ..]) => {
            let rise = (u32::from(high - low) * between) >> (FINE + 1);
            i32::from(low) + rise as i32
        }
        _ => Angle::SINE_ONE,
    }
}

impl Add for Angle {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Angle {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}
