use super::{Axis, Span};

/// One of nine points of a rectangle, at which something smaller is placed inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Anchor {
    // The anchor that a text starts with is zero, so that adding one stores nothing for it.
    /// The middle of the left edge.
    Left,
    /// The middle.
    Center,
    /// The middle of the right edge.
    Right,
    /// The lower left corner.
    BottomLeft,
    /// The middle of the lower edge.
    Bottom,
    /// The lower right corner.
    BottomRight,
    /// The middle of the upper edge.
    Top,
    /// The upper right corner.
    TopRight,
    /// The upper left corner.
    TopLeft,
}

impl Anchor {
    /// The anchor as a word of a widget's [`State`](crate::widget::State). It is below 16.
    pub const fn to_word(self) -> u32 {
        self as u32
    }

    /// The inverse of [`to_word`](Self::to_word).
    pub const fn from_word(word: u32) -> Self {
        match word {
            0 => Self::Left,
            1 => Self::Center,
            2 => Self::Right,
            3 => Self::BottomLeft,
            4 => Self::Bottom,
            5 => Self::BottomRight,
            6 => Self::Top,
            7 => Self::TopRight,
            _ => Self::TopLeft,
        }
    }

    pub(crate) const fn side(self, axis: Axis) -> Side {
        // Two bits an anchor, from the last to the first: a Cortex-M0 cannot divide by three.
        let sides: u32 = match axis {
            Axis::X => 0b00_10_01_10_01_00_10_01_00,
            Axis::Y => 0b00_00_00_10_10_10_01_01_01,
        };
        Side::from_bits(sides >> (2 * self as u32))
    }
}

/// An anchor on one axis: how many halves of the spare room come before what is placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Side(u8);

impl Side {
    pub const START: Self = Self(0);
    pub const MIDDLE: Self = Self(1);

    pub const fn from_bits(bits: u32) -> Self {
        Self(bits as u8 & 3)
    }

    pub const fn to_bits(self) -> u8 {
        self.0
    }

    /// Where something of `length` starts at this side of `within`. Centring rounds down.
    pub const fn start(self, within: Span, length: i32) -> i32 {
        within.start + (((within.len() - length) * self.0 as i32) >> 1)
    }
}
