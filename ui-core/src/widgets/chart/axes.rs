//! The ranges of a graph's axes, their labels, and the room that those leave to the curves.

use super::plot::{paint_grid, paint_rule, plot_area};
use super::{GraphSpec, ValueAxis};
use crate::format::TextBuf;
use crate::widget::{Canvas, Context};
use crate::{Anchor, Color, Decimal, Label, Rect, Series};

/// The most parts into which ticks divide an axis.
const MOST_PARTS: i32 = 5;

/// Gives the samples of the curve at an index.
pub type Curves<'a> = &'a dyn Fn(usize) -> Option<Series<'a>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Axes {
    /// The bottom and the top of the left one and the right one, if a curve is on it.
    pub ranges: [Option<(i16, i16)>; 2],
    /// Both have their ticks at the same heights.
    parts: i32,
    /// Where the curves are.
    pub area: Rect,
}

/// The least and the greatest sample on one side.
fn extremes(spec: &GraphSpec, curves: Curves<'_>, is_right: bool) -> Option<(i32, i32)> {
    let (mut least, mut most) = (i16::MAX, Series::MISSING);
    let on_side = spec
        .curves
        .iter()
        .enumerate()
        .filter(|it| it.1.is_on_right == is_right);
    for series in on_side.filter_map(|it| curves(it.0)) {
        series.for_each_unordered(|value| {
            if value != Series::MISSING {
                (least, most) = (least.min(value), most.max(value));
            }
        });
    }
    (least <= most).then_some((least.into(), most.into()))
}

/// The narrowest range of `parts` round steps that holds both values.
fn round_range((least, most): (i32, i32), parts: i32) -> (i16, i16) {
    let steps = [1, 10, 100, 1000, 10_000]
        .into_iter()
        .flat_map(|power| [power, 2 * power, 5 * power]);
    let mut ranges = steps.map(|step| {
        let bottom = least - least.checked_rem_euclid(step).unwrap_or(0);
        (bottom, bottom + parts * step)
    });
    let fitting = ranges
        .find(|it| it.1 >= most)
        .and_then(|(bottom, top)| Some((bottom.try_into().ok()?, top.try_into().ok()?)));
    fitting.unwrap_or((least as i16, most as i16))
}

impl Axes {
    pub fn new(spec: &GraphSpec, curves: Curves<'_>, cx: &Context<'_>) -> Self {
        let (room, line) = (plot_area(cx), cx.line_height());
        let [left, right] = &spec.axes;
        let used = [(left, false), (right, true)].map(|it| {
            spec.curves
                .iter()
                .any(|curve| curve.is_on_right == it.1)
                .then_some(it)
        });
        // Labels are a line and a half apart or more, and those of a fixed range are whole numbers.
        let most = (2 * (room.height() - line))
            .checked_div(3 * line)
            .unwrap_or(0)
            .clamp(1, MOST_PARTS);
        let divides = |parts: &i32| {
            let mut ranges = used.iter().flatten().filter_map(|it| it.0.range);
            ranges.all(|(bottom, top)| {
                (i32::from(top) - i32::from(bottom)).checked_rem(*parts) == Some(0)
            })
        };
        let parts = (1..most + 1).rev().find(divides).unwrap_or(1);
        let ranges = used.map(|it| {
            let (axis, is_right) = it?;
            // Without samples it holds one whole unit.
            let values = || {
                extremes(spec, curves, is_right)
                    .unwrap_or((0, 10_i32.pow(axis.decimals.min(4).into())))
            };
            Some(
                axis.range
                    .unwrap_or_else(|| round_range(values(), parts.max(2))),
            )
        });
        let mut axes = Self {
            ranges,
            parts,
            area: room,
        };
        let [left, right] = [(left, ranges[0]), (right, ranges[1])].map(|(axis, range)| {
            let width = |tick| {
                Some(
                    cx.line_of_formatted(&axes.label(axis, range?, tick, cx), room, Anchor::Left)
                        .bounds()
                        .width()
                        + line / 2,
                )
            };
            width(0)
                .max(width(parts))
                .unwrap_or(0)
                .min(room.width() / 3)
        });
        axes.area = room
            .inset(0, line / 2)
            .split_left(left)
            .1
            .split_right(right)
            .1;
        axes
    }

    /// That of a tick, counted from the bottom.
    fn label(
        &self,
        axis: &ValueAxis,
        (bottom, top): (i16, i16),
        tick: i32,
        cx: &Context<'_>,
    ) -> TextBuf<24> {
        let (mut bottom, mut decimals) = (i32::from(bottom), axis.decimals);
        let (mut span, parts) = (i32::from(top) - bottom, self.parts);
        while decimals > 0 && bottom % 10 == 0 && span.checked_rem(10 * parts) == Some(0) {
            (bottom, span, decimals) = (bottom / 10, span / 10, decimals - 1);
        }
        let value = bottom + (span * tick).checked_div(parts).unwrap_or(0);
        cx.format((
            Decimal::new(value).decimals(decimals),
            if tick == parts {
                axis.unit
            } else {
                Label::new("")
            },
        ))
    }

    /// `colors` are those of the labels on each side.
    pub fn paint(
        &self,
        spec: &GraphSpec,
        colors: [Color; 2],
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
    ) {
        let (room, area, line) = (plot_area(cx), self.area, cx.line_height());
        paint_grid([spec.columns, 0], area, cx, canvas);
        for tick in 0..self.parts + 1 {
            let y = area.bottom()
                - 1
                - ((area.height() - 1) * tick)
                    .checked_div(self.parts)
                    .unwrap_or(0);
            let row =
                |left, right| Rect::with_edges(left, y - line / 2, right, y - line / 2 + line);
            paint_rule(Rect::new(area.left(), y, area.width(), 1), cx, canvas);
            let sides = [
                (
                    row(room.left(), area.left() - line / 2),
                    Anchor::Right,
                    area.left() - line / 4,
                ),
                (
                    row(area.right() + line / 2, room.right()),
                    Anchor::Left,
                    area.right(),
                ),
            ];
            for ((axis, range), ((place, anchor, x), color)) in spec
                .axes
                .iter()
                .zip(self.ranges)
                .zip(sides.into_iter().zip(colors))
            {
                let Some(range) = range else { continue };
                canvas.fill(Rect::new(x, y, line / 4, 1), color);
                if place.overlaps(canvas.clip()) {
                    cx.line_of_formatted(&self.label(axis, range, tick, cx), place, anchor)
                        .paint_cut(0, color, &mut canvas.clipped_to(place));
                }
            }
        }
    }
}
