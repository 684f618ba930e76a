//! Taking in records that another model may have written.

use super::{Flags, Side, Store};
use crate::model::Property;
use crate::model::codec::{Content, HEAD, Record, Records};
use crate::model::schema::Form;
use crate::model::short_text::{MAX_BYTES, word_of};

/// The nearest value to a record's that a leaf can have.
struct Nearest<'a> {
    /// `None` for the default.
    value: Option<Words<'a>>,
    is_exact: bool,
}

#[derive(Clone, Copy)]
enum Words<'a> {
    One(i32),
    Text(&'a [u8]),
}

impl Words<'_> {
    fn get(self, index: u8) -> i32 {
        match self {
            Self::One(word) => word,
            Self::Text(bytes) => word_of(bytes, index),
        }
    }
}

impl Store {
    pub(in crate::model) const fn late_merges(&self) -> u32 {
        self.late_merges
    }

    /// Takes in each record from flash that is later than its leaf, as one change that is no step of undo.
    pub(in crate::model) fn load(&mut self, records: Records<'_>) {
        for record in records {
            self.offer(&record, |_, _| false);
        }
        self.late_merges = self.late_merges.wrapping_add(1);
        self.conclude();
    }

    /// The same for records from a replica. Returns the earliest clock of those that changed anything.
    pub(in crate::model) fn merge(&mut self, records: Records<'_>) -> Option<u32> {
        let before = self.clock;
        let taken = records.filter(|it| self.offer(it, |store, leaf| store.wins_tie(leaf, it)));
        let earliest = taken.map(|it| it.head.stamp().clock()).min()?;
        self.late_merges = self.late_merges.wrapping_add((earliest <= before).into());
        self.conclude();
        Some(earliest)
    }

    /// Returns whether it took the record.
    fn offer(
        &mut self,
        record: &Record<'_>,
        wins_tie: impl FnOnce(&Self, Property) -> bool,
    ) -> bool {
        let stamp = record.head.stamp();
        self.clock = self.clock.max(stamp.clock());
        let Some(leaf) = self.leaf_by_key(record.head.key()) else {
            return false;
        };
        let own = self.mark(leaf.first).stamp;
        let wins = stamp.clock() > 0 && (stamp > own || (stamp == own && wins_tie(self, leaf)));
        if wins {
            self.take(record, leaf);
        }
        wins
    }

    /// Makes replicas agree on one of two values with one stamp. A record that changes nothing loses.
    fn wins_tie(&self, leaf: Property, record: &Record<'_>) -> bool {
        // An adapted copy must not come back and replace its original.
        if record.head.is_adapted() {
            return false;
        }
        let nearest = self.nearest(record.content(), leaf);
        let has = |words: Words<'_>| {
            (0..leaf.shape.words()).all(|at| words.get(at) == self.word(Side::Committed, leaf, at))
        };
        if self.mark(leaf.first).is_adapted() {
            return nearest.is_exact;
        }
        let mut own = heapless::Vec::<u8, { HEAD + MAX_BYTES }>::new();
        self.write_record(leaf.first, &mut |bytes| {
            own.extend_from_slice(bytes).unwrap_or(())
        });
        if Records(&own).any(|own| own.content() >= record.content()) {
            return false;
        }
        !nearest.is_exact
            || self.overrides(&nearest, leaf) != self.has(leaf.first, Flags::OVERRIDDEN)
            || !nearest.value.is_none_or(has)
    }

    pub(in crate::model) fn leaf_by_key(&self, key: u32) -> Option<Property> {
        let is_leaf =
            |it: &Property| !matches!(it.shape.form, Form::Object { .. } | Form::Array(..));
        self.find(key).filter(is_leaf)
    }

    fn take(&mut self, record: &Record<'_>, leaf: Property) {
        let mut nearest = self.nearest(record.content(), leaf);
        while let Some(words) = nearest.value {
            for index in 0..leaf.shape.words() {
                self.set_word(Side::Committed, leaf, index, words.get(index));
            }
            let held = self
                .access(Side::Committed, leaf)
                .map_or("", |it| it.text());
            // The field's type tells what is valid, so a model without a text links no check of UTF-8.
            match words {
                Words::Text([shorter @ .., _]) if held.len() <= shorter.len() => {
                    (nearest.value, nearest.is_exact) = (Some(Words::Text(shorter)), false);
                }
                _ => break,
            }
        }
        if nearest.value.is_none() {
            self.copy_leaf((Side::Factory, leaf), (Side::Committed, leaf));
        }
        let is_overridden = self.overrides(&nearest, leaf);
        self.pending.include(leaf.first);
        self.has_adapted |= !nearest.is_exact;
        if let Some(mark) = self.parts.marks_mut().get_mut(usize::from(leaf.first.0)) {
            mark.stamp = record.head.stamp();
            mark.flags.set(Flags::OVERRIDDEN, is_overridden);
            (mark.flags).set(
                Flags::ADAPTED,
                record.head.is_adapted() || !nearest.is_exact,
            );
        }
    }

    /// A leaf that has no use for a value is as it left the factory.
    fn overrides(&self, nearest: &Nearest<'_>, leaf: Property) -> bool {
        nearest.value.is_some() || (!nearest.is_exact && self.is_factory_override(leaf.first))
    }

    fn nearest<'a>(&self, content: Content<'a>, leaf: Property) -> Nearest<'a> {
        let exactly = |word: Option<i32>| (word.map(Words::One), word.is_some());
        let (value, is_exact) = match (content, &leaf.shape.form) {
            (Content::Inherited, _) => (None, true),
            (Content::Number { decimals, scaled }, Form::Number(quantity)) => {
                let (wanted, is_exact) = rescale(scaled, decimals, quantity.decimal_places());
                let word = leaf.shape.nearest(wanted);
                (
                    Some(Words::One(word)),
                    is_exact && leaf.shape.number(word) == wanted,
                )
            }
            (Content::Text(bytes), &Form::Text(room)) => {
                let text = bytes.get(..room.into()).unwrap_or(bytes);
                (Some(Words::Text(text)), text.len() == bytes.len())
            }
            (Content::Switch(is_on), Form::Switch) => exactly(Some(is_on.into())),
            (Content::Choice(hash), Form::Choice(names, _)) => {
                let index = names.iter().position(|name| name.to_hash() == hash);
                exactly(index.map(|index| index as i32))
            }
            (Content::Reference(key), Form::Reference(_)) => {
                exactly(Some(key as i32).filter(|&word| self.can_hold(leaf, word)))
            }
            _ => (None, false),
        };
        Nearest { value, is_exact }
    }
}

/// The same number with other decimals, and whether no digit was lost. A half is rounded away from zero.
fn rescale(number: i64, from: u8, to: u8) -> (i64, bool) {
    // A division of 64 bits would link a large routine.
    let (mut magnitude, mut last_digit, mut is_exact) = (number.unsigned_abs() as u32, 0, true);
    for _ in to..from {
        (magnitude, last_digit) = (magnitude / 10, magnitude % 10);
        is_exact &= last_digit == 0;
    }
    let mut factor = if number < 0 { -1 } else { 1 };
    for _ in from..to {
        factor *= 10;
    }
    let rounded = magnitude + u32::from(last_digit >= 5);
    (i64::from(rounded) * i64::from(factor), is_exact)
}
