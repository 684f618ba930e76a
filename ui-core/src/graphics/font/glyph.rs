use embedded_graphics::geometry::Point;

mod run;

use super::{Chainable, Font, Ink, Line};
use crate::base::{Color, Rect};
use crate::graphics::Canvas;
use run::{Run, paint_sharp, paint_smooth};

/// A proportional font, sharp or anti-aliased. `ui-build` makes one from a TTF, OTF or BDF file.
#[derive(Clone, Copy, Debug)]
pub struct GlyphFont {
    height: u8,
    baseline: u8,
    glyphs: &'static [Glyph],
    bitmaps: &'static [u8],
    // A pointer and not a flag, so that only the depth in use is linked.
    paint: fn(&mut Run<'_>, Color, &mut Canvas<'_>),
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
            paint: paint_smooth,
        }
    }

    /// Sets the [baseline](Chainable::baseline), which is otherwise the bottom of the line.
    #[must_use]
    pub const fn with_baseline(mut self, rows: u8) -> Self {
        self.baseline = rows;
        self
    }

    fn find(&self, character: char) -> Option<&Glyph> {
        // Most fonts begin with the mark and all of ASCII, which is where the search starts.
        let (mut low, mut high, mut index) = (
            0,
            self.glyphs.len(),
            (character as usize).wrapping_sub(0x1F),
        );
        loop {
            match self.glyphs.get(index) {
                Some(glyph) if glyph.character == character => return Some(glyph),
                Some(glyph) if glyph.character < character => low = index + 1,
                _ => high = high.min(index),
            }
            if low >= high {
                return None;
            }
            index = (low + high) / 2;
        }
    }

    fn glyph(&self, character: char) -> Option<&Glyph> {
        self.find(character).or(self.glyphs.first())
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
        let is_near = at.x.max(at.y) <= i16::MAX.into();
        let cell = |glyph: &Glyph| Rect::new(at.x, at.y, glyph.advance.into(), self.height.into());
        let first = self
            .glyph(character)
            .filter(|glyph| is_near && canvas.needs(cell(glyph)));
        (self.paint)(
            &mut Run {
                font: self,
                first,
                text: &[],
                at,
                clip: canvas.clip(),
            },
            color,
            canvas,
        );
    }

    fn take_run(&self, line: &mut Line<'_>, ink: Option<&mut Ink<'_, '_>>) {
        let run = &mut Run {
            font: self,
            first: None,
            text: line.text,
            at: Point::new(line.x, 0),
            clip: Rect::EMPTY,
        };
        match ink {
            Some(ink) if !ink.canvas.is_recording => {
                (run.at.y, run.clip) = (ink.top, ink.canvas.clip());
                (self.paint)(run, ink.color, ink.canvas);
            }
            _ => {
                if ink.is_none() {
                    run.skip_ascii();
                }
                let rows = run.measure();
                if let Some(Ink { canvas, top, .. }) = ink {
                    canvas.needs(Rect::with_edges(
                        line.x,
                        *top + rows.start,
                        run.at.x,
                        *top + rows.end,
                    ));
                }
            }
        }
        line.skip_to(run.text.len(), run.at.x);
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
