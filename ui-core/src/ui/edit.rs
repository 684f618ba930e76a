//! Changing a widget's own state and its text.

use core::cell::Cell;
use core::fmt;
use core::ops::{Deref, DerefMut};

use crate::arena::{Node, Slot};
use crate::format::TextPart;
use crate::stage::Stage;
use crate::widget::{Extra, Packed, Widget};
use crate::{Error, Handle, Label, Selector, Ui};

/// A widget that is being changed, from [`Ui::edit`]. It is stored when this is dropped.
pub struct Edit<'a, W: Widget> {
    ui: &'a mut Ui,
    slot: Slot,
    state: Packed,
    before: W,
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
        // A copy, so that the rest of this can stay in registers.
        let mut state = self.state;
        if state.replace_widget(self.before, self.widget) {
            self.ui.store(self.slot, &state);
        }
    }
}

impl Ui {
    /// A copy of an element's widget, to read.
    pub fn widget<W: Widget>(&self, element: Handle<W>) -> Result<W, Error> {
        let state = self.state_of(element.into()).ok_or(Error::Stale)?;
        state.get().widget().ok_or(Error::WrongWidget)
    }

    /// An element's widget, to change. An edit that changes nothing repaints nothing.
    #[inline(always)]
    pub fn edit<W: Widget>(&mut self, element: Handle<W>) -> Result<Edit<'_, W>, Error> {
        let state = self.state_of(element.into()).ok_or(Error::Stale)?.get();
        let widget = state.widget().ok_or(Error::WrongWidget)?;
        Ok(Edit {
            ui: self,
            slot: element.slot,
            state,
            before: widget,
            widget,
        })
    }

    /// Sets the text of an element to a string that stays in flash.
    pub fn set_text(
        &mut self,
        element: impl Into<Selector>,
        text: impl Into<Label>,
    ) -> Result<(), Error> {
        self.replace_text(element.into(), &text.into().to_extra())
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
        let mut stage = self.stage();
        let (one, other) = (stage.resolve(one.into())?, stage.resolve(other.into())?);
        let (mut first, mut second) = (one.state.get(), other.state.get());
        if !first.has_text() || !second.has_text() {
            return Err(Error::NoText);
        }
        core::mem::swap(&mut first.extra, &mut second.extra);
        stage.store(one, &first);
        stage.store(other, &second);
        Ok(())
    }

    fn state_of(&self, element: Selector) -> Option<&Cell<Packed>> {
        Some(&self.tree().look_up(element)?.state)
    }

    fn store(&mut self, slot: Slot, state: &Packed) {
        let mut stage = self.stage();
        stage.store(stage.node(slot), state);
    }

    fn write_text(&mut self, element: Selector, text: &dyn TextPart) -> Result<(), Error> {
        let range = self
            .pools
            .parts_mut()
            .1
            .write(text, self.root.setting.language)?;
        self.replace_text(element, &Extra::Pooled(range))
    }

    fn replace_text(&mut self, element: Selector, text: &Extra) -> Result<(), Error> {
        let mut stage = self.stage();
        let node = stage.resolve(element)?;
        let mut state = node.state.get();
        if !state.has_text() {
            return Err(Error::NoText);
        }
        stage.text.keep(text);
        // The screen holds the old text until it is freed with those of removed elements.
        stage.screen().state.set(state);
        let before = stage.text_of(&state.extra);
        state.extra = *text;
        let after = stage.text_of(text);
        // Not `==`, which links `memcmp`.
        if before.len() == after.len() && before.iter().zip(after).all(|(old, new)| old == new) {
            node.state.set(state);
        } else {
            stage.store(node, &state);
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

impl<'a> Stage<'a> {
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

    /// Stores what a widget was changed to.
    #[inline(never)]
    pub fn store(&mut self, node: &'a Node, state: &Packed) {
        let before = node.state.clone();
        node.state.set(*state);
        self.mark_changes(node, &before);
        self.mark_for_layout(node);
    }
}
