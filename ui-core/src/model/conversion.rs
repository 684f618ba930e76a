//! Showing a number in another unit than it is kept in.

use crate::format::{TextPart, TextWriter};
use crate::{Decimal, Label};

/// How a number is shown in another unit. The function that `#[model(convert = ...)]` names returns
/// one, or `None` for the field's own unit. The range, the steps and what is stored stay as they are.
///
/// ```
/// use ui_core::Label;
/// use ui_core::model::{Conversion, Model};
///
/// #[derive(Clone, Model)]
/// struct Oven {
///     fahrenheit: bool,
///     #[model(range = 50..=250, step = 5, unit = "°C", convert = Self::degrees)]
///     heat: u8,
/// }
///
/// impl Oven {
///     fn degrees(&self) -> Option<Conversion> {
///         self.fahrenheit.then_some(Conversion::to(Label::new("°F")).times(9, 5).plus(32))
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Conversion {
    unit: Label,
    numerator: i16,
    denominator: u16,
    offset: i16,
    decimals: Option<u8>,
}

/// That of a [`Fixed`](super::Fixed).
const MAX_DECIMALS: u8 = 9;

impl Conversion {
    /// The same number with this unit.
    pub const fn to(unit: Label) -> Self {
        Self {
            unit,
            numerator: 1,
            denominator: 1,
            offset: 0,
            decimals: None,
        }
    }

    /// Multiplies the number by a fraction. A denominator of 0 counts as 1.
    #[must_use]
    pub const fn times(self, numerator: i16, denominator: u16) -> Self {
        Self {
            numerator,
            denominator,
            ..self
        }
    }

    /// Then adds so many of the new unit.
    #[must_use]
    pub const fn plus(self, offset: i16) -> Self {
        Self { offset, ..self }
    }

    /// Rounds to up to 9 decimals, in place of those that the field has.
    #[must_use]
    pub const fn decimals(self, decimals: u8) -> Self {
        Self {
            decimals: Some(decimals),
            ..self
        }
    }

    /// Writes `number`, whose last `places` digits are after the point. A half is rounded away from zero.
    pub(super) fn write(&self, number: i64, places: u8, writer: &mut TextWriter<'_>) {
        let decimals = self.decimals.unwrap_or(places).min(MAX_DECIMALS);
        let power = |exponent: u8| 10_i64.saturating_pow(exponent.into());
        let divisor = i64::from(self.denominator.max(1))
            .saturating_mul(power(places.saturating_sub(decimals)));
        let scaled = (number * i64::from(self.numerator))
            .saturating_mul(power(decimals.saturating_sub(places)));
        let offset = (i64::from(self.offset) * power(decimals)).saturating_mul(divisor);
        let (sum, divisor) = (scaled.saturating_add(offset), divisor.unsigned_abs());
        let magnitude = (sum.unsigned_abs() + divisor / 2)
            .checked_div(divisor)
            .unwrap_or(0);
        let decimal = match sum < 0 {
            true => Decimal::new(i32::try_from(magnitude).map_or(i32::MIN, |it| -it)),
            false => Decimal::unsigned(magnitude.try_into().unwrap_or(u32::MAX)),
        };
        (decimal.decimals(decimals), self.unit).write_to(writer);
    }
}
