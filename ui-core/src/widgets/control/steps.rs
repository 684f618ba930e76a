use core::ops::RangeInclusive;

use super::Ways;
use crate::Key;
use crate::widget::Step;
use crate::widgets::ratio::narrowed;

/// How often a held key repeats before its steps grow.
const REPEATS_PER_GEAR: u8 = 8;

/// A range, and the values in it that the user can reach: a whole number of steps from its start,
/// and its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Steps {
    pub min: i32,
    pub max: i32,
    /// From 1 to `i32::MAX`.
    pub size: u32,
}

impl Steps {
    /// A range that ends below its start is only its start.
    pub const fn new(range: &RangeInclusive<i32>, size: u32) -> Self {
        let (min, max) = (*range.start(), *range.end());
        let max = if max < min { min } else { max };
        let size = match size {
            0 => 1,
            1..0x8000_0000 => size,
            _ => i32::MAX as u32,
        };
        Self { min, max, size }
    }

    pub const fn range(self) -> RangeInclusive<i32> {
        self.min..=self.max
    }

    pub fn limit(&self, value: i32) -> i32 {
        value.min(self.max).max(self.min)
    }

    /// Whether `value` can go down, and whether up.
    pub fn ways(self, value: i32) -> Ways {
        Ways {
            down: value > self.min,
            up: value < self.max,
        }
    }

    /// The value after a step. A lone button goes from the end to the start.
    pub fn after(&self, value: i32, step: Step) -> i32 {
        match step.key() == Key::Cycle && value >= self.max {
            true => self.min,
            false => self.next(value, step.is_up(), step.repeats()),
        }
    }

    /// The same without a key.
    pub fn next(&self, value: i32, is_up: bool, repeats: u8) -> i32 {
        let distance = self.distance(value, is_up, repeats);
        self.limit(match is_up {
            true => value.saturating_add_unsigned(distance),
            false => value.saturating_sub_unsigned(distance),
        })
    }

    /// How many of `length` pixels come before `value`. In a range of one value, all do.
    pub fn position(&self, value: i32, length: i32) -> i32 {
        let (part, whole) = narrowed(value.abs_diff(self.min), self.span());
        (part * length as u32 + (whole >> 1))
            .checked_div(whole)
            .map_or(length, |position| position as i32)
    }

    /// The value nearest to `position` of `length` pixels.
    pub fn at(&self, position: i32, length: i32) -> i32 {
        if position >= length {
            return self.max;
        }
        let (span, position, length) = (self.span(), position.max(0) as u32, length as u32);
        let share = |amount: u32| amount.checked_div(length).unwrap_or(0);
        let rest = span - share(span) * length;
        let exact = share(span) * position + share(rest * position + (length >> 1));
        let below = exact - exact.checked_rem(self.size).unwrap_or(0);
        let above = below.saturating_add(self.size).min(span);
        let is_lower = exact - below < above - exact;
        (self.min).wrapping_add_unsigned(if is_lower { below } else { above })
    }

    fn span(&self) -> u32 {
        self.max.abs_diff(self.min)
    }

    /// 1, 5, 10, 50, 100... steps as a key repeats, up to a sixteenth of the range.
    fn stride(&self, mut repeats: u8) -> u32 {
        let (mut stride, mut factor) = (self.size, 5);
        while repeats >= REPEATS_PER_GEAR && stride.saturating_mul(factor) <= self.span() >> 4 {
            (stride, factor) = (stride * factor, 7 - factor);
            repeats -= REPEATS_PER_GEAR;
        }
        stride
    }

    /// How far it is to the next multiple of the stride. Where the steps miss zero, so do these.
    fn distance(&self, value: i32, is_up: bool, repeats: u8) -> u32 {
        let beyond = |value: i32, size: u32| value.checked_rem_euclid(size as i32).unwrap_or(0);
        let stride = self.stride(repeats);
        let past = beyond(beyond(value, stride) - beyond(self.min, self.size), stride) as u32;
        match is_up || past == 0 {
            true => stride - past,
            false => past,
        }
    }
}
