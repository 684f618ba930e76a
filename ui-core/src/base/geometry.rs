//! Rectangles in screen pixels. All arithmetic saturates.

mod anchor;
mod angle;
mod cut;
mod mirror;
mod padding;
mod pose;
mod span;
mod turn;

pub use anchor::Anchor;
pub(crate) use anchor::Side;
pub use angle::Angle;
pub(crate) use cut::Shares;
pub(crate) use mirror::Mirror;
pub use padding::Padding;
pub(crate) use pose::Pose;
pub(crate) use span::{Axis, PerAxis, Span, clamp, limit, signed};
pub use turn::Turn;

use span::Edges;

use embedded_graphics::geometry::{Point, Size};
use embedded_graphics::primitives::Rectangle;

/// A rectangle in pixels. Its right and bottom edges lie just outside it.
///
/// It converts to and from an embedded-graphics `Rectangle`. Edges saturate at the limits of an
/// `i16`, and a negative size is zero.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rect {
    // Two words, so that a rectangle is passed and returned in registers.
    x: Edges,
    y: Edges,
}

impl Rect {
    /// No pixels, at the origin.
    pub const EMPTY: Self = Self::from_spans(Span::EMPTY, Span::EMPTY);

    /// A rectangle from its top left corner and its size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::with_edges(x, y, x.saturating_add(width), y.saturating_add(height))
    }

    /// A rectangle from its edges.
    #[inline(never)]
    pub const fn with_edges(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::from_spans(Span::saturating(left, right), Span::saturating(top, bottom))
    }

    /// For spans that are known to be in order and to fit an `i16`.
    pub(crate) const fn from_spans(x: Span, y: Span) -> Self {
        Self {
            x: Edges::of(x),
            y: Edges::of(y),
        }
    }

    /// The first column.
    pub const fn left(self) -> i32 {
        self.x().start
    }

    /// The first row.
    pub const fn top(self) -> i32 {
        self.y().start
    }

    /// The column after the last.
    pub const fn right(self) -> i32 {
        self.x().end
    }

    /// The row after the last.
    pub const fn bottom(self) -> i32 {
        self.y().end
    }

    /// The number of columns.
    pub const fn width(self) -> i32 {
        self.x().len()
    }

    /// The number of rows.
    pub const fn height(self) -> i32 {
        self.y().len()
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
    pub fn intersection(self, other: Self) -> Self {
        Self::from_spans(
            self.x().intersection(other.x()),
            self.y().intersection(other.y()),
        )
    }

    /// Whether some pixel is in both.
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// Whether the edges of `other` are all on or inside these.
    pub fn covers(self, other: Self) -> bool {
        self.y().contains(other.y()) && self.x().contains(other.x())
    }

    /// Whether the pixel at `point` is in it.
    pub const fn contains(self, Point { x, y }: Point) -> bool {
        self.left() <= x && x < self.right() && self.top() <= y && y < self.bottom()
    }

    /// The same, moved by `way`.
    #[must_use]
    #[inline(never)]
    pub const fn translated(self, way: Point) -> Self {
        let (x, y) = (
            self.left().saturating_add(way.x),
            self.top().saturating_add(way.y),
        );
        Self::new(x, y, self.width(), self.height())
    }

    /// The smallest rectangle that contains the edges of both, also those of an empty one.
    #[must_use]
    #[inline(never)]
    pub fn envelope(self, other: Self) -> Self {
        Self::from_spans(self.x().envelope(other.x()), self.y().envelope(other.y()))
    }

    /// The same with its columns and its rows exchanged, so that code for one axis can serve the other.
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self {
            x: self.y,
            y: self.x,
        }
    }

    pub(crate) const fn x(self) -> Span {
        self.x.span()
    }

    pub(crate) const fn y(self) -> Span {
        self.y.span()
    }

    pub(crate) fn span(self, axis: Axis) -> Span {
        axis.pick(self.x, self.y).span()
    }

    /// The same with other columns or other rows.
    pub(crate) const fn with_span(mut self, axis: Axis, span: Span) -> Self {
        match axis {
            Axis::X => self.x = Edges::of(span),
            Axis::Y => self.y = Edges::of(span),
        }
        self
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
