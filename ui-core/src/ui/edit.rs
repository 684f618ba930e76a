//! Changing a widget's own state and its text.

use core::fmt;
use core::ops::{Deref, DerefMut};

use crate::arena::Slot;
use crate::widget::{Extra, Packed, Packing, Widget};
use crate::{Error, Handle, Selector, Ui};

/// A widget that is being changed, from [`Ui::edit`]. It is stored when this is dropped.
#[derive(Debug)]
pub struct Edit<'a, W: Widget> {
    ui: &'a mut Ui,
    slot: Slot,
    widget: W,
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
        let mut state = self.ui.node(self.slot).state;
        self.widget.pack().store(&mut state);
        self.ui.store(self.slot, &state);
    }
}

impl Ui {
    /// A copy of an element's widget, to read.
    pub fn widget<W: Widget>(&self, element: Handle<W>) -> Result<W, Error> {
        let slot = self.resolve(element.into())?;
        self.node(slot).state.widget().ok_or(Error::WrongWidget)
    }

    /// An element's widget, to change. An edit that changes nothing repaints nothing.
    pub fn edit<W: Widget>(&mut self, element: Handle<W>) -> Result<Edit<'_, W>, Error> {
        Ok(Edit {
            widget: self.widget(element)?,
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
        let slot = self.resolve_text(element.into())?;
        self.replace_text(slot, Extra::Constant(text));
        Ok(())
    }

    /// Sets the text of an element from `format_args!`, without allocating.
    ///
    /// The text goes into the [`TEXT`](crate::UiBuf) pool, which for a moment holds the old text too:
    /// the two are compared to repaint only the characters that differ.
    pub fn format_text(
        &mut self,
        element: impl Into<Selector>,
        text: fmt::Arguments<'_>,
    ) -> Result<(), Error> {
        let slot = self.resolve_text(element.into())?;
        let range = self.pools.text_mut().0.append(text)?;
        self.replace_text(slot, Extra::Pooled(range));
        Ok(())
    }

    /// Stores what a widget was changed to, if it was.
    pub(crate) fn store(&mut self, slot: Slot, state: &Packed) {
        if state.differs_from(&self.node(slot).state) {
            self.replace_state(slot, state);
            self.schedule.ask_again();
        }
    }

    fn resolve_text(&self, element: Selector) -> Result<Slot, Error> {
        let slot = self.resolve(element)?;
        let has_text = self.node(slot).state.has_text();
        has_text.then_some(slot).ok_or(Error::NoText)
    }

    fn replace_text(&mut self, slot: Slot, extra: Extra) {
        let before = self.node(slot).state;
        let (after, pool) = (Packed { extra, ..before }, self.pools.text());
        if pool
            .text_of(&after)
            .bytes()
            .eq(pool.text_of(&before).bytes())
        {
            self.node_mut(slot).state = after;
        } else {
            self.replace_state(slot, &after);
        }
        self.pools.release_text(&before);
    }

    fn replace_state(&mut self, slot: Slot, state: &Packed) {
        let before = core::mem::replace(&mut self.node_mut(slot).state, *state);
        self.mark_changes(slot, &before);
        self.arena_mut().mark_for_layout(slot);
    }
}
