use embedded_graphics::pixelcolor::BinaryColor;

use super::{Format, Raster, Sheet};
use crate::Rect;
use crate::color::Rgb;

/// One bit a pixel, in pages as the SSD1306 takes them: a byte is 8 rows of one column, with the
/// top row in bit 0.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum MonoPages {}

impl Format for MonoPages {
    type Word = u8;
    type Color = BinaryColor;
}

impl Raster<u8, BinaryColor> for MonoPages {
    const ROW_SHIFT: u32 = 3;

    fn fill(sheet: &mut Sheet<'_, u8>, area: &Rect, color: Rgb) {
        Self::stencil(sheet, area, &[], 0, color);
    }

    /// Past the end of `rows` it paints every pixel, a page at a time.
    #[inline(never)]
    fn stencil(sheet: &mut Sheet<'_, u8>, area: &Rect, rows: &[u8], skipped: u32, color: Rgb) {
        let ink = if color.is_lit() { 0xFF } else { 0 };
        let (mut rows, mut y) = (rows.iter(), area.top());
        while y < area.bottom() {
            let row = (y - sheet.area.top()) as u32;
            let (mut columns, height) = match rows.next() {
                Some(&bits) => (u32::from(bits) << 24 << (skipped & 7), 1),
                None => (u32::MAX, ((area.bottom() - y) as u32).min(8 - row % 8)),
            };
            let mask = (((1_u32 << height) - 1) << (row % 8)) as u8;
            let start =
                row as usize / 8 * sheet.stride() + (area.left() - sheet.area.left()) as usize;
            let bytes = sheet.words.get_mut(start..).unwrap_or_default();
            for byte in bytes.iter_mut().take(area.width() as usize) {
                if columns >> 31 != 0 {
                    *byte = *byte & !mask | ink & mask;
                }
                columns = columns.rotate_left(1);
            }
            y += height as i32;
        }
    }

    fn color(byte: u8, row: usize) -> BinaryColor {
        (byte >> (row % 8) & 1 != 0).into()
    }
}
