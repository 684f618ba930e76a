use crate::base::{Axis, Span, limit};
use crate::pipeline::MAX_LENGTH;

/// Space inside each edge of an element. A plain number converts into the same on all four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Padding(
    /// From the lowest byte: left, right, top, bottom.
    u32,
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

    pub(crate) fn total(self, axis: Axis) -> i32 {
        let (before, after) = self.sides(axis);
        before + after
    }

    /// Where `span` is too short for the padding, this is its middle, so that what is centred stays so.
    #[inline(never)]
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

/// How a widget places its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flow {
    /// From the lowest byte: a bit for the axis along which the children follow each other, the gap,
    /// and two bytes of scrolling.
    run: u32,
    pub(crate) padding: Padding,
}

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

    /// Its [`padding`](Self::padding).
    pub const fn space(self) -> Padding {
        self.padding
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
        self.gap(scale(self.gap_pixels() as u8)).padding(padding)
    }

    pub(crate) fn runs_along(self, axis: Axis) -> bool {
        self.run >> axis as u32 & 1 != 0
    }

    pub(crate) fn gap_pixels(self) -> i32 {
        (self.run >> 8 & 0xFF) as i32
    }
}
