//! Where the line of a chart is in each column.

use core::ops::Range;

use super::{Chart, ChartMode};
use crate::Series;
use crate::widgets::ratio::between;

/// The units of a pixel in a height.
pub(super) const PIXEL: i32 = 16;

/// The bits of a position that are a fraction of the way from one sample to the next.
const FRACTION: u32 = 16;

/// The depth of a sample that is missing, which is below any plot.
const MISSING: i32 = 1 << 28;

/// The highest and the lowest point of the line in a column, in sixteenths of a pixel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Extent {
    pub top: i32,
    pub bottom: i32,
}

impl Extent {
    /// Joining it to another changes nothing.
    pub const NONE: Self = Self {
        top: MISSING,
        bottom: -MISSING,
    };

    pub fn joined(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

/// The line through a series. Its samples are in slots, counted from the left.
pub(super) struct Trace<'a> {
    chart: &'a Chart,
    series: &'a Series<'a>,
    /// The last slot.
    last: u32,
    /// The age from which a sample is not shown.
    too_old: usize,
    /// The way from one column to the next, as a position.
    step: u32,
    height: u32,
    /// The height for each unit of a value, times 2 to the 15. It is 0 for a range of one value.
    scale: u32,
    /// The slot that was last looked at, and the depths there and in the next.
    slot: u32,
    depths: (i32, i32),
}

impl<'a> Trace<'a> {
    /// The line for `columns`, whose middle moves through `rows`.
    pub fn new(chart: &'a Chart, series: &'a Series<'a>, columns: i32, rows: i32) -> Self {
        let last = series.capacity().saturating_sub(1) as u32;
        let gap = match chart.mode {
            ChartMode::Scroll => 0,
            ChartMode::Sweep => last.div_ceil(32),
        };
        let (height, columns) = ((rows.clamp(0, 4095) * PIXEL) as u32, columns as u32);
        Self {
            chart,
            series,
            last,
            too_old: (last + 1 - gap) as usize,
            step: ((last << FRACTION) + columns)
                .wrapping_sub(1)
                .checked_div(columns)
                .unwrap_or(0),
            height,
            scale: (height << 15)
                .checked_div(chart.top.abs_diff(chart.bottom).into())
                .unwrap_or(0),
            slot: u32::MAX - 1,
            depths: (MISSING, MISSING),
        }
    }

    /// Takes in the two edges of the column and every sample between them.
    pub fn extent(&mut self, column: i32) -> Extent {
        let (mut position, end, mut extent) =
            (self.edge(column), self.edge(column + 1), Extent::NONE);
        loop {
            let (slot, way) = (position >> FRACTION, i32::from(position as u16));
            if slot != self.slot {
                let from = if slot == self.slot + 1 {
                    self.depths.1
                } else {
                    self.depth(slot)
                };
                (self.slot, self.depths) = (slot, (from, self.depth((slot + 1).min(self.last))));
            }
            let (from, to) = self.depths;
            if from != MISSING && (to != MISSING || way == 0) {
                let y = from + (((to - from) * (way >> 2)) >> (FRACTION - 2));
                extent = extent.joined(Extent { top: y, bottom: y });
            }
            if position >= end {
                return extent;
            }
            position = ((slot + 1) << FRACTION).min(end);
        }
    }

    /// The first of `columns` in which the line may reach `depths`, which is quick to find, and
    /// whether it is above those until there.
    pub fn skip(&self, columns: Range<i32>, depths: &Range<i32>) -> (i32, bool) {
        let (mut slot, end) = (
            self.edge(columns.start - 1) >> FRACTION,
            self.edge(columns.end),
        );
        let is_above = self.depth(slot) < depths.start;
        loop {
            let depth = self.depth(slot);
            if is_above && depth >= depths.start || !is_above && depth < depths.end {
                let column = (slot.saturating_sub(1) << FRACTION)
                    .checked_div(self.step)
                    .unwrap_or(0);
                return (columns.start.max(column as i32), is_above);
            }
            if slot << FRACTION >= end {
                return (columns.end, is_above);
            }
            slot += 1;
        }
    }

    /// The columns about the newest sample and about the far end of the gap, or for a line that scrolls all of them.
    pub fn news(&self) -> [Range<i32>; 2] {
        if self.chart.mode == ChartMode::Scroll || self.step == 0 {
            return [0..i32::MAX, 0..0];
        }
        let column = |slot: u32| {
            (slot.min(self.last) << FRACTION)
                .checked_div(self.step)
                .unwrap_or(0) as i32
        };
        [0, self.too_old.min(self.last as usize)].map(|age| {
            let slot = self.series.mirror(age) as u32;
            // A wide line takes in the column before.
            (column(slot.saturating_sub(1)) - 1).max(0)..if slot + 1 < self.last {
                column(slot + 1) + 3
            } else {
                i32::MAX
            }
        })
    }

    /// The position of the left edge of a column.
    fn edge(&self, column: i32) -> u32 {
        (column.max(0) as u32 * self.step).min(self.last << FRACTION)
    }

    /// How far down from the top the sample in a slot is.
    fn depth(&self, slot: u32) -> i32 {
        let Chart {
            bottom, top, mode, ..
        } = *self.chart;
        let age = match mode {
            ChartMode::Scroll => (self.last - slot) as usize,
            ChartMode::Sweep => self.series.mirror(slot as usize),
        };
        match self.series.by_age(age).filter(|_| age < self.too_old) {
            None => MISSING,
            Some(Series::MISSING) if self.chart.has_gaps => MISSING,
            Some(_) if bottom == top => (self.height >> 5 << 4) as i32,
            Some(value) => {
                let below = between(value.into(), bottom.into(), top.into()).abs_diff(top.into());
                ((below * self.scale + (1 << 14)) >> 15) as i32
            }
        }
    }
}
