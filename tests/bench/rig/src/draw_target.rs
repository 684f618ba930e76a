//! The sink as the `DrawTarget` of an unbuffered RGB565 driver.

use core::convert::Infallible;

use embedded_graphics_core::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};

use crate::Sink;

impl Sink {
    /// Opens a window on `area` and returns its number of pixels, unless it has none.
    fn open(&mut self, area: &Rectangle) -> Option<u32> {
        let Rectangle { top_left, size } = *area;
        let count = size.width * size.height;
        (count > 0).then(|| {
            self.window(
                top_left.x as u32,
                top_left.y as u32,
                size.width,
                size.height,
            );
            count
        })
    }
}

impl OriginDimensions for Sink {
    fn size(&self) -> Size {
        self.panel.size().into()
    }
}

impl DrawTarget for Sink {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        for Pixel(point, color) in pixels {
            self.window(point.x as u32, point.y as u32, 1, 1);
            self.fill(color.into_storage(), 1);
        }
        Ok(())
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Rgb565>,
    {
        if let Some(count) = self.open(area) {
            self.drain(colors.into_iter().map(Rgb565::into_storage), count);
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Rgb565) -> Result<(), Infallible> {
        if let Some(count) = self.open(area) {
            self.fill(color.into_storage(), count);
        }
        Ok(())
    }
}
