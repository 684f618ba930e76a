//! Rectangles in screen pixels. All arithmetic saturates.

mod anchor;
mod angle;
mod cut;
mod span;
mod turn;

pub use anchor::Anchor;
pub(crate) use anchor::Side;
pub use angle::Angle;
pub(crate) use cut::Shares;
pub(crate) use span::{Axis, PerAxis, Span, limit, signed};
pub use turn::Turn;

use embedded_graphics::geometry::{Point, Size};
use embedded_graphics::primitives::Rectangle;

/// A rectangle in pixels. Its right and bottom edges lie just outside it.
///
/// It converts to and from an embedded-graphics `Rectangle`. Edges saturate at the limits of an
/// `i16`, and a negative size is zero.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rect {
    pub(crate) x: Span,
    pub(crate) y: Span,
}

impl Rect {
    /// No pixels, at the origin.
    pub const EMPTY: Self = Self {
        x: Span::EMPTY,
        y: Span::EMPTY,
    };

    /// A rectangle from its top left corner and its size.
    #[inline(never)]
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x: Span::saturating(x, x.saturating_add(width)),
            y: Span::saturating(y, y.saturating_add(height)),
        }
    }

    /// A rectangle from its edges.
    #[inline(never)]
    pub const fn with_edges(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self {
            x: Span::saturating(left, right),
            y: Span::saturating(top, bottom),
        }
    }

    /// The first column.
    pub const fn left(self) -> i32 {
        self.x.start
    }

    /// The first row.
    pub const fn top(self) -> i32 {
        self.y.start
    }

    /// The column after the last.
    pub const fn right(self) -> i32 {
        self.x.end
    }

    /// The row after the last.
    pub const fn bottom(self) -> i32 {
        self.y.end
    }

    /// The number of columns.
    pub const fn width(self) -> i32 {
        self.x.len()
    }

    /// The number of rows.
    pub const fn height(self) -> i32 {
        self.y.len()
    }

    /// The top left corner.
    pub const fn top_left(self) -> Point {
        Point::new(self.left(), self.top())
    }

    /// The width and the height.
    pub const fn size(self) -> Size {
        Size::new(self.width() as u32, self.height() as u32)
    }

    /// Whether it has no pixels.
    pub const fn is_empty(self) -> bool {
        self.width() == 0 || self.height() == 0
    }

    /// The pixels that are in both.
    #[must_use]
    pub fn intersection(mut self, other: Self) -> Self {
        self.clip_to(&other);
        self
    }

    /// Whether some pixel is in both.
    #[inline(never)]
    pub fn overlaps(self, other: Self) -> bool {
        self.y.overlaps(other.y) && self.x.overlaps(other.x)
    }

    /// Whether the edges of `other` are all on or inside these.
    #[inline(never)]
    pub fn covers(self, other: Self) -> bool {
        self.y.contains(other.y) && self.x.contains(other.x)
    }

    /// Whether the pixel at `point` is in it.
    pub const fn contains(self, Point { x, y }: Point) -> bool {
        self.left() <= x && x < self.right() && self.top() <= y && y < self.bottom()
    }

    /// The same, moved by `way`.
    #[must_use]
    pub const fn translated(self, way: Point) -> Self {
        let (x, y) = (
            self.left().saturating_add(way.x),
            self.top().saturating_add(way.y),
        );
        Self::new(x, y, self.width(), self.height())
    }

    /// The smallest rectangle that contains the edges of both, also those of an empty one.
    #[must_use]
    pub fn envelope(mut self, other: Self) -> Self {
        self.grow_around(&other);
        self
    }

    #[inline(never)]
    pub(crate) fn clip_to(&mut self, other: &Self) {
        self.x = self.x.intersection(other.x);
        self.y = self.y.intersection(other.y);
    }

    #[inline(never)]
    pub(crate) fn grow_around(&mut self, other: &Self) {
        self.x = self.x.envelope(other.x);
        self.y = self.y.envelope(other.y);
    }

    pub(crate) fn span(&self, axis: Axis) -> Span {
        *axis.pick(&self.x, &self.y)
    }
}

impl From<Rectangle> for Rect {
    fn from(Rectangle { top_left, size }: Rectangle) -> Self {
        Self::new(
            top_left.x,
            top_left.y,
            signed(size.width),
            signed(size.height),
        )
    }
}

impl From<Rect> for Rectangle {
    fn from(rect: Rect) -> Self {
        Self::new(rect.top_left(), rect.size())
    }
}

impl core::fmt::Debug for Rect {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let (width, height) = (self.width(), self.height());
        write!(f, "{width}x{height} at {},{}", self.left(), self.top())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Rect {
    fn format(&self, f: defmt::Formatter<'_>) {
        let (width, height) = (self.width(), self.height());
        defmt::write!(f, "{}x{} at {},{}", width, height, self.left(), self.top());
    }
}
