//! Undo and redo: a ring of words, each of which changes places with the committed one.

use super::{Flags, Leaf, Side, Store};
use crate::model::Property;

/// One word of a leaf.
#[derive(Clone, Copy)]
pub struct Record {
    pub(super) word: i32,
    pub(super) leaf: Leaf,
    /// Which word of the leaf it is.
    pub(super) index: u8,
    pub(super) notes: Notes,
}

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub struct Notes: u8 {
        const OVERRIDDEN = 1 << 0;
        const STARTS_STEP = 1 << 1;
    }
}

impl Record {
    pub(super) const UNUSED: Self = Self {
        word: 0,
        leaf: Leaf(0),
        index: 0,
        notes: Notes::empty(),
    };
}

/// The ring holds `undoable` records from `oldest` on, and after them `redoable` ones.
#[derive(Clone, Copy)]
pub struct History {
    oldest: u16,
    undoable: u16,
    redoable: u16,
    last_step: Step,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    /// The next record starts a new one.
    Closed,
    /// It has that many records, and can take more.
    Open(u16),
    /// It did not fit, and the rest of it is not kept either.
    Lost,
}

impl History {
    pub const EMPTY: Self = Self {
        oldest: 0,
        undoable: 0,
        redoable: 0,
        last_step: Step::Closed,
    };

    pub fn begin_step(&mut self, joins_last: bool) {
        self.redoable = 0;
        if !joins_last {
            self.last_step = Step::Closed;
        }
    }

    /// The index of the record that comes `position` after the oldest.
    fn index(&self, position: u16, ring: &[Record]) -> usize {
        let index = usize::from(self.oldest) + usize::from(position);
        index.checked_sub(ring.len()).unwrap_or(index)
    }

    fn at<'a>(&self, position: u16, ring: &'a mut [Record]) -> Option<&'a mut Record> {
        ring.get_mut(self.index(position, ring))
    }

    /// Whether one of the last `length` records is that word of `leaf`.
    fn has_word(&self, length: u16, (leaf, index): (Leaf, u8), ring: &[Record]) -> bool {
        (self.undoable - length..self.undoable).any(|position| {
            let record = ring.get(self.index(position, ring));
            record.is_some_and(|it| (it.leaf, it.index) == (leaf, index))
        })
    }

    fn starts_step(&self, position: u16, ring: &mut [Record]) -> bool {
        (self.at(position, ring)).is_none_or(|it| it.notes.contains(Notes::STARTS_STEP))
    }

    fn push(&mut self, mut record: Record, ring: &mut [Record]) {
        let length = match self.last_step {
            Step::Closed => 0,
            Step::Open(length) => length,
            Step::Lost => return,
        };
        // A step keeps the value from before its first change.
        if self.has_word(length, (record.leaf, record.index), ring) {
            return;
        }
        if usize::from(length) == ring.len() {
            (self.undoable, self.last_step) = (0, Step::Lost);
            return;
        }
        if usize::from(self.undoable) == ring.len() {
            self.drop_oldest_step(ring);
        }
        record.notes.set(Notes::STARTS_STEP, length == 0);
        if let Some(place) = self.at(self.undoable, ring) {
            *place = record;
        }
        (self.undoable, self.last_step) = (self.undoable + 1, Step::Open(length + 1));
    }

    fn drop_oldest_step(&mut self, ring: &mut [Record]) {
        loop {
            let next = self.oldest + 1;
            self.oldest = if usize::from(next) < ring.len() {
                next
            } else {
                0
            };
            self.undoable -= 1;
            if self.undoable == 0 || self.starts_step(0, ring) {
                return;
            }
        }
    }
}

