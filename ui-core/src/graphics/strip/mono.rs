use embedded_graphics::pixelcolor::BinaryColor;

use super::{Blending, Format, Formatted, Raster, Sheet, Unblended};
use crate::base::{Rect, Rgb};

/// One bit a pixel, in pages as the SSD1306 takes them: a byte is 8 rows of one column, with the
/// top row in bit 0.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum MonoPages {}

impl Format for MonoPages {
    type Word = u8;
    type Color = BinaryColor;
}

impl Sheet<'_, u8> {
    /// The bytes under the columns of `area` in the page of row `y`, and the bit of that row.
    fn page(&mut self, area: Rect, y: i32) -> (&mut [u8], u32) {
        let row = (y - self.corner.y) as usize;
        let start = row / 8 * self.stride + (area.left() - self.corner.x) as usize;
        let bytes = self.words.get_mut(start..start + area.width() as usize);
        (bytes.unwrap_or_default(), row as u32 % 8)
    }
}

fn ink(color: Rgb) -> u8 {
    if color.is_lit() { 0xFF } else { 0 }
}

impl Raster<u8, BinaryColor> for MonoPages {
    const ROW_SHIFT: u32 = 3;

    fn fill(sheet: &mut Sheet<'_, u8>, area: Rect, color: Rgb) {
        let ink = ink(color);
        let mut y = area.top();
        while y < area.bottom() {
            let (bytes, bit) = sheet.page(area, y);
            let rows = ((area.bottom() - y) as u32).min(8 - bit);
            let mask = (((1_u32 << rows) - 1) << bit) as u8;
            for byte in bytes {
                *byte = *byte & !mask | ink & mask;
            }
            y += rows as i32;
        }
    }

    fn stencil(sheet: &mut Sheet<'_, u8>, area: Rect, rows: &[u8], skipped: u32, color: Rgb) {
        let ink = ink(color);
        for (y, row) in (area.top()..area.bottom()).zip(rows) {
            let (bytes, bit) = sheet.page(area, y);
            let (mut bits, mask) = (row << (skipped & 7), 1 << bit);
            for byte in bytes {
                if bits & 0x80 != 0 {
                    *byte = *byte & !mask | ink & mask;
                }
                bits <<= 1;
            }
        }
    }

    fn color(bytes: &[u8], index: usize, row: usize) -> Option<BinaryColor> {
        Some((bytes.get(index)? >> (row % 8) & 1 != 0).into())
    }

    fn blending<'a>(surface: &'a mut Formatted<'_, Self>) -> Blending<'a> {
        Blending::Other(surface)
    }
}

impl Unblended for MonoPages {}
