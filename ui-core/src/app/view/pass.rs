//! One run of a view function, apart from the types of its widgets.
//!
//! No earlier description is kept: each is compared with the element that has its key as a name.

use core::hash::Hasher;

use super::key::Key;
use super::reply::Heard;
use super::{Editable, Reply};
use crate::base::{Selector, Slot};
use crate::format::TextPart;
use crate::tree::{Aim, Flags, Node, Spec, Tree};
use crate::widget::Packed;
use crate::{Error, Event, Handle, Id, Language, Ui};

/// What a run is for. All that goes has gone before anything comes, so a view needs no more room
/// than the larger of two screens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// To give the app an event. Nothing in the `Ui` changes, so that is still what the user saw.
    Event,
    /// To find the elements that stay.
    Mark,
    /// To add, move and change elements.
    Apply,
}

/// Where the text or the value of an element comes from.
pub enum Content<'a> {
    Own,
    Text(&'a dyn TextPart),
    Value(&'a mut dyn Editable),
}

/// [`super::merge`] for one type of widget.
type Merge = fn(&mut Spec, &Packed, Option<i32>) -> Option<i32>;

/// A container that is being described.
#[derive(Clone, Copy)]
pub struct Level {
    /// `None` if it is not in the `Ui`.
    pub parent: Option<Handle>,
    pub key: Key,
    /// Its child that was described last, or else itself.
    previous: Slot,
    marks: Marks,
}

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    struct Marks: u8 {
        /// This run has added it.
        const NEW = 1 << 0;
        /// It, or one around it, has the key of an earlier element.
        const REPEATED = 1 << 1;
        /// It is in a screen that is new as a whole, of which a part is better than nothing.
        const FIRST = 1 << 2;
        /// Its widget places and styles its children.
        const ARRANGES = 1 << 3;
        /// A part of it is of no use.
        const INDIVISIBLE = 1 << 4;
    }
}

impl Level {
    pub const fn is_new(&self) -> bool {
        self.marks.contains(Marks::NEW)
    }
}

pub struct Pass<'a> {
    pub ui: &'a mut Ui,
    pub phase: Phase,
    pub level: Level,
    pub event: Option<Event>,
    /// The first thing that was refused.
    pub failure: Option<Error>,
    /// The pages have changed under this run, so another must follow.
    pub is_outdated: bool,
    root: Handle,
    /// The event, until its element has been described.
    heard: Option<(u32, Heard)>,
    /// The element that was described last.
    last: Level,
    /// The outermost new container, which is added whole or not at all.
    unit: Option<Handle>,
    is_unit_torn: bool,
    /// From before that was added.
    aim: Aim,
}

impl<'a> Pass<'a> {
    pub fn new(
        ui: &'a mut Ui,
        root: Handle,
        is_new: bool,
        phase: Phase,
        event: Option<Event>,
    ) -> Self {
        let level = Level {
            parent: Some(root),
            key: Key(root.slot().number().into()),
            previous: root.slot(),
            marks: if is_new {
                Marks::NEW | Marks::FIRST
            } else {
                Marks::empty()
            },
        };
        let tree = ui.tree();
        let (root_node, mut node) = (tree.node(root.slot()), tree.node(root.slot()));
        while let Some(next) = next_described(&tree, node, root_node) {
            node = next;
            node.lower(Flags::SEEN);
        }
        Self {
            aim: ui.root.aim(),
            ui,
            phase,
            level,
            event,
            failure: None,
            is_outdated: false,
            root,
            heard: event.and_then(Heard::of),
            last: level,
            unit: None,
            is_unit_torn: false,
        }
    }

    /// Removes the elements that this run has not described.
    pub fn sweep(&mut self) {
        let mut kept = self.root.slot();
        loop {
            let tree = self.ui.tree();
            match next_described(&tree, tree.node(kept), tree.node(self.root.slot())) {
                Some(node) if node.has(Flags::SEEN) => kept = node.slot.get(),
                Some(node) => {
                    let (doomed, mut inner) = (node.handle(), next_described(&tree, node, node));
                    while let Some(gone) = inner.filter(|it| !it.has(Flags::SEEN)) {
                        inner = next_described(&tree, gone, node);
                    }
                    // A named element outlasts its container, and waits at the root for the next.
                    let named = inner.map(Node::handle);
                    if named.is_none_or(|it| self.ui.reparent(it, self.root).is_err()) {
                        self.ui.remove(doomed).ok();
                    }
                }
                None => return,
            }
        }
    }

    /// Whether the event has yet to meet its element.
    pub const fn is_unheard(&self) -> bool {
        self.heard.is_some()
    }

    pub fn check<T>(&mut self, outcome: Result<T, Error>) -> Option<T> {
        let refuse = |&cause: &Error| {
            self.failure.get_or_insert(cause);
            self.is_unit_torn = true;
        };
        outcome.inspect_err(refuse).ok()
    }

