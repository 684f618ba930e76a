//! Changing a widget's own state and its text.

use core::fmt;
use core::ops::{Deref, DerefMut};

use crate::base::format::TextPart;
use crate::base::{Error, Label, Selector, Slot, Typed};
use crate::pipeline::Ui;
use crate::widget::{Packed, Payload, TypeTag, Widget};

/// A widget that is being changed, from [`Ui::edit`]. It is stored when this is dropped.
pub struct Edit<'a, W: Widget> {
    ui: &'a mut Ui,
    slot: Slot,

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
        self.ui.store(self.slot, &Packed::of(self.widget.pack()));
    }
}

impl Ui {
    /// A copy of an element's widget, to read.
    pub fn widget<W: Widget>(&self, element: impl Typed<W>) -> Result<W, Error> {
        self.unpack(element.selector()).map(|(_, widget)| widget)
    }

    /// An element's widget, to change. An edit that changes nothing repaints nothing.
    pub fn edit<W: Widget>(&mut self, element: impl Typed<W>) -> Result<Edit<'_, W>, Error> {
        let (slot, widget) = self.unpack(element.selector())?;
        Ok(Edit {
            ui: self,
            slot,
            widget,
        })
    }

    /// Puts a changed [copy](Self::widget) back, for an edit that has to read the `Ui` as it goes.
    pub fn set_widget<W: Widget>(
        &mut self,
        element: impl Typed<W>,
        widget: W,
    ) -> Result<(), Error> {
        let slot = self
            .resolve_as(element.selector(), TypeTag::of::<W>())?
            .slot
            .get();
        self.store(slot, &Packed::of(widget.pack()));
        Ok(())
    }

    /// Sets the text of an element to a string that stays in flash.
    pub fn set_text(
        &mut self,
        element: impl Into<Selector>,
        text: impl Into<Label>,
    ) -> Result<(), Error> {
        self.replace_text(element.into(), &text.into().into())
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
        tree.check_text(one.vtable.get(), &first, one.id.get())?;
        tree.check_text(other.vtable.get(), &second, other.id.get())?;
        tree.store(one, &first);
        tree.store(other, &second);
        Ok(())
    }

    fn unpack<W: Widget>(&self, element: Selector) -> Result<(Slot, W), Error> {
        let node = self.resolve_as(element, TypeTag::of::<W>())?;
        Ok((
            node.slot.get(),
            node.state.get().widget().ok_or(Error::WrongWidget)?,
        ))
    }

    fn store(&mut self, slot: Slot, state: &Packed) {
        let mut tree = self.tree_mut();
        tree.store_widget(tree.node(slot), state);
    }

    pub(crate) fn write_text(
        &mut self,
        element: Selector,
        text: &dyn TextPart,
    ) -> Result<(), Error> {
        let range = self
            .pools
            .parts_mut()
            .1
            .write(text, self.root.environment.language())?;
        self.replace_text(element, &Payload::Pooled(range))
    }

    pub(crate) fn replace_text(&mut self, element: Selector, text: &Payload) -> Result<(), Error> {
        let mut tree = self.tree_mut();
        let node = tree.resolve(element)?;
        let mut state = node.state.get();
        if !state.has_text() {
            return Err(Error::NoText);
        }
        let freed = match core::mem::replace(&mut state.payload, *text) {
            Payload::Pooled(range) => Some(range),
            _ => None,
        };
        tree.check_text(node.vtable.get(), &state, node.id.get())?;
        tree.pools.text().keep(text);
        let (before, after) = (
            tree.text_of(node),
            tree.pools
                .text()
                .bytes_of(text, tree.root.environment.language()),
        );
        // Not `==`, which links `memcmp`.
        if before.len() == after.len() && before.iter().zip(after).all(|(old, new)| old == new) {
            node.state.set(state);
        } else {
            tree.store(node, &state);
        }
        if let Some(range) = freed {
            let (nodes, pool) = self.pools.parts_mut();
            pool.sweep(range, nodes);
        }
        Ok(())
    }
}
