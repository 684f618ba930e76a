//! Ligatures, kerning, and ink outside a cell. `ui-build` has done the shaping, and this looks it up.

use super::GlyphFont;
use super::packing::Code;
use super::setter::{Placed, Setter};
use crate::base::Span;
use crate::graphics::font::line::is_right_to_left;
use crate::graphics::font::{Run, utf8};

/// The index of a glyph, and the text after the characters that it stands for.
pub(super) type Match<'t> = (usize, &'t [u8]);

impl GlyphFont {
    /// The most characters at the start of `text` for which `find` has a glyph. It gets the code that
    /// stands for them, and the text after them.
    #[inline]
    pub(super) fn longest<'t>(
        &self,
        text: &'t [u8],
        mut find: impl FnMut(Code, &'t [u8]) -> Option<usize>,
    ) -> Option<Match<'t>> {
        let (first, mut rest) = utf8::split_first(text)?;
        let (mut code, mut found) = (first.into(), None);
        loop {
            if let Some(index) = find(code, rest) {
                found = Some((index, rest));
            }
            let Some((next, after)) = utf8::split_first(rest) else {
                return found;
            };
            let Some(longer) = self.ligature(code, next) else {
                return found;
            };
            (code, rest) = (longer, after);
        }
    }

    fn cluster<'t>(&self, text: &'t [u8]) -> Option<Match<'t>> {
        self.longest(text, |code, _| self.index_of(code))
    }

    /// The pixels to add between a glyph and the next one.
    pub(super) fn gap(&self, index: usize, next: Option<Match<'_>>) -> i32 {
        next.and_then(|(next, _)| self.kerning(index, next))
            .map_or(0, i32::from)
    }
}

pub(super) fn set(setter: &mut Setter<'_, '_>) -> Option<Placed> {
    let Setter { font, run, .. } = setter;
    let (index, rest) = font.cluster(run.text)?;
    let (glyph, gap) = (font.glyph(index), font.gap(index, font.cluster(rest)));
    let is_reversed = font.needs.reordering.is_some()
        && utf8::split_first(run.text).is_some_and(|(first, _)| is_right_to_left(first));
    let x = run.pass(rest, glyph.advance(), glyph.reach(), gap, is_reversed);
    Some(Placed { glyph, x })
}

impl<'t> Run<'t> {
    /// Moves on to `rest` over glyphs of this `width` and `reach`, and returns their left edge.
    ///
    /// A run always counts in the order of the text. So for glyphs that run from right to left, the `gap`
    /// to the next is at their left, and their reach is mirrored.
    pub(super) fn pass(
        &mut self,
        rest: &'t [u8],
        width: i32,
        reach: Span,
        gap: i32,
        is_reversed: bool,
    ) -> i32 {
        let x = self.x;
        let (reach, left) = match is_reversed {
            true => (Span::new(width - reach.end, width - reach.start), x + gap),
            false => (reach, x),
        };
        self.reach = self.reach.envelope(reach.moved(x));
        (self.text, self.x) = (rest, x + width + gap);
        left
    }
}
