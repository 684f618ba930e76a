use core::ops::Range;

use super::{Field, PIXEL, Shape, Vector, coverage, scan};
use crate::base::{Angle, Color, Point, Rect};
use crate::graphics::Canvas;

/// A straight line with round ends. One of no length is a dot, and one of no width is nothing.
///
/// It is true to a fraction of a pixel up to a length of 2,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    start: Vector,
    direction: Vector,
    length: i32,
    half_width: i32,
}

/// Keeps a coordinate to what a [`Rect`] can hold.
fn narrow(pixels: i32) -> i32 {
    pixels.clamp(i16::MIN.into(), i16::MAX.into())
}

impl Segment {
    /// From one pixel to another, with both. An even width has its payload half to the right and below,
    /// so that upright and level lines are sharp.
    pub fn new(from: Point, to: Point, width: u8) -> Self {
        let side = 2 - i32::from(width & 1);
        let place = |Point { x, y }| Vector::middle_of(Rect::new(x, y, side, side));
        let (start, way) = (place(from), place(to) - place(from));
        let direction = way.direction();
        Self {
            start,
            direction,
            length: way.along(direction),
            half_width: i32::from(width) * (PIXEL / 2),
        }
    }

    /// A needle or a tick: it points at `angle` from the middle of `dial`, and runs between two
    /// distances from there. A negative one is behind the middle.
    pub fn radial(dial: Rect, angle: Angle, radii: Range<i32>, width: u8) -> Self {
        let (near, far) = (narrow(radii.start) * PIXEL, narrow(radii.end) * PIXEL);
        let direction = Vector::towards(angle);
        Self {
            start: Vector::middle_of(dial).moved(direction, near.min(far)),
            direction,
            length: (far - near).abs(),
            half_width: i32::from(width) * (PIXEL / 2),
        }
    }
}

impl Shape for Segment {
    fn bounds(&self) -> Rect {
        if self.half_width == 0 {
            return Rect::EMPTY;
        }
        let end = self.start.moved(self.direction, self.length);
        let around = |end: Vector| end.surroundings(self.half_width);
        around(self.start).envelope(around(end))
    }
}

impl Field for Segment {
    fn paint(&self, canvas: &mut Canvas<'_>, color: Color) {
        scan(self, canvas.clip(), &mut |run, distance| {
            canvas.shade_edge(run, color, coverage(distance));
        });
    }

    fn distance(&self, x: i32, y: i32) -> i32 {
        let way = Vector::of_pixel(x, y) - self.start;
        let along = way.along(self.direction);
        let nearest = Vector {
            x: along - along.min(self.length).max(0),
            y: way.along(self.direction.turned()),
        };
        nearest.outside_ring(0, self.half_width)
    }
}
