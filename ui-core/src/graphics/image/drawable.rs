//! Images of embedded-graphics.

use core::convert::Infallible;
use core::marker::PhantomData;

use embedded_graphics::image::ImageDrawable;
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::Source;
use crate::base::{Color, Point, Rect, Size, signed};
use crate::graphics::{Argb, Canvas};

/// `ImageDrawable` as a trait object.
pub(super) trait Drawable: Sync {
    fn size(&self) -> Size;

    fn paint(&self, at: Point, canvas: &mut Canvas<'_>);
}

impl<T: ImageDrawable<Color: Into<Rgb888>> + Sync> Drawable for T {
    fn size(&self) -> Size {
        OriginDimensions::size(self)
    }

    fn paint(&self, at: Point, canvas: &mut Canvas<'_>) {
        canvas.drawable(at, self);
    }
}

pub(super) fn paint(source: &Source, area: &Rect, _: Color, canvas: &mut Canvas<'_>) {
    if let Source::Drawable(image) = source {
        image.paint(area.top_left(), canvas);
    }
}

impl Canvas<'_> {
    /// Paints an embedded-graphics image whose top left corner is `at`. It is asked only for the
    /// part inside the [`clip`](Self::clip).
    pub fn drawable(&mut self, at: Point, image: &impl ImageDrawable<Color: Into<Rgb888>>) {
        if let Some((_, canvas)) = self.clipped_to_picture(at, image.size()) {
            let part = Rectangle::new(canvas.clip().top_left() - at, canvas.clip().size());
            let Ok(()) = image.draw_sub_image(&mut Window(canvas, PhantomData), &part);
        }
    }
}

/// The clip of a canvas, as a target whose origin is its top left corner.
struct Window<'a, C>(Canvas<'a>, PhantomData<C>);

impl<C> Window<'_, C> {
    fn on_screen(&self, at: Point) -> Point {
        let Point { x, y } = self.0.clip().top_left();
        Point::new(at.x.saturating_add(x), at.y.saturating_add(y))
    }
}

impl<C> OriginDimensions for Window<'_, C> {
    fn size(&self) -> Size {
        self.0.clip().size()
    }
}

impl<C: PixelColor + Into<Rgb888>> DrawTarget for Window<'_, C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            let Point { x, y } = self.on_screen(at);
            self.0.fill(Rect::new(x, y, 1, 1), color.into().into());
        }
        Ok(())
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = C>,
    {
        let (at, Size { width, height }) = (self.on_screen(area.top_left), area.size);
        let shown = Rect::new(at.x, at.y, signed(width), signed(height));
        let shown = shown.intersection(self.0.clip());
        if shown.is_empty() {
            return Ok(());
        }
        let (mut colors, width) = (colors.into_iter(), width as usize);
        let above = (shown.top().abs_diff(at.y) as usize).saturating_mul(width);
        let mut skipped = above.saturating_add(shown.left().abs_diff(at.x) as usize);
        for y in shown.top()..shown.bottom() {
            if skipped > 0 {
                colors.nth(skipped - 1);
            }
            let row = colors.by_ref().map(|color| Argb::opaque(color.into()));
            self.0.paint_row(shown.x(), y, row);
            skipped = width.saturating_sub(shown.width() as usize);
        }
        Ok(())
    }
}
