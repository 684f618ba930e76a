//! What the shaper makes of an item.

use std::ops::Range;

use harfrust::{Buffer, BufferFlags, Direction, Feature, ShapeOptions, ShaperFont, Tag};
use ui_core::font::packing::{Form, is_right_to_left};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::items::{Item, is_simple};
use crate::font::face::{Face, GlyphId, Source};
use crate::font::glyph::Glyph;
use crate::font::{BdfFont, FontError};

/// A glyph of a face, and where its pen is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Part {
    id: GlyphId,
    x: i32,
    y: i32,
    is_joined: bool,
}

/// The glyphs for characters that the shaper keeps together.
#[derive(Clone, Debug)]
pub struct Cluster {
    /// Its first byte in the item.
    pub start: usize,
    /// The columns of its glyphs' advances, without any kerning.
    columns: Range<i32>,
    parts: Vec<Part>,
}

/// What one glyph of the converted font is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    pub face: usize,
    pub advance: i32,
    parts: Vec<Part>,
}

impl Look {
    pub fn of(face: usize, clusters: &[Cluster]) -> Self {
        let left = clusters
            .iter()
            .map(|it| it.columns.start)
            .min()
            .unwrap_or(0);
        let right = clusters.iter().map(|it| it.columns.end).max().unwrap_or(0);
        let parts = clusters.iter().flat_map(|it| &it.parts);
        let parts = parts.map(|part| Part {
            x: part.x - left,
            ..*part
        });
        Self {
            face,
            advance: right - left,
            parts: parts.collect(),
        }
    }

    pub fn paint(&self, face: &Face<'_>) -> Result<Glyph, FontError> {
        let mut glyph = Glyph {
            advance: self.advance,
            ..Glyph::default()
        };
        for part in &self.parts {
            glyph.ink = glyph.ink.with(
                face.glyph(part.id, part.is_joined)?
                    .ink
                    .moved(part.x, part.y),
            );
        }
        Ok(glyph)
    }
}

pub struct Shaped<'a> {
    pub item: Item<'a>,
    /// In the order of the text.
    pub clusters: Vec<Cluster>,
    is_reversed: bool,
}

impl Shaped<'_> {
    /// The first byte of a cluster, or the end.
    pub fn start_of(&self, index: usize) -> usize {
        self.clusters
            .get(index)
            .map_or(self.item.text.len(), |it| it.start)
    }

    pub fn text_of(&self, clusters: Range<usize>) -> &str {
        &self.item.text[self.start_of(clusters.start)..self.start_of(clusters.end)]
    }

    /// The kerning between a cluster and the one before it.
    pub fn gap_before(&self, index: usize) -> i32 {
        let [before, own] = [index - 1, index].map(|it| &self.clusters[it].columns);
        if self.is_reversed {
            before.start - own.end
        } else {
            own.start - before.end
        }
    }
}

pub struct Shaper<'a> {
    pub faces: &'a [Face<'a>],
    /// For each face that has outlines.
    fonts: Vec<Option<harfrust::Font>>,
    kerns: bool,
}

impl<'a> Shaper<'a> {
    pub fn new(faces: &'a [Face<'a>], kerns: bool) -> Self {
        let font = |face: &Face<'_>| match face.source {
            Source::Outlines(typeface, _) => Some(typeface.for_shaping(face.weight)),
            Source::Bitmaps(_) => None,
        };
        Self {
            faces,
            fonts: faces.iter().map(font).collect(),
            kerns,
        }
    }

    pub fn face_of(&self, character: char) -> Option<usize> {
        self.faces.iter().position(|face| face.has(character))
    }

    /// A character with no neighbours, if any face has it.
    pub fn alone(&self, character: char) -> Result<Option<Look>, FontError> {
        let Some(face) = self.face_of(character) else {
            return Ok(None);
        };
        let text = &character.to_string();
        let shaped = self.shape(Item { text, face }, Form::default())?;
        Ok(Some(Look::of(face, &shaped.clusters)))
    }

    /// `around` says which of its neighbours the item joins.
    pub fn shape<'t>(&self, item: Item<'t>, around: Form) -> Result<Shaped<'t>, FontError> {
        let is_reversed = item.text.starts_with(is_right_to_left);
        let mut clusters = match (self.faces[item.face].source, &self.fonts[item.face]) {
            (Source::Bitmaps(font), _) => of_bitmaps(font, item.text, around, is_reversed),
            (_, Some(font)) => self.of_outlines(font, item, around, is_reversed)?,
            (_, None) => Vec::new(),
        };
        clusters.sort_by_key(|it| it.start);
        Ok(Shaped {
            item,
            clusters,
            is_reversed,
        })
    }

    fn of_outlines(
        &self,
        font: &harfrust::Font,
        item: Item<'_>,
        around: Form,
        is_reversed: bool,
    ) -> Result<Vec<Cluster>, FontError> {
        let (face, is_simple) = (&self.faces[item.face], item.text.starts_with(is_simple));
        let mut buffer = Buffer::new();
        buffer.set_pre_context(if around.joins_before { "\u{640}" } else { "" });
        buffer.push_str(item.text);
        buffer.set_post_context(if around.joins_after { "\u{640}" } else { "" });
        buffer.set_direction(if is_reversed {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.set_flags(
            BufferFlags::DO_NOT_INSERT_DOTTED_CIRCLE | BufferFlags::REMOVE_DEFAULT_IGNORABLES,
        );
        buffer.guess_segment_properties();
        let is_digit =
            face.has_tabular_digits && item.text.starts_with(|it: char| it.is_ascii_digit());
        // A ligature such as "fi" gains nothing at these sizes, and could not be edited or cut.
        let features = [
            (b"liga", !is_simple),
            (b"clig", !is_simple),
            (b"calt", !is_simple),
            (b"kern", self.kerns),
            (b"tnum", is_digit),
        ];
        let features = features.map(|(tag, is_on)| Feature::new(Tag::new(tag), is_on.into(), ..));
        let font = ShaperFont::new(font).with_scale(face.size().into());
        let damaged = |_| FontError::DamagedGlyph(item.text.chars().next().unwrap_or_default());
        harfrust::shape(&font, &mut buffer, ShapeOptions::new().features(&features))
            .map_err(damaged)?;

        let (mut clusters, mut pen) = (Vec::<Cluster>::new(), 0);
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let (start, x) = (info.cluster as usize, pen + position.x_offset);
            if clusters.last().is_none_or(|it| it.start != start) {
                clusters.push(Cluster {
                    start,
                    columns: pen..pen,
                    parts: Vec::new(),
                });
            }
            let is_joined = !item.text[start..].starts_with(|it| {
                super::items::is_simple(it) || ('\u{590}'..'\u{600}').contains(&it)
            });
            let part = Part {
                id: GlyphId(info.glyph_id),
                x,
                y: -position.y_offset,
                is_joined,
            };
            // The shaper takes the advance of a mark away.
            let advance = if position.x_advance == 0 {
                0
            } else {
                font.glyph_h_advance(info.glyph_id.into())
            };
            clusters
                .last_mut()
                .into_iter()
                .for_each(|cluster| cluster.add(part, advance));
            pen += position.x_advance;
        }
        Ok(clusters)
    }
}

