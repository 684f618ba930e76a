//! The arithmetic of scripts that `i32` does not have. Each result saturates.

/// `dividend` times 10 to the `power`, over `divisor`, rounded towards zero. Over zero, it is zero.
pub fn divide(dividend: i32, divisor: i32, power: u32) -> i32 {
    if power == 0 {
        // Whole numbers do without the 64-bit division, which is large on a Cortex-M0.
        return match divisor {
            -1 => dividend.saturating_neg(),
            _ => dividend.checked_div(divisor).unwrap_or(0),
        };
    }
    let scaled = i64::from(dividend).saturating_mul(10_i64.saturating_pow(power));
    let quotient = scaled
        .max(-i64::MAX)
        .checked_div(divisor.into())
        .unwrap_or(0);
    i32::try_from(quotient).unwrap_or(if quotient < 0 { i32::MIN } else { i32::MAX })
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
    divide(digits, factor, 0).saturating_add(if is_half { digits.signum() } else { 0 })
}