impl Store {
    /// Takes back the last step, and returns whether there was one. To storage and to replicas that
    /// is a change like any other. What the draft has changed stays in the draft.
    ///
    /// The oldest steps give way to new ones. [`can_undo_commit`](Self::can_undo_commit) tells
    /// beforehand of a step that is larger than the whole ring.
    pub fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        loop {
            self.history.undoable -= 1;
            self.history.redoable += 1;
            let position = self.history.undoable;
            self.exchange(position);
            if position == 0 || self.history.starts_step(position, self.parts.records_mut()) {
                return self.end_travel();
            }
        }
    }

    /// Makes the last step that was undone again, and returns whether there was one. A commit ends
    /// the chance.
    pub fn redo(&mut self) -> bool {
        if !self.can_redo() {
            return false;
        }
        loop {
            self.exchange(self.history.undoable);
            self.history.undoable += 1;
            self.history.redoable -= 1;
            let position = self.history.undoable;
            if !self.can_redo() || self.history.starts_step(position, self.parts.records_mut()) {
                return self.end_travel();
            }
        }
    }

    /// Whether there is a step to undo.
    pub const fn can_undo(&self) -> bool {
        self.history.undoable > 0
    }

    /// Whether there is a step to redo.
    pub const fn can_redo(&self) -> bool {
        self.history.redoable > 0
    }

    /// Whether the draft fits in the ring as one step. If not, a [`commit`](Self::commit) is final, and
    /// so are the steps before it. Ask before a large change, such as a
    /// [`restore_factory`](Self::restore_factory), to warn the user or to [`cancel`](Self::cancel).
    pub fn can_undo_commit(&self) -> bool {
        self.fits_after(0)
    }

    /// The same for an [`amend`](Self::amend), which shares the ring with the step that it adds to.
    pub fn can_undo_amend(&self) -> bool {
        match self.history.last_step {
            Step::Closed => self.fits_after(0),
            Step::Open(length) => self.fits_after(length),
            Step::Lost => false,
        }
    }

    /// Whether the draft fits in a step that has the last `length` records already.
    fn fits_after(&self, length: u16) -> bool {
        let ring = self.parts.records();
        let drafted = self.pending.leaves().filter(|&leaf| self.is_drafted(leaf));
        let new = drafted.filter(|&leaf| !self.history.has_word(length, (leaf, 0), ring));
        let words = new.map(|leaf| usize::from(self.root.leaf(leaf).shape.words()));
        usize::from(length) + words.sum::<usize>() <= ring.len()
    }

    /// Adds the committed state of a leaf to the step that has begun.
    pub(super) fn remember(&mut self, leaf: Property) {
        for index in 0..leaf.shape.words() {
            let record = self.record(Side::Committed, leaf, index);
            self.history.push(record, self.parts.records_mut());
        }
    }

    pub(super) fn record(&self, side: Side, leaf: Property, index: u8) -> Record {
        let mut notes = Notes::empty();
        notes.set(Notes::OVERRIDDEN, self.is_overridden_in(side, leaf.first));
        Record {
            word: self.word(side, leaf, index),
            leaf: leaf.first,
            index,
            notes,
        }
    }

    fn exchange(&mut self, position: u16) -> Option<()> {
        let old = *self.history.at(position, self.parts.records_mut())?;
        let property = self.root.leaf(old.leaf);
        let mut new = self.record(Side::Committed, property, old.index);
        new.notes |= old.notes & Notes::STARTS_STEP;
        *self.history.at(position, self.parts.records_mut())? = new;
        self.set_word(Side::Committed, property, old.index, old.word);
        // Of a text's records, only the first speaks for the leaf.
        if old.index == 0 {
            self.pending.include(old.leaf);
            self.set_flags(
                old.leaf,
                Flags::OVERRIDDEN,
                old.notes.contains(Notes::OVERRIDDEN),
            );
            self.set_flags(old.leaf, Flags::UNSTAMPED, true);
        }
        Some(())
    }

    fn end_travel(&mut self) -> bool {
        self.history.last_step = Step::Closed;
        self.stamp();
        self.conclude();
        true
    }
}
