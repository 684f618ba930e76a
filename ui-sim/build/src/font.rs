//! From a TTF, OTF or BDF file to the source of a `GlyphFont`.

mod bdf;
mod bitmap;
mod cells;
mod characters;
mod error;
mod glyph;
mod packed;
mod raster;
mod source;
mod typeface;

pub use bdf::BdfFont;
pub use error::FontError;
pub use packed::{PackedFont, PackedGlyph};
pub use typeface::Typeface;

use std::{fs, path::Path};

use bitmap::Depth;
use cells::{Cells, Line};
use characters::Characters;
use glyph::Glyph;
use raster::Rasterizer;

#[derive(Clone, Copy, Debug)]
enum Source<'a> {
    Outlines(&'a Typeface, u16),
    Bitmaps(&'a BdfFont),
}

/// A [`Typeface`] at one size or a [`BdfFont`], and what to keep of it.
///
/// Unless told otherwise its line is just high enough for its characters, and outlines are hinted and
/// anti-aliased. A glyph that would reach into its neighbour gets a wider cell, and there is no
/// kerning, because `ui-core` repaints text cell by cell. A box marks any character that was not kept.
#[derive(Clone, Debug)]
#[must_use = "nothing is converted until `to_rust` is called"]
pub struct FontBuilder<'a> {
    source: Source<'a>,
    characters: Characters,
    depth: Depth,
    has_tabular_digits: bool,
    gap: Option<u8>,
    shift: i8,
    line: Line,
}

impl<'a> FontBuilder<'a> {
    fn new(source: Source<'a>, depth: Depth) -> Self {
        Self {
            source,
            characters: Characters::default(),
            depth,
            has_tabular_digits: false,
            gap: None,
            shift: 0,
            line: Line::default(),
        }
    }

    /// Keeps these characters too. Repeats, control characters and a byte order mark are passed over,
    /// so the whole text of a translation will do. It must be in composed form (NFC).
    pub fn characters(mut self, characters: impl IntoIterator<Item = char>) -> Self {
        self.characters.extend(characters);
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

    /// Makes each cell as wide as its ink and `gap` more, and a space half as wide as it was. More
    /// of a monospaced font then fits a line.
    pub fn proportional(mut self, gap: u8) -> Self {
        self.gap = Some(gap);
        self
    }

    /// Moves the glyphs down from the baseline, or up if negative: to centre icons on a text.
    pub fn shift_down(mut self, pixels: i8) -> Self {
        self.shift = pixels;
        self
    }

    /// Sets the height of a line in pixels. Capitals are put as near to its middle as the other
    /// characters allow, so some room to spare makes a label look centred in its button.
    pub fn line_height(mut self, pixels: u8) -> Self {
        self.line.height = Some(pixels);
        self
    }

    /// Sets the number of rows above the baseline. Fonts that agree in this and in their line height
    /// make a chain of that same height.
    pub fn baseline(mut self, pixels: u8) -> Self {
        self.line.baseline = Some(pixels);
        self
    }

    /// The source of `pub static NAME: ::ui_core::font::GlyphFont`. It needs no imports, and is the
    /// same on every run.
    pub fn to_rust(&self, name: &str) -> Result<String, FontError> {
        self.pack_and_write(name).map(|(_, source)| source)
    }

    /// The font and its source, from one pass over the glyphs.
    pub(crate) fn pack_and_write(&self, name: &str) -> Result<(PackedFont, String), FontError> {
        let name = crate::source::Name::new(name)
            .ok_or_else(|| FontError::InvalidName(name.to_owned()))?;
        let packed = self.pack()?;
        let source = source::write(name, &packed, self.size());
        Ok((packed, source))
    }

    /// The font as data, for a tool that shows or stores it without compiling it.
    pub fn pack(&self) -> Result<PackedFont, FontError> {
        let (mut glyphs, cap_height) = self.glyphs()?;
        for glyph in &mut glyphs {
            glyph.ink.top += i32::from(self.shift);
            if let Some(gap) = self.gap {
                glyph.tighten(gap);
            }
        }
        if self.has_tabular_digits {
            glyph::even_out_digits(&mut glyphs);
        }
        let cells = Cells::new(glyphs, cap_height, self.line, self.size())?;
        PackedFont::new(&cells, self.depth)
    }

    /// The glyphs, and the height of a capital.
    fn glyphs(&self) -> Result<(Vec<Glyph>, i32), FontError> {
        match self.source {
            Source::Outlines(typeface, size) => {
                let characters = self.characters.check(|it| typeface.has(it))?;
                let mut rasterizer = Rasterizer::new(typeface.font_ref(), size, self.depth)?;
                let glyphs = rasterizer.glyphs(characters, self.has_tabular_digits)?;
                Ok((glyphs, rasterizer.cap_height()))
            }
            Source::Bitmaps(font) => Ok((font.glyphs(&self.characters)?, font.cap_height())),
        }
    }

    fn size(&self) -> u16 {
        match self.source {
            Source::Outlines(_, size) => size,
            Source::Bitmaps(font) => font.size(),
        }
    }
}

fn read(path: &Path) -> Result<Vec<u8>, FontError> {
    fs::read(path).map_err(|cause| FontError::Read {
        path: path.to_owned(),
        cause,
    })
}
