//! Writing a font as Rust. Only numbers and a checked name go into it.

use super::PackedFont;
use crate::source::{Name, byte_string};

pub fn write(name: Name<'_>, font: &PackedFont, size: u16) -> String {
    let depth = if font.is_sharp { "sharp" } else { "smooth" };
    let (count, len, bytes) = (
        font.glyphs.len(),
        font.flash_bytes(),
        byte_string(&font.bytes),
    );
    format!(
        r#"/// Size {size}, {depth}: {count} characters in {len} bytes. Made by `ui-build`.
#[rustfmt::skip]
pub static {name}: ::ui_core::font::GlyphFont = {{
    static GLYPHS: [u8; {len}] = *{bytes};
    ::ui_core::font::GlyphFont::from_bytes(&GLYPHS)
}};
"#
    )
}
