//! Laying what runs from left to right in any of the four directions.

use crate::{Direction, Point, Rect, Size};

/// An area, and the way in which values rise in it.
#[derive(Clone, Copy)]
pub struct Oriented(pub Rect, pub Direction);

pub const fn is_upright(direction: Direction) -> bool {
    matches!(direction, Direction::Up | Direction::Down)
}

/// A size for what runs to the right, turned to suit.
pub const fn sized(size: Size, direction: Direction) -> Size {
    if is_upright(direction) {
        Size::new(size.height, size.width)
    } else {
        size
    }
}

pub const fn to_bits(direction: Direction) -> u32 {
    match direction {
        Direction::Right => 0,
        Direction::Left => 1,
        Direction::Down => 2,
        Direction::Up => 3,
    }
}

pub const fn from_bits(bits: u32) -> Direction {
    match bits & 3 {
        0 => Direction::Right,
        1 => Direction::Left,
        2 => Direction::Down,
        _ => Direction::Up,
    }
}

impl Oriented {
    /// The area as if values rose to the right.
    pub fn level(self) -> Rect {
        self.turned(self.0)
    }

    /// Where a part of that is on the screen.
    pub fn place(self, part: Rect) -> Rect {
        self.turned(self.flipped(part))
    }

    /// Where a point of the screen is in that.
    pub fn locate(self, at: Point) -> Point {
        self.flipped(self.turned(Rect::new(at.x, at.y, 1, 1)))
            .top_left()
    }

    fn turned(self, area: Rect) -> Rect {
        if is_upright(self.1) {
            area.transposed()
        } else {
            area
        }
    }

    fn flipped(self, part: Rect) -> Rect {
        let sum = self.level().left() + self.level().right();
        match self.1 {
            Direction::Right | Direction::Down => part,
            _ => Rect::with_edges(
                sum - part.right(),
                part.top(),
                sum - part.left(),
                part.bottom(),
            ),
        }
    }
}
