//! What a pixel format must be able to do.

use embedded_graphics::geometry::Point;

use super::{Blending, Format};
use crate::base::{Rect, Rgb};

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

    fn blending<'a>(sheet: &'a mut Sheet<'_, Word>) -> Blending<'a> {
        let _ = sheet;
        Blending::Other(None)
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

    /// The words under the columns of `area` in row `y`.
    pub(crate) fn row(&mut self, area: &Rect, y: i32) -> &mut [Word] {
        let words = self.words_from(Point::new(area.left(), y));
        words.get_mut(..area.width() as usize).unwrap_or_default()
    }
}

/// A sheet of any format, so that painting is compiled once.
pub(crate) trait Surface {
    fn fill(&mut self, area: &Rect, color: Rgb);

    fn stencil(&mut self, area: &Rect, rows: &[u8], skipped: u32, color: Rgb);

    /// Blending reaches the pixels through this, so that it is linked only where it is used.
    fn blending(&mut self) -> Blending<'_>;
}

pub(crate) struct Formatted<'a, F: Format>(pub Sheet<'a, F::Word>);

impl<F: Format> Surface for Formatted<'_, F> {
    fn fill(&mut self, area: &Rect, color: Rgb) {
        F::fill(&mut self.0, area, color);
    }

    fn stencil(&mut self, area: &Rect, rows: &[u8], skipped: u32, color: Rgb) {
        F::stencil(&mut self.0, area, rows, skipped, color);
    }

    fn blending(&mut self) -> Blending<'_> {
        F::blending(&mut self.0)
    }
}
