//! One character, and the room around it.

use super::bitmap::Bitmap;

/// A character whose ink lies between the pen and its advance.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub character: char,
    pub advance: i32,
    pub ink: Bitmap,
}

impl Glyph {
    pub fn new(character: char, advance: i32, mut ink: Bitmap) -> Self {
        ink.left = ink.left.max(0);
        Self {
            character,
            advance: advance.max(ink.left + ink.width()),
            ink,
        }
    }

    /// Leaves `gap` columns after the ink and none before. A blank keeps half of its width.
    pub fn tighten(&mut self, gap: u8) {
        self.ink.left = 0;
        self.advance = match self.ink.width() {
            0 => (self.advance + 1) / 2,
            width => width + i32::from(gap),
        };
    }
}

/// Centres each digit in a cell as wide as the widest.
pub fn even_out_digits(glyphs: &mut [Glyph]) {
    let digits = glyphs.iter_mut().filter(|it| it.character.is_ascii_digit());
    let digits: Vec<_> = digits.collect();
    let widest = digits.iter().map(|digit| digit.advance).max().unwrap_or(0);
    for digit in digits {
        digit.ink.left += (widest - digit.advance) / 2;
        digit.advance = widest;
    }
}
