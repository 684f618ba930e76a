//! Changing the draft.

use super::{Access, Flags, Leaf, Side, Span, Store};
use crate::Error;
use crate::model::{Property, Value};

impl Store {
    /// Overrides a property in the draft.
    pub fn set(&mut self, property: Property, value: Value<'_>) -> Result<(), Error> {
        let property = self.own(property)?;
        value.check(property, self)?;
        let before = self.word(Side::Draft, property, 0);
        for index in 0..property.shape.words() {
            self.set_word(Side::Draft, property, index, value.word(index));
        }
        (self.check_descent(property))
            .inspect_err(|_| self.set_word(Side::Draft, property, 0, before))?;
        self.touch(property.first, true);
        self.inherit(Side::Draft);
        Ok(())
    }

    /// Drops the override of a property in the draft, or of all inside it. It then follows its
    /// prototype again, or the factory defaults.
    pub fn reset(&mut self, property: Property) -> Result<(), Error> {
        for leaf in self.own(property)?.leaves() {
            self.take_factory_value(leaf, false);
        }
        self.inherit(Side::Draft);
        Ok(())
    }

    /// Makes the draft what a new store has: the factory defaults, with the overrides that they
    /// have of one another. [`can_undo_commit`](Self::can_undo_commit) then tells whether to commit
    /// that would be final.
    pub fn restore_factory(&mut self) {
        for leaf in self.root.leaves() {
            self.take_factory_value(leaf, self.is_factory_override(leaf));
        }
    }

    /// Whether [`commit`](Self::commit) would change anything.
    pub fn has_draft(&self) -> bool {
        self.pending.leaves().any(|leaf| self.is_drafted(leaf))
    }

    /// Drops the draft.
    pub fn cancel(&mut self) {
        self.view.is_held = false;
        for leaf in self.pending.leaves() {
            self.set_flags(leaf, Flags::TOUCHED, false);
            self.follow_committed(leaf);
        }
        self.pending = Span::EMPTY;
    }

    /// Whether the draft has a change to this leaf itself.
    pub(super) fn is_drafted(&self, leaf: Leaf) -> bool {
        if !self.has(leaf, Flags::TOUCHED) {
            return false;
        }
        let property = self.root.leaf(leaf);
        let differs = self.differs((Side::Draft, property), (Side::Committed, property));
        match (
            self.has(leaf, Flags::OVERRIDDEN),
            self.has(leaf, Flags::DRAFT_OVERRIDDEN),
        ) {
            (true, true) => differs,
            // To go away from a default and back is no change, but it does cut a tie to a prototype.
            (false, true) => differs || self.source_of(Side::Draft, leaf).is_some(),
            (was_overridden, false) => was_overridden,
        }
    }

    /// Gives the draft the committed state of a leaf, unless it has its own.
    pub(super) fn follow_committed(&mut self, leaf: Leaf) {
        if !self.has(leaf, Flags::TOUCHED) {
            let property = self.root.leaf(leaf);
            self.copy_leaf((Side::Committed, property), (Side::Draft, property));
            self.set_flags(
                leaf,
                Flags::DRAFT_OVERRIDDEN,
                self.has(leaf, Flags::OVERRIDDEN),
            );
        }
    }

    /// Finds what was done to the draft's fields, which were `before`.
    pub(super) fn take_in_edit(&mut self, before: &dyn Access) -> Result<(), Error> {
        let root = self.root;
        let is_changed = |store: &Self, property: Property| {
            let before = root.access(before, property);
            let is_same =
                |at| before.map(|it| it.word(at)) == Some(store.word(Side::Draft, property, at));
            !(0..property.shape.words()).all(is_same)
        };
        for property in root.leaves().map(|leaf| root.leaf(leaf)) {
            let word = property.shape.limit(self.word(Side::Draft, property, 0));
            self.set_word(Side::Draft, property, 0, word);
            if is_changed(self, property) {
                if !self.can_hold(property, word) {
                    return Err(Error::OutOfRange(property.id()));
                }
                self.check_descent(property)?;
            }
        }
        for leaf in root.leaves() {
            if is_changed(self, root.leaf(leaf)) {
                self.touch(leaf, true);
                self.note_news(leaf);
            }
        }
        self.inherit(Side::Draft);
        Ok(())
    }

    pub(super) fn touch(&mut self, leaf: Leaf, is_overridden: bool) {
        self.pending.include(leaf);
        self.set_flags(leaf, Flags::TOUCHED, true);
        self.set_flags(leaf, Flags::DRAFT_OVERRIDDEN, is_overridden);
    }

    pub(super) fn take_factory_value(&mut self, leaf: Leaf, is_overridden: bool) {
        let property = self.root.leaf(leaf);
        self.copy_leaf((Side::Factory, property), (Side::Draft, property));
        self.touch(leaf, is_overridden);
    }
}
