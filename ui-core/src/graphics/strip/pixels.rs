use core::marker::PhantomData;

use embedded_graphics::pixelcolor::raw::RawData;
use embedded_graphics::pixelcolor::{PixelColor, Rgb888};

use super::{Blending, Format, Formatted, Mix, Raster, Sheet, Surface, dither};
use crate::base::{Opacity, Rect, Rgb};

/// One value of an embedded-graphics colour type a pixel.
#[derive(Clone, Copy, Debug)]
pub struct Pixels<C>(PhantomData<C>);

impl<C: PixelColor + From<Rgb888> + Into<Rgb888>> Format for Pixels<C> {
    type Word = C;
    type Color = C;
}

impl<C: PixelColor + From<Rgb888> + Into<Rgb888>> Raster<C, C> for Pixels<C> {
    fn fill(sheet: &mut Sheet<'_, C>, area: Rect, color: Rgb) {
        let color = C::from(color.to_888());
        for y in area.top()..area.bottom() {
            sheet.row(area.x(), y).unwrap_or_default().fill(color);
        }
    }

    fn color(words: &[C], index: usize, _: usize) -> Option<C> {
        words.get(index).copied()
    }

    fn blending<'a>(surface: &'a mut Formatted<'_, Self>) -> Blending<'a> {
        Blending::Other(surface)
    }
}

impl<C: PixelColor + From<Rgb888> + Into<Rgb888>> Mix for Formatted<'_, Pixels<C>> {
    fn mix(&mut self, area: Rect, color: Rgb, opacity: Opacity) {
        if opacity == Opacity::OPAQUE || !self.can_blend() {
            if opacity >= Opacity::HALF {
                self.fill(area, color);
            }
            return;
        }
        for y in area.top()..area.bottom() {
            for pixel in self.0.row(area.x(), y).unwrap_or_default() {
                let under = Rgb::from_888((*pixel).into());
                *pixel = under.mix(color, opacity).to_888().into();
            }
        }
    }

    fn can_blend(&self) -> bool {
        C::Raw::BITS_PER_PIXEL >= 4
    }

    fn shade(&mut self, area: Rect, color: Rgb, opacity: Opacity) {
        if self.can_blend() {
            return self.mix(area, color, opacity);
        }
        dither(area, opacity, |cell, rows, skipped| {
            self.stencil(cell, rows, skipped, color)
        });
    }
}
