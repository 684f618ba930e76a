use core::fmt;

use crate::base::{Axis, Defined, Padding, Span, limit};

/// A rule of layout, for [`Widget::LAYOUT`](super::Widget::LAYOUT). Each is linked only where a widget names it.
#[derive(Clone, Copy)]
pub struct Layout(pub(crate) Option<&'static Defined<'static, LayoutRule>>);

/// Stands for the code of such a rule, which is defined in a later layer.
pub(crate) enum LayoutRule {}

impl Layout {
    /// A free flow, or one row or column from its start.
    pub const PLAIN: Self = Self(None);
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layout").finish_non_exhaustive()
    }
}

/// Where the children of a row or column go that leave some of it free.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Justify {
    /// To its start.
    #[default]
    Start,
    /// To its middle.
    Center,
    /// To its end.
    End,
    /// Apart, with the first and the last at its ends.
    Between,
    /// Apart, with as much room at the ends as between them.
    Evenly,
}

/// How a widget places its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flow {
    /// From the lowest bit: one for each axis along which the children follow each other, two for the
    /// kind of reserve, eight for the gap, and twenty of scrolling or of reserve.
    run: u32,
    pub(crate) padding: Padding,
}

const RESERVES_PIXELS: u32 = 1 << 2;
const RESERVES_SHARE: u32 = 1 << 3;
/// Both bits: pixels that the first child may take back.
const RESERVE: u32 = RESERVES_PIXELS | RESERVES_SHARE;
const GAP_SHIFT: u32 = 4;
const SCROLL_SHIFT: u32 = 12;
/// With [`Layout::LINES`], the bits of scrolling hold this and the [`Justify`].
const WRAPS: i32 = 1 << 3;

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
        self.run = self.run & !(0xFF << GAP_SHIFT) | (gap as u32) << GAP_SHIFT;
        self
    }

    /// Sets the space between the edges and the children.
    #[must_use]
    pub const fn padding(mut self, padding: Padding) -> Self {
        self.padding = padding;
        self
    }

    /// Starts the children of a row or column that many pixels early, up to 1,048,575.
    #[must_use]
    pub const fn scrolled(mut self, pixels: i32) -> Self {
        let pixels = limit(pixels, (u32::MAX >> SCROLL_SHIFT) as i32) as u32;
        self.run = self.run & ((1 << SCROLL_SHIFT) - 1) | pixels << SCROLL_SHIFT;
        self
    }

    /// A free flow whose children keep clear of `pixels` at the right, inside the padding. They count
    /// towards a width that fits.
    pub const fn beside(pixels: i32) -> Self {
        Self::from_words([RESERVES_PIXELS, 0]).scrolled(pixels)
    }

    /// The same, but the first child is a label that gets up to a third of the width if it needs that.
    /// [`Context::label_width`](super::Context::label_width) tells what it has got.
    pub const fn sharing(pixels: i32) -> Self {
        Self::from_words([RESERVE, 0]).scrolled(pixels)
    }

    /// A free flow whose children get only the left `percent` of the width inside the padding.
    pub const fn left_part(percent: u8) -> Self {
        Self::from_words([RESERVES_SHARE, 0]).scrolled(percent as i32)
    }

    /// The most columns of a grid.
    pub const MAX_COLUMNS: u8 = 16;

    /// For [`Layout::GRID`]: cells of one size, in that many columns.
    pub const fn grid(columns: u8) -> Self {
        Self::FREE.scrolled(1 + limit(columns as i32 - 1, Self::MAX_COLUMNS as i32 - 1))
    }

    /// For [`Layout::LINES`]: has a row go on in the next line where it is full.
    #[must_use]
    pub const fn wrapping(self) -> Self {
        self.scrolled(self.scroll() | WRAPS)
    }

    /// For [`Layout::LINES`]: sets where the children go along each line.
    #[must_use]
    pub const fn justified(self, justify: Justify) -> Self {
        self.scrolled(self.scroll() & WRAPS | justify as i32)
    }

    pub(crate) fn wraps(self) -> bool {
        self.scroll() & WRAPS != 0 && self.runs_along(Axis::X)
    }

    pub(crate) const fn justify(self) -> Justify {
        match self.scroll() & !WRAPS {
            1 => Justify::Center,
            2 => Justify::End,
            3 => Justify::Between,
            4 => Justify::Evenly,
            _ => Justify::Start,
        }
    }

    /// Its [`padding`](Self::padding).
    pub const fn space(self) -> Padding {
        self.padding
    }

    /// Its [`gap`](Self::gap).
    pub const fn spacing(self) -> u8 {
        (self.run >> GAP_SHIFT) as u8
    }

    /// How far it is [scrolled](Self::scrolled).
    pub const fn scroll(self) -> i32 {
        (self.run >> SCROLL_SHIFT) as i32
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

    /// The part of an element's span in which its children are placed. `label` gives the width that the
    /// first of them needs.
    pub(crate) fn inner(self, span: Span, axis: Axis, label: impl FnOnce() -> i32) -> Span {
        let inner = self.padding.inner(span, axis);
        let (whole, reserve) = (inner.len(), self.run & RESERVE);
        let length = match reserve {
            _ if reserve == 0 || axis == Axis::Y => whole,
            RESERVES_SHARE => (whole as u32 * self.scroll() as u32 / 100) as i32,
            RESERVE if whole - self.scroll() < whole / 3 => {
                label().min(whole / 3).max(whole - self.scroll())
            }
            _ => (whole - self.scroll()).max(0),
        };
        Span::new(inner.start, inner.start + length)
    }
}
