//! Painting rows of pixels that each have their own colour.

use embedded_graphics::pixelcolor::{IntoStorage, Rgb888};

use super::Canvas;
use crate::base::{Opacity, Rect, Rgb, Span};
use crate::graphics::strip::{Blending, Tint};

/// A pixel as a picture stores it.
pub(crate) trait Texel: Copy + PartialEq {
    fn rgb565(self) -> u16;

    fn rgb(self) -> Rgb {
        Rgb::from_565(self.rgb565())
    }

    fn opacity(self) -> Opacity;
}

impl Texel for [u8; 2] {
    fn rgb565(self) -> u16 {
        u16::from_be_bytes(self)
    }

    fn opacity(self) -> Opacity {
        Opacity::OPAQUE
    }
}

impl Texel for [u8; 3] {
    fn rgb565(self) -> u16 {
        u16::from_be_bytes([self[0], self[1]])
    }

    fn opacity(self) -> Opacity {
        Opacity::new(self[2])
    }
}

/// `0xAARRGGBB`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Argb(u32);

impl Argb {
    pub fn of(palette: &[u32], index: u8) -> Self {
        Self(palette.get(usize::from(index)).copied().unwrap_or(0))
    }

    /// From a colour whose channels have been multiplied by its opacity.
    pub fn unmultiplied(word: u32) -> Self {
        let [alpha, channels @ ..] = word.to_be_bytes();
        let factor = (255_u32 << 16).checked_div(alpha.into()).unwrap_or(0);
        let [red, green, blue] = channels.map(|it| ((u32::from(it) * factor) >> 16).min(255) as u8);
        Self(u32::from_be_bytes([alpha, red, green, blue]))
    }

    pub fn opaque(color: Rgb888) -> Self {
        Self(0xFF00_0000 | color.into_storage())
    }
}

impl Texel for Argb {
    fn rgb565(self) -> u16 {
        self.rgb().to_565()
    }

    fn rgb(self) -> Rgb {
        Rgb::hex(self.0)
    }

    fn opacity(self) -> Opacity {
        Opacity::new((self.0 >> 24) as u8)
    }
}

impl Canvas<'_> {
    /// Paints the columns `x` of row `y`, which are inside the clip and not empty, alike.
    pub(crate) fn paint_run(&mut self, x: Span, y: i32, texel: impl Texel) {
        let y = Span::new(y, y + 1);
        self.cover(Rect::from_spans(x, y), texel.rgb().into(), texel.opacity());
    }

    /// The same with a texel for each column, for as long as they last. It takes no more than that.
    pub(crate) fn paint_row<T: Texel>(
        &mut self,
        x: Span,
        y: i32,
        mut texels: impl Iterator<Item = T>,
    ) {
        if let Blending::Rgb565(mut sheet) = self.surface.blending() {
            for pixel in sheet.row(x, y).unwrap_or_default() {
                let Some(texel) = texels.next() else { return };
                match texel.opacity() {
                    Opacity::OPAQUE => *pixel = texel.rgb565().to_be(),
                    Opacity::CLEAR => {}
                    opacity => {
                        *pixel = Tint::new(texel.rgb565()).over(*pixel, opacity.thirty_seconds())
                    }
                }
            }
            return;
        }
        // Any other surface costs a call, so neighbours that are alike share one.
        let (mut start, mut current) = (x.start, texels.next());
        for end in x.start + 1..x.end + 1 {
            let Some(texel) = current else { return };
            current = if end < x.end { texels.next() } else { None };
            if current != Some(texel) {
                self.paint_run(Span::new(start, end), y, texel);
                start = end;
            }
        }
    }
}
