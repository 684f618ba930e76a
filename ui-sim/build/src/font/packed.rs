//! A font in the form that `ui-core` takes.

use std::collections::{HashMap, HashSet};

use ui_core::font::GlyphFont;
use ui_core::font::packing::{self, ABSENT, Code, Encoding, Header, Ligature, Pair};

use super::FontError;
use super::bitmap::{Bitmap, Depth};
use super::cells::Cells;
use super::glyph::Glyph;
use super::shaping::Shapes;

/// Runs take code of their own and are slow for small glyphs, so they must save this much, and a quarter.
const LEAST_SAVING: usize = 1500;

/// A converted font.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackedFont {
    /// Whether it has one bit a pixel.
    #[doc(hidden)]
    pub is_sharp: bool,
    /// The height of a line.
    #[doc(hidden)]
    pub height: u8,
    /// The number of rows above the baseline.
    #[doc(hidden)]
    pub baseline: u8,
    /// Those of single characters, in order.
    #[doc(hidden)]
    pub glyphs: Vec<PackedGlyph>,
    /// What `GlyphFont::from_bytes` takes.
    #[doc(hidden)]
    pub bytes: Vec<u8>,
}

/// The glyph of one character, for a tool that writes another format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackedGlyph {
    /// The character that the glyph shows.
    pub character: char,
    /// The width of its cell.
    pub advance: u8,
    /// The x, y, width and height of its bitmap in the cell.
    pub ink: [i32; 4],
    /// From 0 to 15 for each pixel of that.
    pub levels: Vec<u8>,
}

impl PackedFont {
    pub(super) fn new(cells: Cells, shapes: &Shapes, depth: Depth) -> Result<Self, FontError> {
        let begins_rule: HashSet<_> = (shapes.pairs.keys().map(|it| it.0))
            .chain(shapes.ligatures.keys().map(|it| it.0))
            .collect();
        let is_plain =
            |(code, glyph): &(&Code, &Glyph)| !begins_rule.contains(code) && !glyph.overhangs();
        let (ascii, coded): (Vec<_>, Vec<_>) = cells.glyphs.iter().partition(|it| it.0.0 < 0x80);
        let (plain, special): (Vec<_>, Vec<_>) = ascii.iter().copied().partition(is_plain);
        let order = [&plain[..], &special, &[(&Code(0), &cells.mark)], &coded].concat();
        let index: HashMap<_, _> = (order.iter().enumerate())
            .map(|(index, it)| (*it.0, index))
            .collect();

        let last = ascii.last().map_or(0, |it| it.0.0);
        let of_ascii =
            (b' '.into()..=last).map(|code| index.get(&Code(code)).map_or(ABSENT, |&it| it as u8));
        let mut pairs: Vec<_> = (shapes.pairs.iter())
            .filter_map(|((first, second), &pixels)| {
                // No glyph may begin before the one that it follows, or end before that one's ink does.
                let least = -cells.glyphs[first]
                    .advance
                    .min(cells.glyphs[second].advance);
                let pixels = pixels.max(least).clamp(i8::MIN.into(), i8::MAX.into()) as i8;
                Some((Pair::key(index[first], index[second])?, pixels))
            })
            .collect();
        pairs.sort_unstable();
        let ligatures = (shapes.ligatures.iter()).filter_map(|(&(code, next), &result)| {
            Some(Ligature::to_bytes(Ligature::key(code, next)?, result))
        });

        let inks: Vec<_> = order.iter().map(|it| within_reach(&it.1.ink)).collect();
        let (encoding, offsets, bitmaps) = smallest(&inks, depth);
        let count = |len: usize| u16::try_from(len).map_err(|_| FontError::TooManyBytes);
        let header = Header {
            encoding,
            shapes: !begins_rule.is_empty() || order.iter().any(|it| it.1.overhangs()),
            joins: cells.glyphs.keys().any(|code| code.has_form()),
            reorders: shapes.reorders,
            height: cells.height,
            baseline: cells.baseline,
            overhang: inks
                .iter()
                .map(|ink| -ink.left.min(0) as u8)
                .max()
                .unwrap_or(0),
            ascii: count(of_ascii.clone().count())?,
            plain: count(plain.len())?,
            glyphs: count(order.len())?,
            codes: count(coded.len())?,
            pairs: count(pairs.len())?,
            ligatures: count(ligatures.clone().count())?,
        };
        if bitmaps.len() > packing::Glyph::MAX_OFFSET {
            return Err(FontError::TooManyBytes);
        }
        let area = |ink: &Bitmap| match ink.height() {
            0 => [0; 4],
            height => [
                ink.left,
                i32::from(cells.baseline) + ink.top,
                ink.width(),
                height,
            ],
        };
        let mut bytes: Vec<_> = header.to_bytes().chain(of_ascii).collect();
        for (((_, glyph), ink), offset) in order.iter().zip(&inks).zip(offsets) {
            // `Cells` has seen to it that these fit.
            let [x, y, width, height] = area(ink);
            let record = packing::Glyph::new(
                glyph.advance as u8,
                (x as i8, y as u8),
                (width as u8, height as u8),
                offset,
            );
            bytes.extend(record.to_bytes());
        }
        bytes.extend(coded.iter().flat_map(|it| it.0.to_bytes()));
        bytes.extend(
            pairs
                .iter()
                .flat_map(|&(key, pixels)| Pair::to_bytes(key, pixels)),
        );
        bytes.extend(ligatures.flatten().chain(bitmaps));

        let glyphs = cells.glyphs.iter().filter_map(|(code, glyph)| {
            Some(PackedGlyph {
                character: char::from_u32(code.0)?,
                advance: glyph.advance as u8,
                ink: area(&glyph.ink),
                levels: glyph.ink.levels(),
            })
        });
        Ok(Self {
            is_sharp: depth == Depth::Sharp,
            height: cells.height,
            baseline: cells.baseline,
            glyphs: glyphs.collect(),
            bytes,
        })
    }

    /// The font that the source describes, for a program on a host. Its glyphs are never freed.
    pub fn leak(self) -> GlyphFont {
        GlyphFont::from_bytes(self.bytes.leak())
    }

    /// The flash that its data takes.
    pub fn flash_bytes(&self) -> usize {
        self.bytes.len()
    }
}

/// With blank columns at its left, if it begins further into its cell than a record can say.
fn within_reach(ink: &Bitmap) -> Bitmap {
    ink.starting_at(ink.left.min(i8::MAX.into()))
}

/// The encoding, where each bitmap starts, and all of them. Those that look alike are there once.
fn smallest(inks: &[Bitmap], depth: Depth) -> (Encoding, Vec<usize>, Vec<u8>) {
    let pack = |encoding| {
        let (mut bytes, mut known) = (Vec::new(), HashMap::new());
        let offsets = inks.iter().map(|ink| {
            *known
                .entry(ink.pack(encoding))
                .or_insert_with_key(|bitmap: &Vec<u8>| {
                    bytes.extend_from_slice(bitmap);
                    bytes.len() - bitmap.len()
                })
        });
        (encoding, offsets.collect(), bytes)
    };
    if depth == Depth::Sharp {
        return pack(Encoding::Stencils);
    }
    let (levels, runs) = (pack(Encoding::Levels), pack(Encoding::Runs));
    let saving = levels.2.len().saturating_sub(runs.2.len());
    if saving >= LEAST_SAVING.max(levels.2.len() / 4) {
        runs
    } else {
        levels
    }
}
