//! Rectangles with anti-aliased round corners.

use super::Canvas;
use crate::base::{Color, Opacity, Rect, Span, limit};

impl Canvas<'_> {
    /// [`fill_rounded`](Self::fill_rounded) with anti-aliased corners, on a strip that
    /// [can blend](Self::can_blend). A square with a radius of `u8::MAX` is a disc.
    pub fn fill_smooth(&mut self, area: Rect, radius: u8, color: Color) {
        self.smooth_ring(&area, radius, Self::SOLID, color);
    }

    /// [`outline`](Self::outline) with anti-aliased corners, on a strip that
    /// [can blend](Self::can_blend). A square with a radius of `u8::MAX` is a circle.
    pub fn outline_smooth(&mut self, area: Rect, radius: u8, width: u8, color: Color) {
        if width > 0 {
            self.smooth_ring(&area, radius, width, color);
        }
    }

    fn smooth_ring(&mut self, area: &Rect, radius: u8, width: u8, color: Color) {
        if !self.can_blend() {
            return self.fill_ring(area, radius, width, color);
        }
        if let Some(color) = self.theme.rgb(color) {
            let paint = &mut |part: &Rect, coverage| self.surface.mix(part, color, coverage);
            smooth_parts(area, radius, width, &self.clip, paint);
        }
    }
}

/// Cuts what `clip` shows of the outer `width` pixels of a rounded rectangle into disjoint parts,
/// each of one coverage.
pub(super) fn smooth_parts(
    area: &Rect,
    radius: u8,
    width: u8,
    clip: &Rect,
    paint: &mut dyn FnMut(&Rect, Opacity),
) {
    if !area.overlaps(*clip) {
        return;
    }
    let mut paint = |part: Rect, coverage| {
        let shown = Rect {
            x: part.x.intersection(clip.x),
            y: part.y.intersection(clip.y),
        };
        if !shown.is_empty() {
            paint(&shown, coverage);
        }
    };
    let diameter = (2 * i32::from(radius)).min(area.width().min(area.height()));
    let (corner, width) = match width {
        Canvas::SOLID => (diameter >> 1, area.width().max(area.height())),
        _ => (diameter >> 1, width.into()),
    };

    let (left, rest) = area.inset(0, corner).split_left(width);
    let (right, rest) = rest.split_right(width);
    let (upper, rest) = rest.split_top(width - corner);
    let (lower, _) = rest.split_bottom(width - corner);
    let (top, rest) = area.inset(corner, 0).split_top(width.min(corner));
    let (bottom, _) = rest.split_bottom(width.min(corner));
    for straight in &[left, right, upper, lower, top, bottom] {
        paint(*straight, Opacity::OPAQUE);
    }

    let rows = area.y.intersection(clip.y);
    if rows.start >= area.top() + corner && rows.end <= area.bottom() - corner {
        return;
    }
    let (outer, hole) = (Disc::new(diameter), Disc::new(diameter - 2 * width));
    for y in rows.start..rows.end {
        let from_edge = (y - area.top()).min(area.bottom() - 1 - y);
        if from_edge >= corner {
            continue;
        }
        let squared = |from_edge: i32| (diameter - 2 * from_edge - 1).pow(2);
        let coverage = |column| {
            let distance = squared(column) + squared(from_edge);
            let level = outer.level(distance).saturating_sub(hole.level(distance));
            Opacity::new(level)
        };
        let (mut start, mut level, y) = (0, coverage(0), Span::new(y, y + 1));
        while start < corner {
            // Without a hole, all from the first opaque pixel on is opaque.
            let is_last = level == Opacity::OPAQUE && hole.radius == 0;
            let (mut end, mut next) = (if is_last { corner } else { start + 1 }, level);
            while end < corner {
                next = coverage(end);
                if next != level {
                    break;
                }
                end += 1;
            }
            if level != Opacity::CLEAR {
                let x = Span::new(area.left() + start, area.left() + end);
                paint(Rect { x, y }, level);
                let x = Span::new(area.right() - end, area.right() - start);
                paint(Rect { x, y }, level);
            }
            (start, level) = (end, next);
        }
    }
}

/// Lengths are in half pixels, so that the centre is a whole number and the radius is the diameter
/// in pixels.
struct Disc {
    radius: i32,
    /// Levels of coverage for each unit of squared distance, times 256.
    slope: i32,
}

impl Disc {
    fn new(radius: i32) -> Self {
        let radius = radius.max(0);
        let slope = (64_u32 << 8).checked_div(radius as u32).unwrap_or(0) as i32;
        Self { radius, slope }
    }

    /// How much of a pixel it covers. Near the edge the squared distance is as good as linear,
    /// which spares a root.
    fn level(&self, squared_distance: i32) -> u8 {
        let inside = self.radius * self.radius - squared_distance;
        match inside.abs() < 2 * self.radius {
            true => limit(128 + ((inside * self.slope) >> 8), 255) as u8,
            false if inside > 0 => u8::MAX,
            false => 0,
        }
    }
}
