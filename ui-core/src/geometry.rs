//! Rectangles in screen pixels. All arithmetic saturates.

mod anchor;
mod cut;

pub use anchor::Anchor;
pub(crate) use anchor::Side;
pub(crate) use cut::Shares;

use embedded_graphics::geometry::{Point, Size};
use embedded_graphics::primitives::Rectangle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    X,
    Y,
}

impl Axis {
    pub fn pick<T>(self, x: T, y: T) -> T {
        match self {
            Self::X => x,
            Self::Y => y,
        }
    }

    pub fn across(self) -> Self {
        self.pick(Self::Y, Self::X)
    }
}

/// The pixels `start..end` of one axis. `end` is never below `start`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub(crate) struct Span {
    start: i16,
    end: i16,
}

const fn clamp(value: i32, low: i32, high: i32) -> i32 {
    if value < low {
        low
    } else if value > high {
        high
    } else {
        value
    }
}

/// `value` limited to `0..=high`.
pub(crate) const fn limit(value: i32, high: i32) -> i32 {
    clamp(value, 0, high)
}

/// An embedded-graphics length as a signed one.
pub(crate) const fn signed(length: u32) -> i32 {
    if length > i32::MAX as u32 {
        i32::MAX
    } else {
        length as i32
    }
}

impl Span {
    pub const EMPTY: Self = Self { start: 0, end: 0 };

    pub const fn new(start: i32, end: i32) -> Self {
        let start = clamp(start, i16::MIN as i32, i16::MAX as i32);
        Self {
            start: start as i16,
            end: clamp(end, start, i16::MAX as i32) as i16,
        }
    }

    pub const fn start(self) -> i32 {
        self.start as i32
    }

    pub const fn end(self) -> i32 {
        self.end as i32
    }

    pub const fn len(self) -> i32 {
        self.end() - self.start()
    }

    pub fn intersection(self, other: Self) -> Self {
        let start = self.start.max(other.start);
        let end = self.end.min(other.end).max(start);
        Self { start, end }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start.max(other.start) < self.end.min(other.end)
    }

    pub fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub fn envelope(self, other: Self) -> Self {
        Self {
            start: self.start.min(other.start),
            end: self.end.max(other.end),
        }
    }

    pub const fn inset(self, before: i32, after: i32) -> Self {
        Self::new(
            self.start().saturating_add(before),
            self.end().saturating_sub(after),
        )
    }
}

/// A rectangle in pixels. Its right and bottom edges lie just outside it.
///
/// It takes 8 bytes, half of an embedded-graphics `Rectangle`, and converts to and from one.
/// Edges saturate at the limits of an `i16`, and a negative size is zero.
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
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::with_edges(x, y, x.saturating_add(width), y.saturating_add(height))
    }

    /// A rectangle from its edges.
    pub const fn with_edges(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self {
            x: Span::new(left, right),
            y: Span::new(top, bottom),
        }
    }

    /// The first column.
    pub const fn left(self) -> i32 {
        self.x.start()
    }

    /// The first row.
    pub const fn top(self) -> i32 {
        self.y.start()
    }

    /// The column after the last.
    pub const fn right(self) -> i32 {
        self.x.end()
    }

    /// The row after the last.
    pub const fn bottom(self) -> i32 {
        self.y.end()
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
    pub fn intersection(self, other: Self) -> Self {
        Self {
            x: self.x.intersection(other.x),
            y: self.y.intersection(other.y),
        }
    }

    /// Whether some pixel is in both.
    pub fn overlaps(self, other: Self) -> bool {
        self.y.overlaps(other.y) && self.x.overlaps(other.x)
    }

    /// Whether the edges of `other` are all on or inside these.
    pub fn contains(self, other: Self) -> bool {
        self.y.contains(other.y) && self.x.contains(other.x)
    }

    /// The smallest rectangle that contains both.
    #[must_use]
    pub fn envelope(self, other: Self) -> Self {
        Self {
            x: self.x.envelope(other.x),
            y: self.y.envelope(other.y),
        }
    }

    pub(crate) fn pixels(self) -> u32 {
        self.width() as u32 * self.height() as u32
    }

    pub(crate) fn with_rows(self, top: i32, bottom: i32) -> Self {
        self.with_span(Axis::Y, Span::new(top, bottom))
    }

    pub(crate) fn with_columns(self, left: i32, right: i32) -> Self {
        self.with_span(Axis::X, Span::new(left, right))
    }

    pub(crate) fn span(self, axis: Axis) -> Span {
        axis.pick(self.x, self.y)
    }

    pub(crate) fn with_span(mut self, axis: Axis, span: Span) -> Self {
        *axis.pick(&mut self.x, &mut self.y) = span;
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
