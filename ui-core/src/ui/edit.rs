//! Changing a widget's own state and its text.

use core::ops::{Deref, DerefMut};

use crate::arena::Slot;
use crate::format::TextPart;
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
        let state = &mut self.ui.node_mut(self.slot).state;
        let before = *state;
        self.widget.pack().store(state);
        self.ui.compare_state(self.slot, &before);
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
        let slot = self.resolve_text(element.into())?;
        let mut writer = self.pools.text_mut().0.writer();
        text.write_to(&mut writer);
        let len = writer.finish()?;
        self.commit_text(slot, len);
        Ok(())
    }

    #[inline(never)]
    fn commit_text(&mut self, slot: Slot, len: usize) {
        let range = self.pools.text_mut().0.commit(len);
        self.replace_text(slot, Extra::Pooled(range));
    }

    /// Takes in that a widget, whose state was `before`, may have been changed in place.
    #[inline(never)]
    pub(crate) fn compare_state(&mut self, slot: Slot, before: &Packed) {
        if self.node(slot).state.differs_from(before) {
            self.state_changed(slot, before);
        }
    }

    #[inline(always)]
    fn resolve_text(&self, element: Selector) -> Result<Slot, Error> {
        let slot = self.resolve(element)?;
        let has_text = self.node(slot).state.has_text();
        has_text.then_some(slot).ok_or(Error::NoText)
    }

    #[inline(never)]
    fn replace_text(&mut self, slot: Slot, extra: Extra) {
        let state = &mut self.node_mut(slot).state;
        let before = *state;
        state.extra = extra;
        let pool = self.pools.text();
        let (old, new) = (
            pool.bytes_of(&before),
            pool.bytes_of(&self.node(slot).state),
        );
        // Not `!=`, which links `memcmp`.
        if old.len() != new.len() || old.iter().zip(new).any(|(old, new)| old != new) {
            self.state_changed(slot, &before);
        }
        self.pools.release_text(before.extra.range());
    }

    #[inline(never)]
    fn state_changed(&mut self, slot: Slot, before: &Packed) {
        self.mark_changes(slot, before);
        self.mark_for_layout(slot);
        self.schedule.ask_again();
    }
}
