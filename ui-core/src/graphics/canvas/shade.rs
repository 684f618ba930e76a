//! Painting that lets what is underneath show through.

use core::ops::Range;

use super::Canvas;
use crate::base::{Color, Opacity, Rect, limit};
use crate::graphics::Mask;

impl Canvas<'_> {
    /// Whether the strip has the levels to blend. RGB565 has, and so has a [`Pixels`] strip of at
    /// least 4 bits a pixel. Mono has not.
    ///
    /// [`Pixels`]: crate::strip::Pixels
    pub fn can_blend(&mut self) -> bool {
        self.surface.blending().can_blend()
    }

    /// What `color` is in the theme: a fixed colour, ready for [`Color::mix`], or [`Color::NONE`].
    pub const fn resolve(&self, color: Color) -> Color {
        self.theme.resolve(color)
    }

    /// Lays a translucent colour over an area.
    ///
    /// A strip that [cannot blend](Self::can_blend) paints that share of the pixels, in a 4x4
    /// pattern that is fixed to the canvas's coordinates, so that neighbouring areas join up.
    pub fn shade(&mut self, area: Rect, color: Color, opacity: Opacity) {
        let shown = area.intersection(self.clip);
        if !shown.is_empty()
            && let Some(pen) = &mut self.pen(color)
        {
            pen.shade(shown, opacity);
        }
    }

    /// Paints pixels that the edge of a shape covers in part: one, or a run that is alike.
    ///
    /// A strip that [cannot blend](Self::can_blend) paints them if they are at least half covered.
    pub fn shade_edge(&mut self, area: Rect, color: Color, coverage: Opacity) {
        let shown = area.intersection(self.clip);
        if !shown.is_empty()
            && let Some(pen) = &mut self.pen(color)
        {
            pen.cover(shown, coverage);
        }
    }

    /// Paints column `x` between two heights, in sixteenths of a pixel. The pixel at each end is covered
    /// in part. A strip that [cannot blend](Self::can_blend) paints those that are at least half covered.
    pub fn shade_column(&mut self, x: i32, sixteenths: Range<i32>, color: Color) {
        let (
            Range {
                start: top,
                end: bottom,
            },
            rows,
        ) = (sixteenths, self.clip.y());
        let rows = rows.start.max(top >> 4)..rows.end.min((bottom >> 4) + 1);
        if rows.is_empty() || top >= bottom {
            return;
        }
        let Some(pen) = &mut self.pen(color) else {
            return;
        };
        for y in rows {
            // Two ends at one height add up to one, so that on mono a level line is in one row or the other.
            let level = |edge: i32| limit(edge.saturating_sub(y << 4), 16) * 16;
            let coverage = level(bottom).min(255) - level(top);
            pen.dot(x, y, Opacity::new(coverage as u8));
        }
    }

    /// Paints through a picture of the size of `area` that has a coverage from 0 to 15 a pixel: two
    /// pixels a byte, the left one in the top bits, each row starting a new byte.
    ///
    /// A strip that [cannot blend](Self::can_blend) paints the pixels that are at least half covered.
    pub fn blend(&mut self, area: Rect, coverage: &[u8], color: Color) {
        let (mask, shown) = (
            Mask {
                corner: area.top_left(),
                width: area.width() as usize,
                levels: coverage,
            },
            area.intersection(self.clip),
        );
        if self.needs(area)
            && let Some(pen) = &mut self.pen(color)
        {
            pen.mask(&mask, shown, &mut None);
        }
    }
}
