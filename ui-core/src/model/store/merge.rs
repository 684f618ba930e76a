//! The committed leaves as records, and taking in records that another model may have written.

use super::{Flags, Side, Stamp, Store};
use crate::model::codec::{Content, Record, Records, Sink};
use crate::model::schema::Form;
use crate::model::{Property, Value};

impl Store {
    /// Writes the record of each leaf whose stamp is later than `clock`. With 0, that is every leaf
    /// that was ever changed.
    pub(in crate::model) fn write_since(&self, clock: u32, sink: Sink<'_>) {
        for leaf in self.root.leaves() {
            let record = self.record_of(self.root.leaf(leaf));
            if record.stamp.clock() > clock {
                record.write(sink);
            }
        }
    }

    /// Writes what tells these settings from others, without when they were made.
    pub(in crate::model) fn write_values(&self, sink: Sink<'_>) {
        for leaf in self.root.leaves() {
            let mut record = self.record_of(self.root.leaf(leaf));
            (record.stamp, record.is_adapted) = (Stamp::NEVER, false);
            record.write(sink);
        }
    }

    pub(in crate::model) const fn clock(&self) -> u32 {
        self.clock
    }

    pub(in crate::model) const fn late_merges(&self) -> u32 {
        self.late_merges
    }

    /// Takes in each record that is later than its leaf, as one change that is no step of undo.
    /// Returns the earliest clock of those that changed anything.
    pub(in crate::model) fn merge(&mut self, records: Records<'_>) -> Option<u32> {
        let before = self.clock;
        let taken = records.filter_map(|record| {
            self.clock = self.clock.max(record.stamp.clock());
            self.take(record).then_some(record.stamp.clock())
        });
        let earliest = taken.min()?;
        self.late_merges = self.late_merges.wrapping_add((earliest <= before).into());
        self.conclude();
        Some(earliest)
    }

    fn record_of(&self, leaf: Property) -> Record<'_> {
        let word = self.word(Side::Committed, leaf, 0);
        let content = match leaf.shape.form {
            _ if !self.has(leaf.first, Flags::OVERRIDDEN) => Content::Inherited,
            Form::Switch => Content::Switch(word != 0),
            Form::Number(quantity) => Content::Number {
                decimals: quantity.decimal_places(),
                scaled: leaf.shape.number(word),
            },
            Form::Choice(names, _) => {
                Content::Choice(names.get(word as usize).map_or(0, |name| name.to_hash()))
            }
            Form::Text(_) => {
                let text = self.access(Side::Committed, leaf).map(|it| it.text());
                Content::Text(text.unwrap_or_default().as_bytes())
            }
            Form::Reference(_) => Content::Reference(word as u32),
            Form::Object { .. } | Form::Array(..) => Content::Inherited,
        };
        let mark = self.parts.marks().get(usize::from(leaf.first.0));
        Record {
            key: leaf.id().to_hash(),
            stamp: mark.map_or(Stamp::NEVER, |mark| mark.stamp),
            is_adapted: self.has(leaf.first, Flags::ADAPTED),
            content,
        }
    }

    /// Returns whether the leaf is another for it.
    fn take(&mut self, record: Record<'_>) -> bool {
        let Some(leaf) = self.leaf_by_key(record.key) else {
            return false;
        };
        let own = self.record_of(leaf);
        // An adapted copy must not come back and replace its original.
        let wins_tie = !record.is_adapted && (own.is_adapted || record.content > own.content);
        let is_tie = record.stamp == own.stamp;
        if record.stamp.clock() == 0 || record.stamp < own.stamp || (is_tie && !wins_tie) {
            return false;
        }
        let (value, is_exact) = adapt(record.content, leaf, self);
        let is_overridden = match value {
            Some(_) => true,
            None => !is_exact && self.is_factory_override(leaf.first),
        };
        let is_adapted = record.is_adapted || !is_exact;
        if is_tie
            && is_adapted == own.is_adapted
            && is_overridden == self.has(leaf.first, Flags::OVERRIDDEN)
            && value.is_none_or(|it| Ok(it) == self.value(leaf))
        {
            return false;
        }
        for index in 0..leaf.shape.words() {
            let word = value.map_or(self.word(Side::Factory, leaf, index), |it| it.word(index));
            self.set_word(Side::Committed, leaf, index, word);
        }
        if let Some(mark) = self.parts.marks_mut().get_mut(usize::from(leaf.first.0)) {
            mark.stamp = record.stamp;
            mark.flags.set(Flags::OVERRIDDEN, is_overridden);
            mark.flags.set(Flags::ADAPTED, is_adapted);
        }
        true
    }

    pub(in crate::model) fn leaf_by_key(&self, key: u32) -> Option<Property> {
        let is_leaf =
            |it: &Property| !matches!(it.shape.form, Form::Object { .. } | Form::Array(..));
        self.find(key).filter(is_leaf)
    }
}

/// The nearest value that `leaf` can have, or `None` for its default, and whether nothing was lost.
fn adapt<'a>(content: Content<'a>, leaf: Property, store: &Store) -> (Option<Value<'a>>, bool) {
    let value = match (content, leaf.shape.form) {
        (Content::Inherited, _) => return (None, true),
        (Content::Number { decimals, scaled }, Form::Number(quantity)) => {
            let (wanted, is_exact) = rescale(scaled, decimals, quantity.decimal_places());
            let number = leaf.shape.number(leaf.shape.nearest(wanted));
            return (Some(Value::of_number(number)), is_exact && number == wanted);
        }
        (Content::Text(bytes), Form::Text(room)) => {
            let text = start_of(bytes, room.into());
            return (Some(Value::Text(text)), text.len() == bytes.len());
        }
        (Content::Switch(is_on), Form::Switch) => Some(Value::Switch(is_on)),
        (Content::Choice(hash), Form::Choice(names, _)) => {
            let index = names.iter().position(|name| name.to_hash() == hash);
            index.map(Value::Choice)
        }
        (Content::Reference(hash), Form::Reference(_)) if store.can_hold(leaf, hash as i32) => {
            Some(Value::Reference(store.find(hash)))
        }
        _ => None,
    };
    (value, value.is_some())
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
    (
        i64::from(magnitude + u32::from(last_digit >= 5)) * i64::from(factor),
        is_exact,
    )
}

/// The whole characters within `room` bytes, up to any that a text cannot have.
fn start_of(bytes: &[u8], room: usize) -> &str {
    let length = bytes.iter().take(room).take_while(|&&it| it != 0).count();
    let text = (0..=length)
        .rev()
        .find_map(|end| str::from_utf8(bytes.get(..end)?).ok());
    text.unwrap_or_default()
}
