//! The format of the u8g2 library. It is read here because the reader in `u8g2-fonts` can panic, and
//! draws every pixel of a glyph for every strip.

mod glyph;

use core::fmt;

use embedded_graphics::geometry::Point;

use super::{Chainable, Font, mark};
use crate::base::{Color, Rect};
use crate::graphics::Canvas;
use glyph::{Glyph, Widths};

const HEADER: usize = 23;

/// A font in the format of the u8g2 library: one bit a pixel, packed as runs.
///
/// Its line is the font's bounding box. A glyph that would reach into its neighbour, as italics do,
/// gets a wider cell. A box marks a character that it lacks.
#[derive(Clone, Copy)]
pub struct U8g2Font {
    /// All after the header.
    glyphs: &'static [u8],
    widths: Widths,
    height: u8,
    baseline: u8,
    /// Where the glyphs from `A`, from `a` and from U+0100 start.
    starts: [u16; 3],
}

impl U8g2Font {
    /// One of the fonts of the crate `u8g2-fonts`. It needs the feature `u8g2`.
    ///
    /// ```
    /// use u8g2_fonts::fonts::u8g2_font_helvR08_tf;
    /// use ui_core::font::U8g2Font;
    ///
    /// static HELVETICA: U8g2Font = U8g2Font::new::<u8g2_font_helvR08_tf>();
    /// ```
    #[cfg(feature = "u8g2")]
    pub const fn new<F: u8g2_fonts::Font>() -> Self {
        Self::from_bytes(F::DATA)
    }

    /// Takes the array that u8g2's `bdfconv` writes. Damaged data paints wrong glyphs or none.
    pub const fn from_bytes(data: &'static [u8]) -> Self {
        let (header, glyphs) = match data.split_first_chunk::<HEADER>() {
            Some((header, glyphs)) => (*header, glyphs),
            None => ([0; HEADER], data),
        };
        let [_, _, blank, ink, width, height, x, y, advance, ..] = header;
        Self {
            glyphs,
            widths: Widths {
                runs: [blank, ink],
                size: [width, height],
                offset: [x, y],
                advance,
            },
            height: header[10],
            baseline: header[10].saturating_add_signed(header[12] as i8),
            starts: [
                u16::from_be_bytes([header[17], header[18]]),
                u16::from_be_bytes([header[19], header[20]]),
                u16::from_be_bytes([header[21], header[22]]),
            ],
        }
    }

    fn glyph(&self, character: char) -> Option<Glyph> {
        let code = u16::try_from(u32::from(character)).ok()?;
        let from = |start: u16| self.glyphs.get(start.into()..);
        let [upper, lower, wide] = self.starts;
        let bits = match code {
            0..0x41 => find(self.glyphs, [code as u8]),
            0x41..0x61 => find(from(upper)?, [code as u8]),
            0x61..0x100 => find(from(lower)?, [code as u8]),
            _ => find(block_of(from(wide)?, code)?, code.to_be_bytes()),
        };
        Some(Glyph::new(bits?, &self.widths))
    }

    fn mark_width(&self) -> u8 {
        (self.height / 2).saturating_add(1)
    }
}

/// Follows a table of distances and last codes to the glyphs among which `code` would be.
fn block_of(table: &[u8], code: u16) -> Option<&[u8]> {
    let mut block = table;
    for &[high, low, last_high, last_low] in table.as_chunks().0 {
        block = block.get(u16::from_be_bytes([high, low]).into()..)?;
        if u16::from_be_bytes([last_high, last_low]) >= code {
            return Some(block);
        }
    }
    None
}

/// Walks records of a code, their length and a glyph's bits. Not every font has them in order.
fn find<const N: usize>(mut records: &[u8], code: [u8; N]) -> Option<&[u8]> {
    let number = |code: &[u8; N]| code.iter().fold(0, |sum, &it| sum << 8 | u32::from(it));
    let code = number(&code);
    loop {
        let (found, rest) = records.split_first_chunk()?;
        let (record, rest) = records.split_at_checked(usize::from(*rest.first()?))?;
        let bits = record.get(N + 1..)?;
        if number(found) == code {
            return Some(bits);
        }
        records = rest;
    }
}

impl Font for U8g2Font {
    fn height(&self) -> u8 {
        self.height
    }

    fn advance(&self, character: char) -> u8 {
        self.glyph(character)
            .map_or(self.mark_width(), |glyph| glyph.advance)
    }

    fn paint(&self, character: char, at: Point, color: Color, canvas: &mut Canvas<'_>) {
        canvas.note_painted(self, character);
        let Some(glyph) = self.glyph(character) else {
            return mark::paint(self, self.mark_width(), at, color, canvas);
        };
        let cell = Rect::new(at.x, at.y, glyph.advance.into(), self.height.into());
        let pen = Point::new(at.x, at.y.saturating_add(self.baseline.into()));
        glyph.paint(pen, color, &mut canvas.clipped_to(cell));
    }

    #[cfg(feature = "inspect")]
    fn lacks(&self, character: char) -> bool {
        !self.has(character)
    }
}

impl Chainable for U8g2Font {
    fn has(&self, character: char) -> bool {
        self.glyph(character).is_some()
    }

    fn baseline(&self) -> u8 {
        self.baseline
    }
}

impl fmt::Debug for U8g2Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "U8g2Font({} rows)", self.height)
    }
}
