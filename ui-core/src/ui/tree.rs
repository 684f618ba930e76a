//! Adding and removing elements.

use crate::base::{Axis, Depth, Error, Handle, Id, Pool, Selector, Span, Tag};
use crate::graphics::Style;
use crate::pipeline::TreeMut;
use crate::tree::{Element, Flags, Node, Place, Slot, Tree};
use crate::ui::Ui;
use crate::widget::{Packed, Packing, Payload, VTable, Widget};

/// An [`Element`] without the type of its widget.
#[repr(C)] // More than four words of zeroes in a row would link `memclr`.
struct Spec {
    place: Place,
    words: [u32; 2],
    vtable: &'static VTable,
    payload: Payload,
    id: Id,
    style: &'static Style,
    parent: Selector,
    flags: Flags,
    tag: Tag,
    depth: Depth,
}

impl Spec {
    /// Out of line, so that each call of `add` stores only what is not a default.
    #[inline(never)]
    fn new(vtable: &'static VTable, parent: Selector) -> Self {
        Self {
            words: Packed::ZERO.words,
            payload: Packed::ZERO.payload,
            vtable,
            style: vtable.style,
            id: Id::NONE,
            place: Place::FIT,
            parent,
            flags: Flags::empty(),
            tag: 0,
            depth: 0,
        }
    }

    /// Out of line, so that a `?` after each `add` is one call.
    #[inline(never)]
    fn refusal(&self, cause: u32) -> Error {
        match Outcome(Slot::SCREEN, cause) {
            Outcome::NO_PARENT => self.parent.missing(),
            Outcome::DUPLICATE_NAME => Error::DuplicateName(self.id),
            Outcome::TOO_DEEP => Error::TooDeep,
            _ => Error::Full(Pool::Elements),
        }
    }
}

/// For a word that is zero already. With a constant value, this is one store or none.
#[inline(always)]
fn store_unless_zero(word: &mut u32, value: u32) {
    if value != 0 {
        *word = value;
    }
}

/// A handle or, with the screen's slot, why there is none. Unlike a `Result`, it is returned in two
/// registers, and only a caller that keeps the error pays for its details.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Outcome(Slot, u32);

impl Outcome {
    const NO_PARENT: Self = Self(Slot::SCREEN, 0);
    const DUPLICATE_NAME: Self = Self(Slot::SCREEN, 1);
    const TOO_DEEP: Self = Self(Slot::SCREEN, 2);
    const FULL: Self = Self(Slot::SCREEN, 3);
}

impl Ui {
    /// Creates an element, after its siblings.
    #[inline(always)]
    pub fn add<W: Widget>(&mut self, element: Element<W>) -> Result<Handle<W>, Error> {
        let parent = element.parent.unwrap_or(Selector::SCREEN);
        let mut spec = Spec::new(element.vtable.unwrap_or(VTable::of::<W>()), parent);
        let mut state = Packed::ZERO;
        element.widget.pack().store(&mut state);
        if W::State::HAS_TEXT {
            state.payload = element.text.to_payload();
        }
        // The constant first: on a 64-bit host, Rust 1.95 miscompiles this match of any other variant.
        if !(W::State::IS_WORDS && matches!(state.payload, Payload::Words([0, 0]))) {
            spec.payload = state.payload;
        }
        let [first, second] = &mut spec.words;
        store_unless_zero(first, state.words[0]);
        store_unless_zero(second, state.words[1]);
        store_unless_zero(&mut spec.place.positions, element.place.positions);
        store_unless_zero(&mut spec.place.lengths, element.place.lengths);
        if let Some(style) = element.style {
            spec.style = style;
        }
        if element.id.to_hash() != Id::NONE.to_hash() {
            spec.id = element.id;
        }
        if element.tag != 0 {
            spec.tag = element.tag;
        }
        if element.flags.bits() != 0 {
            (spec.flags, spec.depth) = (element.flags, element.depth);
        }
        if W::TIMED {
            self.schedule.enable();
        }
        if W::REACTS || W::ADJUSTABLE {
            self.reactions.enable();
        }
        if let Some(methods) = element.vtable.and_then(|vtable| vtable.extras?.value) {
            (methods.added)(self);
        }
        match self.insert(&spec) {
            // Naming the errors here tells the compiler that none of them can be taken for an `Ok`.
            Outcome(Slot::SCREEN, cause) => Err(match spec.refusal(cause) {
                error @ (Error::Full(_) | Error::Stale) => error,
                error @ (Error::NotFound(_) | Error::DuplicateName(_)) => error,
                _ => Error::TooDeep,
            }),
            Outcome(slot, generation) => Ok(Handle::new(slot, generation)),
        }
    }

