use super::line::{FAR, Ink, Line};
use embedded_graphics::geometry::Point;

use super::{Chainable, Font};
use crate::base::Color;
use crate::graphics::Canvas;

/// A built-in monospaced font of one bit a pixel: ASCII, `°` and `µ`.
#[derive(Clone, Copy, Debug)]
pub struct CellFont {
    width: u8,
    height: u8,
    baseline: u8,
    starts: &'static [Start; GLYPHS + 1],
    rows: &'static [u8],
}

/// Printable ASCII, `°`, `µ`, and the mark for any other character.
const GLYPHS: usize = 98;

fn index(character: char) -> usize {
    match character {
        ' '..='~' => character as usize - ' ' as usize,
        '°' => GLYPHS - 3,
        'µ' => GLYPHS - 2,
        _ => GLYPHS - 1,
    }
}

/// Where a glyph's rows start among all, above four bits for how far down its cell they start.
#[derive(Clone, Copy, Debug)]
struct Start(u16);

/// The glyphs without their blank rows at the top and the bottom, which saves flash and painting.
pub(super) struct Trimmed<const ROWS: usize> {
    starts: [Start; GLYPHS + 1],
    rows: [u8; ROWS],
}

#[expect(clippy::indexing_slicing, reason = "it runs in the compiler")]
impl<const ROWS: usize> Trimmed<ROWS> {
    /// `cells` has one byte for each row of each glyph, with the leftmost pixel in the top bit.
    pub const fn new(cells: &[u8]) -> Self {
        let height = cells.len() / GLYPHS;
        let (mut starts, mut rows) = ([Start((ROWS << 4) as u16); GLYPHS + 1], [0; ROWS]);
        let (mut glyph, mut len) = (0, 0);
        while glyph < GLYPHS {
            let (mut top, mut bottom) = (glyph * height, (glyph + 1) * height);
            while top < bottom && cells[bottom - 1] == 0 {
                bottom -= 1;
            }
            while top < bottom && cells[top] == 0 {
                top += 1;
            }
            starts[glyph] = Start(((len << 4) | (top % height)) as u16);
            while top < bottom {
                rows[len] = cells[top];
                (len, top) = (len + 1, top + 1);
            }
            glyph += 1;
        }
        assert!(len == ROWS, "ROWS is not the number of rows that are left");
        Self { starts, rows }
    }

    pub const fn font(&'static self, width: u8, height: u8, baseline: u8) -> CellFont {
        CellFont {
            width,
            height,
            baseline,
            starts: &self.starts,
            rows: &self.rows,
        }
    }
}

impl Font for CellFont {
    fn height(&self) -> u8 {
        self.height
    }

    fn advance(&self, _: char) -> u8 {
        self.width
    }

    fn paint(&self, character: char, mut at: Point, color: Color, canvas: &mut Canvas<'_>) {
        if let Some(&[Start(start), Start(end), ..]) = self.starts.get(index(character)..)
            && let Some(rows) = self
                .rows
                .get(usize::from(start >> 4)..usize::from(end >> 4))
        {
            at.y = at.y.wrapping_add((start & 15).into());
            canvas.stencil(at, self.width, rows, color);
        }
    }

    fn take_run(&self, line: &mut Line<'_>, mut ink: Option<&mut Ink<'_, '_>>) {
        let end = ink.as_ref().map_or(FAR, |ink| ink.canvas.clip().right());
        while let [byte @ b' '..=b'~', ref rest @ ..] = *line.text
            && line.x < end
        {
            let left = line.x;
            (line.text, line.x) = (rest, left + i32::from(self.width));
            if let Some(Ink { canvas, color, top }) = &mut ink
                && line.x > canvas.clip().left()
            {
                self.paint(byte.into(), Point::new(left, *top), *color, canvas);
            }
        }
    }

    #[cfg(feature = "inspect")]
    fn lacks(&self, character: char) -> bool {
        !self.has(character)
    }
}

impl Chainable for CellFont {
    fn has(&self, character: char) -> bool {
        index(character) != GLYPHS - 1
    }

    fn baseline(&self) -> u8 {
        self.baseline
    }
}
