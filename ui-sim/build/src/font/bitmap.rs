//! The ink of one glyph, and its packed forms.

use std::ops::Range;

use ui_core::font::packing::Encoding;

/// The level of a pixel that is all ink.
pub const FULL: u8 = 15;

/// How many bits a pixel has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// The pixels that are `#`, from the pen on.
    pub fn from_art(rows: &[&str]) -> Self {
        let level = |x: i32, y: i32| {
            FULL * u8::from(rows[y as usize].as_bytes().get(x as usize) == Some(&b'#'))
        };
        Self::from_fn(
            0..rows.iter().map(|it| it.len() as i32).max().unwrap_or(0),
            0..rows.len() as i32,
            level,
        )
    }

    #[must_use]
    pub fn moved(&self, x: i32, y: i32) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            rows: self.rows.clone(),
        }
    }

    /// With `other` painted over it.
    #[must_use]
    pub fn with(&self, other: Self) -> Self {
        if self.rows.is_empty() {
            return other;
        }
        let xs =
            self.left.min(other.left)..(self.left + self.width()).max(other.left + other.width());
        let ys =
            self.top.min(other.top)..(self.top + self.height()).max(other.top + other.height());
        Self::from_fn(xs, ys, |x, y| {
            (self.level(x, y) + other.level(x, y)).min(FULL)
        })
    }

    /// With blank columns from `left` on.
    #[must_use]
    pub fn starting_at(&self, left: i32) -> Self {
        let row = |y| {
            (left..self.left + self.width())
                .map(|x| self.level(x, y))
                .collect()
        };
        Self {
            left,
            top: self.top,
            rows: (self.top..self.top + self.height()).map(row).collect(),
        }
    }

    /// A row lower, without one that is like the next, or else a blank one, or else the middle one.
    #[must_use]
    pub fn shortened(mut self) -> Self {
        let repeated = self.rows.windows(2).rposition(|pair| pair[0] == pair[1]);
        let blank = self
            .rows
            .iter()
            .take(-self.top as usize)
            .position(|row| row.iter().all(|&it| it == 0));
        self.rows
            .remove(repeated.or(blank).unwrap_or(self.rows.len() / 2));
        self.top += 1;
        self
    }

    /// Those of all pixels, row after row.
    pub fn levels(&self) -> Vec<u8> {
        self.rows.concat()
    }

    fn level(&self, x: i32, y: i32) -> u8 {
        let row = self.rows.get((y - self.top) as usize);
        row.and_then(|row| row.get((x - self.left) as usize))
            .copied()
            .unwrap_or(0)
    }

    pub fn pack(&self, encoding: Encoding) -> Vec<u8> {
        let nibbles = |levels: &[u8]| {
            levels
                .chunks(2)
                .map(|pair| byte(pair, 4))
                .collect::<Vec<_>>()
        };
        let rows = self.rows.iter();
        match encoding {
            Encoding::Stencils => (0..self.width() as usize)
                .step_by(8)
                .flat_map(|x| rows.clone().map(move |row| byte(&row[x..], 1)))
                .collect(),
            Encoding::Levels => rows.flat_map(|row| nibbles(row)).collect(),
            Encoding::Runs => rows
                .map(|row| nibbles(&runs(row)))
                .flat_map(|row| [row.len() as u8].into_iter().chain(row))
                .collect(),
        }
    }
}

/// The levels up to the last ink, with a count after each that is blank or full.
fn runs(row: &[u8]) -> Vec<u8> {
    let row = &row[..row
        .iter()
        .rposition(|&it| it > 0)
        .map_or(0, |last| last + 1)];
    let runs = row
        .chunk_by(|one, other| one == other && matches!(*one, 0 | FULL))
        .flat_map(|run| run.chunks(16));
    runs.flat_map(|run| {
        [run[0]]
            .into_iter()
            .chain(matches!(run[0], 0 | FULL).then_some(run.len() as u8 - 1))
    })
    .collect()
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
        let bytes = Bitmap::frame(0..10, 0..3, 1).pack(Encoding::Stencils);
        assert_eq!(bytes, [0xFF, 0x80, 0xFF, 0xC0, 0x40, 0xC0]);
    }

    #[test]
    fn smooth_rows_start_a_new_byte() {
        let ramp = Bitmap::from_fn(0..3, 0..2, |x, y| (1 + x + 3 * y) as u8);
        assert_eq!(ramp.pack(Encoding::Levels), [0x12, 0x30, 0x45, 0x60]);
    }
}
