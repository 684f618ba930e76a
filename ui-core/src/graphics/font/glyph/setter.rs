//! Finding and placing the glyphs of a text, for as long as the font has them.

use super::GlyphFont;
use super::joining::Word;
use super::packing::Glyph;
use crate::base::{Rect, Span};
use crate::graphics::Canvas;
use crate::graphics::font::{Run, utf8};

pub(super) struct Setter<'a, 't> {
    pub font: &'a GlyphFont,
    pub run: &'a mut Run<'t>,
    /// A glyph that comes before the text.
    pub first: Option<Placed>,
    /// The first row of the cells.
    pub top: i32,
    pub word: Word,
}

#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub glyph: Glyph,
    /// The left edge of its cell.
    pub x: i32,
}

impl<'a, 't> Setter<'a, 't> {
    pub fn new(font: &'a GlyphFont, run: &'a mut Run<'t>, top: i32) -> Self {
        Self {
            font,
            run,
            first: None,
            top,
            word: Word::NONE,
        }
    }

    /// The glyph at the start of `text` if it needs no thought, as most of any text does, and the rest.
    #[inline]
    fn plain(&self, text: &'t [u8]) -> Option<(Glyph, &'t [u8])> {
        let (byte, rest) = text.split_first()?;
        let index = self.font.ascii.get(usize::from(byte.wrapping_sub(b' ')))?;
        let glyph = Glyph::from_bytes(*self.font.plain.get(usize::from(*index))?);
        // Another font of a chain may have the letter with its accent.
        (!utf8::starts_with_accent(rest)).then_some((glyph, rest))
    }

    #[inline]
    pub fn next(&mut self) -> Option<Placed> {
        let x = self.run.x;
        if x >= self.run.stop {
            return self.first.take();
        }
        let Some((glyph, rest)) = self.plain(self.run.text) else {
            return (self.font.set)(self);
        };
        (self.run.text, self.run.x) = (rest, x + glyph.advance());
        Some(Placed { glyph, x })
    }

    /// Takes all the glyphs.
    pub fn measure(&mut self) {
        loop {
            let Run {
                mut text,
                mut x,
                stop,
                ..
            } = *self.run;
            while x < stop
                && let Some((glyph, rest)) = self.plain(text)
            {
                (text, x) = (rest, x + glyph.advance());
            }
            (self.run.text, self.run.x) = (text, x);
            if x >= stop || text.is_empty() || (self.font.set)(self).is_none() {
                return;
            }
        }
    }

    /// Takes all the glyphs, and tells a canvas that is recording where they have ink.
    pub fn record(&mut self, canvas: &mut Canvas<'_>) {
        let (start, mut rows) = (self.run.x, Span::new(u8::MAX.into(), 0));
        let mut columns = Span::new(start, start);
        while let Some(Placed { glyph, x }) = self.next() {
            if glyph.rows().len() > 0 {
                rows = rows.envelope(glyph.rows());
                columns = columns.envelope(glyph.columns().moved(x));
            }
        }
        canvas.needs(Rect::with_edges(
            columns.start,
            self.top + rows.start,
            columns.end,
            self.top + rows.end,
        ));
    }
}

/// Takes a character beyond ASCII, in a font whose glyphs are all plain.
pub(super) fn set_unshaped(Setter { font, run, .. }: &mut Setter<'_, '_>) -> Option<Placed> {
    let (character, rest) = utf8::split_first(run.text).filter(|it| !it.0.is_ascii())?;
    let (glyph, x) = (font.glyph(font.index_of(character.into())?), run.x);
    (run.text, run.x) = (rest, x + glyph.advance());
    Some(Placed { glyph, x })
}
