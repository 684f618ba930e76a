use super::{Axis, Span};

/// One of nine points of a rectangle, at which something smaller is placed inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names are the documentation")]
pub enum Anchor {
    // The low two bits are the `Side` across, the next two the `Side` down.
    TopLeft = 0,
    Top = 1,
    TopRight = 2,
    Left = 4,
    Center = 5,
    Right = 6,
    BottomLeft = 8,
    Bottom = 9,
    BottomRight = 10,
}

impl Anchor {
    /// The anchor as a word of a widget's [`State`](crate::widget::State). It is below 16.
    pub const fn to_word(self) -> u32 {
        self as u32
    }

    /// The inverse of [`to_word`](Self::to_word).
    pub const fn from_word(word: u32) -> Self {
        match word {
            1 => Self::Top,
            2 => Self::TopRight,
            4 => Self::Left,
            5 => Self::Center,
            6 => Self::Right,
            8 => Self::BottomLeft,
            9 => Self::Bottom,
            10 => Self::BottomRight,
            _ => Self::TopLeft,
        }
    }

    pub(crate) const fn side(self, axis: Axis) -> Side {
        match axis {
            Axis::X => Side::from_bits(self as u8),
            Axis::Y => Side::from_bits(self as u8 >> 2),
        }
    }
}

/// An anchor on one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Start,
    Middle,
    End,
}

impl Side {
    pub const fn from_bits(bits: u8) -> Self {
        match bits & 3 {
            0 => Self::Start,
            1 => Self::Middle,
            _ => Self::End,
        }
    }

    /// Where something of `length` starts at this side of `within`. Centring rounds down.
    pub const fn start(self, within: Span, length: i32) -> i32 {
        let spare = within.len().saturating_sub(length);
        within.start().saturating_add(match self {
            Self::Start => 0,
            Self::Middle => spare >> 1,
            Self::End => spare,
        })
    }
}
