//! The pixels of a chart.

use super::trace::{Extent, PIXEL, Trace, joined};
use super::{Chart, ChartMode, Series};
use crate::widget::{Canvas, Context};
use crate::widgets::track::track_color;
use crate::{Color, Error, Opacity, Rect};

/// The rectangles into which a moving line is cut, which leave room in the list of damage.
const PIECES: u32 = 12;
/// The columns that are passed over together where the line is not in the strip.
const BLOCK: usize = 12;
const TINT: Opacity = Opacity::percent(25);

pub(super) struct Plot {
    chart: Chart,
    area: Rect,
    /// The width of the line.
    stroke: i32,
}

impl Plot {
    pub fn new(chart: Chart, cx: &Context<'_>) -> Self {
        // Clear of the round corners.
        let margin = i32::from(cx.radius().div_ceil(3));
        let area = cx.inner_area().inset(margin, margin);
        Self {
            chart,
            area: area.intersection(cx.content_area()),
            stroke: if cx.font().height() > 12 { 2 } else { 1 },
        }
    }

    pub fn paint_grid(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (area, track) = (self.area, track_color(cx));
        let mut rule = |line| paint_rule(line, track, cx, canvas);
        for x in divisions(area.width(), self.chart.columns) {
            rule(Rect::new(area.left() + x, area.top(), 1, area.height()));
        }
        for y in divisions(area.height(), self.chart.rows) {
            rule(Rect::new(area.left(), area.top() + y, area.width(), 1));
        }
    }

    pub fn paint(&self, series: Series<'_>, color: Color, canvas: &mut Canvas<'_>) {
        let canvas = &mut canvas.clipped_to(self.area);
        let shown = canvas.clip();
        if shown.is_empty() {
            return;
        }
        // The columns in which the whole strip is under the line are tinted together.
        let mut under = shown.left();
        let tint = |canvas: &mut Canvas<'_>, left, top, right| {
            if self.chart.is_filled && left < right {
                tint_below(left, top, right, color, canvas);
            }
        };
        let (mut trace, origin) = (self.trace(series), self.area.top_left());
        let (roof, floor) = (shown.top() * PIXEL, shown.bottom() * PIXEL);
        for left in (shown.left()..shown.right()).step_by(BLOCK) {
            let right = shown.right().min(left + BLOCK as i32);
            let (around, is_whole) = trace.survey(left - origin.x - 1..right - origin.x);
            if around.is_none_or(|(top, _)| origin.y * PIXEL + top >= floor) {
                tint(canvas, under, shown.top(), left);
                under = right;
                continue;
            }
            let is_above = |(_, bottom)| (origin.y + self.stroke) * PIXEL + bottom <= roof;
            if is_whole && around.is_some_and(is_above) {
                continue;
            }
            self.seek(&mut trace, left);
            for x in left..right {
                let extent = self.edges(&mut trace, x);
                if extent.is_some_and(|(_, bottom)| bottom <= roof) {
                    continue;
                }
                tint(canvas, under, shown.top(), x);
                under = x + 1;
                if let Some((top, bottom)) = extent.filter(|it| it.0 < floor) {
                    tint(canvas, x, bottom >> 4, x + 1);
                    paint_column(x, top, bottom, color, canvas);
                }
            }
        }
        tint(canvas, under, shown.top(), shown.right());
    }

    /// Hands `mark` a few rectangles that hold every pixel in which two series differ.
    pub fn differences(
        &self,
        old: Series<'_>,
        new: Series<'_>,
        mut mark: impl FnMut(Rect) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (area, piece) = (self.area, self.area.size().width.div_ceil(PIECES) as i32);
        let (old, new) = (&mut self.trace(old), &mut self.trace(new));
        let (mut part, mut cut) = (None::<Rect>, area.left());
        for x in area.left()..area.right() {
            let (old, new) = (self.edges(old, x), self.edges(new, x));
            let is_done = match self.chart.mode {
                ChartMode::Scroll => x == cut,
                ChartMode::Sweep => old == new,
            };
            if is_done {
                part.take().map_or(Ok(()), &mut mark)?;
                cut = x + piece;
            }
            if let Some((top, bottom)) = joined(old, new).filter(|_| old != new) {
                let bottom = match self.chart.is_filled && old.is_some() != new.is_some() {
                    true => area.bottom(),
                    false => (bottom + PIXEL - 1) >> 4,
                };
                let column = Rect::with_edges(x, top >> 4, x + 1, bottom);
                part = Some(part.map_or(column, |part| part.envelope(column)));
            }
        }
        part.map_or(Ok(()), mark)
    }

    fn trace<'a>(&self, series: Series<'a>) -> Trace<'a> {
        let rows = self.area.height() - self.stroke;
        Trace::new(self.chart, series, self.area.width(), rows)
    }

    /// Has `trace` ready to give the [edges](Self::edges) of column `x`.
    #[inline(never)]
    fn seek(&self, trace: &mut Trace<'_>, x: i32) {
        let column = x - self.area.left();
        trace.before = (column > 0).then(|| trace.extent(column - 1)).flatten();
    }

    /// The edges of the line on the screen in column `x`, which follows the one last asked for.
    #[inline(never)]
    fn edges(&self, trace: &mut Trace<'_>, x: i32) -> Extent {
        let own = trace.extent(x - self.area.left());
        // A wide line takes in the column before, so that it is wide where it is steep too.
        let wide = joined(own, core::mem::replace(&mut trace.before, own));
        let (top, bottom) = if self.stroke > 1 { wide } else { own }?;
        // What the line climbs in a column already adds to its width. A peak keeps its pixel.
        let spare = ((bottom - top) >> 2).min(PIXEL / 2 - 1);
        let origin = self.area.top() * PIXEL;
        Some((
            origin + top + spare,
            origin + bottom + self.stroke * PIXEL - spare,
        ))
    }
}

/// Where the lines are that divide `length` into `parts`.
fn divisions(length: i32, parts: u8) -> impl Iterator<Item = i32> {
    let step = (length.unsigned_abs() << 16).checked_div(parts.into());
    (1..u32::from(parts)).map(move |index| ((index * step.unwrap_or(0) + 255) >> 16) as i32)
}

#[inline(never)]
fn paint_rule(line: Rect, track: Option<Color>, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    if let Some(track) = track {
        return canvas.fill(line, track);
    }
    let shown = line.intersection(canvas.clip());
    for y in shown.top()..shown.bottom() {
        let dots = (shown.left()..shown.right()).filter(|x| (x + y) & 3 == 0);
        dots.for_each(|x| canvas.fill(Rect::new(x, y, 1, 1), cx.text_color()));
    }
}

#[inline(never)]
fn tint_below(left: i32, top: i32, right: i32, color: Color, canvas: &mut Canvas<'_>) {
    let bottom = canvas.clip().bottom();
    if top < bottom {
        canvas.shade(Rect::with_edges(left, top, right, bottom), color, TINT);
    }
}

/// The two pixels at the ends are covered in part.
fn paint_column(x: i32, top: i32, bottom: i32, color: Color, canvas: &mut Canvas<'_>) {
    let (first, last) = (top >> 4, bottom >> 4);
    // The two add up to one, so that on mono a level line is in one row or the other.
    let level = |edge: i32| (edge & 15) as u8 * 16;
    canvas.shade_edge(Rect::new(x, first, 1, 1), color, Opacity::new(!level(top)));
    canvas.fill(Rect::with_edges(x, first + 1, x + 1, last), color);
    canvas.shade_edge(Rect::new(x, last, 1, 1), color, Opacity::new(level(bottom)));
}
