use embedded_graphics::geometry::{OriginDimensions, Point};
use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::MonoFont;
use embedded_graphics::pixelcolor::BinaryColor;

use super::Font;
use crate::widget::Canvas;
use crate::{Color, Rect};

fn narrow(length: u32) -> u8 {
    length.try_into().unwrap_or(u8::MAX)
}

impl Font for MonoFont<'_> {
    fn height(&self) -> u8 {
        narrow(self.character_size.height)
    }

    fn advance(&self, _: char) -> u8 {
        narrow(self.character_size.width).saturating_add(narrow(self.character_spacing))
    }

    fn paint(&self, character: char, at: Point, color: Color, canvas: &mut Canvas<'_>) {
        let (width, height) = (narrow(self.character_size.width), self.height());
        let per_row = self.image.size().width.checked_div(width.into());
        let Some(per_row) = per_row.and_then(core::num::NonZeroU32::new) else {
            return;
        };
        let index = self.glyph_mapping.index(character) as u32;
        let sheet_x = (index % per_row).wrapping_mul(width.into()) as i32;
        let sheet_y = (index / per_row).wrapping_mul(height.into()) as i32;
        let shown = Rect::new(at.x, at.y, width.into(), height.into()).intersection(canvas.clip());
        for y in shown.top()..shown.bottom() {
            for x in shown.left()..shown.right() {
                let source = Point::new(
                    sheet_x.wrapping_add(x - at.x),
                    sheet_y.wrapping_add(y - at.y),
                );
                if self.image.pixel(source) == Some(BinaryColor::On) {
                    canvas.fill(Rect::new(x, y, 1, 1), color);
                }
            }
        }
    }
}
