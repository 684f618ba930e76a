//! Writing a font as Rust. Only numbers, escaped characters and a checked name go into it.

use super::{FontError, PackedFont, PackedGlyph};

const BYTES_PER_LINE: usize = 22;

/// The name of a static. Being in capitals, it is no keyword and draws no lint.
#[derive(Clone, Copy)]
pub struct Name<'a>(&'a str);

impl<'a> Name<'a> {
    pub fn new(name: &'a str) -> Result<Self, FontError> {
        let is_valid = name.starts_with(|first: char| first.is_ascii_uppercase())
            && name
                .chars()
                .all(|c| matches!(c, 'A'..='Z' | '0'..='9' | '_'));
        is_valid
            .then_some(Self(name))
            .ok_or_else(|| FontError::InvalidName(name.to_owned()))
    }
}

pub fn write(Name(name): Name<'_>, font: &PackedFont, size: u16) -> String {
    let constructor = if font.is_sharp { "sharp" } else { "smooth" };
    let (height, baseline) = (font.height, font.baseline);
    let (count, bytes) = (font.glyphs.len(), font.flash_bytes());
    let table: String = font.glyphs.iter().map(glyph_line).collect();
    let bitmaps: String = font
        .bitmaps
        .chunks(BYTES_PER_LINE)
        .map(string_line)
        .collect();
    format!(
        r#"/// Size {size}, {constructor}: {count} glyphs in {bytes} bytes. Made by `ui-build`.
#[rustfmt::skip]
pub static {name}: ::ui_core::font::GlyphFont = {{
    use ::ui_core::font::{{Glyph, GlyphFont}};
    GlyphFont::{constructor}({height}, &[
{table}    ], b"\
{bitmaps}    ").with_baseline({baseline})
}};
"#
    )
}

fn glyph_line(glyph: &PackedGlyph) -> String {
    let (advance, ink, offset) = (glyph.advance, glyph.ink, glyph.offset);
    let character = glyph.character.escape_default();
    format!("        Glyph::new('{character}', {advance}, {ink:?}, {offset}),\n")
}

fn string_line(bytes: &[u8]) -> String {
    let escaped: String = bytes.iter().map(|byte| format!("\\x{byte:02x}")).collect();
    format!("        {escaped}\\\n")
}
