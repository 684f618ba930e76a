//! Quarter turns, and the change of coordinates that each makes.

use embedded_graphics::prelude::{Point, Size};

/// How far the image is turned on the glass, clockwise, as the display drivers count it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rotation {
    /// As the module is normally mounted.
    #[default]
    Deg0,
    /// A quarter turn: width and height change places.
    Deg90,
    /// Upside down.
    Deg180,
    /// Three quarter turns: width and height change places.
    Deg270,
}

impl Rotation {
    /// Every rotation, in rising order.
    pub const ALL: [Self; 4] = [Self::Deg0, Self::Deg90, Self::Deg180, Self::Deg270];

    /// What `size` becomes when it is turned this far.
    pub const fn turn_size(self, size: Size) -> Size {
        if self.is_sideways() {
            Size::new(size.height, size.width)
        } else {
            size
        }
    }

    pub(crate) const fn to_turn(self) -> ui_core::Turn {
        ui_core::Turn::from_word(self as u32)
    }

    pub(crate) const fn is_sideways(self) -> bool {
        matches!(self, Self::Deg90 | Self::Deg270)
    }

    pub(crate) const fn then(self, other: Self) -> Self {
        Self::ALL[(self as usize + other as usize) % 4]
    }

    /// Where the viewer's `point` lies on a glass of size `native`.
    pub(crate) fn to_native(self, point: Point, native: Size) -> Point {
        let last = Point::new(-1, -1) + native;
        match self {
            Self::Deg0 => point,
            Self::Deg90 => Point::new(last.x - point.y, point.x),
            Self::Deg180 => last - point,
            Self::Deg270 => Point::new(point.y, last.y - point.x),
        }
    }

    /// Where the viewer sees `point` of a glass of size `native`.
    pub(crate) fn to_viewer(self, point: Point, native: Size) -> Point {
        let back = Self::ALL[(4 - self as usize) % 4];
        back.to_native(point, self.turn_size(native))
    }
}
