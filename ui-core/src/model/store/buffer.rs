use core::cell::Cell;
use core::fmt;
use core::ops::{Deref, DerefMut};

use super::RuleHooks;
use super::history::{History, Record};
use super::{Flags, Inheritance, Mark, Side, Span, Store, View};
use crate::Error;
use crate::model::schema::{Access, Layout};
use crate::model::{Object, Property};

/// The memory of a [`Store`] of the model `M`, to which it dereferences.
///
/// It takes three times the size of `M`, 6 bytes for each property, and 8 for each of the `UNDO`
/// words of its history. A property is one word, and a text one for every four bytes.
#[derive(Clone)]
pub struct StoreBuf<M: Object, const UNDO: usize = 16>(Store<Arrays<M, UNDO>>);

impl<M: Object, const UNDO: usize> StoreBuf<M, UNDO> {
    /// A store of the factory defaults.
    pub fn new() -> Self {
        const { assert!(UNDO <= i16::MAX as usize, "UNDO is at most 32,767") };
        let factory = M::factory();
        let mut store = Self(Store {
            root: Property::root::<M>(),
            layout: const { &Layout::of::<M>() },
            inheritance: const {
                match M::SHAPE.inherits {
                    true => Some(&Inheritance::ALL),
                    false => None,
                }
            },
            checker: const {
                match M::SHAPE.has_checks {
                    true => Some(Store::check_pending),
                    false => None,
                }
            },
            rules: const {
                match M::SHAPE.has_rules {
                    true => Some(&RuleHooks::ALL),
                    false => None,
                }
            },
            pending: Span::EMPTY,
            clock: 0,
            revision: 0,
            late_merges: 0,
            has_replica: Cell::new(false),
            has_adapted: false,
            history: History::EMPTY,
            view: View::new(),
            parts: Arrays {
                committed: factory.clone(),
                draft: factory.clone(),
                factory,
                marks: M::MARKS,
                records: [Record::UNUSED; UNDO],
            },
        });
        store.leave_factory();
        store
    }

    /// The committed settings. Each inherited value is in its field.
    pub const fn get(&self) -> &M {
        &self.0.parts.committed
    }

    /// The settings with the changes that are not committed yet, for a preview.
    pub const fn draft(&self) -> &M {
        &self.0.parts.draft
    }

    /// Changes the draft. Each property that comes out different is then overridden, and a number
    /// is brought into its range. If a reference is wrong, nothing is changed.
    pub fn edit(&mut self, change: impl FnOnce(&mut M)) -> Result<(), Error> {
        let before = self.draft().clone();
        change(&mut self.0.parts.draft);
        (self.take_in_edit(&before)).inspect_err(|_| self.0.parts.draft = before)
    }
}

impl Store {
    /// Mends the defaults that the compiler could not check, and starts from them.
    fn leave_factory(&mut self) {
        for leaf in self.root.leaves() {
            let property = self.root.leaf(leaf);
            let word = property.shape.limit(self.word(Side::Factory, property, 0));
            let word = i32::from(self.can_hold(property, word)) * word;
            for side in [Side::Factory, Side::Committed, Side::Draft] {
                self.set_word(side, property, 0, word);
            }
        }
        for leaf in self.root.leaves() {
            let flags = Flags::OVERRIDDEN | Flags::DRAFT_OVERRIDDEN;
            self.set_flags(leaf, flags, self.is_factory_override(leaf));
        }
    }
}

impl<M: Object, const UNDO: usize> Default for StoreBuf<M, UNDO> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M: Object, const UNDO: usize> Deref for StoreBuf<M, UNDO> {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.0
    }
}

impl<M: Object, const UNDO: usize> DerefMut for StoreBuf<M, UNDO> {
    fn deref_mut(&mut self) -> &mut Store {
        &mut self.0
    }
}

impl<M: Object, const UNDO: usize> fmt::Debug for StoreBuf<M, UNDO> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

/// The arrays without their types and lengths.
pub trait Parts: Send {
    fn side(&self, side: Side) -> &dyn Access;
    fn side_mut(&mut self, side: Side) -> &mut dyn Access;
    fn marks(&self) -> &[Mark];
    fn marks_mut(&mut self) -> &mut [Mark];
    fn records(&self) -> &[Record];
    fn records_mut(&mut self) -> &mut [Record];
}

#[derive(Clone)]
struct Arrays<M: Object, const UNDO: usize> {
    committed: M,
    draft: M,
    factory: M,
    marks: M::Marks,
    records: [Record; UNDO],
}

impl<M: Object, const UNDO: usize> Parts for Arrays<M, UNDO> {
    fn side(&self, side: Side) -> &dyn Access {
        match side {
            Side::Committed => &self.committed,
            Side::Draft => &self.draft,
            Side::Factory => &self.factory,
        }
    }

    fn side_mut(&mut self, side: Side) -> &mut dyn Access {
        match side {
            Side::Committed => &mut self.committed,
            Side::Draft => &mut self.draft,
            Side::Factory => &mut self.factory,
        }
    }

    fn marks(&self) -> &[Mark] {
        self.marks.as_ref()
    }

    fn marks_mut(&mut self) -> &mut [Mark] {
        self.marks.as_mut()
    }

    fn records(&self) -> &[Record] {
        &self.records
    }

    fn records_mut(&mut self) -> &mut [Record] {
        &mut self.records
    }
}
