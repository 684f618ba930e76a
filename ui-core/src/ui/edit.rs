//! Changing a widget's own state and its text.

use core::fmt;
use core::ops::{Deref, DerefMut};

use crate::base::format::TextPart;
use crate::base::{Error, Handle, Label, Selector, Typed};
use crate::pipeline::TreeMut;
use crate::tree::{Node, Slot};
use crate::ui::Ui;
use crate::widget::{Packed, Packing, Payload, Widget};

/// A widget that is being changed, from [`Ui::edit`]. It is stored when this is dropped.
pub struct Edit<'a, W: Widget> {
    ui: &'a mut Ui,
    slot: Slot,
    before: W::State,
    widget: W,
}

impl<W: Widget + fmt::Debug> fmt::Debug for Edit<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.widget.fmt(f)
    }
}

impl<W: Widget> Deref for Edit<'_, W> {
    type Target = W;

    fn deref(&self) -> &W {
        &self.widget
    }
}

impl<W: Widget> DerefMut for Edit<'_, W> {
    fn deref_mut(&mut self) -> &mut W {
        &mut self.widget
    }
}

impl<W: Widget> Drop for Edit<'_, W> {
    #[inline(always)]
    fn drop(&mut self) {
        let after = self.widget.pack();
        if !after.is_same(self.before) {
            // All but the text is the widget's.
            let mut state = match W::State::HAS_TEXT {
                true => self.ui.state_at(self.slot),
                false => Packed::ZERO,
            };
            after.store(&mut state);
            self.ui.store(self.slot, &state);
        }
    }
}

impl Ui {
    /// A copy of an element's widget, to read.
    pub fn widget<W: Widget>(&self, element: impl Typed<W>) -> Result<W, Error> {
        self.state_of(element.handle_in(self)?).map(W::unpack)
    }

    /// An element's widget, to change. An edit that changes nothing repaints nothing.
    #[inline(always)]
    pub fn edit<W: Widget>(&mut self, element: impl Typed<W>) -> Result<Edit<'_, W>, Error> {
        let element = element.handle_in(self)?;
        let before = self.state_of(element)?;
        Ok(Edit {
            ui: self,
            slot: element.slot,
            before,
            widget: W::unpack(before),
        })
    }

    /// Sets the text of an element to a string that stays in flash.
    pub fn set_text(
        &mut self,
        element: impl Into<Selector>,
        text: impl Into<Label>,
    ) -> Result<(), Error> {
        self.replace_text(element.into(), &text.into().to_payload())
    }

    /// Sets the text of an element from [parts](crate::format::TextPart) or `format_args!`, without
    /// allocating.
    ///
    /// The text goes into the [`TEXT`](crate::UiBuf) pool, which for a moment holds the old text too:
    /// the two are compared to repaint only the characters that differ.
    pub fn format_text(
        &mut self,
        element: impl Into<Selector>,
        text: impl TextPart,
    ) -> Result<(), Error> {
        self.write_text(element.into(), &text)
    }

    /// Exchanges the texts of two elements, which takes no room in the pool.
    pub fn swap_text(
        &mut self,
        one: impl Into<Selector>,
        other: impl Into<Selector>,
    ) -> Result<(), Error> {
        let mut tree = self.tree_mut();
        let (one, other) = (tree.resolve(one.into())?, tree.resolve(other.into())?);
        let (mut first, mut second) = (one.state.get(), other.state.get());
        if !first.has_text() || !second.has_text() {
            return Err(Error::NoText);
        }
        core::mem::swap(&mut first.payload, &mut second.payload);
        tree.store(one, &first);
        tree.store(other, &second);
        Ok(())
    }

    #[inline(always)]
    fn state_of<W: Widget>(&self, element: Handle<W>) -> Result<W::State, Error> {
        let node = self.look_up(element.into()).ok_or(Error::Stale)?;
        W::State::load(&node.state.get()).ok_or(Error::WrongWidget)
    }

    #[inline(never)]
    fn state_at(&self, slot: Slot) -> Packed {
        self.tree().node(slot).state.get()
    }

    fn store(&mut self, slot: Slot, state: &Packed) {
        let mut tree = self.tree_mut();
        tree.store(tree.node(slot), state);
    }

    fn write_text(&mut self, element: Selector, text: &dyn TextPart) -> Result<(), Error> {
        let range = self
            .pools
            .parts_mut()
            .1
            .write(text, self.root.environment.language)?;
        self.replace_text(element, &Payload::Pooled(range))
    }

    fn replace_text(&mut self, element: Selector, text: &Payload) -> Result<(), Error> {
        let mut tree = self.tree_mut();
        let node = tree.resolve(element)?;
        let mut state = node.state.get();
        if !state.has_text() {
            return Err(Error::NoText);
        }
        tree.text.keep(text);
        // The screen holds the old text until it is freed with those of removed elements.
        tree.screen().state.set(state);
        let before = tree.text_of(&state.payload);
        state.payload = *text;
        let after = tree.text_of(text);
        // Not `==`, which links `memcmp`.
        if before.len() == after.len() && before.iter().zip(after).all(|(old, new)| old == new) {
            node.state.set(state);
        } else {
            tree.store(node, &state);
        }
        self.free_text();
        Ok(())
    }

    /// Frees the texts that are held by no live element.
    #[inline(never)]
    pub(super) fn free_text(&mut self) {
        let (nodes, pool) = self.pools.parts_mut();
        let (mut node, mut rest) = (&self.root.screen, nodes.iter());
        loop {
            if !node.is_live() {
                pool.release(&node.state, nodes);
            }
            match rest.next() {
                Some(next) => node = next,
                None => return,
            }
        }
    }
}

impl<'a> TreeMut<'a> {
    /// Runs a method of a widget, and stores what that changed.
    #[inline(always)]
    pub fn modify<R>(
        &mut self,
        node: &'a Node,
        method: impl FnOnce(&mut Packed) -> (R, bool),
    ) -> R {
        let mut state = node.state.get();
        let (result, is_changed) = method(&mut state);
        if is_changed {
            self.store(node, &state);
        }
        result
    }

    /// The same for a method that does not tell whether it has changed anything.
    #[inline(always)]
    pub fn run<R>(&mut self, node: &'a Node, method: impl FnOnce(&mut Packed) -> R) -> R {
        let mut state = node.state.get();
        let result = method(&mut state);
        self.store_if_changed(node, &state);
        result
    }

    #[inline(never)]
    fn store_if_changed(&mut self, node: &'a Node, state: &Packed) {
        if !state.is_same_widget(&node.state.get()) {
            self.store(node, state);
        }
    }

    /// Stores what a widget was changed to.
    #[inline(never)]
    pub fn store(&mut self, node: &'a Node, state: &Packed) {
        let before = node.state.clone();
        node.state.set(*state);
        self.mark_changes(node, &before);
        self.mark_for_layout(node);
    }
}
