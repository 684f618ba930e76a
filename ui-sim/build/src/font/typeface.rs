use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::{fmt, path::Path, sync::Arc};

use swash::{CacheKey, FontRef, NormalizedCoord, tag_from_bytes};

use super::bitmap::Depth;
use super::face::{GlyphId, Source};
use super::{FontBuilder, FontError, file};

const REGULAR: u16 = 400;

/// The outlines of a TTF, OTF, WOFF or WOFF2 file. Of a collection it is the first font.
#[derive(Clone)]
pub struct Typeface {
    data: Arc<Vec<u8>>,
    offset: u32,
    key: CacheKey,
    shaping: harfrust::Font,
    pub(super) digest: u64,
}

impl Typeface {
    /// Reads a font file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, FontError> {
        Self::new(file::read(path.as_ref())?, Some(path.as_ref()))
    }

    /// Takes the contents of a font file.
    pub fn from_bytes(data: impl Into<Vec<u8>>) -> Result<Self, FontError> {
        Self::new(data.into(), None)
    }

    fn new(data: Vec<u8>, path: Option<&Path>) -> Result<Self, FontError> {
        if let Some(error) =
            file::other_format(&data, path, &[b"\0\x01\0\0", b"OTTO", b"wOFF", b"wOF2"])
        {
            return Err(error);
        }
        let path = path.map(Path::to_owned);
        let wrong = |format| FontError::Format {
            path: path.clone(),
            format,
        };
        let data =
            Arc::new(match data.first_chunk() {
                Some(b"wOFF") => wuff::decompress_woff1(&data)
                    .map_err(|_| wrong("a WOFF font that is damaged"))?,
                Some(b"wOF2") => wuff::decompress_woff2(&data)
                    .map_err(|_| wrong("a WOFF2 font that is damaged"))?,
                _ => data,
            });
        let font = FontRef::from_index(&data, 0).filter(|font| is_complete(font) == Some(true));
        if font.is_some_and(|font| !is_usable(&font) && font.alpha_strikes().next().is_some()) {
            return Err(wrong(
                "an OTB font, which has only bitmaps: make a BDF file of it, as FontForge can",
            ));
        }
        let shaping = harfrust::Font::new(data.clone() as Arc<dyn AsRef<[u8]> + Send + Sync>, 0);
        let (FontRef { offset, key, .. }, shaping) = font
            .filter(is_usable)
            .zip(shaping)
            .ok_or(FontError::NotAFont { path })?;
        let mut hasher = DefaultHasher::new();
        data.hash(&mut hasher);
        Ok(Self {
            data,
            offset,
            key,
            shaping,
            digest: hasher.finish(),
        })
    }

    /// Starts a font of `size` pixels to the em, as in CSS: capitals come out at about 70% of that.
    pub fn font(&self, size: u16) -> FontBuilder<'_> {
        FontBuilder::new(Source::Outlines(self, size), Depth::Smooth)
    }

    /// Whether it has a glyph for `character`.
    pub fn has(&self, character: char) -> bool {
        self.id_of(character).is_some()
    }

    pub(super) fn id_of(&self, character: char) -> Option<GlyphId> {
        Some(GlyphId(self.font_ref().charmap().map(character).into())).filter(|id| id.0 != 0)
    }

    /// One that has this glyph, for a message.
    pub(super) fn character_of(&self, id: GlyphId) -> char {
        ('\0'..=char::MAX)
            .find(|&it| self.id_of(it) == Some(id))
            .unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    /// `None` unless it is a variable font.
    fn weights(&self) -> Option<RangeInclusive<u16>> {
        let axis = self
            .font_ref()
            .variations()
            .find_by_tag(tag_from_bytes(b"wght"))?;
        Some(axis.min_value() as u16..=axis.max_value() as u16)
    }

    pub(super) fn check_weight(&self, weight: Option<u16>) -> Result<(), FontError> {
        match (weight, self.weights()) {
            (Some(asked), range) if !range.as_ref().is_some_and(|it| it.contains(&asked)) => {
                Err(FontError::Weight { asked, range })
            }
            _ => Ok(()),
        }
    }

    /// The weight to ask for. An axis that does not reach the regular one has a scale of its own.
    fn variation(&self, weight: Option<u16>) -> Option<(&'static str, f32)> {
        let weights = self
            .weights()
            .filter(|it| weight.is_some() || *it.end() >= 100)?;
        Some((
            "wght",
            weight
                .unwrap_or(REGULAR)
                .max(*weights.start())
                .min(*weights.end())
                .into(),
        ))
    }

    pub(super) fn coordinates(&self, weight: Option<u16>) -> Vec<NormalizedCoord> {
        self.font_ref()
            .variations()
            .normalized_coords(self.variation(weight))
            .collect()
    }

    pub(super) fn for_shaping(&self, weight: Option<u16>) -> harfrust::Font {
        self.shaping
            .instance_builder()
            .variations(self.variation(weight))
            .build()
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
        && [b"glyf", b"CFF ", b"CFF2"].into_iter().any(|table| {
            font.table(tag_from_bytes(table))
                .is_some_and(|it| !it.is_empty())
        })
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
