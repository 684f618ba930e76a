//! From a TTF or OTF file to the source of a `GlyphFont`.

mod bitmap;
mod cells;
mod error;
mod raster;
mod source;

pub use error::FontError;

use std::{collections::BTreeSet, fmt, fs, path::Path};

use swash::{CacheKey, FontRef, tag_from_bytes};

use bitmap::Depth;
use cells::Cells;
use raster::Rasterizer;

/// The outlines of a TTF or OTF file. Of a collection it is the first font, and of a variable font
/// the default instance.
#[derive(Clone)]
pub struct Typeface {
    data: Vec<u8>,
    offset: u32,
    key: CacheKey,
}

impl Typeface {
    /// Reads a font file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, FontError> {
        let path = path.as_ref();
        let data = fs::read(path).map_err(|cause| FontError::Read {
            path: path.to_owned(),
            cause,
        })?;
        Self::from_bytes(data).map_err(|_| FontError::NotAFont {
            path: Some(path.to_owned()),
        })
    }

    /// Takes the contents of a font file.
    pub fn from_bytes(data: impl Into<Vec<u8>>) -> Result<Self, FontError> {
        let data = data.into();
        let FontRef { offset, key, .. } = FontRef::from_index(&data, 0)
            .filter(|font| is_usable(font) && is_complete(font) == Some(true))
            .ok_or(FontError::NotAFont { path: None })?;
        Ok(Self { data, offset, key })
    }

    /// Starts a font of `size` pixels to the em, as in CSS: capitals come out at about 70% of that.
    pub fn font(&self, size: u16) -> FontBuilder<'_> {
        FontBuilder {
            typeface: self,
            size,
            characters: BTreeSet::new(),
            depth: Depth::Smooth,
            has_tabular_digits: false,
            line_height: None,
        }
    }

    fn font_ref(&self) -> FontRef<'_> {
        FontRef {
            data: &self.data,
            offset: self.offset,
            key: self.key,
        }
    }
}

fn is_usable(font: &FontRef<'_>) -> bool {
    let has = |table| font.table(tag_from_bytes(table)).is_some();
    [b"cmap", b"head", b"hhea", b"hmtx", b"maxp"]
        .into_iter()
        .all(has)
        && [b"glyf", b"CFF ", b"CFF2"].into_iter().any(has)
}

/// Whether every table lies inside the data. Swash takes one that was cut off for absent.
fn is_complete(font: &FontRef<'_>) -> Option<bool> {
    let (header, records) = font
        .data
        .get(font.offset as usize..)?
        .split_at_checked(12)?;
    let count = usize::from(u16::from_be_bytes([header[4], header[5]]));
    let (records, _) = records.get(..16 * count)?.as_chunks::<16>();
    Some(records.iter().all(|&record| {
        let fields = u128::from_be_bytes(record);
        let (offset, length) = ((fields >> 32) as u32, fields as u32);
        u64::from(offset) + u64::from(length) <= font.data.len() as u64
    }))
}

impl fmt::Debug for Typeface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Typeface({} bytes)", self.data.len())
    }
}

/// A [`Typeface`] at one size, and what to keep of it.
///
/// Unless told otherwise it is anti-aliased, and its line is just high enough for its characters.
/// Glyphs are hinted. One that would reach into its neighbour gets a wider cell, and there is no
/// kerning, because `ui-core` repaints text cell by cell. A box marks any character that was not kept.
#[derive(Clone, Debug)]
#[must_use = "nothing is converted until `to_rust` is called"]
pub struct FontBuilder<'a> {
    typeface: &'a Typeface,
    size: u16,
    characters: BTreeSet<char>,
    depth: Depth,
    has_tabular_digits: bool,
    line_height: Option<u8>,
}

impl FontBuilder<'_> {
    /// Keeps these characters too. Repeats and control characters are passed over, so the whole text
    /// of a translation will do.
    pub fn characters(mut self, characters: impl IntoIterator<Item = char>) -> Self {
        let printable = characters.into_iter().filter(|c| !c.is_control());
        self.characters.extend(printable);
        self
    }

    /// Uses one bit a pixel in place of four: for a mono panel, or to save flash. Below a size
    /// of about 20, look at the result: a step up or down can make the strokes more even.
    pub fn sharp(mut self) -> Self {
        self.depth = Depth::Sharp;
        self
    }

    /// Gives `0` to `9` one width, so that a changing number stands still and repaints only the
    /// digits that differ. The typeface's own tabular figures are used if it has them.
    pub fn tabular_digits(mut self) -> Self {
        self.has_tabular_digits = true;
        self
    }

    /// Sets the height of a line in pixels. Capitals are put as near to its middle as the other
    /// characters allow, so some room to spare makes a label look centred in its button.
    pub fn line_height(mut self, pixels: u8) -> Self {
        self.line_height = Some(pixels);
        self
    }

    /// The source of `pub static NAME: ::ui_core::font::GlyphFont`. It needs no imports, and is the
    /// same on every run.
    pub fn to_rust(&self, name: &str) -> Result<String, FontError> {
        let name = source::Name::new(name)?;
        if self.characters.is_empty() {
            return Err(FontError::NoCharacters);
        }
        let mut rasterizer = Rasterizer::new(self.typeface.font_ref(), self.size, self.depth)?;
        let glyphs = rasterizer.glyphs(&self.characters, self.has_tabular_digits)?;
        let cells = Cells::new(glyphs, rasterizer.cap_height(), self.line_height, self.size)?;
        source::write(name, &cells, self.depth, self.size)
    }
}
