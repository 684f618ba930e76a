use core::num::NonZeroU32;

use embedded_graphics::geometry::{OriginDimensions, Point};
use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::MonoFont;
use embedded_graphics::pixelcolor::BinaryColor;

use super::{Chainable, Font, mark};
use crate::base::{Color, Rect};
use crate::graphics::Canvas;

fn narrow(length: u32) -> u8 {
    length.try_into().unwrap_or(u8::MAX)
}

/// One glyph on a font's sheet.
struct Cell<'a> {
    font: &'a MonoFont<'a>,
    corner: Point,
    width: i32,
    height: i32,
}

impl<'a> Cell<'a> {
    /// `None` if the index is beyond the sheet.
    fn new(font: &'a MonoFont<'a>, index: usize) -> Option<Self> {
        let (width, height) = (narrow(font.character_size.width), font.height());
        let sheet = font.image.size();
        let per_row = NonZeroU32::new(sheet.width.checked_div(width.into())?)?;
        let index = u32::try_from(index).ok()?;
        let x = (index % per_row).wrapping_mul(width.into());
        let y = (index / per_row).saturating_mul(height.into());
        (y < sheet.height).then_some(Self {
            font,
            corner: Point::new(x as i32, y as i32),
            width: width.into(),
            height: height.into(),
        })
    }

    fn is_lit(&self, x: i32, y: i32) -> bool {
        let on_sheet = Point::new(self.corner.x.wrapping_add(x), self.corner.y.wrapping_add(y));
        self.font.image.pixel(on_sheet) == Some(BinaryColor::On)
    }

    fn is_blank(&self) -> bool {
        // Column by column from the middle, where nearly every glyph has ink.
        let mut columns = (self.width / 2..self.width).chain(0..self.width / 2);
        !columns.any(|x| (0..self.height).any(|y| self.is_lit(x, y)))
    }

    /// Returns whether any of its ink was in the canvas.
    fn paint(&self, at: Point, color: Color, canvas: &mut Canvas<'_>) -> bool {
        let shown = Rect::new(at.x, at.y, self.width, self.height).intersection(canvas.clip());
        let mut has_ink = false;
        for y in shown.top()..shown.bottom() {
            for x in shown.left()..shown.right() {
                if self.is_lit(x.wrapping_sub(at.x), y.wrapping_sub(at.y)) {
                    canvas.fill(Rect::new(x, y, 1, 1), color);
                    has_ink = true;
                }
            }
        }
        has_ink
    }
}

/// Its mark is the glyph that its mapping substitutes, usually `?`, or a box if that is blank.
impl Font for MonoFont<'_> {
    fn height(&self) -> u8 {
        narrow(self.character_size.height)
    }

    fn advance(&self, _: char) -> u8 {
        narrow(self.character_size.width).saturating_add(narrow(self.character_spacing))
    }

    fn paint(&self, character: char, at: Point, color: Color, canvas: &mut Canvas<'_>) {
        canvas.note_painted(self, character);
        let cell = Cell::new(self, self.glyph_mapping.index(character));
        let is_blank = cell.is_none_or(|cell| {
            !cell.paint(at, color, canvas) && character != ' ' && cell.is_blank()
        });
        if is_blank && !self.has(character) {
            mark::paint(self, narrow(self.character_size.width), at, color, canvas);
        }
    }

    #[cfg(feature = "inspect")]
    fn lacks(&self, character: char) -> bool {
        !self.has(character)
    }
}

impl Chainable for MonoFont<'_> {
    /// A mapping does not say what it lacks, so this compares with what it gives for `char::MAX`.
    fn has(&self, character: char) -> bool {
        let index_of = |character| self.glyph_mapping.index(character);
        let index = index_of(character);
        let Some(cell) = Cell::new(self, index) else {
            return false;
        };
        // The substitute is also some character's own glyph: the space's if it is blank, or else
        // that of the character before the next glyph's.
        let is_owner = || {
            if cell.is_blank() {
                return character == ' ';
            }
            let next = char::from_u32(u32::from(character) + 1);
            next.is_some_and(|next| index_of(next) == index.wrapping_add(1))
        };
        index != index_of(char::MAX) || is_owner()
    }

    fn baseline(&self) -> u8 {
        // embedded-graphics names the last row of the capitals.
        narrow(self.baseline).saturating_add(1).min(self.height())
    }
}
