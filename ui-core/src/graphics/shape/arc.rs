mod paint;

use super::{Field, PIXEL, Shape, Vector};
use crate::base::{Angle, Color, Rect};
use crate::graphics::Canvas;

/// The largest diameter, in pixels.
const LARGEST: i32 = 4000;

/// A part of a ring, with round ends. One of no sweep is a dot, and one of no width is nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arc {
    middle: Vector,
    /// That of the middle of the band.
    radius: i32,
    half_width: i32,
    /// The directions of the ends, in clockwise order.
    rays: [Vector; 2],
    ends: [Vector; 2],
    is_reflex: bool,
}

impl Arc {
    /// The outer `width` pixels of the largest circle in the middle of `dial`, up to 4,000 across. It
    /// goes clockwise from `start`, or the other way if `sweep` is negative.
    pub fn new(dial: Rect, start: Angle, sweep: Angle, width: u8) -> Self {
        let outer = dial.width().min(dial.height()).min(LARGEST) * (PIXEL / 2);
        let half_width = (i32::from(width) * (PIXEL / 2)).min(outer >> 1);
        let (middle, radius) = (Vector::middle_of(dial), outer - half_width);
        let (start, sweep) = (start.normalized(), sweep.min(Angle::FULL).max(-Angle::FULL));
        let (first, last) = (start.min(start + sweep), start.max(start + sweep));
        let rays = [Vector::towards(first), Vector::towards(last)];
        Self {
            middle,
            radius,
            half_width,
            rays,
            ends: rays.map(|ray| middle.moved(ray, radius)),
            is_reflex: last - first > Angle::degrees(180),
        }
    }

    /// Whether it passes that way from its middle.
    fn spans(&self, way: Vector) -> bool {
        let is_past = |ray: &Vector| ray.x * way.y >= ray.y * way.x;
        let [first, last] = &self.rays;
        let (first, last) = (is_past(first), is_past(last));
        match self.is_reflex {
            true => first || !last,
            false => first && !last,
        }
    }
}

impl Shape for Arc {
    fn bounds(&self) -> Rect {
        if self.half_width == 0 {
            return Rect::EMPTY;
        }
        let [first, last] = self.ends.map(|end| end.surroundings(self.half_width));
        let mut bounds = first.envelope(last);
        let mut axis = Vector::towards(Angle::ZERO);
        for _ in 0..4 {
            if self.spans(axis) {
                let furthest = self.middle.moved(axis, self.radius);
                bounds = bounds.envelope(furthest.surroundings(self.half_width));
            }
            axis = axis.turned();
        }
        bounds
    }
}

impl Field for Arc {
    fn paint(&self, canvas: &mut Canvas<'_>, color: Color) {
        self.paint_rows(canvas, color);
    }

    fn distance(&self, x: i32, y: i32) -> i32 {
        let (at, [first, last]) = (Vector::of_pixel(x, y), self.ends);
        let cap = |end: Vector| (at - end).outside_ring(0, self.half_width);
        match self.spans(at - self.middle) {
            true => (at - self.middle).outside_ring(self.radius, self.half_width),
            false => cap(first).min(cap(last)),
        }
    }
}
