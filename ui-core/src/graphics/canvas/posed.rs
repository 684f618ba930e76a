//! Painting that comes out at any angle.
//!
//! There is no framebuffer to turn. So for each small tile of the strip, what lies under it is painted
//! upright into a patch on the stack, and the tile's pixels are sampled from that.

use core::cell::Cell;

use super::{Argb, Canvas};
use crate::base::{Color, Opacity, Point, Pose, Rect, Span};

/// The side of a patch. It holds the diagonal of a tile, and the neighbours that sampling needs.
const SIDE: i32 = 16;
const TILE_WIDTH: i32 = 10;
const TILE_HEIGHT: i32 = 8;

/// Pixels whose channels are multiplied by their opacity, so that they can be averaged.
struct Patch {
    corner: Point,
    pixels: [Cell<u32>; (SIDE * SIDE) as usize],
}

impl Patch {
    /// `x` and `y` count from its corner.
    fn pixel(&self, x: i32, y: i32) -> Option<&Cell<u32>> {
        self.pixels.get((y * SIDE + x) as usize)
    }

    fn paint(&self, area: Rect, color: Color, opacity: Opacity) {
        let Some([red, green, blue]) = color.fixed().map(|it| it.channels()) else {
            return;
        };
        let over = u32::from_be_bytes([u8::MAX, red, green, blue]);
        for y in area.top()..area.bottom() {
            for x in area.left()..area.right() {
                if let Some(pixel) = self.pixel(x - self.corner.x, y - self.corner.y) {
                    pixel.set(between(pixel.get(), over, opacity.weight()));
                }
            }
        }
    }

    /// The average of the four pixels around a place, which counts from the middle of the first pixel.
    fn sample(&self, x: i32, y: i32) -> Argb {
        let weight = |fine: i32| (fine >> (Pose::SHIFT - 8)) as u32 & 255;
        let (column, row) = (x >> Pose::SHIFT, y >> Pose::SHIFT);
        let at = |x, y| self.pixel(x, y).map_or(0, Cell::get);
        let across = |row| between(at(column, row), at(column + 1, row), weight(x));
        Argb::unmultiplied(between(across(row), across(row + 1), weight(y)))
    }
}

/// `weight` 256ths of the way from one pixel to another. Two channels share each multiplication.
fn between(from: u32, to: u32, weight: u32) -> u32 {
    const PAIR: u32 = 0x00FF_00FF;
    let pair = |from: u32, to: u32| {
        ((from & PAIR) * (256 - weight) + (to & PAIR) * weight + 0x0080_0080) >> 8 & PAIR
    };
    match from == to {
        true => from,
        false => pair(from, to) | pair(from >> 8, to >> 8) << 8,
    }
}

impl Canvas<'_> {
    /// Has what `paint` paints inside `area` come out in `pose`.
    pub(crate) fn posed(&mut self, area: Rect, pose: Pose, paint: &dyn Fn(&mut Canvas<'_>)) {
        if pose.is_upright() {
            return paint(self);
        }
        let mut rest = pose.bounds(area).intersection(self.clip);
        while !rest.is_empty() {
            let rows;
            (rows, rest) = rest.split_top(TILE_HEIGHT);
            let mut band = pose.band(area, rows.y()).intersection(rows);
            while !band.is_empty() {
                let tile;
                (tile, band) = band.split_left(TILE_WIDTH);
                self.paint_tile(tile, area, pose.inverse(), paint);
            }
        }
    }

    fn paint_tile(&mut self, tile: Rect, area: Rect, back: Pose, paint: &dyn Fn(&mut Canvas<'_>)) {
        let source = back.bounds(tile);
        let patch = &Patch {
            corner: source.top_left(),
            pixels: [const { Cell::new(0) }; _],
        };
        let clip = source
            .split_left(SIDE)
            .0
            .split_top(SIDE)
            .0
            .intersection(area);
        if clip.is_empty() {
            return;
        }
        self.adapted(
            clip,
            &|_, part, color, opacity| patch.paint(part, color, opacity),
            paint,
        );
        let (right, down) = back.stride();
        for row in tile.top()..tile.bottom() {
            let inside = |fine: i64, corner: i32| {
                (fine - i64::from(corner) * Pose::PIXEL - Pose::PIXEL / 2) as i32
            };
            let (x, y) = back.middle_of(tile.left(), row);
            let (x, y) = (inside(x, patch.corner.x), inside(y, patch.corner.y));
            let texels = (0..tile.width()).map(|it| patch.sample(x + it * right, y + it * down));
            self.paint_row(Span::new(tile.left(), tile.right()), row, texels);
        }
    }
}
