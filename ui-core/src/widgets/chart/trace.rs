//! Where the line of a chart is in each column.

use core::ops::Range;

use super::{Chart, ChartMode, Series};

/// The units of a pixel in a height.
pub(super) const PIXEL: i32 = 16;
/// The bits of a position that are a fraction of the way from one sample to the next.
const FRACTION: u32 = 16;

/// The highest and the lowest point of the line in a column, down from the top of the plot.
pub(super) type Extent = Option<(i32, i32)>;

/// The line through a series. Its samples are in slots, counted from the left.
pub(super) struct Trace<'a> {
    chart: Chart,
    series: Series<'a>,
    /// The last slot.
    last: u32,
    /// The age from which a sample is not shown.
    too_old: usize,
    /// The way from one column to the next, as a position.
    step: u32,
    height: u32,
    /// The height for each unit of a value, times 2 to the 15.
    scale: Option<u32>,
    /// The slot that was last looked at, with the heights there and in the next.
    recent: (u32, Option<i32>, Option<i32>),
    /// The extent of the column before the one that is plotted next.
    pub before: Extent,
}

impl<'a> Trace<'a> {
    /// The line for `columns`, whose middle moves through `rows`.
    pub fn new(chart: Chart, series: Series<'a>, columns: i32, rows: i32) -> Self {
        let last = series.capacity().saturating_sub(1) as u32;
        let gap = match chart.mode {
            ChartMode::Scroll => 0,
            ChartMode::Sweep => last.div_ceil(32),
        };
        let height = (rows.clamp(0, 4095) * PIXEL) as u32;
        let columns = columns.unsigned_abs();
        let step = ((last << FRACTION) + columns).saturating_sub(1);
        Self {
            chart,
            series,
            last,
            too_old: (last + 1 - gap) as usize,
            step: step.checked_div(columns).unwrap_or(0),
            height,
            scale: (height << 15).checked_div(chart.max.abs_diff(chart.min).into()),
            recent: (u32::MAX - 1, None, None),
            before: None,
        }
    }

    /// Takes in the two edges of the column and every sample between them.
    pub fn extent(&mut self, column: i32) -> Extent {
        let (mut position, end) = (self.edge(column), self.edge(column + 1));
        let mut extent = None;
        loop {
            extent = joined(extent, self.at(position).map(|y| (y, y)));
            if position >= end {
                return extent;
            }
            position = (((position >> FRACTION) + 1) << FRACTION).min(end);
        }
    }

    /// An extent around those of several columns, which is quick to find, and whether all have one.
    pub fn survey(&self, columns: Range<i32>) -> (Extent, bool) {
        let end = self.edge(columns.end).div_ceil(1 << FRACTION) + 1;
        let (mut least, mut most, mut is_whole) = (i16::MAX, i16::MIN, true);
        for slot in self.edge(columns.start) >> FRACTION..end {
            match self.value(slot) {
                Some(value) => (least, most) = (least.min(value), most.max(value)),
                None => is_whole = false,
            }
        }
        let extent = (least <= most).then(|| (self.depth(most), self.depth(least)));
        (extent, is_whole)
    }

    /// The position of the left edge of a column.
    fn edge(&self, column: i32) -> u32 {
        (column.max(0) as u32 * self.step).min(self.last << FRACTION)
    }

    fn at(&mut self, position: u32) -> Option<i32> {
        let (slot, way) = (position >> FRACTION, position as u16);
        if slot != self.recent.0 {
            let sample = |slot| self.value(slot).map(|value| self.depth(value));
            let from = match slot == self.recent.0 + 1 {
                true => self.recent.2,
                false => sample(slot),
            };
            self.recent = (slot, from, sample((slot + 1).min(self.last)));
        }
        let (_, from, to) = self.recent;
        match way {
            0 => from,
            _ => Some(from? + (((to? - from?) * i32::from(way >> 2)) >> (FRACTION - 2))),
        }
    }

    #[inline(always)]
    fn value(&self, slot: u32) -> Option<i16> {
        let age = match self.chart.mode {
            ChartMode::Scroll => (self.last - slot) as usize,
            ChartMode::Sweep => self.series.mirror(slot as usize),
        };
        self.series.by_age(age).filter(|_| age < self.too_old)
    }

    /// How far down from the top a value is.
    fn depth(&self, value: i16) -> i32 {
        let Chart { min, max, .. } = self.chart;
        let below = u32::from(max.abs_diff(value.min(max).max(min)));
        let scaled = self.scale.map(|scale| (below * scale + (1 << 14)) >> 15);
        scaled.unwrap_or(self.height >> 5 << 4) as i32
    }
}

pub(super) fn joined(one: Extent, other: Extent) -> Extent {
    match (one, other) {
        (Some(one), Some(other)) => Some((one.0.min(other.0), one.1.max(other.1))),
        _ => one.or(other),
    }
}
