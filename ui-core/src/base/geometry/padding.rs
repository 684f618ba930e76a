use super::{Axis, Span};

/// Space inside each edge of an element. A plain number converts into the same on all four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Padding(
    /// From the lowest byte: left, right, top, bottom.
    pub(crate) u32,
);

impl Padding {
    /// No space.
    pub const NONE: Self = Self(0);

    /// Each edge by itself.
    pub const fn new(left: u8, top: u8, right: u8, bottom: u8) -> Self {
        Self(u32::from_le_bytes([left, right, top, bottom]))
    }

    /// `x` on the left and right, `y` at the top and bottom.
    pub const fn xy(x: u8, y: u8) -> Self {
        Self::new(x, y, x, y)
    }

    /// The left, top, right and bottom, as [`new`](Self::new) takes them.
    pub const fn edges(self) -> [u8; 4] {
        let [left, right, top, bottom] = self.0.to_le_bytes();
        [left, top, right, bottom]
    }

    pub(crate) fn sides(self, axis: Axis) -> (i32, i32) {
        let pair = self.0 >> (16 * axis as u32);
        ((pair & 0xFF) as i32, (pair >> 8 & 0xFF) as i32)
    }

    /// Where `span` is too short for the padding, this is its middle, so that what is centred stays so.
    pub(crate) fn inner(self, span: Span, axis: Axis) -> Span {
        let (before, after) = self.sides(axis);
        span.squeeze(before, after)
    }
}

impl From<u8> for Padding {
    fn from(all: u8) -> Self {
        Self::xy(all, all)
    }
}
