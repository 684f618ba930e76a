//! The characters to keep.

use std::collections::BTreeSet;

use unicode_normalization::char::compose;

use super::FontError;

const BYTE_ORDER_MARK: char = '\u{FEFF}';

#[derive(Clone, Debug, Default)]
pub struct Characters {
    set: BTreeSet<char>,
    /// The first pair that stands for one character. Composing it here would hide the fault: the
    /// app's copy of the text would still ask the font for both.
    decomposed: Option<(char, char)>,
}

impl Characters {
    pub fn extend(&mut self, text: impl IntoIterator<Item = char>) {
        let mut previous = '\0';
        for character in text {
            if compose(previous, character).is_some() {
                self.decomposed.get_or_insert((previous, character));
            }
            if !character.is_control() && character != BYTE_ORDER_MARK {
                self.set.insert(character);
            }
            previous = character;
        }
    }

    pub fn is_ascii(&self) -> bool {
        self.set.iter().all(char::is_ascii)
    }

    /// All of them, if a font can be made of them and the source `has` each.
    pub fn check(&self, has: impl Fn(char) -> bool) -> Result<&BTreeSet<char>, FontError> {
        if let Some((base, mark)) = self.decomposed {
            return Err(FontError::Decomposed(base, mark));
        }
        if self.set.is_empty() {
            return Err(FontError::NoCharacters);
        }
        let missing: Vec<_> = self.set.iter().copied().filter(|&it| !has(it)).collect();
        if !missing.is_empty() {
            return Err(FontError::MissingCharacters(missing));
        }
        Ok(&self.set)
    }
}