    /// Has the next elements' keys start from `key` too. Returns what they started from.
    pub fn rekey(&mut self, key: Key) -> Key {
        let outer = self.level.key;
        self.level.key = outer.with(key.0);
        outer
    }

    /// Has the element that was described last count as a new screen, if it is new.
    pub fn begin_screen(&mut self) {
        self.last.marks.set(Marks::FIRST, self.last.is_new());
    }

    /// Goes into the element that was described last. Returns the level around that.
    #[inline(never)]
    pub fn enter(&mut self) -> Level {
        let marks = self.last.marks;
        let is_unit = marks.contains(Marks::INDIVISIBLE) || !marks.contains(Marks::FIRST);
        if self.unit.is_none() && self.last.is_new() && is_unit {
            (self.unit, self.is_unit_torn) = (self.last.parent, false);
        }
        core::mem::replace(&mut self.level, self.last)
    }

    #[inline(never)]
    pub fn leave(&mut self, outer: &Level) {
        self.last = core::mem::replace(&mut self.level, *outer);
        if let Some(unit) = self.unit.take_if(|unit| Some(*unit) == self.last.parent)
            && self.is_unit_torn
        {
            self.withdraw(unit);
        }
    }

    #[track_caller]
    #[inline(never)]
    pub fn describe(&mut self, spec: &mut Spec, merge: Merge, content: Content<'_>) -> Reply {
        let old = self.identify(spec, Key::here());
        let heard = self
            .heard
            .take_if(|(element, _)| *element == spec.id.to_hash())
            .map(|it| it.1);
        let (value, text) = match content {
            Content::Own => (None, None),
            Content::Text(text) => (None, Some(text)),
            Content::Value(value) => (Some(value), None),
        };
        let tree = self.ui.tree();
        let node = old
            .map(|it| tree.node(it.slot()))
            .filter(|node| is_alike(node, spec));
        let (mut handle, state) = (
            node.map(Node::handle),
            node.map_or(spec.state, |it| it.state.get()),
        );
        let shown = merge(spec, &state, value.as_ref().map(|it| it.to_value()));
        if spec.is_bound() {
            // The store gives it its value.
            merge(spec, &state, shown);
        }
        if let (Some(Heard::Changed | Heard::Pressed), Some(value), Some(shown)) =
            (heard, value, shown.filter(|_| node.is_some()))
        {
            value.set_value(shown);
        }
        // An element that must be built anew stays until then, to pass the focus on.
        let has_focus = old.is_some() && old == self.ui.focused();
        if self.phase != Phase::Apply {
            handle = handle.or(old.filter(|_| has_focus));
        } else {
            if let Some(other) = old.filter(|_| handle.is_none()) {
                self.ui.remove(other).ok();
            }
            let keeps_text = spec.is_bound() && shown.is_none();
            let applied = self.apply(handle, spec, text, keeps_text);
            handle = self.check(applied).flatten();
            if let Some(new) = handle.filter(|_| has_focus && handle != old) {
                self.ui.focus(new).ok();
            }
        }
        self.last.parent = handle;
        if let Some(node) = handle.and_then(|it| self.ui.look_up(it.into())) {
            node.raise(Flags::DESCRIBED | Flags::SEEN);
            (self.level.previous, self.last.previous) = (node.slot.get(), node.slot.get());
        }
        Reply::new(handle, heard)
    }

    /// Names the description, and finds the element that has its name.
    fn identify(&mut self, spec: &mut Spec, site: Key) -> Option<Handle> {
        let (tree, is_named) = (self.ui.tree(), spec.id.to_hash() != Id::NONE.to_hash());
        let mut marks = self.level.marks & (Marks::REPEATED | Marks::FIRST);
        // The rows of a menu are pressed, though the menu has the focus.
        let is_control =
            spec.flags.contains(Flags::FOCUSABLE) || self.level.marks.contains(Marks::ARRANGES);
        let mut key = Key(spec.id.to_hash());
        if is_named {
            marks.remove(Marks::REPEATED);
        } else {
            key = self.level.key.with(site.0);
            // The text of an entry is no label.
            if is_control && !spec.flags.contains(Flags::ADJUSTABLE) {
                key.write(
                    tree.pools
                        .text()
                        .bytes_of(&spec.state.payload, Language::new(0)),
                );
            }
        }
        let found = loop {
            let node = tree.look_up(key.to_id().into());
            match node.filter(|node| root_of(&tree, node) == Some(self.root)) {
                Some(node) if !node.has(Flags::SEEN) => break Some(node.handle()),
                Some(_) if !is_named => (key, marks) = (key.with(0), marks | Marks::REPEATED),
                _ => break None,
            }
        };
        if !is_named {
            spec.id = key.to_id();
        }
        if marks.contains(Marks::REPEATED) && is_control {
            self.failure.get_or_insert(Error::NeedsKey);
        }
        marks.set(Marks::ARRANGES, spec.vtable.is_some_and(|it| it.arranges));
        marks.set(
            Marks::INDIVISIBLE,
            spec.flags.intersects(Flags::MODAL | Flags::FOCUSABLE),
        );
        (self.last.key, self.last.marks) = (key, marks);
        found.filter(|_| self.level.parent.is_some() || self.phase != Phase::Apply)
    }

