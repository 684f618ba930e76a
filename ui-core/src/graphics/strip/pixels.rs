use core::marker::PhantomData;

use embedded_graphics::pixelcolor::raw::RawData;
use embedded_graphics::pixelcolor::{PixelColor, Rgb888};

use super::{Blending, Format, Mix, Raster, Sheet};
use crate::base::{Opacity, Rect, Rgb};

/// One value of an embedded-graphics colour type a pixel.
#[derive(Clone, Copy, Debug)]
pub struct Pixels<C>(PhantomData<C>);

impl<C: PixelColor + From<Rgb888> + Into<Rgb888>> Format for Pixels<C> {
    type Word = C;
    type Color = C;
}

impl<C: PixelColor + From<Rgb888> + Into<Rgb888>> Raster<C, C> for Pixels<C> {
    fn fill(sheet: &mut Sheet<'_, C>, area: &Rect, color: Rgb) {
        let color = C::from(color.to_888());
        for y in area.top()..area.bottom() {
            sheet.row(area, y).fill(color);
        }
    }

    fn color(word: C, _: usize) -> C {
        word
    }

    fn blending<'a>(sheet: &'a mut Sheet<'_, C>) -> Blending<'a> {
        Blending::Other((C::Raw::BITS_PER_PIXEL >= 4).then_some(sheet))
    }
}

impl<C: PixelColor + From<Rgb888> + Into<Rgb888>> Mix for Sheet<'_, C> {
    fn mix(&mut self, area: &Rect, color: Rgb, opacity: Opacity) {
        for y in area.top()..area.bottom() {
            for pixel in self.row(area, y) {
                let under = Rgb::from_888((*pixel).into());
                *pixel = under.mix(color, opacity).to_888().into();
            }
        }
    }
}
