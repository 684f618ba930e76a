use embedded_graphics::pixelcolor::Rgb888;

use super::{Blending, Format, Formatted, Mix, Raster, Sheet};
use crate::base::{Opacity, Rect, Rgb};

/// A byte each of red, green and blue. A panel of 18 bits, such as the ILI9488, takes the top 6 of each.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Rgb888Bytes {}

impl Format for Rgb888Bytes {
    type Word = [u8; 3];
    type Color = Rgb888;
}

impl Raster<[u8; 3], Rgb888> for Rgb888Bytes {
    fn fill(sheet: &mut Sheet<'_, [u8; 3]>, area: Rect, color: Rgb) {
        for y in area.top()..area.bottom() {
            sheet
                .row(area.x(), y)
                .unwrap_or_default()
                .fill(color.channels());
        }
    }

    fn color(pixels: &[[u8; 3]], index: usize, _: usize) -> Option<Rgb888> {
        let &[red, green, blue] = pixels.get(index)?;
        Some(Rgb888::new(red, green, blue))
    }

    fn blending<'a>(surface: &'a mut Formatted<'_, Self>) -> Blending<'a> {
        Blending::Other(surface)
    }
}

impl Mix for Formatted<'_, Rgb888Bytes> {
    fn mix(&mut self, area: Rect, color: Rgb, opacity: Opacity) {
        for y in area.top()..area.bottom() {
            for pixel in self.0.row(area.x(), y).unwrap_or_default() {
                let [red, green, blue] = *pixel;
                let under = Rgb::from_888(Rgb888::new(red, green, blue));
                *pixel = under.mix(color, opacity).channels();
            }
        }
    }
}
