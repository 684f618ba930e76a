//! Copy and paste.

use core::fmt;

use super::history::{Notes, Record};
use super::{Leaf, Side, Store};
use crate::Error;
use crate::model::Property;

/// A copy of one object or property, of up to `WORDS` words, at 8 bytes each. A property is one word,
/// and a text one for every four bytes.
#[derive(Clone)]
pub struct Clipboard<const WORDS: usize> {
    source: Option<Property>,
    len: usize,
    /// Their leaves are counted from the source's first.
    records: [Record; WORDS],
}

impl<const WORDS: usize> Clipboard<WORDS> {
    /// An empty clipboard.
    pub const fn new() -> Self {
        Self {
            source: None,
            len: 0,
            records: [Record::UNUSED; WORDS],
        }
    }

    /// Whether it holds something of the type of `target`.
    pub fn suits(&self, target: Property) -> bool {
        self.source.is_some_and(|it| it.shape.is_like(target.shape))
    }
}

impl<const WORDS: usize> Default for Clipboard<WORDS> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const WORDS: usize> fmt::Debug for Clipboard<WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Clipboard").field(&self.source).finish()
    }
}

impl Store {
    /// Copies a property as it is in the draft, with all that it owns.
    pub fn copy<const WORDS: usize>(
        &self,
        source: Property,
        clipboard: &mut Clipboard<WORDS>,
    ) -> Result<(), Error> {
        let source = self.own(source)?;
        let words = source.leaves().flat_map(|leaf| {
            let property = self.root.leaf(leaf);
            (0..property.shape.words()).map(move |index| (property, index))
        });
        let len = words.clone().count();
        let places = (clipboard.records.get_mut(..len)).ok_or(Error::ClipboardTooSmall)?;
        for (place, (property, index)) in places.iter_mut().zip(words) {
            *place = self.record(Side::Draft, property, index);
            place.leaf = Leaf(property.first.since(source.first));
        }
        (clipboard.source, clipboard.len) = (Some(source), len);
        Ok(())
    }

    /// Pastes into the draft, over a property of the same type.
    ///
    /// References still refer to the same objects, and what was inherited still is. Only a prototype
    /// that would make the target inherit from itself is left out; its values are pasted instead.
    pub fn paste<const WORDS: usize>(
        &mut self,
        target: Property,
        clipboard: &Clipboard<WORDS>,
    ) -> Result<(), Error> {
        let target = self.own(target)?;
        let source = clipboard.source.filter(|_| clipboard.suits(target));
        self.paste_records(
            source.ok_or(Error::WrongType(target.id()))?,
            target,
            clipboard.records.get(..clipboard.len).unwrap_or_default(),
        );
        Ok(())
    }

    fn paste_records(&mut self, source: Property, target: Property, records: &[Record]) {
        // First the references, which decide what is inherited. Then what did not come out right.
        for is_mending in [false, true] {
            // Not `chunk_by`, which has a panic path.
            let mut rest = records;
            while let Some(first) = rest.first() {
                let count = rest.iter().take_while(|it| it.leaf == first.leaf).count();
                let words;
                (words, rest) = rest.split_at_checked(count).unwrap_or_default();
                let leaf = self.root.leaf(target.first.plus(first.leaf.0));
                let is_right = |it: &Record| it.word == self.word(Side::Draft, leaf, it.index);
                let is_overridden = first.notes.contains(Notes::OVERRIDDEN);
                match is_mending {
                    true if words.iter().all(is_right) => {}
                    false if !is_overridden && !leaf.is_prototype() => {
                        self.take_factory_value(leaf.first, false);
                    }
                    _ => self.paste_leaf(source.leaf(source.first.plus(first.leaf.0)), leaf, words),
                }
            }
            self.inherit(Side::Draft);
        }
    }

    fn paste_leaf(&mut self, source: Property, leaf: Property, words: &[Record]) {
        let before = self.word(Side::Draft, leaf, 0);
        for record in words {
            self.set_word(
                Side::Draft,
                leaf,
                record.index,
                leaf.shape.nearest(source.shape.number(record.word)),
            );
        }
        // The clipboard may have been filled from another model.
        let exists = self.can_hold(leaf, self.word(Side::Draft, leaf, 0));
        match exists && self.check_descent(leaf).is_ok() {
            true => self.touch(leaf.first, true),
            false => self.set_word(Side::Draft, leaf, 0, before),
        }
    }
}
