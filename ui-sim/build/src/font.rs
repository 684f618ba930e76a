//! From a font file and an app's text to the source of a `GlyphFont`.

mod bdf;
mod bitmap;
mod cells;
mod compile;
mod error;
mod face;
mod file;
mod glyph;
mod packed;
mod raster;
mod repertoire;
mod shaping;
pub mod shipped;
mod source;
mod typeface;

pub use bdf::BdfFont;
pub use compile::{compile_fonts, compile_fonts_for};
pub use error::FontError;
pub use packed::{PackedFont, PackedGlyph};
pub use typeface::Typeface;

use std::collections::BTreeSet;

use bitmap::Depth;
use cells::{Cells, Line};
use face::{Face, Source};
pub(crate) use repertoire::{Repertoire, visible};

/// A [`Typeface`] at one size, a [`BdfFont`] or a [shipped](shipped) font, and what to keep of it.
///
/// Unless told otherwise its line is just high enough for its characters, and outlines are hinted,
/// anti-aliased and kerned. A box marks any character that was not kept.
#[derive(Clone, Debug)]
#[must_use = "nothing is converted until `to_rust` is called"]
pub struct FontBuilder<'a> {
    /// A character comes from the first that has it.
    faces: Vec<Face<'a>>,
    kept: Repertoire,
    /// What was given to `characters`, which one of the faces must have.
    required: BTreeSet<char>,
    /// Set if the app's text is not for it.
    is_closed: bool,
    kerning: Kerning,
    line: Line,
}

/// The pairs of glyphs that are kerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kerning {
    None,
    /// Those that are neighbours in the text.
    OfText,
    /// Also any two of ASCII that are kept for run time.
    OfAscii,
}

impl<'a> FontBuilder<'a> {
    fn new(source: Source<'a>, depth: Depth) -> Self {
        Self {
            faces: vec![Face::new(source, depth)],
            kept: Repertoire::default(),
            required: BTreeSet::new(),
            is_closed: false,
            kerning: Kerning::OfAscii,
            line: Line::default(),
        }
    }

    /// Keeps these characters for any text that the app may put together: Arabic letters in all of their
    /// forms, and accented ones also where the accent is a character of its own. It is an error if the font
    /// lacks one. Repeats and invisible ones are passed over, so the whole text of a translation will do.
    pub fn characters(mut self, characters: impl IntoIterator<Item = char>) -> Self {
        let text = String::from_iter(characters);
        // A range of characters is no text, and its neighbours mean nothing.
        if !text.chars().is_sorted() {
            self.kept.add_text(&text);
        }
        self.required.extend(repertoire::visible(&text));
        self.kept.add_characters(&text);
        self
    }

    /// Keeps what it takes to show this text, as far as the font has that: its glyphs, their kerning, and
    /// the shapes that its letters take together.
    pub fn text(mut self, text: &str) -> Self {
        self.kept.add_text(text);
        self
    }

    /// Keeps these [characters](Self::characters), and has [`compile_fonts`] add none for the app's text.
    pub fn only(mut self, characters: &str) -> Self {
        self.is_closed = true;
        self.characters(characters.chars())
    }

    /// Takes what it lacks from `other`: another script, or icons. Both stand on one baseline. Set the
    /// options of each before this call, since a later one applies to both.
    pub fn or(mut self, other: Self) -> Self {
        self.faces.extend(other.faces);
        self.kept.add(&other.kept);
        self.required.extend(other.required);
        self
    }

    /// Uses one bit a pixel in place of four: for a mono panel, or to save flash. Below a size
    /// of about 20, look at the result: a step up or down can make the strokes more even.
    pub fn sharp(self) -> Self {
        self.each(|face| face.depth = Depth::Sharp)
    }

    /// Chooses the weight of a variable font, from 100 for thin to 900 for black. It is 400 otherwise.
    pub fn weight(self, weight: u16) -> Self {
        self.each(|face| face.weight = Some(weight))
    }

    /// Gives `0` to `9` one width, so that a changing number stands still and repaints only the
    /// digits that differ. The typeface's own tabular figures are used if it has them.
    pub fn tabular_digits(self) -> Self {
        self.each(|face| face.has_tabular_digits = true)
    }

    /// Leaves the kerning out, which takes four bytes for each pair.
    pub fn without_kerning(mut self) -> Self {
        self.kerning = Kerning::None;
        self
    }

    /// Makes each cell as wide as its ink and `gap` more, and a space half as wide as it was. More
    /// of a monospaced font then fits a line.
    pub fn proportional(self, gap: u8) -> Self {
        self.each(|face| face.gap = Some(gap))
    }

    /// Moves the glyphs down from the baseline, or up if negative: to centre icons on a text.
    pub fn shift_down(self, pixels: i8) -> Self {
        self.each(|face| face.shift = pixels)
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

    /// Whether it could keep `character`.
    pub fn has(&self, character: char) -> bool {
        self.faces.iter().any(|face| face.has(character))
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
        let source = source::write(name, &packed, self.faces[0].size());
        Ok((packed, source))
    }

    /// The font as data, for a tool that shows or stores it without compiling it.
    pub fn pack(&self) -> Result<PackedFont, FontError> {
        self.faces.iter().try_for_each(Face::check)?;
        let missing: Vec<_> = self
            .required
            .iter()
            .copied()
            .filter(|&it| !self.has(it))
            .collect();
        if let Some(first) = missing.first() {
            let charset = self.faces[0]
                .unknown_charset()
                .filter(|_| !first.is_ascii());
            return Err(charset.map_or(FontError::MissingCharacters(missing), FontError::Charset));
        }
        if self.kept.is_empty() {
            return Err(FontError::NoCharacters);
        }
        let shapes = shaping::shape(&self.faces, &self.kept, self.kerning)?;
        let first = &self.faces[0];
        let cells = Cells::new(
            shapes.glyphs(&self.faces)?,
            first.cap_height(),
            self.line,
            first.size(),
        )?;
        let is_sharp = self.faces.iter().all(|face| face.depth == Depth::Sharp);
        PackedFont::new(
            cells,
            &shapes,
            if is_sharp {
                Depth::Sharp
            } else {
                Depth::Smooth
            },
        )
    }

    /// Keeps what an app needs too, as far as the font has it.
    pub(crate) fn keeping(mut self, needed: &Repertoire) -> Self {
        if !self.is_closed {
            self.kept.add(needed);
        }
        self
    }

    pub(crate) fn with_line_of(self, other: &PackedFont) -> Self {
        self.line_height(other.height).baseline(other.baseline)
    }

    fn each(mut self, change: impl FnMut(&mut Face<'a>)) -> Self {
        self.faces.iter_mut().for_each(change);
        self
    }
}
