use core::ops::RangeInclusive;

use super::Ways;
use crate::Key;
use crate::widget::Step;
use crate::widgets::ratio::{between, narrowed};

/// How often a held key repeats before its steps grow.
const REPEATS_PER_GEAR: u8 = 8;

/// A range, and the values in it that the user can reach: a whole number of steps from its start,
/// and its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Steps {
    pub start: i32,
    /// It may be below the start.
    pub end: i32,
    /// From 1 to `i32::MAX`.
    pub size: u32,
}

impl Steps {
    pub const fn new(range: &RangeInclusive<i32>, size: u32) -> Self {
        let (start, end) = (*range.start(), *range.end());
        let size = match size {
            0 => 1,
            1..0x8000_0000 => size,
            _ => i32::MAX as u32,
        };
        Self { start, end, size }
    }

    pub const fn range(self) -> RangeInclusive<i32> {
        self.start..=self.end
    }

    pub fn limit(&self, value: i32) -> i32 {
        between(value, self.start, self.end)
    }

    /// Whether `value` can go down, and whether up.
    pub fn ways(self, value: i32) -> Ways {
        Ways {
            down: value != self.start,
            up: value != self.end,
        }
    }

    /// The value after a step. A lone button goes from the end to the start.
    pub fn after(&self, value: i32, step: Step) -> i32 {
        match step.key() == Key::Cycle && value == self.end {
            true => self.start,
            false => self.next(value, step.is_up(), step.repeats()),
        }
    }

    /// The same without a key.
    pub fn next(&self, value: i32, is_onward: bool, repeats: u8) -> i32 {
        let is_up = is_onward == (self.start <= self.end);
        let distance = self.distance(value, is_up, repeats);
        self.limit(match is_up {
            true => value.saturating_add_unsigned(distance),
            false => value.saturating_sub_unsigned(distance),
        })
    }

    /// How many of `length` pixels come before `value`. In a range of one value, all do.
    pub fn position(&self, value: i32, length: i32) -> i32 {
        let (part, whole) = narrowed(value.abs_diff(self.start), self.span());
        (part * length as u32 + (whole >> 1))
            .checked_div(whole)
            .map_or(length, |position| position as i32)
    }

    /// The value nearest to `position` of `length` pixels.
    pub fn at(&self, position: i32, length: i32) -> i32 {
        if position >= length {
            return self.end;
        }
        let (span, position, length) = (self.span(), position.max(0) as u32, length as u32);
        let share = |amount: u32| amount.checked_div(length).unwrap_or(0);
        let rest = span - share(span) * length;
        let exact = share(span) * position + share(rest * position + (length >> 1));
        let below = exact - exact.checked_rem(self.size).unwrap_or(0);
        let above = below.saturating_add(self.size).min(span);
        let is_lower = exact - below < above - exact;
        let way = if is_lower { below } else { above };
        match self.start <= self.end {
            true => self.start.wrapping_add_unsigned(way),
            false => self.start.wrapping_sub_unsigned(way),
        }
    }

    fn span(&self) -> u32 {
        self.end.abs_diff(self.start)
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
        let past = beyond(
            beyond(value, stride) - beyond(self.start, self.size),
            stride,
        ) as u32;
        match is_up || past == 0 {
            true => stride - past,
            false => past,
        }
    }
}
