use core::ops::RangeInclusive;

use crate::font::Font;
use crate::widget::Step;
use crate::widgets::control::{Steps, Ways};
use crate::{Decimal, Key, Label};

/// As many digits as an `i32` has.
const MAX_DIGITS: u8 = 10;

/// The bytes of the longest number: a sign, a point, and the digits on both sides of it.
pub const MAX_BYTES: usize = 2 + 2 * MAX_DIGITS as usize;

/// What brings every `u32` into the range of an `i32`, in the same order.
const OFFSET: i64 = 1 << 31;

/// What a [`NumberField`](crate::NumberField) edits. Make it a `static` or a `const`, so that it
/// stays in flash.
///
/// ```
/// use ui_core::{Label, Quantity};
///
/// // 5.0 to 30.0, by halves
/// static SETPOINT: Quantity = Quantity::new(50..=300).step(5).decimals(1).unit(Label::new("°C"));
/// // 00 to 59
/// static MINUTE: Quantity = Quantity::new(0..=59).digits(2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quantity {
    pub(in crate::widgets) steps: Steps,
    pub(in crate::widgets) wraps: bool,
    pub(super) unit: Label,
    decimals: u8,
    digits: u8,
    /// The steps count from [`OFFSET`] below the numbers.
    is_offset: bool,
}

impl Quantity {
    /// Whole numbers, with a step of 1. The ends of the range may be in either order.
    pub const fn new(range: RangeInclusive<i32>) -> Self {
        let (start, end) = (*range.start(), *range.end());
        let range = if start <= end {
            start..=end
        } else {
            end..=start
        };
        Self {
            steps: Steps::new(&range, 1),
            wraps: false,
            unit: Label::new(""),
            decimals: 0,
            digits: 1,
            is_offset: false,
        }
    }

    /// Whole numbers up to `u32::MAX`. Widgets count in `i32`, so if the range goes above
    /// `i32::MAX`, a field's value is 2³¹ less than the number that it shows.
    pub const fn unsigned(range: RangeInclusive<u32>) -> Self {
        let (min, max) = (*range.start() as i64, *range.end() as i64);
        let offset = if max < OFFSET && min < OFFSET {
            0
        } else {
            OFFSET
        };
        let mut quantity = Self::new((min - offset) as i32..=(max - offset) as i32);
        quantity.is_offset = offset > 0;
        quantity
    }

    /// Sets the size of a step, at least 1. Steps count from the minimum, and the last one ends at
    /// the maximum.
    #[must_use]
    pub const fn step(mut self, step: u32) -> Self {
        self.steps = Steps::new(&self.steps.range(), step);
        self
    }

    /// Shows up to 10 of the digits after a point: 215 with one is `21.5`. The range, the step and
    /// the value stay whole numbers.
    #[must_use]
    pub const fn decimals(mut self, decimals: u8) -> Self {
        self.decimals = at_most_all(decimals);
        self
    }

    /// Pads with zeroes to at least this many digits before the point, up to 10.
    #[must_use]
    pub const fn digits(mut self, digits: u8) -> Self {
        self.digits = at_most_all(digits);
        self
    }

    /// Sets the text that follows the number. Begin it with a space if you want one.
    #[must_use]
    pub const fn unit(mut self, unit: Label) -> Self {
        self.unit = unit;
        self
    }

    /// Has a step go on from either end to the other, as from 23 to 0.
    #[must_use]
    pub const fn wraps(mut self) -> Self {
        self.wraps = true;
        self
    }

    /// Whether it [wraps](Self::wraps).
    pub const fn is_wrapping(&self) -> bool {
        self.wraps
    }

    /// The value after a step that a key makes.
    pub(in crate::widgets) fn after(&self, value: i32, step: Step) -> i32 {
        self.next(
            value,
            step.is_up(),
            step.repeats(),
            step.key() == Key::Cycle,
        )
    }

    /// The value after any step. One that `cycles` goes round as if it wrapped.
    pub(in crate::widgets) fn next(
        &self,
        value: i32,
        is_up: bool,
        repeats: u8,
        cycles: bool,
    ) -> i32 {
        match self.steps.next(value, is_up, repeats) {
            next if next != value || !(self.wraps || cycles) => next,
            _ if is_up => self.steps.start,
            _ => self.steps.end,
        }
    }

    /// Whether a value can go down, and whether up.
    pub(in crate::widgets) fn ways(&self, value: i32) -> Ways {
        match self.wraps {
            true => Ways::BOTH,
            false => self.steps.ways(value),
        }
    }

    /// How many digits its longest number has, with those after the point.
    pub(in crate::widgets) fn places(&self) -> u8 {
        let most = self
            .whole_range()
            .start()
            .unsigned_abs()
            .max(self.whole_range().end().unsigned_abs());
        count_digits(most as u32).max(self.digits.max(1) + self.decimals)
    }

    /// The numbers that it can have, as far as an `i32` reaches.
    pub const fn range(&self) -> RangeInclusive<i32> {
        const fn narrowed(number: i64) -> i32 {
            if number < OFFSET {
                number as i32
            } else {
                i32::MAX
            }
        }
        narrowed(self.number(self.steps.start))..=narrowed(self.number(self.steps.end))
    }

    /// All the numbers that it can have.
    pub const fn whole_range(&self) -> RangeInclusive<i64> {
        self.number(self.steps.start)..=self.number(self.steps.end)
    }

    /// The number that a field's value stands for. They differ only if it is [unsigned](Self::unsigned).
    pub const fn number(&self, value: i32) -> i64 {
        value as i64 + self.is_offset as i64 * OFFSET
    }

    /// The value of a field that shows `number`, which is in the [range](Self::whole_range).
    pub const fn value(&self, number: i64) -> i32 {
        number.wrapping_sub(self.is_offset as i64 * OFFSET) as i32
    }

    /// The size of a step.
    pub const fn step_size(&self) -> u32 {
        self.steps.size
    }

    /// How many of the digits are after the point.
    pub const fn decimal_places(&self) -> u8 {
        self.decimals
    }

    /// The text that follows the number.
    pub const fn unit_label(&self) -> Label {
        self.unit
    }

    /// A value as text, without the unit.
    pub const fn decimal(&self, value: i32) -> Decimal {
        let decimal = match self.is_offset {
            true => Decimal::unsigned(self.number(value) as u32),
            false => Decimal::new(value),
        };
        decimal.digits(self.digits).decimals(self.decimals)
    }

    /// A width that holds any of its numbers, whichever digit the font makes widest.
    pub(super) fn number_width(&self, font: &dyn Font, point: u8) -> i32 {
        let digit = (b'0'..b':').fold(0, |widest, it| font.advance(it.into()).max(widest));
        let advance_if = |is_shown, sign| i32::from(is_shown) * i32::from(font.advance(sign));
        let width = |value: i32| {
            let number = self.number(value);
            let digits = count_digits(number.unsigned_abs() as u32);
            let digits = digits.max(self.digits.max(1) + self.decimals);
            i32::from(digits) * i32::from(digit) + advance_if(number < 0, '-')
        };
        width(self.steps.start).max(width(self.steps.end))
            + advance_if(self.decimals > 0, point.into())
    }
}

fn count_digits(magnitude: u32) -> u8 {
    let (mut count, mut limit) = (1, 10_u32);
    while count < MAX_DIGITS && magnitude >= limit {
        (count, limit) = (count + 1, limit.saturating_mul(10));
    }
    count
}

const fn at_most_all(digits: u8) -> u8 {
    if digits < MAX_DIGITS {
        digits
    } else {
        MAX_DIGITS
    }
}
