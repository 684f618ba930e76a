//! The ink of one glyph, and its two packed forms.

use std::ops::Range;

/// The level of a pixel that is all ink.
pub const FULL: u8 = 15;

/// How many bits a pixel has.
#[derive(Clone, Copy, Debug)]
pub enum Depth {
    Sharp,
    Smooth,
}

impl Depth {
    /// Quantises a coverage out of 255 to this depth.
    pub fn level(self, coverage: u8) -> u8 {
        match self {
            Self::Sharp if coverage >= 128 => FULL,
            Self::Sharp => 0,
            Self::Smooth => coverage.saturating_add(8) / 17,
        }
    }
}

/// Levels from 0 to 15, with no blank row or column at an edge.
#[derive(Clone, Debug, Default)]
pub struct Bitmap {
    /// From the pen.
    pub left: i32,
    /// Down from the baseline, so mostly negative.
    pub top: i32,
    rows: Vec<Vec<u8>>,
}

impl Bitmap {
    /// The part of the area that has ink.
    pub fn from_fn(xs: Range<i32>, ys: Range<i32>, level: impl Fn(i32, i32) -> u8) -> Self {
        let columns = inked(&xs, |x| ys.clone().any(|y| level(x, y) > 0));
        let rows = inked(&ys, |y| xs.clone().any(|x| level(x, y) > 0));
        let row = |y| columns.clone().map(|x| level(x, y)).collect();
        Self {
            left: columns.start,
            top: rows.start,
            rows: rows.map(row).collect(),
        }
    }

    /// The outline of a rectangle.
    pub fn frame(xs: Range<i32>, ys: Range<i32>, stroke: i32) -> Self {
        let hole = |range: &Range<i32>| range.start + stroke..range.end - stroke;
        let (hole_xs, hole_ys) = (hole(&xs), hole(&ys));
        Self::from_fn(xs, ys, |x, y| {
            let is_hole = hole_xs.contains(&x) && hole_ys.contains(&y);
            if is_hole { 0 } else { FULL }
        })
    }

    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, |row| row.len() as i32)
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// The bytes that `GlyphFont::sharp` or `GlyphFont::smooth` takes.
    pub fn pack(&self, depth: Depth) -> Vec<u8> {
        let starts = |step| (0..self.width() as usize).step_by(step);
        let mut bytes = Vec::new();
        match depth {
            Depth::Sharp => {
                for x in starts(8) {
                    bytes.extend(self.rows.iter().map(|row| byte(&row[x..], 1)));
                }
            }
            Depth::Smooth => {
                for row in &self.rows {
                    bytes.extend(starts(2).map(|x| byte(&row[x..], 4)));
                }
            }
        }
        bytes
    }
}

fn inked(range: &Range<i32>, has_ink: impl Fn(i32) -> bool) -> Range<i32> {
    let first = range.clone().find(|&at| has_ink(at));
    let last = range.clone().rfind(|&at| has_ink(at));
    first
        .zip(last)
        .map_or(0..0, |(first, last)| first..last + 1)
}

/// As many of `levels` as fit at `bits` each, the first in the top bits.
fn byte(levels: &[u8], bits: usize) -> u8 {
    (0..8 / bits).fold(0, |byte, index| {
        byte << bits | levels.get(index).map_or(0, |level| level >> (4 - bits))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blank_edges_are_trimmed() {
        let dot = Bitmap::from_fn(-4..4, -4..4, |x, y| u8::from((x, y) == (1, -2)));
        assert_eq!(
            (dot.left, dot.top, dot.width(), dot.height()),
            (1, -2, 1, 1)
        );
        let blank = Bitmap::from_fn(-4..4, -4..4, |_, _| 0);
        assert_eq!((blank.width(), blank.height()), (0, 0));
    }

    #[test]
    fn sharp_bitmaps_are_runs_of_eight_columns() {
        let bytes = Bitmap::frame(0..10, 0..3, 1).pack(Depth::Sharp);
        assert_eq!(bytes, [0xFF, 0x80, 0xFF, 0xC0, 0x40, 0xC0]);
    }

    #[test]
    fn smooth_rows_start_a_new_byte() {
        let ramp = Bitmap::from_fn(0..3, 0..2, |x, y| (1 + x + 3 * y) as u8);
        assert_eq!(ramp.pack(Depth::Smooth), [0x12, 0x30, 0x45, 0x60]);
    }
}
