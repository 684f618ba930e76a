use embedded_graphics::geometry::Point;

use super::line::REORDERING;
use super::{Chainable, Font, Needs};
use crate::base::Color;
use crate::graphics::Canvas;

/// A font of another library with Hebrew, which this makes run from right to left. A font from `ui-build`
/// needs no such wrapper.
///
/// ```
/// use embedded_graphics::mono_font::MonoFont;
/// use ui_core::font::Bidi;
/// # const HEBREW_8X13: MonoFont = embedded_graphics::mono_font::ascii::FONT_8X13;
///
/// static TEXT: Bidi<MonoFont> = Bidi::new(&HEBREW_8X13);
/// ```
#[derive(Debug)]
pub struct Bidi<'a, F: ?Sized>(&'a F);

impl<'a, F: Font + ?Sized> Bidi<'a, F> {
    /// It paints the characters one by one, so it joins no Arabic.
    pub const fn new(font: &'a F) -> Self {
        Self(font)
    }
}

impl<F: Font + ?Sized> Font for Bidi<'_, F> {
    fn height(&self) -> u8 {
        self.0.height()
    }

    fn advance(&self, character: char) -> u8 {
        self.0.advance(character)
    }

    fn paint(&self, character: char, at: Point, color: Color, canvas: &mut Canvas<'_>) {
        self.0.paint(character, at, color, canvas);
    }

    fn needs(&self) -> Needs {
        Needs {
            reordering: Some(&REORDERING),
            ..Needs::NONE
        }
    }

    #[cfg(feature = "inspect")]
    fn lacks(&self, character: char) -> bool {
        self.0.lacks(character)
    }
}

impl<F: Chainable + ?Sized> Chainable for Bidi<'_, F> {
    fn has(&self, character: char) -> bool {
        self.0.has(character)
    }

    fn baseline(&self) -> u8 {
        self.0.baseline()
    }
}
