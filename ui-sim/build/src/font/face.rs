//! One source of glyphs with its options.

use super::bitmap::Depth;
use super::glyph::Glyph;
use super::{BdfFont, FontError, Typeface, raster};

#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// At this size.
    Outlines(&'a Typeface, u16),
    Bitmaps(&'a BdfFont),
}

/// The number of a glyph in a typeface, or the character of one in a bitmap font.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphId(pub u32);

#[derive(Clone, Debug)]
pub struct Face<'a> {
    pub source: Source<'a>,
    pub depth: Depth,
    pub weight: Option<u16>,
    pub has_tabular_digits: bool,
    pub gap: Option<u8>,
    pub shift: i8,
    /// Set for a shipped face, whose glyphs keep inside their cells and these rows above and below the baseline.
    pub confined: Option<(i32, i32)>,
    /// Set for a face of big numbers: all that it offers. Its space is as wide as a digit.
    pub numbers: Option<&'static str>,
}

impl<'a> Face<'a> {
    pub fn new(source: Source<'a>, depth: Depth) -> Self {
        Self {
            source,
            depth,
            weight: None,
            has_tabular_digits: false,
            gap: None,
            shift: 0,
            confined: None,
            numbers: None,
        }
    }

    pub fn check(&self) -> Result<(), FontError> {
        match self.source {
            Source::Outlines(_, size) if !(1..=raster::MAX_SIZE).contains(&size) => {
                Err(FontError::Size(size))
            }
            Source::Outlines(typeface, _) => typeface.check_weight(self.weight),
            Source::Bitmaps(_) => self.weight.map_or(Ok(()), |asked| {
                Err(FontError::Weight { asked, range: None })
            }),
        }
    }

    pub fn size(&self) -> u16 {
        match self.source {
            Source::Outlines(_, size) => size,
            Source::Bitmaps(font) => font.size(),
        }
    }

    pub fn unknown_charset(&self) -> Option<String> {
        match self.source {
            Source::Outlines(..) => None,
            Source::Bitmaps(font) => font.unknown_charset.clone(),
        }
    }

    pub fn has(&self, character: char) -> bool {
        self.id_of(character).is_some()
    }

    /// The glyph of a character by itself.
    pub fn id_of(&self, character: char) -> Option<GlyphId> {
        match self.source {
            _ if self.numbers.is_some_and(|it| !it.contains(character)) => None,
            Source::Outlines(typeface, _) => typeface.id_of(character),
            Source::Bitmaps(font) => font.has(character).then_some(GlyphId(character.into())),
        }
    }

    /// Measured, since hinting moves it from where a typeface's tables say.
    pub fn cap_height(&self) -> i32 {
        match self.source {
            Source::Outlines(typeface, size) => {
                let capital = typeface
                    .id_of('H')
                    .and_then(|id| self.glyph(id, false).ok());
                capital.map_or(i32::from(size) * 7 / 10, |glyph| -glyph.ink.top)
            }
            Source::Bitmaps(font) => font.cap_height(),
        }
    }

    /// A glyph as the source has it. One that `is_joined` meets its neighbours without a seam.
    pub fn glyph(&self, id: GlyphId, is_joined: bool) -> Result<Glyph, FontError> {
        match self.source {
            Source::Outlines(typeface, size) => raster::glyph(
                typeface,
                raster::Job {
                    id,
                    size,
                    is_joined,
                    depth: self.depth,
                    weight: self.weight,
                    ascent: self.confined.map(|(above, _)| above),
                },
            ),
            Source::Bitmaps(font) => Ok(font.glyph(id)),
        }
    }

    /// Applies the options that move a glyph or its neighbours.
    pub fn adjust(&self, glyph: &mut Glyph) {
        glyph.ink.top += i32::from(self.shift);
        if let Some((_, below)) = self.confined {
            glyph.ink.top -= (glyph.ink.top + glyph.ink.height() - below).max(0);
            glyph.confine();
        }
        if let Some(gap) = self.gap {
            glyph.tighten(gap);
        }
    }
}
