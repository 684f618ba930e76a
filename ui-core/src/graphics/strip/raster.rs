//! What a pixel format must be able to do.

use core::ops::Range;

use super::{Blending, Format};
use crate::base::{Point, Rect, Rgb, Span};
use crate::graphics::{Mirroring, Rounded};

/// Seals `Format`. Every area is inside the sheet's, and is not empty.
pub trait Raster<Word, Color> {
    /// A word holds `1 << ROW_SHIFT` rows of one column.
    const ROW_SHIFT: u32 = 0;
    /// Or it holds `1 << COLUMN_SHIFT` columns of one row.
    const COLUMN_SHIFT: u32 = 0;
    /// The equal parts of the buffer, each of which has one bit of every pixel.
    const PLANES: usize = 1;

    /// The words that a row of `width` pixels takes in one plane.
    fn stride(width: i32) -> usize {
        (width as usize).div_ceil(1 << Self::COLUMN_SHIFT)
    }

    fn fill(sheet: &mut Sheet<'_, Word>, area: Rect, color: Rgb);

    /// Paints the set bits of one byte a row, after the first `skipped` of each.
    fn stencil(sheet: &mut Sheet<'_, Word>, area: Rect, rows: &[u8], skipped: u32, color: Rgb) {
        for (y, row) in (area.top()..area.bottom()).zip(rows) {
            for (x, bit) in (area.left()..area.right()).zip(skipped..8) {
                if row << bit & 0x80 != 0 {
                    Self::fill(sheet, Rect::new(x, y, 1, 1), color);
                }
            }
        }
    }

    /// The colour at `index`, which counts the columns of one row of words after another, in the `row`th
    /// row of the sheet.
    fn color(words: &[Word], index: usize, row: usize) -> Option<Color>;

    fn blending<'a>(surface: &'a mut Formatted<'_, Self>) -> Blending<'a>
    where
        Self: Format + Sized;
}

/// A strip's words while they hold an area of the screen, row after row.
#[derive(Debug)]
pub struct Sheet<'a, Word> {
    pub(super) words: &'a mut [Word],
    pub(super) stride: usize,
    pub(super) corner: Point,
}

impl<Word> Sheet<'_, Word> {
    /// The index of the word that holds a pixel, where a word holds one row.
    pub(super) fn index_of(&self, x: i32, y: i32) -> usize {
        (y - self.corner.y) as usize * self.stride + (x - self.corner.x) as usize
    }

    /// The words of row `y`, and the columns of `area` within that, where a word holds several columns.
    pub(super) fn packed_row(&mut self, area: Rect, y: i32) -> (&mut [Word], Range<usize>) {
        let start = (y - self.corner.y) as usize * self.stride;
        let column = |x: i32| (x - self.corner.x) as usize;
        let columns = column(area.left())..column(area.right());
        let words = self.words.get_mut(start..start + self.stride);
        (words.unwrap_or_default(), columns)
    }

    pub(crate) fn word(&mut self, x: i32, y: i32) -> Option<&mut Word> {
        self.words.get_mut(self.index_of(x, y))
    }

    /// The words under `columns` in row `y`, where a word holds one pixel.
    #[inline]
    pub(crate) fn row(&mut self, columns: Span, y: i32) -> Option<&mut [Word]> {
        let start = self.index_of(columns.start, y);
        self.words
            .get_mut(start..)?
            .get_mut(..columns.len() as usize)
    }
}

/// What a canvas paints on: a sheet of any format, so that painting is compiled once. Every area is
/// inside the canvas's clip, and is not empty.
pub(crate) trait Surface {
    fn fill(&mut self, area: Rect, color: Rgb);

    fn stencil(&mut self, area: Rect, rows: &[u8], skipped: u32, color: Rgb);

    /// Blending reaches the pixels through this, so that it is linked only where it is used.
    fn blending(&mut self) -> Blending<'_>;

    /// Takes in a shape as a whole, if its canvas is recording.
    fn record(&mut self, _shape: &Rounded, _clip: Rect) {}

    /// Set if it mirrors what is painted on it onto another surface.
    fn mirroring(&self) -> Option<Mirroring> {
        None
    }

    /// That other surface, or else itself.
    fn unmirrored(&mut self) -> &mut dyn Surface;
}

/// A sheet with its format.
#[allow(missing_debug_implementations, reason = "it cannot be named outside")]
pub struct Formatted<'a, F: Format>(pub Sheet<'a, F::Word>);

impl<'a, F: Format> Formatted<'a, F> {
    pub(crate) fn new(words: &'a mut [F::Word], area: Rect) -> Self {
        Self(Sheet {
            words,
            stride: F::stride(area.width()),
            corner: area.top_left(),
        })
    }

    /// Has it stand for an area of the same size elsewhere.
    pub(crate) fn move_to(&mut self, corner: Point) {
        self.0.corner = corner;
    }
}

impl<F: Format> Surface for Formatted<'_, F> {
    fn fill(&mut self, area: Rect, color: Rgb) {
        F::fill(&mut self.0, area, color);
    }

    fn stencil(&mut self, area: Rect, rows: &[u8], skipped: u32, color: Rgb) {
        F::stencil(&mut self.0, area, rows, skipped, color);
    }

    fn blending(&mut self) -> Blending<'_> {
        F::blending(self)
    }

    fn unmirrored(&mut self) -> &mut dyn Surface {
        self
    }
}
