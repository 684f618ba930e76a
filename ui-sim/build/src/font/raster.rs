//! From outlines to bitmaps.

use std::collections::BTreeSet;

use swash::scale::{Render, ScaleContext, Source, image::Image};
use swash::shape::ShapeContext;
use swash::zeno::Vector;
use swash::{FontRef, GlyphId};

use super::FontError;
use super::bitmap::{Bitmap, Depth};
use super::glyph::Glyph;

/// Beyond this not even a full stop fits a cell, and rendering would only use up memory.
const MAX_SIZE: u16 = 2048;

/// Hinting fits a glyph to the rows only. Of these shifts, one puts its stems nearest to the columns.
const SHIFTS: [f32; 7] = [0.0, -0.125, 0.125, -0.25, 0.25, -0.375, 0.375];

pub struct Rasterizer<'a> {
    font: FontRef<'a>,
    size: u16,
    depth: Depth,
    context: ScaleContext,
}

impl<'a> Rasterizer<'a> {
    pub fn new(font: FontRef<'a>, size: u16, depth: Depth) -> Result<Self, FontError> {
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(FontError::Size(size));
        }
        Ok(Self {
            font,
            size,
            depth,
            context: ScaleContext::new(),
        })
    }

    pub fn glyphs(
        &mut self,
        characters: &BTreeSet<char>,
        has_tabular_digits: bool,
    ) -> Result<Vec<Glyph>, FontError> {
        let charmap = self.font.charmap();
        let is_tabular = |character: char| has_tabular_digits && character.is_ascii_digit();
        let mut glyphs = Vec::new();
        for &character in characters {
            let figure = is_tabular(character).then(|| self.tabular_figure(character));
            let id = figure.flatten().unwrap_or(charmap.map(character));
            glyphs.push(self.glyph(character, id)?);
        }
        Ok(glyphs)
    }

    /// Measured, since hinting moves it from where the font's tables say.
    pub fn cap_height(&mut self) -> i32 {
        let id = self.font.charmap().map('H');
        let measured = self.glyph('H', id).ok().filter(|_| id != 0);
        measured.map_or(i32::from(self.size) * 7 / 10, |glyph| -glyph.ink.top)
    }

    fn tabular_figure(&self, digit: char) -> Option<GlyphId> {
        let mut context = ShapeContext::new();
        let mut shaper = context.builder(self.font).features([("tnum", 1)]).build();
        shaper.add_str(&digit.to_string());
        let mut id = None;
        shaper.shape_with(|cluster| id = cluster.glyphs.first().map(|glyph| glyph.id));
        id
    }

    fn glyph(&mut self, character: char, id: GlyphId) -> Result<Glyph, FontError> {
        let size = f32::from(self.size);
        let exact = self.font.glyph_metrics(&[]).scale(size).advance_width(id);
        if exact.round() > f32::from(u8::MAX) {
            return Err(FontError::Size(self.size));
        }
        // Both sides share what rounding adds to the advance or takes from it.
        let centred = (exact.round() - exact) / 2.0;

        let mut scaler = self
            .context
            .builder(self.font)
            .size(size)
            .hint(true)
            .build();
        let renderings = SHIFTS.iter().filter_map(|shift| {
            Render::new(&[Source::Outline])
                .offset(Vector::new(centred + shift, 0.0))
                .render(&mut scaler, id)
        });
        let image = renderings
            .min_by_key(blur)
            .ok_or(FontError::DamagedGlyph(character))?;
        Ok(Glyph::new(
            character,
            exact.round() as i32,
            self.ink(&image),
        ))
    }

    fn ink(&self, image: &Image) -> Bitmap {
        let (left, top) = (image.placement.left, -image.placement.top);
        let (width, height) = (image.placement.width as i32, image.placement.height as i32);
        Bitmap::from_fn(left..left + width, top..top + height, |x, y| {
            let index = (y - top) * width + (x - left);
            self.depth.level(image.data[index as usize])
        })
    }
}

/// Zero if every pixel is blank or full.
fn blur(image: &Image) -> u64 {
    let grey = |&coverage: &u8| u64::from(coverage) * u64::from(u8::MAX - coverage);
    image.data.iter().map(grey).sum()
}
