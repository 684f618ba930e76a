use crate::base::{Axis, MAX_LENGTH, Padding, Span, limit};

/// How a widget places its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flow {
    /// From the lowest byte: a bit for each axis along which the children follow each other and two for
    /// the kind of reserve; the gap; and two bytes of scrolling or of reserve.
    run: u32,
    pub(crate) padding: Padding,
}

const RESERVES_PIXELS: u32 = 1 << 2;
const RESERVES_SHARE: u32 = 1 << 3;

impl Flow {
    /// Each by its own anchor and offset.
    pub const FREE: Self = Self::from_words([0, 0]);

    /// From left to right. Their anchors place them vertically.
    pub const ROW: Self = Self::from_words([1 << Axis::X as u32, 0]);

    /// From top to bottom. Their anchors place them horizontally.
    pub const COLUMN: Self = Self::from_words([1 << Axis::Y as u32, 0]);

    /// Sets the space between the children of a row or column.
    #[must_use]
    pub const fn gap(mut self, gap: u8) -> Self {
        self.run = self.run & !0xFF00 | (gap as u32) << 8;
        self
    }

    /// Sets the space between the edges and the children.
    #[must_use]
    pub const fn padding(mut self, padding: Padding) -> Self {
        self.padding = padding;
        self
    }

    /// Starts the children of a row or column that many pixels early, up to 16,383.
    #[must_use]
    pub const fn scrolled(mut self, pixels: i32) -> Self {
        self.run = self.run & 0xFFFF | (limit(pixels, MAX_LENGTH) as u32) << 16;
        self
    }

    /// A free flow whose children keep clear of `pixels` at the right, inside the padding. They count
    /// towards a width that fits.
    pub const fn beside(pixels: i32) -> Self {
        Self::from_words([RESERVES_PIXELS, 0]).scrolled(pixels)
    }

    /// A free flow whose children get only the left `percent` of the width inside the padding.
    pub const fn left_part(percent: u8) -> Self {
        Self::from_words([RESERVES_SHARE, 0]).scrolled(percent as i32)
    }

    /// Its [`padding`](Self::padding).
    pub const fn space(self) -> Padding {
        self.padding
    }

    /// Its [`gap`](Self::gap).
    pub const fn spacing(self) -> u8 {
        (self.run >> 8) as u8
    }

    /// How far it is [scrolled](Self::scrolled).
    pub const fn scroll(self) -> i32 {
        (self.run >> 16) as i32
    }

    /// The flow as words of a widget's [`State`](crate::widget::State).
    pub const fn to_words(self) -> [u32; 2] {
        [self.run, self.padding.0]
    }

    /// The inverse of [`to_words`](Self::to_words).
    pub const fn from_words([run, padding]: [u32; 2]) -> Self {
        let padding = Padding(padding);
        Self { run, padding }
    }

    /// With `scale` applied to the gap and the padding, of which nothing vanishes.
    pub(crate) fn scaled(self, scale: impl Fn(i32) -> i32) -> Self {
        let scale = |pixels: u8| limit(scale(pixels.into()), 255).max(pixels.min(1).into()) as u8;
        let padding = Padding(u32::from_le_bytes(self.padding.0.to_le_bytes().map(scale)));
        self.gap(scale(self.spacing())).padding(padding)
    }

    pub(crate) fn runs_along(self, axis: Axis) -> bool {
        self.run >> axis as u32 & 1 != 0
    }

    /// The space around the children on one axis, as far as it does not depend on the element's size.
    pub(crate) fn margins(self, axis: Axis) -> (i32, i32) {
        let (before, after) = self.padding.sides(axis);
        let is_reserved = axis == Axis::X && self.run & RESERVES_PIXELS != 0;
        (before, after + if is_reserved { self.scroll() } else { 0 })
    }

    /// The part of an element's span in which its children are placed.
    pub(crate) fn inner(self, span: Span, axis: Axis) -> Span {
        let (before, after) = self.margins(axis);
        let mut inner = span.squeeze(before, after);
        if axis == Axis::X && self.run & RESERVES_SHARE != 0 {
            inner.end = inner.start + (inner.len() as u32 * self.scroll() as u32 / 100) as i32;
        }
        inner
    }
}
