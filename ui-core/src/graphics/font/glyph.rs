//! The fonts that `ui-build` makes.

mod joining;
pub mod packing;
mod paint;
mod setter;
mod shaping;

use embedded_graphics::geometry::Point;

use super::line::REORDERING;
use super::{Chainable, Font, Ink, Needs, Run};
use crate::base::{Color, Rect};
use crate::graphics::Canvas;
use packing::{Code, Encoding, Glyph, Header, Ligature, Pair};
use setter::{Placed, Setter};

/// A proportional font, sharp or anti-aliased. `ui-build` makes one from a font file.
#[derive(Clone, Copy, Debug)]
pub struct GlyphFont {
    height: u8,
    baseline: u8,
    needs: Needs,
    /// The index of each character's glyph, from the space on.
    ascii: &'static [u8],
    /// The first glyphs, which have no kerning, no ligature and no ink outside their cells.
    plain: &'static [[u8; 8]],
    /// Those of ASCII, then the mark for a missing character, then one for each of the `codes`.
    glyphs: &'static [[u8; 8]],
    codes: &'static [[u8; 3]],
    pairs: &'static [[u8; 4]],
    ligatures: &'static [[u8; 6]],
    bitmaps: &'static [u8],
    // Pointers and not flags, so that only the code that a font needs is linked.
    set: for<'a> fn(&mut Setter<'a, '_>) -> Option<Placed>,
    paint: fn(&mut Setter<'_, '_>, Color, &mut Canvas<'_>),
}

/// The first `count` records of `data`, which is left with the rest.
const fn records<const N: usize>(data: &mut &'static [u8], count: u16) -> &'static [[u8; N]] {
    match data.split_at_checked(N * count as usize) {
        Some((records, rest)) => {
            *data = rest;
            records.as_chunks().0
        }
        None => &[],
    }
}

impl GlyphFont {
    /// Takes what `ui-build` of the same version has packed. Damaged data paints wrong glyphs or none.
    pub const fn from_bytes(mut data: &'static [u8]) -> Self {
        let header = match records(&mut data, 1) {
            [header] => Header::from_bytes(*header),
            _ => Header::from_bytes([0; _]),
        };
        let ascii = records::<1>(&mut data, header.ascii).as_flattened();
        let glyphs = records(&mut data, header.glyphs);
        Self {
            height: header.height,
            baseline: header.baseline,
            needs: Needs {
                overhang: header.overhang,
                is_shaped: header.shapes || header.joins,
                reordering: if header.reorders {
                    Some(&REORDERING)
                } else {
                    None
                },
            },
            ascii,
            plain: records(&mut glyphs.as_flattened(), header.plain),
            glyphs,
            codes: records(&mut data, header.codes),
            pairs: records(&mut data, header.pairs),
            ligatures: records(&mut data, header.ligatures),
            bitmaps: data,
            set: match (header.joins, header.shapes) {
                (true, _) => joining::set,
                (false, true) => shaping::set,
                (false, false) => setter::set_unshaped,
            },
            paint: match header.encoding {
                Encoding::Stencils => paint::stencils,
                Encoding::Levels => paint::levels,
                Encoding::Runs => paint::runs,
            },
        }
    }

    /// The index of the mark for a missing character.
    fn mark(&self) -> usize {
        self.glyphs.len().wrapping_sub(self.codes.len() + 1)
    }

    fn index_of(&self, code: Code) -> Option<usize> {
        match self.ascii.get((code.0 as usize).wrapping_sub(b' '.into())) {
            Some(&index) => Some(index.into()).filter(|&index| index < self.mark()),
            None => search(self.codes, code.0, |it| Code::from_bytes(it).0)
                .map(|place| self.mark().wrapping_add(1 + place)),
        }
    }

    fn glyph(&self, index: usize) -> Glyph {
        Glyph::from_bytes(self.glyphs.get(index).copied().unwrap_or_default())
    }

    fn glyph_or_mark(&self, character: char) -> Glyph {
        self.glyph(self.index_of(character.into()).unwrap_or(self.mark()))
    }

    /// The pixels to add between two glyphs.
    fn kerning(&self, first: usize, second: usize) -> Option<i8> {
        let place = search(self.pairs, Pair::key(first, second)?, Pair::key_of)?;
        Some(Pair::pixels_of(*self.pairs.get(place)?))
    }

    /// What `code` and the `next` character are together.
    fn ligature(&self, code: Code, next: char) -> Option<Code> {
        let place = search(self.ligatures, Ligature::key(code, next)?, Ligature::key_of)?;
        Some(Ligature::result_of(*self.ligatures.get(place)?))
    }
}

/// The place of `key` in sorted records.
#[inline]
fn search<const N: usize>(
    records: &[[u8; N]],
    key: u32,
    key_of: impl Fn([u8; N]) -> u32,
) -> Option<usize> {
    records.binary_search_by_key(&key, |&it| key_of(it)).ok()
}

/// By itself, a character gets a cell that holds all of its ink.
impl Font for GlyphFont {
    fn height(&self) -> u8 {
        self.height
    }

    fn advance(&self, character: char) -> u8 {
        self.glyph_or_mark(character)
            .reach()
            .len()
            .min(u8::MAX.into()) as u8
    }

    fn paint(&self, character: char, at: Point, color: Color, canvas: &mut Canvas<'_>) {
        canvas.note_painted(self, character);
        let glyph = self.glyph_or_mark(character);
        let cell = Rect::new(
            at.x,
            at.y,
            self.advance(character).into(),
            self.height.into(),
        );
        if at.x.max(at.y) <= i16::MAX.into() && canvas.needs(cell) {
            let run = &mut Run::new(&[], 0, 0);
            let setter = &mut Setter::new(self, run, at.y);
            setter.first = Some(Placed {
                glyph,
                x: at.x - glyph.reach().start,
            });
            (self.paint)(setter, color, &mut canvas.clipped_to(cell));
        }
    }

    fn take_run(&self, run: &mut Run<'_>, ink: Option<&mut Ink<'_, '_>>) {
        match ink {
            Some(ink) if ink.canvas.is_recording => {
                Setter::new(self, run, ink.top).record(ink.canvas)
            }
            Some(ink) => (self.paint)(&mut Setter::new(self, run, ink.top), ink.color, ink.canvas),
            None => Setter::new(self, run, 0).measure(),
        }
    }

    fn needs(&self) -> Needs {
        self.needs
    }

    #[cfg(feature = "inspect")]
    fn lacks(&self, character: char) -> bool {
        !self.has(character)
    }
}

impl Chainable for GlyphFont {
    fn has(&self, character: char) -> bool {
        self.index_of(character.into()).is_some()
    }

    fn baseline(&self) -> u8 {
        self.baseline
    }
}
