use std::{fmt, path::Path};

use swash::{CacheKey, FontRef, tag_from_bytes};

use super::bitmap::Depth;
use super::{FontBuilder, FontError, Source, read};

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
        Self::from_bytes(read(path)?).map_err(|_| FontError::NotAFont {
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
        FontBuilder::new(Source::Outlines(self, size), Depth::Smooth)
    }

    /// Whether it has a glyph for `character`.
    pub fn has(&self, character: char) -> bool {
        self.font_ref().charmap().map(character) != 0
    }

    pub(super) fn font_ref(&self) -> FontRef<'_> {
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
