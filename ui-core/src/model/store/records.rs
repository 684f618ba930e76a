//! The committed leaves as records.

use super::{Flags, Leaf, Mark, Side, Store};
use crate::model::codec::{self, Sink, kind};
use crate::model::schema::Form;

impl Store {
    /// Writes the record of each leaf whose stamp is later than `clock`. With 0, that is every leaf
    /// that was ever changed.
    pub(in crate::model) fn write_since(&self, clock: u32, sink: Sink<'_>) {
        for leaf in self.root.leaves() {
            if self.mark(leaf).stamp.clock() > clock {
                self.write_record(leaf, sink);
            }
        }
    }

    /// Gives `take` the words that tell these settings from others, without when they were made.
    pub(in crate::model) fn for_each_word(&self, mut take: impl FnMut(i32)) {
        for leaf in (0..self.root.shape.leaves).map(Leaf) {
            let property = self.root.leaf(leaf);
            take(self.mark(leaf).flags.contains(Flags::OVERRIDDEN).into());
            for index in 0..property.shape.words() {
                take(self.word(Side::Committed, property, index));
            }
        }
    }

    pub(in crate::model) const fn clock(&self) -> u32 {
        self.clock
    }

    pub(in crate::model) fn note_replica(&self) {
        self.has_replica.set(true);
    }

    /// Whether a replica may have any state that this store has had. Then its stamps matter as much
    /// as its values.
    pub(in crate::model) fn has_replica(&self) -> bool {
        self.has_replica.get()
    }

    #[inline(never)]
    pub(in crate::model) fn mark(&self, leaf: Leaf) -> &Mark {
        self.parts
            .marks()
            .get(usize::from(leaf.0))
            .unwrap_or(&Mark::FACTORY)
    }

    /// Writes the record of a leaf, unless that is as it left the factory.
    pub(in crate::model) fn write_record(&self, leaf: Leaf, sink: Sink<'_>) {
        let mark = self.mark(leaf);
        if mark.stamp.clock() == 0 {
            return;
        }
        let leaf = self.root.leaf(leaf);
        let Some(field) = self.access(Side::Committed, leaf) else {
            return;
        };
        let (mut word, mut decimals) = (field.word(0), 0);
        let (kind, part) = match &leaf.shape.form {
            _ if !mark.flags.contains(Flags::OVERRIDDEN) => (kind::INHERITED, 0..0),
            Form::Switch => (kind::SWITCH, 1..2),
            Form::Number(quantity) => {
                decimals = quantity.decimal_places();
                let is_large = leaf.shape.number(word) > i32::MAX.into();
                (if is_large { kind::LARGE } else { kind::NUMBER }, 0..5)
            }
            Form::Choice(names, _) => {
                word = names
                    .get(word as usize)
                    .map_or(0, |name| name.to_hash() as i32);
                (kind::CHOICE, 1..5)
            }
            Form::Reference(_) => (kind::REFERENCE, 1..5),
            _ => (kind::TEXT, 0..0),
        };
        let [a, b, c, d] = word.to_le_bytes();
        let bytes = [decimals, a, b, c, d];
        let value = match kind {
            kind::TEXT => field.text().as_bytes(),
            _ => bytes.get(part).unwrap_or_default(),
        };
        sink(&codec::head(leaf.id().to_hash(), mark, kind, value));
        sink(value);
    }
}
