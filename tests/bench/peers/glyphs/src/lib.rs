//! The printable ASCII glyphs of `FONT_8X13`, for build scripts to repack in a peer's format.

#![no_std]

use embedded_graphics::{
    image::GetPixel, mono_font::ascii::FONT_8X13, pixelcolor::BinaryColor, prelude::*,
};

/// The width of a cell in pixels.
pub const WIDTH: usize = FONT_8X13.character_size.width as usize;
/// The height of a cell in pixels.
pub const HEIGHT: usize = FONT_8X13.character_size.height as usize;

/// Rows from the top, each with its leftmost pixel in the highest bit.
pub type Glyph = [u8; HEIGHT];

/// The glyphs from space to tilde.
pub fn ascii() -> impl Iterator<Item = Glyph> {
    (' '..='~').map(glyph)
}

fn glyph(character: char) -> Glyph {
    let index = FONT_8X13.glyph_mapping.index(character);
    let per_row = FONT_8X13.image.size().width as usize / WIDTH;
    let (left, top) = (index % per_row * WIDTH, index / per_row * HEIGHT);
    core::array::from_fn(|y| {
        (0..WIDTH).fold(0, |row, x| {
            let point = Point::new((left + x) as i32, (top + y) as i32);
            (row << 1) | u8::from(FONT_8X13.image.pixel(point) == Some(BinaryColor::On))
        })
    })
}
