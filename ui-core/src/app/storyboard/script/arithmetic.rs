//! The arithmetic of scripts that `i32` does not have. Each result saturates.

/// The quotient of whole numbers, rounded towards zero. Over zero, it is zero.
pub fn divide(dividend: i32, divisor: i32) -> i32 {
    match divisor {
        -1 => dividend.saturating_neg(),
        _ => dividend.checked_div(divisor).unwrap_or(0),
    }
}

/// It has the sign of `dividend`. Over zero, it is zero.
pub fn remainder(dividend: i32, divisor: i32) -> i32 {
    dividend.checked_rem(divisor).unwrap_or(0)
}

/// If the limits cross, it is `low`.
pub fn clamp(value: i32, low: i32, high: i32) -> i32 {
    crate::base::clamp(value, low, high)
}

/// A number with `from` decimals as one with `to`. A half is rounded away from zero.
pub fn rescale(digits: i32, from: u8, to: u8) -> i32 {
    let factor = 10_i32.saturating_pow(from.abs_diff(to).into());
    if to >= from {
        return digits.saturating_mul(factor);
    }
    let is_half = remainder(digits, factor).unsigned_abs() >= factor.unsigned_abs() / 2;
    divide(digits, factor).saturating_add(if is_half { digits.signum() } else { 0 })
}

/// A number with nine decimals. A formula that multiplies or divides with decimals is worked out in these,
/// so that it neither overflows nor loses digits before its result is rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Precise(i64);

impl Precise {
    const DECIMALS: u8 = 9;
    const ONE: i64 = Self::unit(0);

    /// The last digit of a number with these decimals.
    const fn unit(decimals: u8) -> i64 {
        10_i64.saturating_pow(Self::DECIMALS.saturating_sub(decimals) as u32)
    }

    pub const fn new(digits: i32, decimals: u8) -> Self {
        Self((digits as i64).saturating_mul(Self::unit(decimals)))
    }

    /// Its digits with these decimals. A half is rounded away from zero.
    pub fn round(self, decimals: u8) -> i32 {
        let digits = ratio(self.0, 1, Self::unit(decimals));
        i32::try_from(digits).unwrap_or(if digits < 0 { i32::MIN } else { i32::MAX })
    }

    pub const fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    pub const fn minus(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    pub fn times(self, other: Self) -> Self {
        Self(ratio(self.0, other.0, Self::ONE))
    }

    pub fn over(self, other: Self) -> Self {
        Self(ratio(self.0, Self::ONE, other.0))
    }

    pub fn remainder(self, other: Self) -> Self {
        Self(self.0.checked_rem(other.0).unwrap_or(0))
    }

    pub const fn negated(self) -> Self {
        Self(self.0.saturating_neg())
    }

    pub const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// If the limits cross, it is `low`.
    pub fn within(self, low: Self, high: Self) -> Self {
        self.min(high).max(low)
    }
}

/// `number` times `factor` over `divisor`, with a half rounded away from zero. Over zero, it is zero.
fn ratio(number: i64, factor: i64, divisor: i64) -> i64 {
    let product = u128::from(number.unsigned_abs()) * u128::from(factor.unsigned_abs());
    let size = u128::from(divisor.unsigned_abs());
    let quotient = (product + size / 2).checked_div(size).unwrap_or(0);
    let is_negative = (number < 0) ^ (factor < 0) ^ (divisor < 0);
    i64::try_from(quotient).unwrap_or(i64::MAX) * if is_negative { -1 } else { 1 }
}
