//! One axis of a rectangle.

use core::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)] // Otherwise it is passed as a `bool`, and converted at each use.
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

/// A value for each axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PerAxis<T>(pub [T; 2]);

#[expect(clippy::indexing_slicing, reason = "there are two axes")]
impl<T> Index<Axis> for PerAxis<T> {
    type Output = T;

    fn index(&self, axis: Axis) -> &T {
        &self.0[axis as usize]
    }
}

#[expect(clippy::indexing_slicing, reason = "there are two axes")]
impl<T> IndexMut<Axis> for PerAxis<T> {
    fn index_mut(&mut self, axis: Axis) -> &mut T {
        &mut self.0[axis as usize]
    }
}

/// The pixels `start..end` of one axis.
///
/// `end` is never below `start`, and both fit an `i16`, so that sums of them cannot overflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Span {
    pub start: i32,
    pub end: i32,
}

/// A `Span` in one word: the start in the low half, and the end in the high half.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Edges(u32);

impl Edges {
    pub const fn of(span: Span) -> Self {
        Self(span.start as u16 as u32 | (span.end as u32) << 16)
    }

    pub const fn span(self) -> Span {
        Span::new(self.0 as i16 as i32, self.0 as i32 >> 16)
    }
}

/// Unlike `Ord::clamp`, it has no panic path.
pub(crate) const fn clamp(value: i32, low: i32, high: i32) -> i32 {
    let value = if value > high { high } else { value };
    if value < low { low } else { value }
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
    pub const EMPTY: Self = Self::new(0, 0);

    /// For edges that are known to be in order and in range.
    pub const fn new(start: i32, end: i32) -> Self {
        Self { start, end }
    }

    pub const fn saturating(start: i32, end: i32) -> Self {
        let start = clamp(start, i16::MIN as i32, i16::MAX as i32);
        let end = clamp(end, i16::MIN as i32, i16::MAX as i32);
        Self::new(start, if end < start { start } else { end })
    }

    pub const fn len(self) -> i32 {
        self.end - self.start
    }

    pub fn intersection(self, other: Self) -> Self {
        let start = self.start.max(other.start);
        Self::new(start, self.end.min(other.end).max(start))
    }

    /// The same, or `None` if that is empty.
    pub fn common(self, other: Self) -> Option<Self> {
        let (start, end) = (self.start.max(other.start), self.end.min(other.end));
        (start < end).then_some(Self::new(start, end))
    }

    pub const fn moved(self, pixels: i32) -> Self {
        Self::new(self.start + pixels, self.end + pixels)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start.max(other.start) < self.end.min(other.end)
    }

    pub fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub fn envelope(self, other: Self) -> Self {
        Self::new(self.start.min(other.start), self.end.max(other.end))
    }

    /// Takes pixels off the ends, or where there are too few, as many off each end as there are.
    pub const fn squeeze(self, mut before: i32, mut after: i32) -> Self {
        if before + after > self.len() {
            before = self.len() >> 1;
            after = before;
        }
        Self::new(self.start + before, self.end - after)
    }
}
