use embedded_graphics::geometry::Point;

use super::Font;
use crate::Color;
use crate::widget::Canvas;

/// A monospaced font of one bit a pixel, at most 8 pixels wide, with no table beside its bitmaps.
#[derive(Clone, Copy, Debug)]
pub struct CellFont {
    width: u8,
    height: u8,
    ranges: &'static [(char, char)],
    rows: &'static [u8],
}

impl CellFont {
    /// A font with cells of `(width, height)`, for the characters in the inclusive `ranges`.
    ///
    /// `rows` has one byte for each row of each character in turn, with the leftmost pixel in the
    /// top bit. One more cell follows them: the mark for a character that the font lacks.
    pub const fn new(
        (width, height): (u8, u8),
        ranges: &'static [(char, char)],
        rows: &'static [u8],
    ) -> Self {
        Self {
            width,
            height,
            ranges,
            rows,
        }
    }

    fn index(&self, character: char) -> usize {
        let mut index = 0;
        for &(first, last) in self.ranges {
            if first <= character && character <= last {
                return index + (character as usize - first as usize);
            }
            index += (last as usize + 1).saturating_sub(first as usize);
        }
        index
    }
}

impl Font for CellFont {
    fn height(&self) -> u8 {
        self.height
    }

    fn advance(&self, _: char) -> u8 {
        self.width
    }

    fn paint(&self, character: char, at: Point, color: Color, canvas: &mut Canvas<'_>) {
        let height = usize::from(self.height);
        let start = self.index(character) * height;
        if let Some(rows) = self.rows.get(start..start + height) {
            canvas.stencil(at, self.width, rows, color);
        }
    }
}
