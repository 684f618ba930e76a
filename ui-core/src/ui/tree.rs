//! Adding, moving and removing elements.

use crate::arena::{Flags, Node, Slot};
use crate::geometry::{Axis, Span};
use crate::layout::Place;
use crate::tree::Tree;
use crate::widget::{Extra, Kind, Packed, Packing, Widget};
use crate::{Depth, Element, Error, Handle, Id, Pool, Selector, Style, Tag, Ui};

/// An [`Element`] without the type of its widget.
#[repr(C)]
struct Spec {
    place: Place,
    kind: &'static Kind,
    style: &'static Style,
    state: Packed,
    id: Id,
    parent: Selector,
    flags: Flags,
    tag: Tag,
    depth: Depth,
}

impl Spec {
    /// Out of line, so that each call of `add` stores only what is not a default.
    #[inline(never)]
    fn new(kind: &'static Kind, parent: Selector) -> Self {
        let mut state = Packed::ZERO;
        if kind.has_text {
            state.extra = Extra::Constant("");
        }
        Self {
            state,
            kind,
            style: kind.style,
            id: Id::NONE,
            place: Place::FIT,
            parent,
            flags: Flags::empty(),
            tag: 0,
            depth: 0,
        }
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
        let mut spec = Spec::new(Kind::of::<W>(), parent);
        if W::State::HAS_TEXT && !element.text.is_blank() {
            spec.state.extra = element.text.to_extra();
        }
        let state = element.widget.pack();
        if !W::State::load(&Packed::ZERO).is_some_and(|zero| zero.is_same(state)) {
            state.store(&mut spec.state);
        }
        if let Some(style) = element.style {
            spec.style = style;
        }
        if element.id.to_hash() != Id::NONE.to_hash() {
            spec.id = element.id;
        }
        if !element.place.is_default() {
            spec.place = element.place;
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
        match self.insert(&spec) {
            Outcome::NO_PARENT => Err(parent.missing()),
            Outcome::DUPLICATE_NAME => Err(Error::DuplicateName(element.id)),
            Outcome::TOO_DEEP => Err(Error::TooDeep),
            Outcome(Slot::SCREEN, _) => Err(Error::Full(Pool::Elements)),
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
        let slot = self.get(parent)?.handle().slot;
        self.empty(slot);
        Ok(())
    }

    /// Removes every element.
    pub fn clear(&mut self) {
        self.empty(Slot::SCREEN);
    }

    /// Makes an element, with everything inside it, the last child of `parent`.
    pub fn reparent(
        &mut self,
        element: impl Into<Selector>,
        parent: impl Into<Selector>,
    ) -> Result<(), Error> {
        let parent = self.get(parent)?.handle().slot;
        self.change_parent(element.into(), parent)
    }

    /// Takes an element out of its parent, and makes it the last one on the screen.
    pub fn unparent(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        self.change_parent(element.into(), Slot::SCREEN)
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
        node.kind.set(Some(spec.kind));
        node.style.set(Some(spec.style));
        node.state.set(spec.state);
        node.id.set(spec.id);
        node.set_place(&spec.place);
        node.flags.set(spec.flags);
        if spec.kind.input.is_some() {
            node.raise(Flags::FOCUSABLE);
        }
        node.tag.set(spec.tag);
        node.depth.set(spec.depth);
        tree.attach(node, parent);
        tree.changed_at(node);
        Outcome(tree.slot_of(node), node.generation.get())
    }

    fn empty(&mut self, parent: Slot) {
        loop {
            let tree = self.tree();
            let parent = tree.node(parent);
            let Some(child) = tree.child_after(parent, parent) else {
                return;
            };
            self.destroy(tree.handle(child).into());
        }
    }

    fn destroy(&mut self, element: Selector) -> Option<()> {
        let mut stage = self.stage();
        let root = stage.look_up(element)?;
        // Hidden first, so that the focus leaves by the same rule as for hiding.
        root.raise(Flags::HIDDEN);
        stage.changed_at(root);
        let mut next = Some(root);
        while let Some(node) = next {
            stage.erase(node);
            stage.bequeath(node);
            node.vacate();
            stage.root.elements.give_back(1);
            next = stage.next_within(node, root);
        }
        stage.drop_vacant();
        stage.free_vacant_links();
        self.free_text();
        Some(())
    }

    fn change_parent(&mut self, element: Selector, parent: Slot) -> Result<(), Error> {
        let mut stage = self.stage();
        let (root, parent) = (stage.resolve(element)?, stage.node(parent));
        stage.check_move(root, parent)?;
        stage.erase_subtree(root);
        stage.mark_for_layout(root);
        stage.move_under(root, parent);
        stage.changed_at(root);
        Ok(())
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
