//! Fonts that are written by hand.

use ui_core::font::GlyphFont;
use ui_core::font::packing::{Code, Encoding, Glyph, Header};

/// A character, its advance, the x, y, width and height of its bitmap, and where that starts.
pub type Entry = (char, u8, [u8; 4], usize);

/// The first entry is the mark for what is missing, and the others are in order.
pub fn font(
    encoding: Encoding,
    height: u8,
    entries: &[Entry],
    bitmaps: &[u8],
) -> &'static GlyphFont {
    let count = entries.len() as u16;
    let header = Header {
        encoding,
        shapes: false,
        joins: false,
        reorders: false,
        height,
        baseline: height,
        overhang: 0,
        ascii: 0,
        plain: 0,
        glyphs: count,
        codes: count.saturating_sub(1),
        pairs: 0,
        ligatures: 0,
    };
    let glyphs = entries
        .iter()
        .flat_map(|&(_, advance, [x, y, w, h], offset)| {
            Glyph::new(advance, (x as i8, y), (w, h), offset).to_bytes()
        });
    let codes = entries
        .iter()
        .skip(1)
        .flat_map(|it| Code::from(it.0).to_bytes());
    let bytes = header
        .to_bytes()
        .chain(glyphs)
        .chain(codes)
        .chain(bitmaps.iter().copied());
    Box::leak(Box::new(GlyphFont::from_bytes(Vec::leak(bytes.collect()))))
}
