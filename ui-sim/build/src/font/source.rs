//! Writing a font as Rust. Only numbers, escaped characters and a checked name go into it.

use super::{PackedFont, PackedGlyph};
use crate::source::{Name, byte_string};

pub fn write(name: Name<'_>, font: &PackedFont, size: u16) -> String {
    let constructor = if font.is_sharp { "sharp" } else { "smooth" };
    let (height, baseline) = (font.height, font.baseline);
    let (count, bytes) = (font.glyphs.len(), font.flash_bytes());
    let table: String = font.glyphs.iter().map(glyph_line).collect();
    let bitmaps = byte_string(&font.bitmaps);
    format!(
        r#"/// Size {size}, {constructor}: {count} glyphs in {bytes} bytes. Made by `ui-build`.
#[rustfmt::skip]
pub static {name}: ::ui_core::font::GlyphFont = {{
    use ::ui_core::font::{{Glyph, GlyphFont}};
    GlyphFont::{constructor}({height}, &[
{table}    ], {bitmaps}).with_baseline({baseline})
}};
"#
    )
}

fn glyph_line(glyph: &PackedGlyph) -> String {
    let (advance, ink, offset) = (glyph.advance, glyph.ink, glyph.offset);
    let character = glyph.character.escape_default();
    format!("        Glyph::new('{character}', {advance}, {ink:?}, {offset}),\n")
}