impl Cluster {
    fn add(&mut self, part: Part, advance: i32) {
        if advance > 0 {
            let start = if self.columns.is_empty() {
                part.x
            } else {
                self.columns.start
            };
            self.columns = start..part.x + advance;
        }
        self.parts.push(part);
    }
}

/// A bitmap font has no rules, but may have accented letters and the forms of Arabic as characters.
fn of_bitmaps(font: &BdfFont, text: &str, around: Form, is_reversed: bool) -> Vec<Cluster> {
    let after = if around.joins_after { "\u{640}" } else { "" };
    let (mut clusters, mut start, mut pen, mut is_open) = (Vec::new(), 0, 0, around.joins_before);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start + first.len_utf8()..];
        let is_lam_alef = first == 'ل' && rest.starts_with(super::ALEFS) && font.has('\u{FEFB}');
        let rest = if is_lam_alef {
            &rest['ا'.len_utf8()..]
        } else {
            rest
        };
        let letters = &text[start..text.len() - rest.len()];
        let rest = rest.trim_start_matches(|it| {
            is_combining_mark(it) || matches!(it, '\u{200C}' | '\u{200D}')
        });
        let whole = &text[start..text.len() - rest.len()];
        let form;
        (form, is_open) = Form::of(
            is_open,
            whole.as_bytes(),
            format!("{rest}{after}").as_bytes(),
        );
        let composed: Vec<_> = match presentation(letters, form).filter(|&it| font.has(it)) {
            Some(joined) => [joined]
                .into_iter()
                .chain(whole[letters.len()..].chars())
                .collect(),
            None if whole != letters && whole.nfc().all(|it| font.has(it)) => whole.nfc().collect(),
            None => whole.chars().collect(),
        };
        let ids: Vec<_> = composed
            .into_iter()
            .filter(|&it| font.has(it))
            .map(|it| GlyphId(it.into()))
            .collect();
        let advance = ids.first().map_or(0, |&id| font.glyph(id).advance);
        let left = if is_reversed { pen - advance } else { pen };
        // A mark that has an advance is drawn to lie over a whole cell.
        let x = |(index, &id): (usize, &GlyphId)| match index > 0
            && !is_reversed
            && font.glyph(id).advance == 0
        {
            true => left + advance,
            false => left,
        };
        let parts = ids.iter().enumerate().map(|it| Part {
            id: *it.1,
            x: x(it),
            y: 0,
            is_joined: false,
        });
        clusters.push(Cluster {
            start,
            columns: left..left + advance,
            parts: parts.collect(),
        });
        (start, pen) = (
            start + whole.len(),
            if is_reversed { left } else { left + advance },
        );
    }
    clusters
}

/// The character that shows Arabic `letters` in a form. Unicode has those of a letter in one order.
fn presentation(letters: &str, form: Form) -> Option<char> {
    let blocks = ('\u{FE80}'..='\u{FEFC}').chain('\u{FB50}'..='\u{FBFF}');
    let mut forms = blocks.filter(|&it| {
        letters.starts_with(is_right_to_left) && [it].into_iter().nfkc().eq(letters.chars())
    });
    forms.nth(usize::from(form.joins_before) + 2 * usize::from(form.joins_after))
}
