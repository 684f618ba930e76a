//! The formats that have one bit a pixel in each plane, row after row.

use embedded_graphics::pixelcolor::{BinaryColor, Rgb888, RgbColor};

use super::{Blending, Format, Formatted, Raster, Sheet, Unblended};
use crate::base::{Rect, Rgb};

/// How far its red must exceed its green and its blue for a colour to count as red.
const REDNESS: u8 = 128;

/// One bit a pixel, as e-paper and memory LCDs take them: a byte is 8 columns of one row, with the
/// leftmost in bit 7. A set bit is white, and each row begins a byte.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum MonoRows {}

/// Two planes like [`MonoRows`]. The first has a set bit for white, and the second for red.
///
/// A colour is red if its red exceeds its green and its blue by half of their range. It is set in both planes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum BlackWhiteRed {}

impl Format for MonoRows {
    type Word = u8;
    type Color = BinaryColor;
}

impl Format for BlackWhiteRed {
    type Word = u8;
    type Color = Rgb888;
}

impl Unblended for MonoRows {}

impl Unblended for BlackWhiteRed {}

impl Raster<u8, BinaryColor> for MonoRows {
    const COLUMN_SHIFT: u32 = 3;

    fn fill(sheet: &mut Sheet<'_, u8>, area: Rect, color: Rgb) {
        fill_plane(sheet, area, color.is_lit());
    }

    fn color(bytes: &[u8], index: usize, _: usize) -> Option<BinaryColor> {
        bit(bytes, index).map(BinaryColor::from)
    }

    fn blending<'a>(surface: &'a mut Formatted<'_, Self>) -> Blending<'a> {
        Blending::Other(surface)
    }
}

impl Raster<u8, Rgb888> for BlackWhiteRed {
    const COLUMN_SHIFT: u32 = 3;
    const PLANES: usize = 2;

    fn fill(sheet: &mut Sheet<'_, u8>, area: Rect, color: Rgb) {
        let [red, green, blue] = color.channels();
        let is_red = red.saturating_sub(green.max(blue)) >= REDNESS;
        fill_plane(sheet, area, is_red || color.is_lit());
        let half = sheet.words.len() / 2;
        let words = sheet.words.get_mut(half..).unwrap_or_default();
        fill_plane(&mut Sheet { words, ..*sheet }, area, is_red);
    }

    fn color(bytes: &[u8], index: usize, _: usize) -> Option<Rgb888> {
        let reds = bytes.get(bytes.len() / 2..)?;
        Some(match (bit(reds, index)?, bit(bytes, index)?) {
            (true, _) => Rgb888::RED,
            (false, true) => Rgb888::WHITE,
            (false, false) => Rgb888::BLACK,
        })
    }

    fn blending<'a>(surface: &'a mut Formatted<'_, Self>) -> Blending<'a> {
        Blending::Other(surface)
    }
}

fn bit(bytes: &[u8], index: usize) -> Option<bool> {
    Some(bytes.get(index / 8)? << (index % 8) & 0x80 != 0)
}

fn fill_plane(sheet: &mut Sheet<'_, u8>, area: Rect, is_set: bool) {
    for y in area.top()..area.bottom() {
        let (bytes, columns) = sheet.packed_row(area, y);
        let touched = bytes.get_mut(columns.start / 8..columns.end.div_ceil(8));
        let (mut mask, mut left) = (
            0xFF >> (columns.start % 8),
            columns.len() + columns.start % 8,
        );
        for byte in touched.unwrap_or_default() {
            if left < 8 {
                mask &= !(0xFF >> left);
            }
            *byte = if is_set { *byte | mask } else { *byte & !mask };
            (mask, left) = (0xFF, left.saturating_sub(8));
        }
    }
}
