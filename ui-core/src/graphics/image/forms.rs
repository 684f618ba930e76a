//! The forms in which every row has the same length.

use embedded_graphics::geometry::Point;

use super::Source;
use crate::base::{Color, Rect};
use crate::graphics::{Argb, Canvas, Texel};

/// Row `y` of the screen and all after it, in a picture at `area` with `bits` a pixel.
fn rows_from<'a>(data: &'a [u8], area: &Rect, bits: usize, y: i32) -> &'a [u8] {
    let stride = (area.width() as usize * bits).div_ceil(8);
    let start = stride.saturating_mul((y - area.top()) as usize);
    data.get(start..).unwrap_or_default()
}

pub(super) fn sharp_mask(source: &Source, area: &Rect, tint: Color, canvas: &mut Canvas<'_>) {
    let (clip, data) = (canvas.clip(), source.packed().data);
    let stride = (area.width() as usize).div_ceil(8);
    let mut y = clip.top();
    while y < clip.bottom() {
        let rows = rows_from(data, area, 1, y);
        let mut column = (clip.left() - area.left()) as usize / 8;
        let left_of = |column| area.left() + 8 * column as i32;
        while left_of(column) < clip.right() {
            let byte = |row| rows.get(row * stride + column).copied().unwrap_or(0);
            let cell: [u8; 8] = core::array::from_fn(byte);
            canvas.stencil(Point::new(left_of(column), y), 8, &cell, tint);
            column += 1;
        }
        y += 8;
    }
}

pub(super) fn smooth_mask(source: &Source, area: &Rect, tint: Color, canvas: &mut Canvas<'_>) {
    canvas.blend(*area, source.packed().data, tint);
}

pub(super) fn palette(source: &Source, area: &Rect, _: Color, canvas: &mut Canvas<'_>) {
    let (clip, packed) = (canvas.clip(), source.packed());
    let bits = match packed.palette.len() {
        ..=2 => 1,
        3..=4 => 2,
        5..=16 => 4,
        _ => 8,
    };
    for y in clip.top()..clip.bottom() {
        let row = rows_from(packed.data, area, bits, y);
        let mut bit = (clip.left() - area.left()) as usize * bits;
        let pixels = core::iter::from_fn(|| {
            let index = (row.get(bit / 8)? << (bit % 8)) >> (8 - bits);
            bit += bits;
            Some(Argb::of(packed.palette, index))
        });
        canvas.paint_row(clip.x(), y, pixels);
    }
}

/// `N` bytes a pixel.
pub(super) fn direct<const N: usize>(
    source: &Source,
    area: &Rect,
    _: Color,
    canvas: &mut Canvas<'_>,
) where
    [u8; N]: Texel,
{
    let clip = canvas.clip();
    for y in clip.top()..clip.bottom() {
        let (row, _) = rows_from(source.packed().data, area, 8 * N, y).as_chunks::<N>();
        let shown = row.get((clip.left() - area.left()) as usize..);
        canvas.paint_row(clip.x(), y, shown.unwrap_or_default().iter().copied());
    }
}
