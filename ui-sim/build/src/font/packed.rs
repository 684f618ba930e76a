//! A font in the form that `ui-core` takes.

use std::collections::HashMap;

use ui_core::font::{Glyph, GlyphFont};

use super::FontError;
use super::bitmap::Depth;
use super::cells::Cells;

/// A `Glyph` holds its offset in three bytes.
const MAX_OFFSET: usize = (1 << 24) - 1;
/// The sizes of a `Glyph` and a `GlyphFont` on a 32-bit chip.
const GLYPH_BYTES: usize = 12;
const FONT_BYTES: usize = 24;

/// A converted font.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackedFont {
    /// Whether it is for `GlyphFont::sharp`, and not `GlyphFont::smooth`.
    #[doc(hidden)]
    pub is_sharp: bool,
    /// The height of a line.
    #[doc(hidden)]
    pub height: u8,
    /// The number of rows above the baseline.
    #[doc(hidden)]
    pub baseline: u8,
    /// In order of character, after the mark for a missing one.
    #[doc(hidden)]
    pub glyphs: Vec<PackedGlyph>,
    /// Glyphs that look alike share theirs.
    #[doc(hidden)]
    pub bitmaps: Vec<u8>,
}

/// The arguments of `Glyph::new`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackedGlyph {
    /// The character that the glyph shows.
    pub character: char,
    /// The width of its cell.
    pub advance: u8,
    /// The x, y, width and height of its bitmap in the cell.
    pub ink: [u8; 4],
    /// Where its bitmap starts among the font's.
    pub offset: u32,
}

impl PackedFont {
    pub(super) fn new(cells: &Cells, depth: Depth) -> Result<Self, FontError> {
        let (mut glyphs, mut bitmaps, mut offsets) = (Vec::new(), Vec::new(), HashMap::new());
        for glyph in &cells.glyphs {
            let ink = &glyph.ink;
            let offset = *offsets.entry(ink.pack(depth)).or_insert_with_key(|bitmap| {
                bitmaps.extend_from_slice(bitmap);
                bitmaps.len() - bitmap.len()
            });
            if offset > MAX_OFFSET {
                return Err(FontError::TooManyBytes);
            }
            let top = i32::from(cells.baseline) + ink.top;
            let area = match ink.height() {
                0 => [0; 4],
                height => [ink.left, top, ink.width(), height],
            };
            // `Cells` has seen to it that each cell, and so its ink, measures at most 255.
            glyphs.push(PackedGlyph {
                character: glyph.character,
                advance: glyph.advance as u8,
                ink: area.map(|length| length as u8),
                offset: offset as u32,
            });
        }
        Ok(Self {
            is_sharp: matches!(depth, Depth::Sharp),
            height: cells.height,
            baseline: cells.baseline,
            glyphs,
            bitmaps,
        })
    }

    /// The font that the source describes, for a program on a host. Its glyphs are never freed.
    pub fn leak(self) -> GlyphFont {
        let glyph = |it: &PackedGlyph| Glyph::new(it.character, it.advance, it.ink, it.offset);
        let glyphs = Vec::from_iter(self.glyphs.iter().map(glyph)).leak();
        let new = match self.is_sharp {
            true => GlyphFont::sharp,
            false => GlyphFont::smooth,
        };
        new(self.height, glyphs, self.bitmaps.leak()).with_baseline(self.baseline)
    }

    /// The flash that its data takes on a 32-bit chip.
    pub fn flash_bytes(&self) -> usize {
        FONT_BYTES + GLYPH_BYTES * self.glyphs.len() + self.bitmaps.len()
    }
}
