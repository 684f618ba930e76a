use core::ops::Range;

use embedded_graphics::geometry::Point;

use super::{Chainable, Font, Ink, Run};
use crate::base::{Color, Span};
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

impl CellFont {
    /// The rows of its cell that a glyph has ink in, and where they are among all.
    #[inline]
    fn glyph(&self, index: usize) -> (Span, Range<usize>) {
        let Some(&[Start(start), Start(end), ..]) = self.starts.get(index..) else {
            return (Span::new(0, 0), 0..0);
        };
        let (first, start, end) = (i32::from(start & 15), start >> 4, end >> 4);
        let inked = Span::new(first, first + i32::from(end) - i32::from(start));
        (inked, start.into()..end.into())
    }

    /// Takes the ASCII at the start of `run`, and gives `each` the index of each glyph and its left edge.
    #[inline]
    fn walk(&self, run: &mut Run<'_>, mut each: impl FnMut(usize, i32)) {
        let (mut text, mut x, stop) = (run.text, run.x, run.stop);
        while let [byte @ b' '..=b'~', ref rest @ ..] = *text
            && x < stop
        {
            each(usize::from(byte - b' '), x);
            (text, x) = (rest, x + i32::from(self.width));
        }
        (run.text, run.x) = (text, x);
    }

    #[inline(never)] // It would be on the stack under layout, which only measures.
    fn paint_run(&self, run: &mut Run<'_>, Ink { canvas, color, top }: &mut Ink<'_, '_>) {
        let (color, top, clip) = (*color, *top, canvas.clip());
        let (shown, left) = (clip.y().moved(-top), clip.left() - i32::from(self.width));
        self.walk(run, |index, x| {
            let (inked, rows) = self.glyph(index);
            // Most glyphs miss most strips.
            if inked.start < shown.end
                && inked.end > shown.start
                && x > left
                && let Some(rows) = self.rows.get(rows)
            {
                canvas.stencil(Point::new(x, top + inked.start), self.width, rows, color);
            }
        });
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
        canvas.note_painted(self, character);
        let (inked, rows) = self.glyph(index(character));
        canvas.stencil(
            Point::new(at.x, at.y.wrapping_add(inked.start)),
            self.width,
            self.rows.get(rows).unwrap_or_default(),
            color,
        );
    }

    fn take_run(&self, run: &mut Run<'_>, ink: Option<&mut Ink<'_, '_>>) {
        match ink {
            Some(ink) => self.paint_run(run, ink),
            None => self.walk(run, |_, _| {}),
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
