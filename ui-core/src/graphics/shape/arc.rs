mod paint;

use super::{PIXEL, Shape, Stroke, Vector};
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
    /// The end from which it goes clockwise, in the first turn.
    start: Angle,
    /// It is not negative.
    sweep: Angle,
}

impl Arc {
    /// The outer `width` pixels of the largest circle in the middle of `dial`, up to 4,000 across. It
    /// goes clockwise from `start`, or the other way if `sweep` is negative.
    pub fn new(dial: Rect, start: Angle, sweep: Angle, width: u8) -> Self {
        let outer = dial.width().min(dial.height()).min(LARGEST) * (PIXEL / 2);
        let half_width = (i32::from(width) * (PIXEL / 2)).min(outer >> 1);
        let (start, sweep) = sweep.clockwise_from(start);
        Self {
            middle: Vector::middle_of(dial),
            radius: outer - half_width,
            half_width,
            start,
            sweep,
        }
    }

    /// The middle of the band in a direction.
    fn point(&self, direction: Vector) -> Vector {
        self.middle.moved(direction, self.radius)
    }
}

impl Shape for Arc {
    fn bounds(&self) -> Rect {
        self.piece(0, 1)
    }
}

impl Stroke for Arc {
    fn paint(&self, canvas: &mut Canvas<'_>, color: Color) {
        self.paint_rows(canvas, color);
    }

    /// It reaches furthest at its ends, and where it crosses an axis.
    fn piece(&self, index: u32, count: u32) -> Rect {
        if self.half_width == 0 {
            return Rect::EMPTY;
        }
        let angle_at = |index| self.start + self.sweep.part(index, count);
        let around = |angle| {
            self.point(Vector::towards(angle))
                .surroundings(self.half_width)
        };
        let (mut angle, end) = (angle_at(index), angle_at(index + 1));
        let mut bounds = around(angle);
        while angle < end {
            angle = angle.next_quarter().min(end);
            bounds = bounds.envelope(around(angle));
        }
        bounds
    }
}
