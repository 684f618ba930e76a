//! Painting an arc row by row. Squared distances spare its long edges any root or division.

use super::{Arc, Field, PIXEL, Shape, Vector};
use crate::base::{Color, Point, Span};
use crate::graphics::Canvas;
use crate::shape::{ERROR, coverage};

/// How many pixels are worked out before they are painted.
const BATCH: usize = 32;

/// The furthest outside the ring that a pixel is looked at.
const MARGIN: i32 = 4 * PIXEL;

/// The edge of a disc, across which the coverage is as good as linear in the squared distance.
struct Edge {
    /// The squared distance from which on nothing is covered.
    clear: u32,
    /// That up to which all is.
    solid: u32,
    /// Levels for each unit of squared distance, times 65,536.
    slope: u32,
}

impl Edge {
    fn new(radius: i32) -> Self {
        let square = |length: i32| (length.max(0) as u32).pow(2);
        let clear = square(radius + PIXEL / 2) * u32::from(radius > 0);
        let solid = square(radius - PIXEL / 2);
        let slope = (255_u32 << 16).checked_div(clear - solid).unwrap_or(0);
        Self {
            clear,
            solid,
            slope,
        }
    }

    #[inline(always)]
    fn level(&self, squared: u32) -> u8 {
        match squared {
            _ if squared >= self.clear => 0,
            _ if squared <= self.solid => u8::MAX,
            _ => (((self.clear - squared) * self.slope) >> 16) as u8,
        }
    }
}

impl Arc {
    pub(super) fn paint_rows(&self, canvas: &mut Canvas<'_>, color: Color) {
        let area = self.bounds().intersection(canvas.clip());
        if area.is_empty() {
            return;
        }
        let outer = Edge::new(self.radius + self.half_width);
        let hole = Edge::new(self.radius - self.half_width);
        let (axis, mut levels) = (self.middle.x >> 4, [0; BATCH]);
        for y in area.top()..area.bottom() {
            let height = (Vector::of_pixel(0, y) - self.middle)
                .y
                .unsigned_abs()
                .pow(2);
            let far = whole_pixels(outer.clear.saturating_sub(height)) + 2;
            let near = whole_pixels(hole.solid.saturating_sub(height));
            for side in [
                Span::new(axis - far, axis - near),
                Span::new(axis + near, axis + far),
            ] {
                let columns = side.intersection(area.x);
                let mut x = columns.start;
                while x < columns.end {
                    let levels = levels.get_mut(..BATCH.min((columns.end - x) as usize));
                    let (levels, at) = (levels.unwrap_or_default(), Point::new(x, y));
                    if self.cover(at, levels, &outer, &hole) {
                        canvas.shade_row(at, levels, color);
                    }
                    x += BATCH as i32;
                }
            }
        }
    }

    /// The coverage of a run of pixels that lies in the ring or at its edges, unless it has none.
    #[inline(never)]
    fn cover(&self, at: Point, levels: &mut [u8], outer: &Edge, hole: &Edge) -> bool {
        let (mut place, length) = (Vector::of_pixel(at.x, at.y), levels.len() as i32 * PIXEL);
        let way = place - self.middle;
        // Clear of the ends, what holds for one pixel of the run holds for all.
        let meets_end = self.is_near_end(place, length, MARGIN);
        if !meets_end && !self.spans(way) {
            return false;
        }
        ring(way, levels, outer, hole);
        if meets_end {
            for (x, level) in (at.x..).zip(levels) {
                if *level > 0 && !self.spans(place - self.middle) {
                    *level = match self.is_near_end(place, 0, PIXEL / 2 + ERROR) {
                        true => coverage(self.distance(x, at.y)).level(),
                        false => 0,
                    };
                }
                place.x += PIXEL;
            }
        }
        true
    }

    /// Whether a level line from `start` comes within `margin` of the square around a round end.
    #[inline(always)]
    fn is_near_end(&self, start: Vector, length: i32, margin: i32) -> bool {
        let reach = self.half_width + margin;
        let is_near = |end: &Vector| {
            (start.y - end.y).abs() < reach
                && start.x - reach < end.x
                && end.x < start.x + length + reach
        };
        let [first, last] = &self.ends;
        is_near(first) || is_near(last)
    }
}

/// The coverage by the whole ring, from `way` off its middle to the right.
#[inline(never)]
fn ring(way: Vector, levels: &mut [u8], outer: &Edge, hole: &Edge) {
    let mut squared = (way.x * way.x) as u32 + (way.y * way.y) as u32;
    let mut growth = PIXEL * (2 * way.x + PIXEL);
    let (least, solid) = (hole.clear, outer.solid.saturating_sub(hole.clear));
    for level in levels {
        *level = match squared.wrapping_sub(least) < solid {
            true => u8::MAX,
            false => outer.level(squared).min(!hole.level(squared)),
        };
        squared = squared.wrapping_add_signed(growth);
        growth += 2 * PIXEL * PIXEL;
    }
}

/// The root of a squared length, rounded down to pixels.
#[inline(never)]
fn whole_pixels(squared: u32) -> i32 {
    let (squared, mut root) = (squared >> 8, 0_u32);
    let mut bit = if squared < 1 << 14 { 1 << 6 } else { 1 << 11 };
    while bit > 0 {
        if (root | bit).pow(2) <= squared {
            root |= bit;
        }
        bit >>= 1;
    }
    root as i32
}
