//! Bitmap fonts.

mod charset;
mod parse;

use std::{collections::BTreeMap, fmt, path::Path};

use super::bitmap::Depth;
use super::face::{GlyphId, Source};
use super::glyph::Glyph;
use super::{FontBuilder, FontError, file};

/// The glyphs of a BDF file, which are kept pixel for pixel.
#[derive(Clone)]
pub struct BdfFont {
    pub(super) glyphs: BTreeMap<char, Glyph>,
    /// Its character set, if that is not known. It then has only ASCII.
    pub(super) unknown_charset: Option<String>,
}

impl BdfFont {
    /// Reads a BDF file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, FontError> {
        let path = path.as_ref();
        parse::font(&file::read(path)?, Some(path))
    }

    /// Takes the contents of a BDF file.
    pub fn from_bytes(data: impl AsRef<[u8]>) -> Result<Self, FontError> {
        parse::font(data.as_ref(), None)
    }

    /// Starts a sharp font of its one size.
    pub fn font(&self) -> FontBuilder<'_> {
        FontBuilder::new(Source::Bitmaps(self), Depth::Sharp)
    }

    /// Whether it has a glyph for `character`.
    pub fn has(&self, character: char) -> bool {
        self.glyphs.contains_key(&character)
    }

    pub(super) fn glyph(&self, id: GlyphId) -> Glyph {
        char::from_u32(id.0)
            .and_then(|it| self.glyphs.get(&it))
            .cloned()
            .unwrap_or_default()
    }

    pub(super) fn cap_height(&self) -> i32 {
        let tallest = || self.glyphs.values().map(|glyph| -glyph.ink.top).max();
        let capital = self.glyphs.get(&'H').map(|glyph| -glyph.ink.top);
        capital.or_else(tallest).unwrap_or(0)
    }

    /// The height of its tallest glyph.
    pub(super) fn size(&self) -> u16 {
        let heights = self.glyphs.values().map(|glyph| glyph.ink.height());
        heights.max().unwrap_or(0) as u16
    }
}

impl fmt::Debug for BdfFont {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BdfFont({} glyphs)", self.glyphs.len())
    }
}
