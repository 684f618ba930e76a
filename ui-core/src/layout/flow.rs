use crate::Rect;
use crate::geometry::{Axis, Span};

/// Space inside each edge of an element. A plain number converts into the same on all four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(align(4))]
pub struct Padding {
    left: u8,
    top: u8,
    right: u8,
    bottom: u8,
}

impl Padding {
    /// Each edge by itself.
    pub const fn new(left: u8, top: u8, right: u8, bottom: u8) -> Self {
        Self {
            left,
            top,
            right,
            bottom,
        }
    }

    /// `x` on the left and right, `y` at the top and bottom.
    pub const fn xy(x: u8, y: u8) -> Self {
        Self::new(x, y, x, y)
    }

    /// What is left of `area` inside the padding. Where `area` is too small for the padding, this
    /// is its middle, so that what is centred stays so.
    pub fn squeezed_into(self, area: Rect) -> Rect {
        Rect {
            x: self.inner(area, Axis::X),
            y: self.inner(area, Axis::Y),
        }
    }

    fn sides(self, axis: Axis) -> (i32, i32) {
        let (before, after) = axis.pick((self.left, self.right), (self.top, self.bottom));
        (before.into(), after.into())
    }

    fn inner(self, area: Rect, axis: Axis) -> Span {
        let (span, (before, after)) = (area.span(axis), self.sides(axis));
        if before + after <= span.len() {
            return span.inset(before, after);
        }
        let half = span.len() / 2;
        span.inset(half, half)
    }
}

impl From<u8> for Padding {
    fn from(all: u8) -> Self {
        Self::xy(all, all)
    }
}

/// How a widget places its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flow {
    along: Option<Axis>,
    gap: u8,
    padding: Padding,
}

impl Flow {
    /// Each by its own anchor and offset.
    pub const FREE: Self = Self {
        along: None,
        gap: 0,
        padding: Padding::xy(0, 0),
    };

    /// From left to right. Their anchors place them vertically.
    pub const ROW: Self = Self {
        along: Some(Axis::X),
        ..Self::FREE
    };

    /// From top to bottom. Their anchors place them horizontally.
    pub const COLUMN: Self = Self {
        along: Some(Axis::Y),
        ..Self::FREE
    };

    /// Sets the space between the children of a row or column.
    #[must_use]
    pub const fn gap(mut self, gap: u8) -> Self {
        self.gap = gap;
        self
    }

    /// Sets the space between the edges and the children.
    #[must_use]
    pub const fn padding(mut self, padding: Padding) -> Self {
        self.padding = padding;
        self
    }

    /// The flow as words of a widget's [`State`](crate::widget::State).
    pub const fn to_words(self) -> [u32; 2] {
        let along = match self.along {
            None => 0,
            Some(Axis::X) => 1,
            Some(Axis::Y) => 2,
        };
        let sides = self.padding;
        [
            u32::from_le_bytes([along, self.gap, 0, 0]),
            u32::from_le_bytes([sides.left, sides.top, sides.right, sides.bottom]),
        ]
    }

    /// The inverse of [`to_words`](Self::to_words).
    pub const fn from_words([first, sides]: [u32; 2]) -> Self {
        let [along, gap, ..] = first.to_le_bytes();
        let [left, top, right, bottom] = sides.to_le_bytes();
        let flow = match along {
            0 => Self::FREE,
            1 => Self::ROW,
            _ => Self::COLUMN,
        };
        flow.gap(gap)
            .padding(Padding::new(left, top, right, bottom))
    }

    pub(super) fn runs_along(self, axis: Axis) -> bool {
        self.along == Some(axis)
    }

    pub(super) fn gap_pixels(self) -> i32 {
        self.gap.into()
    }

    pub(super) fn padding_pixels(self, axis: Axis) -> i32 {
        let (before, after) = self.padding.sides(axis);
        before + after
    }

    pub(super) fn inner(self, area: Rect, axis: Axis) -> Span {
        self.padding.inner(area, axis)
    }
}
