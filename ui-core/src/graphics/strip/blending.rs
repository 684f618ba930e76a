//! Mixing a colour into what a strip already holds.

use super::{Sheet, Surface, rgb565};
use crate::base::{Opacity, Rect, Rgb, Span};

/// How a surface blends. It hands out its pixels in place of doing the work, so that the code is
/// linked only where something blends.
#[allow(missing_debug_implementations, reason = "it cannot be named outside")]
pub enum Blending<'a> {
    Rgb565(Sheet<'a, u16>),
    /// `None` where there are too few levels to blend.
    Other(Option<&'a mut dyn Mix>),
}

/// Blends the slow way.
pub trait Mix {
    /// As for a fill, `area` is inside the surface and is not empty.
    fn mix(&mut self, area: &Rect, color: Rgb, opacity: Opacity);
}

impl dyn Surface + '_ {
    pub fn can_blend(&mut self) -> bool {
        !matches!(self.blending(), Blending::Other(None))
    }

    /// Blends, or where it cannot, paints what is at least half opaque.
    pub fn mix(&mut self, area: &Rect, color: Rgb, opacity: Opacity) {
        match opacity {
            Opacity::CLEAR => {}
            Opacity::OPAQUE => self.fill(area, color),
            _ => match self.blending() {
                Blending::Rgb565(mut sheet) => rgb565::mix(&mut sheet, area, color, opacity),
                Blending::Other(Some(other)) => other.mix(area, color, opacity),
                Blending::Other(None) if opacity >= Opacity::HALF => self.fill(area, color),
                Blending::Other(None) => {}
            },
        }
    }

    /// Blends, or where it cannot, dithers.
    pub fn shade(&mut self, area: &Rect, color: Rgb, opacity: Opacity) {
        match self.can_blend() {
            true => self.mix(area, color, opacity),
            false => self.dither(area, color, opacity),
        }
    }

    /// Paints a share of the pixels, in a pattern that is fixed to the coordinates.
    pub fn dither(&mut self, area: &Rect, color: Rgb, opacity: Opacity) {
        let sixteenths = (opacity.weight() + 8) >> 4;
        let tile: [u8; 8] = core::array::from_fn(|y| {
            let bit = |x| u8::from(dither_rank(x, y as i32) < sixteenths);
            (0..4).fold(0, |bits, x| bits << 1 | bit(x)) * 0x11
        });
        let cell = |start: i32, end: i32| Span::new(start, ((start | 7) + 1).min(end));
        let mut y = cell(area.top(), area.bottom());
        while y.len() > 0 {
            let rows = tile.get(y.start as usize & 7..).unwrap_or_default();
            let mut x = cell(area.left(), area.right());
            while x.len() > 0 {
                self.stencil(&Rect { x, y }, rows, x.start as u32 & 7, color);
                x = cell(x.end, area.right());
            }
            y = cell(y.end, area.bottom());
        }
    }
}

/// The place of a pixel, from 0 to 15, in a 4x4 Bayer matrix.
pub(crate) fn dither_rank(x: i32, y: i32) -> u32 {
    let rows: u32 = if y & 2 == 0 { 0x6E4C_A280 } else { 0x5D7F_91B3 };
    rows >> ((y & 1) * 16 + (x & 3) * 4) & 15
}
