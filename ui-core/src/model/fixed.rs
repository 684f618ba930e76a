use core::fmt;
use core::ops::{Add, Sub};

use super::Model;
use super::schema::{Access, Shape};
use crate::Decimal;
use crate::format::{TextPart, TextWriter};

/// A number with `DECIMALS` decimal digits after its point, up to 9. Its sums saturate.
///
/// ```
/// use ui_core::model::Fixed;
///
/// let target = Fixed::<1>::from_scaled(215); // 21.5
/// assert_eq!((target + Fixed::from_scaled(5)).scaled(), 220);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Fixed<const DECIMALS: u8>(i32);

impl<const DECIMALS: u8> Fixed<DECIMALS> {
    /// The number with these digits, without its point.
    pub const fn from_scaled(digits: i32) -> Self {
        Self(digits)
    }

    /// Its digits, without the point.
    pub const fn scaled(self) -> i32 {
        self.0
    }
}

impl<const DECIMALS: u8> Add for Fixed<DECIMALS> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl<const DECIMALS: u8> Sub for Fixed<DECIMALS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl<const DECIMALS: u8> fmt::Debug for Fixed<DECIMALS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (one, digits) = (
            10_u32.saturating_pow(DECIMALS.into()),
            self.0.unsigned_abs(),
        );
        let sign = if self.0 < 0 { "-" } else { "" };
        write!(f, "{sign}{}", digits.checked_div(one).unwrap_or(0))?;
        match digits.checked_rem(one).filter(|_| DECIMALS > 0) {
            Some(rest) => write!(f, ".{rest:0width$}", width = DECIMALS.into()),
            None => Ok(()),
        }
    }
}

impl<const DECIMALS: u8> TextPart for Fixed<DECIMALS> {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        Decimal::new(self.0).decimals(DECIMALS).write_to(writer);
    }
}

impl<const DECIMALS: u8> Access for Fixed<DECIMALS> {
    fn word(&self, _: u8) -> i32 {
        self.0
    }

    fn set_word(&mut self, _: u8, word: i32) {
        self.0 = word;
    }
}

impl<const DECIMALS: u8> Model for Fixed<DECIMALS> {
    const SHAPE: Shape = {
        assert!(DECIMALS <= 9, "a Fixed has at most 9 decimals");
        Shape::signed(i32::MIN, i32::MAX, DECIMALS)
    };

    fn factory() -> Self {
        Self(0)
    }
}
