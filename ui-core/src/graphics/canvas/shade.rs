//! Painting that lets what is underneath show through.

use embedded_graphics::geometry::Point;

use super::Canvas;
use crate::base::{Color, Opacity, Rect, Span};
use crate::graphics::strip::Blending;
use crate::strip::{blend_rgb565, shade_rgb565};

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

    /// [`shade_edge`](Self::shade_edge) for a row of pixels inside the clip, each with its own level.
    #[inline(never)]
    pub(crate) fn shade_row(&mut self, at: Point, levels: &[u8], color: Color) {
        let Some(color) = self.theme.rgb(color) else {
            return;
        };
        if let Blending::Rgb565(mut sheet) = self.surface.blending() {
            return shade_rgb565(sheet.words_from(at), levels, color);
        }
        let (mut start, y) = (at.x, Span::new(at.y, at.y + 1));
        let (count, mut levels) = (levels.len(), levels.iter());
        while let Some(&level) = levels.next() {
            let end = at.x + (count - levels.len()) as i32;
            if levels.as_slice().first() != Some(&level) {
                let x = Span::new(core::mem::replace(&mut start, end), end);
                self.surface.mix(&Rect { x, y }, color, Opacity::new(level));
            }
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
        let (skipped, width) = (
            (shown.left() - area.left()) as usize,
            shown.width() as usize,
        );
        let row = |y: i32| (coverage.get((y - area.top()) as usize * stride..)).unwrap_or_default();
        if let Blending::Rgb565(mut sheet) = self.surface.blending() {
            for y in shown.top()..shown.bottom() {
                blend_rgb565(sheet.row(&shown, y), row(y), skipped, color);
            }
            return;
        }
        for y in shown.top()..shown.bottom() {
            for (x, column) in (shown.left()..).zip(skipped..skipped + width) {
                let pair = row(y).get(column / 2).copied().unwrap_or(0);
                let level = Opacity::from_nibble(pair >> ((!column & 1) * 4));
                let pixel = Rect {
                    x: Span::new(x, x + 1),
                    y: Span::new(y, y + 1),
                };
                match self.surface.blending() {
                    Blending::Other(Some(other)) if level > Opacity::CLEAR => {
                        other.mix(&pixel, color, level)
                    }
                    Blending::Other(None) if level >= Opacity::HALF => {
                        self.surface.fill(&pixel, color)
                    }
                    _ => {}
                }
            }
        }
    }
}
