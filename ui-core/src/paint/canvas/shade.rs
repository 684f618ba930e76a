//! Painting that lets what is underneath show through.

use embedded_graphics::geometry::Point;

use super::Canvas;
use crate::strip::{Blending, blend_rgb565};
use crate::{Color, Opacity, Rect};

impl Canvas<'_> {
    /// Whether the strip has the levels to blend. RGB565 has, and so has a [`Pixels`] strip of at
    /// least 4 bits a pixel. Mono has not.
    ///
    /// [`Pixels`]: crate::strip::Pixels
    pub fn can_blend(&mut self) -> bool {
        self.surface.can_blend()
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
        if let Some(color) = self.theme.rgb(color).filter(|_| !shown.is_empty()) {
            self.surface.shade(&shown, color, opacity);
        }
    }

    /// Paints pixels that the edge of a shape covers in part: one, or a run that is alike.
    ///
    /// A strip that [cannot blend](Self::can_blend) paints them if they are at least half covered.
    pub fn shade_edge(&mut self, area: Rect, color: Color, coverage: Opacity) {
        let shown = area.intersection(self.clip);
        if let Some(color) = self.theme.rgb(color).filter(|_| !shown.is_empty()) {
            self.surface.mix(&shown, color, coverage);
        }
    }

    /// Paints through a picture of the size of `area` that has a coverage from 0 to 15 a pixel: two
    /// pixels a byte, the left one in the top bits, each row starting a new byte.
    ///
    /// A strip that [cannot blend](Self::can_blend) paints the pixels that are at least half covered.
    pub fn blend(&mut self, area: Rect, coverage: &[u8], color: Color) {
        let shown = area.intersection(self.clip);
        let Some(color) = self.theme.rgb(color).filter(|_| !shown.is_empty()) else {
            return;
        };
        let stride = (area.width() as usize).div_ceil(2);
        let skipped = (shown.left() - area.left()) as usize;
        for y in shown.top()..shown.bottom() {
            let row = coverage.get((y - area.top()) as usize * stride..);
            let row = row.unwrap_or_default();
            let levels = (skipped..skipped + shown.width() as usize)
                .map(|x| row.get(x / 2).map_or(0, |pair| pair >> ((!x & 1) * 4) & 15));
            let pixels = (shown.left()..).map(|x| Rect::new(x, y, 1, 1));
            match self.surface.blending() {
                Blending::Rgb565(mut sheet) => {
                    blend_rgb565(sheet.words_from(Point::new(shown.left(), y)), levels, color);
                }
                Blending::Other(Some(other)) => {
                    for (pixel, level) in pixels.zip(levels).filter(|(_, level)| *level > 0) {
                        other.mix(&pixel, color, Opacity::from_nibble(level));
                    }
                }
                Blending::Other(None) => {
                    for (pixel, _) in pixels.zip(levels).filter(|(_, level)| *level >= 8) {
                        self.surface.fill(&pixel, color);
                    }
                }
            }
        }
    }
}
