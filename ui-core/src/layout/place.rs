use crate::Anchor;
use crate::geometry::{Axis, Side, limit};

/// The largest length, offset and screen side, in pixels.
pub(crate) const MAX_PIXELS: i32 = (1 << VALUE_BITS) - 1;

const VALUE_BITS: u32 = 13;

/// A width or a height. A plain number converts into [`Length::Px`].
///
/// Pixels count up to 8,191. In a parent that is itself [`Fit`](Self::Fit), a length that depends on
/// the parent asks for the size of its content, and then takes its part of the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Length {
    /// As large as the content and the children, with the padding.
    Fit,
    /// That many pixels.
    Px(i32),
    /// All of the parent inside its padding. Along a row or column, a share of weight 1.
    Fill,
    /// [`Fill`](Self::Fill), less that many pixels.
    FillLess(i32),
    /// That part of the parent inside its padding, rounded down.
    Percent(u8),
    /// Along a row or column, a share of what the other children leave. Elsewhere,
    /// [`Fill`](Self::Fill).
    Weight(u8),
}

impl From<i32> for Length {
    fn from(pixels: i32) -> Self {
        Self::Px(pixels)
    }
}

/// What the lengths that fill have in common.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    pub weight: u8,
    pub less: i32,
}

impl Length {
    pub(crate) fn share(self) -> Option<Share> {
        let (weight, less) = match self {
            Self::Fill => (1, 0),
            Self::FillLess(less) => (1, less),
            Self::Weight(weight) => (weight, 0),
            Self::Fit | Self::Px(_) | Self::Percent(_) => return None,
        };
        Some(Share { weight, less })
    }
}

/// Where an element asks to be on one axis, in four bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub(crate) struct Extent {
    /// The offset, above two bits of `Side`.
    position: i16,
    /// The variant of `Length`, above its value.
    length: u16,
}

impl Extent {
    pub const fn side(self) -> Side {
        Side::from_bits(self.position as u8)
    }

    pub const fn offset(self) -> i32 {
        (self.position >> 2) as i32
    }

    pub const fn length(self) -> Length {
        let value = self.length as i32 & MAX_PIXELS;
        match self.length >> VALUE_BITS {
            0 => Length::Fit,
            1 => Length::Px(value),
            2 => Length::FillLess(value),
            3 => Length::Percent(value as u8),
            _ => Length::Weight(value as u8),
        }
    }

    pub const fn set_length(&mut self, length: Length) {
        let (variant, value) = match length {
            Length::Fit => (0, 0),
            Length::Px(pixels) => (1, pixels),
            Length::Fill => (2, 0),
            Length::FillLess(pixels) => (2, pixels),
            Length::Percent(percent) => (3, percent as i32),
            Length::Weight(weight) => (4, weight as i32),
        };
        self.length = variant << VALUE_BITS | limit(value, MAX_PIXELS) as u16;
    }

    const fn set_position(&mut self, side: Side, offset: i32) {
        let offset = limit(offset.saturating_add(MAX_PIXELS), 2 * MAX_PIXELS) - MAX_PIXELS;
        self.position = (offset as i16) << 2 | side as i16;
    }
}

/// Where an element asks to be in its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub x: Extent,
    pub y: Extent,
}

impl Place {
    /// At the top left, as large as the content: all zeroes.
    pub const FIT: Self = {
        let fit = Extent {
            position: 0,
            length: 0,
        };
        Self { x: fit, y: fit }
    };

    pub fn along(&self, axis: Axis) -> Extent {
        axis.pick(self.x, self.y)
    }

    /// Whether the size follows the content on either axis.
    pub fn fits(&self) -> bool {
        self.x.length() == Length::Fit || self.y.length() == Length::Fit
    }

    pub const fn set_anchor(&mut self, anchor: Anchor) {
        self.x.set_position(anchor.side(Axis::X), self.x.offset());
        self.y.set_position(anchor.side(Axis::Y), self.y.offset());
    }

    pub const fn set_offset(&mut self, x: i32, y: i32) {
        self.x.set_position(self.x.side(), x);
        self.y.set_position(self.y.side(), y);
    }
}
