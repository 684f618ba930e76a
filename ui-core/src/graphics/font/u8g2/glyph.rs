//! The bits of one u8g2 glyph: its measures, then runs of blank and of ink.

use embedded_graphics::geometry::Point;

use crate::base::{Color, Rect};
use crate::graphics::Canvas;

/// How many bits each field has, throughout a font.
#[derive(Clone, Copy)]
pub(super) struct Widths {
    /// Of blank, and of ink.
    pub runs: [u8; 2],
    pub size: [u8; 2],
    pub offset: [u8; 2],
    pub advance: u8,
}

/// Fields from the lowest bit of each byte up. Past the end they are zero.
struct Bits {
    bytes: &'static [u8],
    position: usize,
}

impl Bits {
    fn unsigned(&mut self, width: u8) -> i32 {
        let (index, width) = (self.position / 8, width.min(8));
        let byte = |index| self.bytes.get(index).map_or(0, |&byte| i32::from(byte));
        let window = (byte(index) | byte(index + 1) << 8) >> (self.position % 8);
        self.position += usize::from(width);
        window & ((1 << width) - 1)
    }

    fn signed(&mut self, width: u8) -> i32 {
        self.unsigned(width) - (1 << width.min(8) >> 1)
    }

    fn is_spent(&self) -> bool {
        self.position / 8 >= self.bytes.len()
    }
}

pub(super) struct Glyph {
    /// With room for all of the ink.
    pub advance: u8,
    /// From the pen.
    corner: Point,
    width: i32,
    height: i32,
    run_widths: [u8; 2],
    runs: Bits,
}

impl Glyph {
    pub fn new(bytes: &'static [u8], widths: &Widths) -> Self {
        let mut bits = Bits { bytes, position: 0 };
        let (width, height) = (bits.unsigned(widths.size[0]), bits.unsigned(widths.size[1]));
        let (left, bottom) = (bits.signed(widths.offset[0]), bits.signed(widths.offset[1]));
        let (advance, left) = (bits.signed(widths.advance), left.max(0));
        Self {
            advance: advance.max(left + width).try_into().unwrap_or(u8::MAX),
            corner: Point::new(left, -bottom - height),
            width,
            height,
            run_widths: widths.runs,
            runs: bits,
        }
    }

    /// Decodes as far as the canvas reaches, and fills the runs that are in it.
    pub fn paint(mut self, pen: Point, color: Color, canvas: &mut Canvas<'_>) {
        let left = pen.x.saturating_add(self.corner.x);
        let top = pen.y.saturating_add(self.corner.y);
        let shown = Rect::new(left, top, self.width, self.height).intersection(canvas.clip());
        if shown.is_empty() {
            return;
        }
        // In the glyph's own coordinates, where `x` may run ahead by whole rows.
        let (first, end) = (
            shown.top().saturating_sub(top),
            shown.bottom().saturating_sub(top),
        );
        let (mut x, mut y) = (0, 0);
        let (mut blank, mut ink, mut repeats) = (0, 0, false);
        while y < end && !self.runs.is_spent() {
            if !repeats {
                blank = self.runs.unsigned(self.run_widths[0]);
                ink = self.runs.unsigned(self.run_widths[1]);
            }
            x += blank;
            let mut left_over = ink;
            while left_over > 0 {
                while x >= self.width {
                    (x, y) = (x - self.width, y + 1);
                }
                let length = left_over.min(self.width - x);
                if (first..end).contains(&y) {
                    let run = Rect::new(left.saturating_add(x), top.saturating_add(y), length, 1);
                    canvas.fill(run, color);
                }
                (x, left_over) = (x + length, left_over - length);
            }
            repeats = self.runs.unsigned(1) == 1;
        }
    }
}
