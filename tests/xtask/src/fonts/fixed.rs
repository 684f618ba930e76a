//! The library's two monospaced fonts.

use embedded_graphics::mono_font::MonoFont;
use embedded_graphics::{image::GetPixel, pixelcolor::BinaryColor, prelude::*};

use super::Output;

/// The rows that the library's `Trimmed::new` takes, for the characters of the library's fixed fonts.
pub fn cell_font(font: &MonoFont<'_>) -> Output {
    let size = font.character_size;
    let characters = (' '..='~').chain(['°', 'µ']);
    let cells = characters.flat_map(|character| cell(font, character));
    Output {
        path: format!("ui-core/fonts/fixed_{}x{}.bin", size.width, size.height),
        contents: cells.chain(missing_mark(font)).collect(),
    }
}

fn cell(font: &MonoFont<'_>, character: char) -> Vec<u8> {
    let size = font.character_size;
    let index = font.glyph_mapping.index(character) as u32;
    let per_row = font.image.size().width / size.width;
    let (left, top) = (index % per_row * size.width, index / per_row * size.height);
    let is_lit = |x, y| {
        let on_sheet = Point::new((left + x) as i32, (top + y) as i32);
        font.image.pixel(on_sheet) == Some(BinaryColor::On)
    };
    let row = |y| {
        (0..size.width)
            .map(|x| u8::from(is_lit(x, y)) << (7 - x))
            .sum()
    };
    (0..size.height).map(row).collect()
}

/// A box, one pixel in from the sides of the cell and two from its top and bottom.
fn missing_mark(font: &MonoFont<'_>) -> Vec<u8> {
    let (width, height) = (font.character_size.width, font.character_size.height);
    let (left, right) = (0x40, 1 << (9 - width));
    let across = (left - right) | left;
    let mut rows = vec![0, 0, across];
    rows.resize(height as usize - 3, left | right);
    rows.extend([across, 0, 0]);
    rows
}
