//! Changing a widget's own state and its text.

use core::cell::Cell;
use core::fmt;
use core::ops::{Deref, DerefMut};

use crate::arena::{Node, Slot};
use crate::format::{Refusal, TextPart};
use crate::stage::Stage;
use crate::widget::{Extra, Packed, Packing, Widget};
use crate::{Error, Handle, Selector, Ui};

/// A widget that is being changed, from [`Ui::edit`]. It is stored when this is dropped.
pub struct Edit<'a, W: Widget> {
    ui: &'a mut Ui,
    slot: Slot,
    state: Packed,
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
    fn drop(&mut self) {
        self.widget.pack().store(&mut self.state);
        self.ui.store(self.slot, &self.state);
    }
}

impl Ui {
    /// A copy of an element's widget, to read.
    pub fn widget<W: Widget>(&self, element: Handle<W>) -> Result<W, Error> {
        let node = self.look_up(element.into()).ok_or(Error::Stale)?;
        node.state.get().widget().ok_or(Error::WrongWidget)
    }

    /// An element's widget, to change. An edit that changes nothing repaints nothing.
    #[inline(always)]
    pub fn edit<W: Widget>(&mut self, element: Handle<W>) -> Result<Edit<'_, W>, Error> {
        let state = self
            .look_up(element.into())
            .ok_or(Error::Stale)?
            .state
            .get();
        Ok(Edit {
            widget: state.widget().ok_or(Error::WrongWidget)?,
            state,
            slot: element.slot,
            ui: self,
        })
    }

    /// Sets the text of an element to a string that stays in flash.
    pub fn set_text(
        &mut self,
        element: impl Into<Selector>,
        text: &'static str,
    ) -> Result<(), Error> {
        let element = element.into();
        let result = self.replace_text(element, &Extra::Constant(text));
        result.map_err(|refusal| refusal.for_element(element))
    }

    /// Sets the text of an element from [parts](crate::format::TextPart) or `format_args!`, without
    /// allocating.
    ///
    /// The text goes into the [`TEXT`](crate::UiBuf) pool, which for a moment holds the old text too:
    /// the two are compared to repaint only the characters that differ.
    #[inline(always)]
    pub fn format_text(
        &mut self,
        element: impl Into<Selector>,
        text: impl TextPart,
    ) -> Result<(), Error> {
        let element = element.into();
        let result = self.write_text(element, &text);
        result.map_err(|refusal| refusal.for_element(element))
    }

    #[inline(never)]
    fn write_text(&mut self, element: Selector, text: &dyn TextPart) -> Result<(), Refusal> {
        let range = self.pools.parts_mut().1.write(text)?;
        self.replace_text(element, &Extra::Pooled(range))
    }

    #[inline(never)]
    fn replace_text(&mut self, element: Selector, text: &Extra) -> Result<(), Refusal> {
        let mut stage = self.stage();
        let node = stage.look_up(element).ok_or(Refusal::Missing)?;
        let before = node.state.clone();
        if !before.get().has_text() {
            return Err(Refusal::NoText);
        }
        stage.text.keep(text);
        node.state.update(|state| Packed {
            extra: *text,
            ..state
        });
        let (old, new) = (
            stage.text.bytes_of(&before),
            stage.text.bytes_of(&node.state),
        );
        // Not `!=`, which links `memcmp`.
        if old.len() != new.len() || old.iter().zip(new).any(|(old, new)| old != new) {
            stage.state_changed(node, &before);
        }
        let (nodes, pool) = self.pools.parts_mut();
        pool.release(&before.get().extra, nodes);
        Ok(())
    }

    #[inline(never)]
    fn store(&mut self, slot: Slot, state: &Packed) {
        let mut stage = self.stage();
        stage.store(stage.node(slot), state);
    }

    pub(super) fn free_vacant_text(&mut self) {
        let (nodes, pool) = self.pools.parts_mut();
        for node in nodes.iter().filter(|node| !node.is_live()) {
            pool.release(&node.state.replace(Packed::ZERO).extra, nodes);
        }
    }
}

impl<'a> Stage<'a> {
    /// Stores what a widget was changed to, if it was.
    #[inline(never)]
    pub fn store(&mut self, node: &'a Node, state: &Packed) {
        let before = Cell::new(node.state.replace(*state));
        if state.differs_from(&before.get()) {
            self.state_changed(node, &before);
        }
    }

    #[inline(never)]
    fn state_changed(&mut self, node: &'a Node, before: &Cell<Packed>) {
        self.root.is_scheduled.set(false);
        self.mark_changes(node, before);
        self.mark_for_layout(node);
    }
}
