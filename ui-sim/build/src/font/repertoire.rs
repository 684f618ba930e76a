//! What a font is to show.

use std::collections::BTreeSet;

use ui_core::font::packing::shown_as;
use unicode_normalization::UnicodeNormalization;

/// All that the library writes of a number, and its ellipsis.
const NUMBERS: &str = "0123456789 -.,…";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Repertoire {
    /// Texts that are known as they are.
    pub texts: BTreeSet<String>,
    /// Characters that may come in any order.
    pub characters: BTreeSet<char>,
}

impl Repertoire {
    pub fn add_text(&mut self, text: &str) {
        self.texts.insert(text.to_owned());
    }

    pub fn add_characters(&mut self, text: &str) {
        self.characters.extend(visible(text));
    }

    pub fn add_numbers(&mut self) {
        self.add_characters(NUMBERS);
    }

    pub fn add_ascii(&mut self) {
        self.characters.extend(' '..='~');
    }

    pub fn add(&mut self, other: &Self) {
        self.texts.extend(other.texts.iter().cloned());
        self.characters.extend(&other.characters);
    }

    pub fn is_empty(&self) -> bool {
        self.all().next().is_none()
    }

    /// Each character that has a glyph, some more than once.
    pub fn all(&self) -> impl Iterator<Item = char> {
        let in_texts = self.texts.iter().flat_map(|it| visible(it));
        in_texts.chain(self.characters.iter().copied())
    }
}

/// The characters that `text` shows: letters with their accents, and a plain space or hyphen for any other.
pub fn visible(text: &str) -> impl Iterator<Item = char> {
    // Composing a range would join characters that only happen to be neighbours, and change the ohm sign.
    let is_decomposed = !text.chars().is_sorted() || text.chars().count() <= 3;
    let mut characters: Vec<char> = text.chars().collect();
    if is_decomposed {
        let composed: BTreeSet<_> = text.nfc().collect();
        let is_alone = |it: char| std::iter::once(it).nfc().ne([it]);
        characters.retain(|&it| composed.contains(&it) || is_alone(it));
        characters.extend(
            composed
                .into_iter()
                .filter(|&it| std::iter::once(it).nfd().count() > 1),
        );
    }
    let shown = characters.into_iter().filter(|it| !it.is_control());
    shown.filter_map(|it| shown_as(it, true))
}
