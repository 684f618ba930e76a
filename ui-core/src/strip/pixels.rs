use core::marker::PhantomData;

use embedded_graphics::geometry::Point;
use embedded_graphics::pixelcolor::{PixelColor, Rgb888};

use super::{Format, Raster, Sheet};
use crate::Rect;
use crate::color::Rgb;

/// One value of an embedded-graphics colour type a pixel.
#[derive(Clone, Copy, Debug)]
pub struct Pixels<C>(PhantomData<C>);

impl<C: PixelColor + From<Rgb888>> Format for Pixels<C> {
    type Word = C;
    type Color = C;
}

impl<C: PixelColor + From<Rgb888>> Raster<C, C> for Pixels<C> {
    fn fill(sheet: &mut Sheet<'_, C>, area: &Rect, color: Rgb) {
        let color = C::from(color.to_888());
        for y in area.top()..area.bottom() {
            let row = sheet.words_from(Point::new(area.left(), y));
            if let Some(pixels) = row.get_mut(..area.width() as usize) {
                pixels.fill(color);
            }
        }
    }

    fn color(word: C, _: usize) -> C {
        word
    }
}
