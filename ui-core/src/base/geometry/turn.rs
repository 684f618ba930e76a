//! Turning by quarters.

use core::num::NonZeroU32;

use embedded_graphics::geometry::Size;

use super::{Rect, Span};

/// A rotation by whole quarters, clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Turn {
    /// Upright.
    #[default]
    None,
    /// By 90 degrees: text reads downwards.
    Quarter,
    /// Upside down.
    Half,
    /// By 270 degrees: text reads upwards.
    ThreeQuarters,
}

impl Turn {
    /// The turn as a word of a widget's [`State`](crate::widget::State). It is below 4.
    pub const fn to_word(self) -> u32 {
        self as u32
    }

    /// The inverse of [`to_word`](Self::to_word). It reads the low two bits.
    pub const fn from_word(word: u32) -> Self {
        match word & 3 {
            0 => Self::None,
            1 => Self::Quarter,
            2 => Self::Half,
            _ => Self::ThreeQuarters,
        }
    }

    /// Whether widths become heights.
    pub const fn is_sideways(self) -> bool {
        self as u32 & 1 != 0
    }

    /// The size of something once it is turned.
    pub const fn size(self, size: Size) -> Size {
        match self.is_sideways() {
            true => Size::new(size.height, size.width),
            false => size,
        }
    }

    /// Where `part` of what [`Canvas::transformed`](crate::widget::Canvas::transformed) paints into
    /// `area` lands on the screen: what a widget marks when that part changes.
    ///
    /// ```
    /// use ui_core::{Rect, Turn};
    ///
    /// let (first_pixel, area) = (Rect::new(0, 0, 1, 1), Rect::new(10, 10, 20, 40));
    /// assert_eq!(Turn::Quarter.place(first_pixel, area, 2), Rect::new(28, 10, 2, 2));
    /// ```
    pub fn place(self, part: Rect, area: Rect, zoom: u8) -> Rect {
        let zoom = i32::from(zoom.max(1));
        let along = |part: Span, area: Span, is_reversed| {
            let (start, end) = (part.start * zoom, part.end * zoom);
            match is_reversed {
                true => Span::saturating(area.end - end, area.end - start),
                false => Span::saturating(area.start + start, area.start + end),
            }
        };
        let (part, (reverses_x, reverses_y)) = (self.swap(part), self.reversals());
        Rect::from_spans(
            along(part.x(), area.x(), reverses_x),
            along(part.y(), area.y(), reverses_y),
        )
    }

    /// The least part that [`place`](Self::place) puts over all of `shown`, which is inside `area`.
    pub(crate) fn source(self, shown: Rect, area: Rect, zoom: u8) -> Rect {
        let zoom = NonZeroU32::new(zoom.into()).unwrap_or(NonZeroU32::MIN);
        let along = |shown: Span, area: Span, is_reversed| {
            let (start, end) = match is_reversed {
                true => (area.end - shown.end, area.end - shown.start),
                false => (shown.start - area.start, shown.end - area.start),
            };
            let end = (end as u32).saturating_add(zoom.get() - 1);
            let (start, end) = (start as u32 / zoom, end / zoom);
            Span::saturating(start as i32, end as i32)
        };
        let (reverses_x, reverses_y) = self.reversals();
        self.swap(Rect::from_spans(
            along(shown.x(), area.x(), reverses_x),
            along(shown.y(), area.y(), reverses_y),
        ))
    }

    fn swap(self, rect: Rect) -> Rect {
        let (x, y) = (rect.x(), rect.y());
        match self.is_sideways() {
            true => Rect::from_spans(y, x),
            false => Rect::from_spans(x, y),
        }
    }

    /// Whether what is turned runs against the screen's x, and against its y.
    fn reversals(self) -> (bool, bool) {
        (
            matches!(self, Self::Quarter | Self::Half),
            matches!(self, Self::Half | Self::ThreeQuarters),
        )
    }
}
