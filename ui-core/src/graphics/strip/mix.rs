//! Mixing a colour into what a strip already holds.

use super::{Format, Formatted, Sheet, Surface};
use crate::base::{Opacity, Rect, Rgb, Span};

/// How a surface blends. RGB565 hands out its pixels, which is the fastest way.
#[allow(missing_debug_implementations, reason = "it cannot be named outside")]
pub enum Blending<'a> {
    Rgb565(Sheet<'a, u16>),
    Other(&'a mut dyn Mix),
}

impl Blending<'_> {
    pub(crate) fn can_blend(&self) -> bool {
        match self {
            Self::Rgb565(_) => true,
            Self::Other(other) => other.can_blend(),
        }
    }
}

/// Blending on any other surface. Every area is inside the surface, and is not empty.
pub trait Mix {
    /// Blends, or with too few levels for that, paints what is at least half opaque.
    fn mix(&mut self, area: Rect, color: Rgb, opacity: Opacity);

    fn can_blend(&self) -> bool {
        true
    }

    /// Blends, or with too few levels for that, dithers.
    fn shade(&mut self, area: Rect, color: Rgb, opacity: Opacity) {
        self.mix(area, color, opacity);
    }
}

/// A format with no levels between its colours.
pub(super) trait Unblended: Format {}

impl<F: Unblended> Mix for Formatted<'_, F> {
    fn mix(&mut self, area: Rect, color: Rgb, opacity: Opacity) {
        if opacity >= Opacity::HALF {
            self.fill(area, color);
        }
    }

    fn can_blend(&self) -> bool {
        false
    }

    fn shade(&mut self, area: Rect, color: Rgb, opacity: Opacity) {
        dither(area, opacity, |cell, rows, skipped| {
            self.stencil(cell, rows, skipped, color)
        });
    }
}

/// Covers a share of the pixels of `area` with stencils, in a pattern that is fixed to the screen.
pub(crate) fn dither(area: Rect, opacity: Opacity, mut stencil: impl FnMut(Rect, &[u8], u32)) {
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
            stencil(Rect::from_spans(x, y), rows, x.start as u32 & 7);
            x = cell(x.end, area.right());
        }
        y = cell(y.end, area.bottom());
    }
}

/// The place of a pixel, from 0 to 15, in a 4x4 Bayer matrix.
pub(crate) fn dither_rank(x: i32, y: i32) -> u32 {
    let rows: u32 = if y & 2 == 0 { 0x6E4C_A280 } else { 0x5D7F_91B3 };
    rows >> ((y & 1) * 16 + (x & 3) * 4) & 15
}
