//! Cutting fonts to a file's text. That is known only once the file has been read, so it is read twice.

use ui_core::font::{Chainable, GlyphFont};

use super::Reader;
use super::fonts::{FontRef, chain, erased};
use super::images::Asset;
use crate::font::Repertoire;
use crate::screens::dual::{Dual, call, digest, try_lend};
use crate::shipped::{self, Part};
use crate::strings::Strings;
use crate::{FontBuilder, FontError};

type Converted = Result<Asset<GlyphFont>, FontError>;

/// A builder borrows its typeface, so it is handed to this and not returned.
type Convert<'a> = &'a dyn Fn(FontBuilder<'_>) -> Converted;

/// What a reading knows of the text.
#[derive(Clone, Default)]
pub struct Text {
    /// The file's own, as far as it has been read.
    pub found: Strings,
    /// All of that, from the reading before.
    pub whole: Option<Strings>,
    /// That of the app's Rust, when the file is compiled.
    pub of_app: Strings,
    /// What the file says that the app shows beyond its own text.
    pub declared: Option<String>,
    /// A font has been asked for that depends on the text.
    pub is_needed: bool,
}

/// The two fonts of the built-in themes.
#[derive(Clone, Copy)]
pub enum Fixed {
    Small,
    Large,
}

impl Text {
    /// The parts of these texts and of the declared characters that `font` lacks.
    pub fn beyond(&self, strings: &Strings, font: &dyn Chainable) -> Repertoire {
        let mut beyond = Repertoire::default();
        let parts = strings
            .known
            .texts
            .iter()
            .flat_map(|it| it.split(|it| font.has(it)));
        parts
            .filter(|part| crate::font::visible(part).any(|it| !font.has(it)))
            .for_each(|part| beyond.add_text(part));
        beyond.add_characters(self.declared.as_deref().unwrap_or_default());
        beyond.characters.retain(|&it| !font.has(it));
        beyond
    }

    /// What a font keeps in firmware, and in the simulator, which cannot see the app's Rust.
    fn repertoires(&self, whole: &Strings, has_parts: bool) -> [Repertoire; 2] {
        let mut all = whole.clone();
        all.add(&self.of_app);
        let mut compiled = all.repertoire(self.declared.is_some());
        compiled.add_characters(self.declared.as_deref().unwrap_or_default());
        let mut live = compiled.clone();
        if self.declared.is_none() {
            // The first part has ASCII and the signs of units, which a model may bring.
            let is_used = |part: &String| {
                part.starts_with(' ') || has_parts && whole.known.all().any(|it| part.contains(it))
            };
            let parts = Part::ALL.map(Part::characters).into_iter().filter(is_used);
            parts.for_each(|part| live.add_characters(&part));
            if whole.is_open {
                compiled = live.clone();
            }
        }
        [compiled, live]
    }
}

impl Reader {
    /// `None` in the first reading.
    pub(super) fn whole_text(&mut self) -> Option<Strings> {
        self.text.is_needed = true;
        self.text.whole.clone()
    }

    /// What firmware and the simulator keep of a font that has no characters of its own.
    pub(super) fn repertoires(&mut self, has_parts: bool) -> Option<[Repertoire; 2]> {
        self.whole_text()
            .map(|whole| self.text.repertoires(&whole, has_parts))
    }

    /// `key` tells the fonts apart that `font` may make.
    pub(super) fn cut_font(
        &mut self,
        key: u64,
        kept: &[Repertoire; 2],
        font: &dyn Fn(Convert<'_>) -> Converted,
    ) -> Result<FontRef, FontError> {
        let key = digest((key, kept));
        let asset = try_lend(key, || {
            font(&|font| {
                let name = format!("FONT_{key:016X}");
                let [compiled, live] = kept.each_ref().map(|it| font.clone().keeping(it));
                let live = (kept[0] != kept[1]).then(|| live.pack()).transpose()?;
                // Firmware must be laid out as the simulator showed it, though it has fewer glyphs.
                let compiled = live.iter().fold(compiled, FontBuilder::with_line_of);
                let (packed, source) = compiled.pack_and_write(&name)?;
                let value = live.unwrap_or(packed).leak();
                Ok(Asset {
                    value,
                    name,
                    source,
                })
            })
        })?;
        Ok(erased(self.keep_asset(asset)))
    }

    /// One of [`shipped`], by its name.
    pub(super) fn cut_shipped(
        &mut self,
        name: &str,
        font: fn() -> FontBuilder<'static>,
    ) -> Result<FontRef, FontError> {
        let Some(mut kept) = self.repertoires(true) else {
            return Ok(stand_in());
        };
        if name.starts_with("digits") {
            // Any of these signs may come with a number.
            kept.iter_mut().for_each(|it| it.add_characters("+:%°"));
        }
        self.cut_font(digest(name), &kept, &|convert| convert(font()))
    }

    /// The font, with the letters that the file has and it lacks. `None` if there are none.
    pub(super) fn extended(&mut self, fixed: Fixed) -> Option<FontRef> {
        let (name, own, more): (_, _, fn() -> _) = match fixed {
            Fixed::Small => ("fixed_6x10", call!(&font::FIXED_6X10), shipped::fixed_6x10),
            Fixed::Large => ("fixed_8x13", call!(&font::FIXED_8X13), shipped::fixed_8x13),
        };
        let more = self.beyond(name, own.value, more)?;
        Some(chain(vec![erased(own), more]))
    }

    /// What the file needs of `more` because `own` lacks it, if anything.
    pub(super) fn beyond(
        &mut self,
        name: &str,
        own: &dyn Chainable,
        more: fn() -> FontBuilder<'static>,
    ) -> Option<FontRef> {
        let (beyond, font) = (self.text.beyond(self.text.whole.as_ref()?, own), more());
        beyond.all().find(|&it| font.has(it))?;
        self.cut_font(digest(name), &[beyond.clone(), beyond], &|convert| {
            convert(font.clone())
        })
        .ok()
    }
}

/// Any font will do for the first reading, which lays nothing out.
pub fn stand_in() -> FontRef {
    erased(call!(&font::FIXED_8X13))
}
