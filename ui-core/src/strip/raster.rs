//! What a pixel format must be able to do.

use embedded_graphics::geometry::Point;

use super::Format;
use crate::Rect;
use crate::color::Rgb;

/// Seals `Format`. Every area is inside the sheet's, and is not empty.
pub trait Raster<Word, Color> {
    /// A word holds `1 << ROW_SHIFT` rows of one column.
    const ROW_SHIFT: u32 = 0;

    fn fill(sheet: &mut Sheet<'_, Word>, area: &Rect, color: Rgb);

    /// Paints the set bits of one byte a row, after the first `skipped` of each.
    fn stencil(sheet: &mut Sheet<'_, Word>, area: &Rect, rows: &[u8], skipped: u32, color: Rgb) {
        for (y, row) in (area.top()..area.bottom()).zip(rows) {
            for (x, bit) in (area.left()..area.right()).zip(skipped..8) {
                if row << bit & 0x80 != 0 {
                    Self::fill(sheet, &Rect::new(x, y, 1, 1), color);
                }
            }
        }
    }

    /// The colour of a word in the `row`th row of the sheet.
    fn color(word: Word, row: usize) -> Color;

    fn as_rgb565(words: &mut [Word]) -> Option<&mut [u16]> {
        let _ = words;
        None
    }
}

/// A strip's words while they hold `area`, row after row.
#[derive(Debug)]
pub struct Sheet<'a, Word> {
    pub(crate) words: &'a mut [Word],
    pub(crate) area: &'a Rect,
}

impl<Word> Sheet<'_, Word> {
    pub(super) fn stride(&self) -> usize {
        self.area.width() as usize
    }

    /// The index of the word that holds `at`, where a word holds one row.
    pub(super) fn index_of(&self, at: Point) -> usize {
        let (x, y) = (at.x - self.area.left(), at.y - self.area.top());
        y as usize * self.stride() + x as usize
    }

    /// That word and all after it.
    pub(crate) fn words_from(&mut self, at: Point) -> &mut [Word] {
        let start = self.index_of(at);
        self.words.get_mut(start..).unwrap_or_default()
    }
}

/// A sheet of any format, so that painting is compiled once.
pub(crate) trait Surface {
    fn fill(&mut self, area: &Rect, color: Rgb);

    fn stencil(&mut self, area: &Rect, rows: &[u8], skipped: u32, color: Rgb);

    /// Blending reaches the pixels through this, so that it is linked only where it is used.
    fn as_rgb565(&mut self) -> Option<Sheet<'_, u16>>;
}

pub(crate) struct Formatted<'a, F: Format>(pub Sheet<'a, F::Word>);

impl<F: Format> Surface for Formatted<'_, F> {
    fn fill(&mut self, area: &Rect, color: Rgb) {
        F::fill(&mut self.0, area, color);
    }

    fn stencil(&mut self, area: &Rect, rows: &[u8], skipped: u32, color: Rgb) {
        F::stencil(&mut self.0, area, rows, skipped, color);
    }

    fn as_rgb565(&mut self) -> Option<Sheet<'_, u16>> {
        let (words, area) = (F::as_rgb565(self.0.words)?, self.0.area);
        Some(Sheet { words, area })
    }
}
