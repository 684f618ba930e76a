//! What the compiler works out of a model: its sizes, and a hash table from a key to its property.
//!
//! A key is the hash of a property's path. Flash, replicas and references know a property only by
//! its key, so a model in which two are equal must not compile.

use super::clash::Clash;
use super::{Form, Shape};
use crate::model::codec::{buffer_size, longest_records};
use crate::model::property::Leaf;
use crate::model::{Object, Property, Store};

/// The first leaf of a property, or `VACANT`.
pub type Slot = u16;

const VACANT: Slot = Slot::MAX;

/// What the compiler has worked out of a model, so that no firmware has to.
pub struct Layout {
    index: &'static [Slot],
    pub(in crate::model) longest_records: u32,
    pub(in crate::model) buffer_size: usize,
}

impl Layout {
    pub(in crate::model) const fn of<M: Object>() -> Self {
        Self {
            index: M::INDEX,
            longest_records: longest_records(&M::SHAPE) as u32,
            buffer_size: buffer_size::<M>(),
        }
    }
}

/// A third of the slots stay vacant, so that a search ends soon.
pub const fn index_length(model: &Shape) -> usize {
    count_inside(model) * 3 / 2 + 1
}

const fn count_inside(shape: &Shape) -> usize {
    match shape.form {
        Form::Array(item, count) => (1 + count_inside(item)) * count as usize,
        Form::Object { mut fields, .. } => {
            let mut sum = 0;
            while let [field, others @ ..] = fields {
                (sum, fields) = (sum + 1 + count_inside(field.shape), others);
            }
            sum
        }
        _ => 0,
    }
}

/// Only the compiler runs this.
#[expect(clippy::result_large_err, reason = "the message needs the room")]
pub const fn index<M: Object, const N: usize>() -> Result<[Slot; N], Clash> {
    let (root, mut slots) = (Property::root::<M>(), [VACANT; N]);
    match insert_inside(root, &mut slots, &mut [0; N]) {
        Ok(()) => Ok(slots),
        Err(key) => Err(Clash::of_paths(root, M::NAMES, key)),
    }
}

/// Fails with a key that is taken. A reference to nothing has taken 0.
#[expect(clippy::indexing_slicing, reason = "a `const fn` has no `get`")]
const fn insert_inside(group: Property, slots: &mut [Slot], keys: &mut [u32]) -> Result<(), u32> {
    let mut number = 0;
    while let Some(child) = group.child(number) {
        let key = child.id().to_hash();
        let mut at = first_slot(key, slots);
        while keys[at] != key && slots[at] != VACANT {
            at = next_slot(at, slots);
        }
        if keys[at] == key {
            return Err(key);
        }
        (slots[at], keys[at]) = (child.first.0, key);
        if let Err(key) = insert_inside(child, slots, keys) {
            return Err(key);
        }
        number += 1;
    }
    Ok(())
}

const fn first_slot(key: u32, slots: &[Slot]) -> usize {
    // The keys of an array's items differ in few bits, which the product spreads.
    let fraction = key.wrapping_mul(0x9E37_79B1) >> 16;
    (fraction.wrapping_mul(slots.len() as u32) >> 16) as usize
}

const fn next_slot(at: usize, slots: &[Slot]) -> usize {
    if at + 1 < slots.len() { at + 1 } else { 0 }
}

impl Store {
    /// The property with this key, in a time that does not grow with their number.
    pub(in crate::model) fn find(&self, key: u32) -> Option<Property> {
        let mut at = first_slot(key, self.layout.index);
        loop {
            let leaf = Leaf(*self.layout.index.get(at).filter(|&&slot| slot != VACANT)?);
            let mut inside = self.root().way_to(leaf).skip(1);
            if let Some(found) = inside.find(|it| it.id().to_hash() == key) {
                return Some(found);
            }
            at = next_slot(at, self.layout.index);
        }
    }
}
