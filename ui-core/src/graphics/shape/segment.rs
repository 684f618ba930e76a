use core::ops::Range;

use super::{ERROR, PIXEL, Shape, Stroke, Vector, coverage};
use crate::base::{Angle, Color, Point, Rect, Span};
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

impl Segment {
    /// How far the middle of a pixel is outside it, in sixteenths of a pixel. More than a pixel
    /// from the edge it may be understated.
    fn distance(&self, x: i32, y: i32) -> i32 {
        let way = Vector::of_pixel(x, y) - self.start;
        let along = way.along(self.direction);
        let nearest = Vector {
            x: along - along.min(self.length).max(0),
            y: way.along(self.direction.turned()),
        };
        nearest.outside_disc(self.half_width)
    }
}

impl Shape for Segment {
    fn bounds(&self) -> Rect {
        self.piece(0, 1)
    }
}

impl Stroke for Segment {
    /// The distance to the edge is how far it can go without looking, so a row costs a few steps for
    /// each edge that it crosses.
    fn paint(&self, canvas: &mut Canvas<'_>, color: Color) {
        let area = self.bounds().intersection(canvas.clip());
        let Some(pen) = &mut canvas.pen(color) else {
            return;
        };
        for y in area.top()..area.bottom() {
            let mut x = area.left();
            while x < area.right() {
                let distance = self.distance(x, y);
                let clear = (distance.abs() - PIXEL / 2 - 2 * ERROR).max(0);
                let run = Span::new(x, (x + 1 + ((clear * 15) >> 8)).min(area.right()));
                pen.run(run, y, coverage(distance));
                x = run.end;
            }
        }
    }

    fn piece(&self, index: u32, count: u32) -> Rect {
        if self.half_width == 0 {
            return Rect::EMPTY;
        }
        let around = |index: u32| {
            let way = (self.length as u32 * index).checked_div(count).unwrap_or(0);
            self.start
                .moved(self.direction, way as i32)
                .surroundings(self.half_width)
        };
        around(index).envelope(around(index + 1))
    }
}
