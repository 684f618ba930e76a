//! Writing a font as Rust. Only numbers, escaped characters and a checked name go into it.

use super::FontError;
use super::bitmap::Depth;
use super::cells::Cells;

/// A `Glyph` holds its offset in three bytes.
const MAX_OFFSET: usize = (1 << 24) - 1;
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

pub fn write(
    Name(name): Name<'_>,
    cells: &Cells,
    depth: Depth,
    size: u16,
) -> Result<String, FontError> {
    let (mut table, mut bitmaps) = (String::new(), Vec::new());
    for glyph in &cells.glyphs {
        let (ink, advance, offset) = (&glyph.ink, glyph.advance, bitmaps.len());
        if offset > MAX_OFFSET {
            return Err(FontError::TooManyBytes);
        }
        let area = match ink.height() {
            0 => [0; 4],
            height => [ink.left, cells.baseline + ink.top, ink.width(), height],
        };
        let character = glyph.character.escape_default();
        table += &format!("        Glyph::new('{character}', {advance}, {area:?}, {offset}),\n");
        bitmaps.extend(ink.pack(depth));
    }

    let constructor = match depth {
        Depth::Sharp => "sharp",
        Depth::Smooth => "smooth",
    };
    let (height, count, bytes) = (cells.height, cells.glyphs.len(), bitmaps.len());
    let bitmaps: String = bitmaps.chunks(BYTES_PER_LINE).map(string_line).collect();
    Ok(format!(
        r#"/// Size {size}, {constructor}: {count} glyphs with {bytes} bytes of bitmaps. Made by `ui-build`.
#[rustfmt::skip]
pub static {name}: ::ui_core::font::GlyphFont = {{
    use ::ui_core::font::{{Glyph, GlyphFont}};
    GlyphFont::{constructor}({height}, &[
{table}    ], b"\
{bitmaps}    ")
}};
"#
    ))
}

fn string_line(bytes: &[u8]) -> String {
    let escaped: String = bytes.iter().map(|byte| format!("\\x{byte:02x}")).collect();
    format!("        {escaped}\\\n")
}
