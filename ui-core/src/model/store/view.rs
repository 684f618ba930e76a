//! What a store keeps for the widgets that show it.

use super::buffer::StoreBuf;
use core::cell::Cell;

use super::{Access, Flags, Leaf, Refusal, Side, Span, Store};
use crate::model::property::Spot;
use crate::model::{Object, Property, Words};
use crate::{Data, Language};

#[derive(Clone)]
pub struct View {
    /// The app's own.
    pub words: Option<&'static Words>,
    pub wait: Wait,
    /// The app decides what becomes of the draft.
    pub is_held: bool,
    /// The [press](crate::Ui::press_number) that made the last commit.
    pub press: Option<u8>,
    /// How often changes have been shown. A menu that has missed a round repaints all its rows.
    pub round: u8,
    /// The leaves that have changed in the draft since the last round.
    pub news: Span,
    /// How often one has.
    pub edits: u32,
    /// The address and the language of the `Ui` that shows all of the draft, if one does.
    pub shown_on: Option<(usize, Language)>,
    pub refusal: Option<Refusal>,
    /// The app has yet to hear of that.
    pub is_refusal_new: bool,
    /// A menu has been painted from this store. A frame has it by `&`, hence the cell.
    pub was_lent: Cell<bool>,
    /// One has been painted without it.
    pub is_unlent: bool,
    /// Of the last page with conditions that a menu has shown.
    pub rows: RowsSeen,
}

/// What tells whether the rows of a page have come or gone, and where its selected one went.
#[derive(Clone, Copy)]
pub struct RowsSeen {
    /// A digest of the page and of the state of each row.
    pub states: u32,
    /// The index of the selected row, and its property.
    pub selected: Option<(u16, Spot)>,
}

/// What must end before the changes that widgets have made are committed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    Nothing,
    EditMode,
    /// A menu's editor of this property.
    Editor(Spot),
}

impl View {
    pub const fn new() -> Self {
        Self {
            words: None,
            wait: Wait::Nothing,
            is_held: false,
            press: None,
            round: 0,
            news: Span::EMPTY,
            edits: 0,
            shown_on: None,
            refusal: None,
            is_refusal_new: false,
            was_lent: Cell::new(false),
            is_unlent: false,
            rows: RowsSeen {
                states: 0,
                selected: None,
            },
        }
    }
}

impl Store {
    /// Keeps what widgets and menus change in the draft, until the app calls
    /// [`commit`](Self::commit) or [`cancel`](Self::cancel): for a form with Save and Cancel.
    pub fn hold_draft(&mut self) {
        self.view.is_held = true;
    }

    /// Commits what the user has changed, unless the app holds the draft.
    pub(in crate::model) fn accept(&mut self, press: Option<u8>) {
        let goes_on = press.is_some() && press == self.view.press;
        self.view.wait = Wait::Nothing;
        if self.view.is_held {
            return;
        }
        self.view.refusal = self.check().err();
        if self.view.refusal.is_some() {
            self.view.is_refusal_new = true;
            self.cancel();
        } else if if goes_on { self.amend() } else { self.commit() } {
            self.view.press = press;
        }
    }

    /// Cancels the draft of one property.
    pub(in crate::model) fn revert(&mut self, property: Property) {
        for leaf in property.leaves() {
            self.set_flags(leaf, Flags::TOUCHED, false);
            self.follow_committed(leaf);
        }
        self.inherit(Side::Draft);
    }

    pub(in crate::model) fn draft_part(&self, property: Property) -> Option<&dyn Access> {
        self.access(Side::Draft, property)
    }

    /// The answer of the innermost struct around `property` that `question` takes, with that struct.
    pub(in crate::model) fn ask_around<R>(
        &self,
        property: Property,
        question: fn(&dyn Access) -> Option<R>,
    ) -> Option<(Property, R)> {
        let answers = (self.root.around(property))
            .filter_map(|it| Some((it, question(self.draft_part(it)?)?)));
        answers.last()
    }

    /// Lets `look` see the store as it would be with `word` as the draft of a leaf.
    pub(in crate::model) fn suppose<R>(
        &mut self,
        leaf: Property,
        word: i32,
        look: impl FnOnce(&Self) -> R,
    ) -> R {
        let swap = |store: &mut Self, word| {
            let before = store.word(Side::Draft, leaf, 0);
            if let Some(it) = (store.root).access_mut(store.parts.side_mut(Side::Draft), leaf) {
                it.set_word(0, word);
            }
            before
        };
        let before = swap(self, word);
        let seen = look(self);
        swap(self, before);
        seen
    }

    /// The leaves of `property` that have changed in the draft since the last round.
    pub(in crate::model) fn news(&self, property: Property) -> impl Iterator<Item = Leaf> {
        (self.view.news.within(property).leaves()).filter(|&leaf| self.has(leaf, Flags::NEWS))
    }

    pub(super) fn note_news(&mut self, leaf: Leaf) {
        if let Some(mark) = self.parts.marks_mut().get_mut(usize::from(leaf.0)) {
            mark.flags.insert(Flags::NEWS);
        }
        self.view.news.include(leaf);
        self.view.edits = self.view.edits.wrapping_add(1);
    }

    pub(in crate::model) fn has_news(&self, property: Property) -> bool {
        self.news(property).next().is_some()
    }

    pub(in crate::model) fn end_round(&mut self) {
        self.view.round = self.view.round.wrapping_add(1);
        for leaf in core::mem::replace(&mut self.view.news, Span::EMPTY).leaves() {
            self.set_flags(leaf, Flags::NEWS, false);
        }
    }
}

/// For an app that lends nothing else to its frames.
impl<M: Object, const UNDO: usize> Data for StoreBuf<M, UNDO> {
    fn store(&self) -> Option<&Store> {
        Some(self)
    }
}
