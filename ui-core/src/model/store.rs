//! The store: a model's committed value, its draft, and what is known of each leaf.

mod buffer;
mod check;
mod clipboard;
mod commit;
mod draft;
mod history;
mod inheritance;
mod mark;
mod merge;
mod records;
mod span;
mod view;

pub use buffer::StoreBuf;
pub use check::Refusal;
pub use clipboard::Clipboard;
pub use mark::{Mark, Stamp};
pub(super) use view::{RowsSeen, View, Wait};

use core::cell::Cell;
use core::fmt;

use super::menu::RuleHooks;
use super::property::Leaf;
use super::schema::{Access, Form, Layout};
use super::{Property, Value};
use crate::Error;
use buffer::Parts;
use history::History;
use inheritance::Inheritance;
use mark::Flags;
use span::Span;

/// The settings of any model, by [`Property`].
///
/// A [`StoreBuf`] owns the memory, reads and edits by field, and dereferences to this. The type
/// parameter is not for users.
///
/// Every change goes into a draft. [`commit`](Self::commit) makes all of it count at once, as one
/// step of [`undo`](Self::undo), and [`cancel`](Self::cancel) drops it.
#[derive(Clone)]
pub struct Store<P: ?Sized = dyn Parts> {
    root: Property,
    pub(super) layout: &'static Layout,
    /// Only for a model that has a prototype, so that any other links none of it.
    inheritance: Option<&'static Inheritance>,
    /// Only for a model that has a check, likewise.
    checker: Option<check::Checker>,
    /// Only for a model that has rules for a menu, likewise.
    pub(super) rules: Option<&'static RuleHooks>,
    /// No leaf outside this is touched or unstamped, or differs between the draft and what is committed.
    pending: Span,
    /// No stamp is later than this.
    clock: u32,
    revision: u32,
    /// How many merges brought a stamp that was not later than the clock.
    late_merges: u32,
    /// A replica knows its stamps. Sending takes no `&mut Store`, hence the cell.
    has_replica: Cell<bool>,
    /// A merge has had to adapt a value.
    pub(super) has_adapted: bool,
    history: History,
    pub(super) view: View,
    parts: P,
}

/// The three values of a model that a store holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Committed,
    Draft,
    Factory,
}

impl Store {
    /// The whole model, from which every property can be [found](Property::find).
    pub const fn root(&self) -> Property {
        self.root
    }

    /// The committed value of a property.
    pub fn value(&self, property: Property) -> Result<Value<'_>, Error> {
        self.value_in(Side::Committed, property)
    }

    /// Its value in the draft, which is what an editor shows.
    pub fn draft_value(&self, property: Property) -> Result<Value<'_>, Error> {
        self.value_in(Side::Draft, property)
    }

    /// Whether, in the draft, a property or any inside it has a value of its own, and does not
    /// follow its prototype or the factory defaults.
    pub fn is_overridden(&self, property: Property) -> Result<bool, Error> {
        let mut leaves = self.own(property)?.leaves();
        Ok(leaves.any(|leaf| self.has(leaf, Flags::DRAFT_OVERRIDDEN)))
    }

    /// A number that is another after every change to the committed values, whatever made it.
    pub const fn revision(&self) -> u32 {
        self.revision
    }

    fn value_in(&self, side: Side, property: Property) -> Result<Value<'_>, Error> {
        let property = self.own(property)?;
        let leaf = self.access(side, property);
        let value = leaf.and_then(|leaf| Value::read(leaf, property, self));
        value.ok_or(Error::WrongType(property.id()))
    }

    /// Refuses a property of another model.
    pub(super) fn own(&self, property: Property) -> Result<Property, Error> {
        let found = self.root.way_to(property.first).find(|&it| it == property);
        let found = found.ok_or(Error::NotFound(property.id()))?;
        (property.model == self.root.model)
            .then_some(found)
            .ok_or(Error::OtherModel)
    }

    /// Whether `leaf`, if it is a reference, can have that word.
    pub(super) fn can_hold(&self, leaf: Property, word: i32) -> bool {
        !matches!(leaf.shape.form, Form::Reference(_))
            || word == 0
            || (self.find(word as u32)).is_some_and(|target| leaf.can_refer_to(target))
    }

    fn access(&self, side: Side, property: Property) -> Option<&dyn Access> {
        self.root.access(self.parts.side(side), property)
    }

    fn word(&self, side: Side, leaf: Property, index: u8) -> i32 {
        self.access(side, leaf).map_or(0, |it| it.word(index))
    }

    fn set_word(&mut self, side: Side, leaf: Property, index: u8, word: i32) {
        if let Some(it) = self.root.access_mut(self.parts.side_mut(side), leaf) {
            let is_changed = it.word(index) != word;
            it.set_word(index, word);
            if is_changed {
                self.pending.include(leaf.first);
                if side == Side::Draft {
                    self.note_news(leaf.first);
                }
            }
        }
    }

    fn copy_leaf(&mut self, (from, source): (Side, Property), (to, target): (Side, Property)) {
        for index in 0..target.shape.words() {
            self.set_word(to, target, index, self.word(from, source, index));
        }
    }

    fn differs(&self, (one, first): (Side, Property), (other, second): (Side, Property)) -> bool {
        (0..first.shape.words()).any(|at| self.word(one, first, at) != self.word(other, second, at))
    }

    fn has(&self, leaf: Leaf, flags: Flags) -> bool {
        self.mark(leaf).flags.intersects(flags)
    }

    fn set_flags(&mut self, leaf: Leaf, flags: Flags, are_set: bool) {
        if let Some(mark) = self.parts.marks_mut().get_mut(usize::from(leaf.0)) {
            let was_overridden = mark.flags.contains(Flags::DRAFT_OVERRIDDEN);
            mark.flags.set(flags, are_set);
            if was_overridden != mark.flags.contains(Flags::DRAFT_OVERRIDDEN) {
                self.note_news(leaf);
            }
        }
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let leaves = self.root.leaves().map(|leaf| self.root.leaf(leaf));
        let values = leaves.filter_map(|leaf| Some((leaf.id(), self.value(leaf).ok()?)));
        f.debug_map().entries(values).finish()
    }
}

impl crate::base::Declared for crate::widget::Settings {
    type Type<'a> = Store;
}
