//! The pixels of a chart.

use core::ops::Range;

use super::trace::{Extent, PIXEL, Trace};
use super::{Chart, ChartMode};
use crate::widget::{Canvas, Context};
use crate::widgets::track::track_color;
use crate::{Color, Opacity, Rect, Series};

/// The rectangles into which a moving line is cut, which leave room in the list of damage.
const PIECES: u32 = 12;

const TINT: Opacity = Opacity::percent(25);

/// The line of one series in its area, column by column.
pub(super) struct Plot<'a> {
    chart: &'a Chart,
    trace: Trace<'a>,
    area: Rect,
    /// The width of the line.
    stroke: i32,
    /// The column that was last asked for, and the extent of the line there.
    recent: (i32, Extent),
}

impl<'a> Plot<'a> {
    pub fn new(chart: &'a Chart, series: &'a Series<'a>, area: Rect, cx: &Context<'_>) -> Self {
        let stroke = if cx.line_height() > 12 { 2 } else { 1 };
        let trace = Trace::new(chart, series, area.width(), area.height() - stroke);
        Self {
            chart,
            trace,
            area,
            stroke,
            recent: (-1, Extent::NONE),
        }
    }

    pub fn paint(&mut self, color: Color, canvas: &mut Canvas<'_>) {
        let canvas = &mut canvas.clipped_to(self.area);
        let (shown, left, top, is_filled) = (
            canvas.clip(),
            self.area.left(),
            self.area.top(),
            self.chart.is_filled,
        );
        // Where the top edge of the line is when some of the line is in the strip.
        let depths = (shown.top() - top - self.stroke) * PIXEL + 1..(shown.bottom() - top) * PIXEL;
        let (mut column, end, mut is_in_strip) = (shown.left() - left, shown.right() - left, false);
        while column < end && shown.height() > 0 {
            let (mut next, is_above) = match is_in_strip {
                true => (column, false),
                false => self.trace.skip(column..end, &depths),
            };
            let mut tinted = if is_above {
                shown.top()
            } else {
                shown.bottom()
            };
            if next == column {
                let Extent { top, bottom } = self.edges(column);
                is_in_strip = top >> 4 < shown.bottom() && bottom >> 4 >= shown.top();
                (next, tinted) = (column + 1, top.max(bottom) >> 4);
                if is_filled {
                    tint(left + column, tinted, left + next, color, canvas);
                }
                if column & i32::from(self.chart.dash) == 0 {
                    canvas.shade_column(left + column, top..bottom, color);
                }
            } else if is_filled {
                tint(left + column, tinted, left + next, color, canvas);
            }
            column = next;
        }
    }

    /// Hands `mark` a few rectangles that hold every pixel of `columns` in which it differs from `old`.
    pub fn differences(&mut self, old: &mut Self, columns: Range<i32>, mark: &mut dyn FnMut(Rect)) {
        let (area, piece) = (self.area, self.area.size().width.div_ceil(PIECES) as i32);
        let (mut start, mut end, mut rows) = (columns.start, columns.start, Extent::NONE);
        for column in columns.start..columns.end + 1 {
            let (before, after) = (old.edges(column), self.edges(column));
            let is_done = match self.chart.mode {
                ChartMode::Scroll => column - start >= piece,
                ChartMode::Sweep => before == after,
            };
            if is_done || column == columns.end {
                let left = area.left();
                mark(Rect::with_edges(
                    left + start,
                    rows.top >> 4,
                    left + end,
                    (rows.bottom + PIXEL - 1) >> 4,
                ));
                (start, rows) = (column, Extent::NONE);
            }
            if before != after {
                (end, rows) = (column + 1, rows.joined(before).joined(after));
                // The tint comes or goes with the line.
                if self.chart.is_filled
                    && (before.top > before.bottom) != (after.top > after.bottom)
                {
                    rows.bottom = area.bottom() * PIXEL;
                }
            } else if start == column {
                start += 1;
            }
        }
    }

    /// The columns that the newest sample has changed. A sweep may have begun its next round in its gap.
    pub fn news(&self) -> [Range<i32>; 2] {
        self.trace
            .news()
            .map(|it| it.start.min(self.area.width())..it.end.min(self.area.width()))
    }

    /// The edges of the line on the screen. It is quickest for the column after the last one.
    fn edges(&mut self, column: i32) -> Extent {
        // A wide line takes in the column before, so that it is wide where it is steep too.
        let before = match self.recent {
            _ if column == 0 || self.stroke == 1 => Extent::NONE,
            (recent, extent) if recent == column - 1 => extent,
            _ => self.trace.extent(column - 1),
        };
        self.recent = (column, self.trace.extent(column));
        let Extent { top, bottom } = self.recent.1.joined(before);
        if top > bottom {
            return Extent::NONE;
        }
        // What the line climbs in a column already adds to its width. A peak keeps its pixel.
        let (spare, origin) = (
            ((bottom - top) >> 2).min(PIXEL / 2 - 1),
            self.area.top() * PIXEL,
        );
        Extent {
            top: origin + top + spare,
            bottom: origin + bottom + self.stroke * PIXEL - spare,
        }
    }
}

fn tint(left: i32, top: i32, right: i32, color: Color, canvas: &mut Canvas<'_>) {
    canvas.shade(
        Rect::with_edges(left, top, right, canvas.clip().bottom()),
        color,
        TINT,
    );
}

/// Clear of the round corners.
pub(super) fn plot_area(cx: &Context<'_>) -> Rect {
    let margin = i32::from(cx.radius().div_ceil(3));
    cx.inner_area()
        .inset(margin, margin)
        .intersection(cx.content_area())
}

pub(super) fn paint_grid(
    [columns, rows]: [u8; 2],
    area: Rect,
    cx: &Context<'_>,
    canvas: &mut Canvas<'_>,
) {
    for (parts, is_level) in [(columns, false), (rows, true)] {
        let upright = |area: Rect| if is_level { area.transposed() } else { area };
        let step = (upright(area).size().width << 16)
            .checked_div(parts.into())
            .unwrap_or(0);
        for index in 1..u32::from(parts) {
            let (_, rest) = upright(area).split_left(((index * step + 255) >> 16) as i32);
            paint_rule(upright(rest.split_left(1).0), cx, canvas);
        }
    }
}

/// Where a track cannot be seen, it is dotted.
pub(super) fn paint_rule(line: Rect, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    if let Some(track) = track_color(cx) {
        return canvas.fill(line, track);
    }
    let shown = line.intersection(canvas.clip());
    for y in shown.top()..shown.bottom() {
        let mut x = shown.left() + (-(shown.left() + y) & 3);
        while x < shown.right() {
            canvas.fill(Rect::new(x, y, 1, 1), cx.text_color());
            x += 4;
        }
    }
}
