//! Painting an arc row by row. Squared distances spare its long edges any root or division.

use super::{Arc, PIXEL, Vector};
use crate::base::{Angle, Color, Opacity, Span};
use crate::graphics::shape::coverage;
use crate::graphics::{Canvas, Disc, Pen, Ring};

/// The furthest outside the ring that a pixel is looked at.
const MARGIN: i32 = 4 * PIXEL;

/// One round end, from the middle of the arc's circle.
struct End {
    direction: Vector,
    centre: Vector,
}

/// What painting needs of an arc, worked out once for a strip.
struct Outline {
    ring: Ring,
    ends: [End; 2],
    half_width: i32,
    is_reflex: bool,
}

impl Arc {
    pub(super) fn paint_rows(&self, canvas: &mut Canvas<'_>, color: Color) {
        let area = self
            .middle
            .surroundings(self.radius + self.half_width)
            .intersection(canvas.clip());
        if area.is_empty() || self.half_width == 0 {
            return;
        }
        let Some(pen) = &mut canvas.pen(color) else {
            return;
        };
        let (outline, axis) = (self.outline(), self.middle.x >> 4);
        for y in area.top()..area.bottom() {
            let height = (Vector::of_pixel(0, y) - self.middle)
                .y
                .unsigned_abs()
                .pow(2);
            let far = whole_pixels(outline.ring.outer.clear.saturating_sub(height)) + 2;
            let near = whole_pixels(outline.ring.hole.solid.saturating_sub(height));
            for start in [axis - far, axis + near] {
                let columns = Span::new(start, start + far - near).intersection(area.x());
                outline.paint_run(
                    columns,
                    y,
                    Vector::of_pixel(columns.start, y) - self.middle,
                    pen,
                );
            }
        }
    }

    fn outline(&self) -> Outline {
        let end = |angle| {
            let direction = Vector::towards(angle);
            End {
                direction,
                centre: self.point(direction) - self.middle,
            }
        };
        Outline {
            ring: Ring {
                outer: disc(self.radius + self.half_width),
                hole: disc(self.radius - self.half_width),
            },
            ends: [end(self.start), end(self.start + self.sweep)],
            half_width: self.half_width,
            is_reflex: self.sweep > Angle::degrees(180),
        }
    }
}

impl Outline {
    /// Paints columns that lie in the ring or at its edges. The first is `way` off the middle.
    fn paint_run(&self, columns: Span, y: i32, mut way: Vector, pen: &mut Pen<'_>) {
        let (reach, length) = (self.half_width + MARGIN, columns.len() * PIXEL);
        let is_near = |End { centre, .. }: &End| {
            (way.y - centre.y).abs() < reach
                && way.x - reach < centre.x
                && centre.x < way.x + length + reach
        };
        // Clear of the ends, what holds for one pixel of the run holds for all.
        let meets_end = self.ends.iter().any(is_near);
        if !meets_end && !self.spans(way) {
            return;
        }
        // Where the opaque pixels begin that are not painted yet.
        let (mut solid, mut x) = (columns.start, columns.start);
        let squared = |way: Vector| (way.x * way.x) as u32 + (way.y * way.y) as u32;
        // The squared distances that need no closer look.
        let inside = if meets_end {
            0..0
        } else {
            self.ring.hole.clear..self.ring.outer.solid
        };
        loop {
            while inside.contains(&squared(way)) {
                (x, way.x) = (x + 1, way.x + PIXEL);
            }
            if x >= columns.end {
                break;
            }
            let mut level = self.ring.coverage(squared(way));
            if meets_end && level != Opacity::CLEAR && !self.spans(way) {
                level = self.cap(way);
            }
            if level != Opacity::OPAQUE {
                if solid < x {
                    pen.run(Span::new(solid, x), y, Opacity::OPAQUE);
                }
                if level != Opacity::CLEAR {
                    pen.dot(x, y, level);
                }
                solid = x + 1;
            }
            (x, way.x) = (x + 1, way.x + PIXEL);
        }
        if solid < columns.end {
            pen.run(Span::new(solid, columns.end), y, Opacity::OPAQUE);
        }
    }

    /// How much the round ends cover of the pixel that is `way` off the middle.
    #[inline(never)] // It leaves the loop of its caller the registers.
    fn cap(&self, way: Vector) -> Opacity {
        let (reach, mut least) = (self.half_width + PIXEL, PIXEL);
        for end in &self.ends {
            let off = way - end.centre;
            if off.x.abs().max(off.y.abs()) < reach {
                least = least.min(off.outside_disc(self.half_width));
            }
        }
        coverage(least)
    }

    /// Whether the arc passes that way from its middle.
    fn spans(&self, way: Vector) -> bool {
        let is_past = |End { direction, .. }: &End| direction.x * way.y >= direction.y * way.x;
        let [first, last] = &self.ends;
        match self.is_reflex {
            true => is_past(first) || !is_past(last),
            false => is_past(first) && !is_past(last),
        }
    }
}

fn disc(radius: i32) -> Disc {
    let square = |length: i32| (length.max(0) as u32).pow(2);
    let (solid, clear) = (
        square(radius - PIXEL / 2),
        square(radius + PIXEL / 2) * u32::from(radius > 0),
    );
    let slope = (255_u32 << 16).checked_div(clear - solid).unwrap_or(0);
    Disc {
        solid,
        clear,
        origin: clear.wrapping_mul(slope),
        slope,
    }
}

/// The root of a squared length, rounded down to pixels.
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
