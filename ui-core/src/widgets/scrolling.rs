//! What the widgets that scroll have in common.

mod rows;
mod scrollbar;
mod state;

pub(super) use rows::{Grid, Rows};
pub(super) use scrollbar::Scrollbar;
pub(super) use state::{FollowMode, ScrollState};

use super::ratio::between;
use crate::{Key, Point, Rect};

/// The way that content scrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Vertical,
    Horizontal,
}

impl Axis {
    /// How far `way` goes along it, and how far across.
    pub fn split(self, way: Point) -> (i32, i32) {
        match self {
            Self::Vertical => (way.y, way.x),
            Self::Horizontal => (way.x, way.y),
        }
    }

    /// Turns a rectangle so that this axis runs down it, or turns such a one back.
    pub fn upright(self, area: Rect) -> Rect {
        match self {
            Self::Vertical => area,
            Self::Horizontal => area.transposed(),
        }
    }

    pub fn stretch_of(self, area: Rect) -> Stretch {
        match self {
            Self::Vertical => Stretch::new(area.top(), area.bottom()),
            Self::Horizontal => Stretch::new(area.left(), area.right()),
        }
    }

    /// The way that content moves when it is scrolled from one position to another.
    pub fn way(self, from: i32, to: i32) -> Point {
        let (y, x) = self.split(Point::new(0, from - to));
        Point::new(x, y)
    }

    /// 1 for a key that goes on along it, and -1 for one that goes back.
    pub fn sign_of(self, key: Key) -> Option<i32> {
        match (self, key) {
            (_, Key::Next | Key::Cycle) => Some(1),
            (_, Key::Prev) => Some(-1),
            (Self::Vertical, Key::Down) | (Self::Horizontal, Key::Right) => Some(1),
            (Self::Vertical, Key::Up) | (Self::Horizontal, Key::Left) => Some(-1),
            _ => None,
        }
    }
}

/// The pixels `start..end` along an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stretch {
    pub start: i32,
    pub end: i32,
}

impl Stretch {
    pub const fn new(start: i32, end: i32) -> Self {
        Self { start, end }
    }

    pub const fn len(self) -> i32 {
        self.end - self.start
    }

    pub const fn moved(self, pixels: i32) -> Self {
        Self::new(self.start + pixels, self.end + pixels)
    }

    /// The position nearest to `position` at which a view of `length` shows all of it, or if it is
    /// longer than that, nothing else.
    #[inline(never)]
    pub fn reveal(self, position: i32, length: i32) -> i32 {
        between(position, self.start, self.end - length)
    }
}
