use embedded_graphics::pixelcolor::Gray4;

use super::{Blending, Format, Formatted, Mix, Raster, Sheet};
use crate::base::{Opacity, Rect, Rgb};

/// Sixteen greys, as the SSD1322 takes them: a byte is two columns of one row, with the left one in
/// the high half. 15 is white, and each row begins a byte.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Gray4Rows {}

impl Format for Gray4Rows {
    type Word = u8;
    type Color = Gray4;
}

/// The shift that takes the pixel in `column` to the low half of its byte.
fn shift_of(column: usize) -> usize {
    4 - column % 2 * 4
}

fn level_of(color: Rgb) -> u8 {
    color.luma().level() >> 4
}

impl Sheet<'_, u8> {
    fn change_levels(&mut self, area: Rect, change: impl Fn(u8) -> u8) {
        for y in area.top()..area.bottom() {
            let (bytes, columns) = self.packed_row(area, y);
            for column in columns {
                if let Some(byte) = bytes.get_mut(column / 2) {
                    let shift = shift_of(column);
                    *byte = *byte & !(15 << shift) | change(*byte >> shift & 15) << shift;
                }
            }
        }
    }
}

impl Raster<u8, Gray4> for Gray4Rows {
    const COLUMN_SHIFT: u32 = 1;

    fn fill(sheet: &mut Sheet<'_, u8>, area: Rect, color: Rgb) {
        let level = level_of(color);
        sheet.change_levels(area, |_| level);
    }

    fn color(bytes: &[u8], index: usize, _: usize) -> Option<Gray4> {
        Some(Gray4::new(bytes.get(index / 2)? >> shift_of(index) & 15))
    }

    fn blending<'a>(surface: &'a mut Formatted<'_, Self>) -> Blending<'a> {
        Blending::Other(surface)
    }
}

impl Mix for Formatted<'_, Gray4Rows> {
    fn mix(&mut self, area: Rect, color: Rgb, opacity: Opacity) {
        let (over, weight) = (u32::from(level_of(color)), opacity.weight());
        self.0.change_levels(area, |under| {
            ((over * weight + u32::from(under) * (256 - weight) + 128) >> 8) as u8
        });
    }
}
