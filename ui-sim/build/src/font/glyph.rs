//! One glyph, and the room around it.

use super::bitmap::Bitmap;

#[derive(Clone, Debug, Default)]
pub struct Glyph {
    pub advance: i32,
    /// It may reach beyond the pen and the advance.
    pub ink: Bitmap,
}

impl Glyph {
    pub fn overhangs(&self) -> bool {
        self.ink.width() > 0
            && (self.ink.left < 0 || self.ink.left + self.ink.width() > self.advance)
    }

    /// Widens its cell to hold its ink.
    pub fn confine(&mut self) {
        self.ink.left = self.ink.left.max(0);
        self.advance = self.advance.max(self.ink.left + self.ink.width());
    }

    /// Leaves `gap` columns after the ink and none before. A blank keeps half of its width, and a mark
    /// stays where it is.
    pub fn tighten(&mut self, gap: u8) {
        if self.advance > 0 {
            self.ink.left = 0;
            self.advance = match self.ink.width() {
                0 => (self.advance + 1) / 2,
                width => width + i32::from(gap),
            };
        }
    }

    /// Centres it in a cell of `width`.
    pub fn widen(&mut self, width: i32) {
        self.ink.left += (width - self.advance) / 2;
        self.advance = width;
    }
}
