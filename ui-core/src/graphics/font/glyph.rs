use embedded_graphics::geometry::Point;

use super::{Chainable, Font};
use crate::base::{Color, Rect};
use crate::graphics::Canvas;

/// A proportional font, sharp or anti-aliased. `ui-build` makes one from a TTF, OTF or BDF file.
#[derive(Clone, Copy, Debug)]
pub struct GlyphFont {
    height: u8,
    baseline: u8,
    glyphs: &'static [Glyph],
    bitmaps: &'static [u8],
    // A pointer and not a flag, so that only the depth in use is linked.
    paint: fn(&mut Canvas<'_>, Rect, &[u8], Color),
}

/// One character of a [`GlyphFont`].
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    character: char,
    offset: [u8; 3],
    advance: u8,
    ink: [u8; 4],
}

impl Glyph {
    /// A glyph whose bitmap starts `offset` bytes into the font's, and covers `[x, y, width, height]`
    /// of a cell that is `advance` wide.
    pub const fn new(character: char, advance: u8, ink: [u8; 4], offset: u32) -> Self {
        let [low, middle, high, _] = offset.to_le_bytes();
        Self {
            character,
            offset: [low, middle, high],
            advance,
            ink,
        }
    }
}

impl GlyphFont {
    /// A font of one bit a pixel. A bitmap is a run of [stencils](Canvas::stencil), each 8 columns
    /// wide, from left to right.
    ///
    /// `glyphs` are sorted by character. The first is also the mark for one that the font lacks.
    pub const fn sharp(height: u8, glyphs: &'static [Glyph], bitmaps: &'static [u8]) -> Self {
        Self {
            height,
            baseline: height,
            glyphs,
            bitmaps,
            paint: paint_sharp,
        }
    }

    /// An anti-aliased font. A bitmap is what [`Canvas::blend`] takes. `glyphs` are as for
    /// [`sharp`](Self::sharp).
    pub const fn smooth(height: u8, glyphs: &'static [Glyph], bitmaps: &'static [u8]) -> Self {
        Self {
            height,
            baseline: height,
            glyphs,
            bitmaps,
            paint: |canvas, ink, coverage, color| canvas.blend(ink, coverage, color),
        }
    }

    /// Sets the [baseline](Chainable::baseline), which is otherwise the bottom of the line.
    #[must_use]
    pub const fn with_baseline(mut self, rows: u8) -> Self {
        self.baseline = rows;
        self
    }

    fn find(&self, character: char) -> Option<&Glyph> {
        // Most fonts begin with the mark and all of ASCII, which then needs no search.
        let in_ascii = self.glyphs.get((character as usize).wrapping_sub(0x1F));
        let in_ascii = in_ascii.filter(|glyph| glyph.character == character);
        in_ascii.or_else(|| {
            let found = self
                .glyphs
                .binary_search_by_key(&character, |glyph| glyph.character);
            self.glyphs.get(found.ok()?)
        })
    }

    fn glyph(&self, character: char) -> Option<&Glyph> {
        self.find(character).or(self.glyphs.first())
    }
}

fn paint_sharp(canvas: &mut Canvas<'_>, ink: Rect, mut bitmap: &[u8], color: Color) {
    let mut x = ink.left();
    while x < ink.right()
        && let Some((rows, rest)) = bitmap.split_at_checked(ink.height() as usize)
    {
        let width = (ink.right() - x).min(8) as u8;
        canvas.stencil(Point::new(x, ink.top()), width, rows, color);
        bitmap = rest;
        x += 8;
    }
}

impl Font for GlyphFont {
    fn height(&self) -> u8 {
        self.height
    }

    fn advance(&self, character: char) -> u8 {
        self.glyph(character).map_or(0, |glyph| glyph.advance)
    }

    fn paint(&self, character: char, at: Point, color: Color, canvas: &mut Canvas<'_>) {
        let Some(glyph) = self.glyph(character) else {
            return;
        };
        let [low, middle, high] = glyph.offset;
        let offset = u32::from_le_bytes([low, middle, high, 0]) as usize;
        let bitmap = self.bitmaps.get(offset..).unwrap_or_default();
        let [x, y, width, height] = glyph.ink.map(i32::from);
        let ink = Rect::new(
            at.x.saturating_add(x),
            at.y.saturating_add(y),
            width,
            height,
        );
        let cell = Rect::new(at.x, at.y, glyph.advance.into(), self.height.into());
        (self.paint)(&mut canvas.clipped_to(cell), ink, bitmap, color);
    }

    #[cfg(feature = "inspect")]
    fn lacks(&self, character: char) -> bool {
        !self.has(character)
    }
}

impl Chainable for GlyphFont {
    fn has(&self, character: char) -> bool {
        self.find(character).is_some()
    }

    fn baseline(&self) -> u8 {
        self.baseline
    }
}