    /// Creates an element and has `fill` add what goes inside it. If that fails, the element is
    /// removed again, so that no half of a row or a dialog is left.
    ///
    /// ```
    /// # use ui_core::{Bar, Error, Panel, Pool, Text, UiBuf};
    /// let mut ui: UiBuf<2> = UiBuf::new();
    /// let row = ui.add_with(Panel::row(), |ui, row| {
    ///     ui.add(Text::new("Fuel").parent(row))?;
    ///     ui.add(Bar::new(0..=100).parent(row)).map(drop)
    /// });
    /// assert_eq!(row, Err(Error::Full(Pool::Elements)));
    /// assert_eq!(ui.elements().count(), 0);
    /// ```
    #[inline(always)]
    pub fn add_with<W: Widget>(
        &mut self,
        element: Element<W>,
        fill: impl FnOnce(&mut Self, Handle<W>) -> Result<(), Error>,
    ) -> Result<Handle<W>, Error> {
        let handle = self.add(element)?;
        fill(self, handle).map(|()| handle).inspect_err(|_| {
            self.destroy(handle.into());
        })
    }

    /// Removes an element and everything inside it.
    pub fn remove(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        let element = element.into();
        self.destroy(element).ok_or(element.missing())
    }

    /// Removes everything inside an element, and keeps the element.
    pub fn remove_children(&mut self, parent: impl Into<Selector>) -> Result<(), Error> {
        let mut tree = self.tree_mut();
        tree.empty(tree.resolve(parent.into())?);
        self.free_text();
        Ok(())
    }

    /// Removes every element. Timers go on.
    pub fn clear(&mut self) {
        let mut tree = self.tree_mut();
        tree.empty(tree.screen());
        self.free_text();
    }

    #[inline(never)]
    fn insert(&self, spec: &Spec) -> Outcome {
        let tree = self.tree();
        let parent = match spec.parent.slot == Selector::SCREEN.slot {
            true => Some(tree.screen()),
            false => tree.look_up(spec.parent),
        };
        let Some(parent) = parent else {
            return Outcome::NO_PARENT;
        };
        if tree.look_up(spec.id.into()).is_some() {
            return Outcome::DUPLICATE_NAME;
        }
        if !parent.can_nest(1) {
            return Outcome::TOO_DEEP;
        }
        let Some(node) = tree.nodes.iter().find(|node| !node.is_live()) else {
            return Outcome::FULL;
        };
        tree.root.elements.take(1);
        node.set_span(Axis::X, Span::EMPTY);
        node.set_span(Axis::Y, Span::EMPTY);
        node.vtable.set(Some(spec.vtable));
        node.style.set(Some(spec.style));
        let (words, payload) = (spec.words, spec.payload);
        node.state.set(Packed { words, payload });
        node.id.set(spec.id);
        node.place.set(spec.place);
        node.flags.set(spec.flags);
        if spec.vtable.input.is_some() {
            node.raise(Flags::FOCUSABLE);
        }
        node.tag.set(spec.tag);
        node.depth.set(spec.depth);
        tree.attach(node, parent);
        tree.changed_at(node);
        Outcome(tree.slot_of(node), node.generation.get())
    }

    fn destroy(&mut self, element: Selector) -> Option<()> {
        let mut tree = self.tree_mut();
        tree.destroy(tree.look_up(element)?);
        self.free_text();
        Some(())
    }
}

// The texts of what these remove are left for `Ui::free_text`.
impl<'a> TreeMut<'a> {
    fn empty(&mut self, parent: &'a Node) {
        while let Some(child) = self.next_within(parent, parent) {
            self.destroy(child);
        }
    }

    fn destroy(&mut self, root: &'a Node) {
        // Hidden first, so that the focus leaves by the same rule as for hiding.
        root.raise(Flags::HIDDEN);
        self.changed_at(root);
        let mut next = Some(root);
        while let Some(node) = next {
            self.erase(node);
            self.bequeath(node);
            node.vacate();
            self.root.elements.give_back(1);
            next = self.next_within(node, root);
        }
        self.drop_vacant();
        self.free_vacant_links();
    }
}

impl<'a> Tree<'a> {
    /// Has layout, time and the focus take in that `node` has come, gone or moved.
    #[inline(never)]
    pub(super) fn changed_at(&self, node: &'a Node) {
        self.mark_for_layout(node);
        self.refocus();
    }
}