    /// Makes the `Ui` match a description. It gives `None` for an element that is left out.
    fn apply(
        &mut self,
        old: Option<Handle>,
        spec: &mut Spec,
        text: Option<&dyn TextPart>,
        keeps_text: bool,
    ) -> Result<Option<Handle>, Error> {
        let Some(parent) = self
            .level
            .parent
            .filter(|_| !spec.flags.contains(Flags::HIDDEN))
        else {
            return Ok(None);
        };
        let tree = self.ui.tree();
        let (container, previous) = (tree.node(parent.slot()), tree.node(self.level.previous));
        let before = if previous == container {
            container
        } else {
            tree.node(previous.last.get())
        };
        let next = next_described(&tree, before, container).map(Node::handle);
        let element = match old {
            Some(element) => element,
            None => {
                if self.unit.is_none() {
                    self.aim = self.ui.root.aim();
                }
                spec.parent = parent.into();
                self.last.marks |= Marks::NEW;
                self.ui.insert(spec)?
            }
        };
        match next {
            Some(next) => self.ui.move_before(element, next)?,
            None if old.is_some() => self.ui.reparent(element, parent)?,
            None => {}
        }
        let outcome = self.change(element.into(), spec, text, keeps_text);
        // One that was there works on with the text that it had.
        if self.check(outcome).is_none() && old.is_none() {
            return self.ui.remove(element).map(|()| None);
        }
        Ok(Some(element))
    }

    fn change(
        &mut self,
        element: Selector,
        spec: &Spec,
        text: Option<&dyn TextPart>,
        keeps_text: bool,
    ) -> Result<(), Error> {
        let ui = &mut *self.ui;
        if let Some(vtable) = spec
            .vtable
            .filter(|_| !self.level.marks.contains(Marks::ARRANGES))
        {
            ui.set_style(element, spec.style.unwrap_or(vtable.style))?;
            ui.change_place(element, |place| *place = spec.place)?;
        }
        ui.set_enabled(element, !spec.flags.contains(Flags::DISABLED))?;
        let mut tree = ui.tree_mut();
        let node = tree.resolve(element)?;
        node.tag.set(spec.tag);
        tree.store_widget(node, &spec.state);
        match text {
            Some(text) => ui.write_text(element, text),
            None if spec.state.has_text() && !keeps_text => {
                ui.replace_text(element, &spec.state.payload)
            }
            None => Ok(()),
        }
    }

    /// Removes a container that this run has added to the present level.
    pub fn withdraw(&mut self, element: Handle) {
        let tree = self.ui.tree();
        // The sibling before it is the last one again.
        let container = tree.node(self.level.parent.map_or(Slot::SCREEN, Handle::slot));
        let (mut node, mut previous) = (container, container);
        while let Some(next) =
            next_described(&tree, node, container).filter(|it| it.handle() != element)
        {
            (node, previous) = (tree.node(next.last.get()), next);
        }
        self.level.previous = previous.slot.get();
        self.last.parent = None;
        self.ui.take_back(element, &self.aim);
    }
}

/// Whether an element can become what is described, and need not be built anew.
fn is_alike(node: &Node, spec: &Spec) -> bool {
    const KIND: Flags = Flags::OVERLAY.union(Flags::MODAL).union(Flags::OWN_DEPTH);
    // What floats finds its own depth.
    let has_depth = spec.flags & (Flags::OWN_DEPTH | Flags::REACTS) != Flags::OWN_DEPTH
        || u16::from(node.depth.get()) == spec.depth;
    let is_same_widget = node
        .vtable
        .get()
        .zip(spec.vtable)
        .is_some_and(|(old, new)| {
            node.holds((new.type_tag)()) && old.value.is_some() == new.value.is_some()
        });
    let has_binding = node.binding() == spec.is_bound().then_some(spec.binding.target);
    is_same_widget
        && has_depth
        && has_binding
        && node.flags.get() & KIND == spec.flags & (KIND | Flags::HIDDEN)
}

/// The next element of a view after `node` in tree order, inside `within`. It passes over other views.
pub fn next_described<'t>(tree: &Tree<'t>, mut node: &'t Node, within: &Node) -> Option<&'t Node> {
    loop {
        node = tree.next_within(node, within)?;
        if node.has(Flags::DESCRIBED) {
            return Some(node);
        }
        if node.has(Flags::SEEN) {
            node = tree.node(node.last.get());
        }
    }
}

/// The root of the view that has described `node`, if one has.
fn root_of<'t>(tree: &Tree<'t>, mut node: &'t Node) -> Option<Handle> {
    if !node.has(Flags::DESCRIBED) {
        return None;
    }
    while node.flags.get() & (Flags::DESCRIBED | Flags::SEEN) != Flags::SEEN {
        node = tree.element(node.parent.get())?;
    }
    Some(node.handle())
}
