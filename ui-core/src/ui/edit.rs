//! Changing a widget's own state and its text.

use core::fmt;
use core::ops::{Deref, DerefMut};

use crate::arena::Node;
use crate::format::TextPart;
use crate::stage::Stage;
use crate::widget::{Extra, Packed, Widget};
use crate::{Error, Handle, Selector, Ui};

/// A widget that is being changed, from [`Ui::edit`]. It is stored when this is dropped.
pub struct Edit<'a, W: Widget> {
    stage: Stage<'a>,
    node: &'a Node,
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
        let mut state = self.node.state.get();
        if state.replace_widget(self.before, self.widget) {
            self.stage.store(self.node, &state);
        }
    }
}

impl Ui {
    /// A copy of an element's widget, to read.
    pub fn widget<W: Widget>(&self, element: Handle<W>) -> Result<W, Error> {
        let node = self.tree().look_up(element.into()).ok_or(Error::Stale)?;
        node.state.get().widget().ok_or(Error::WrongWidget)
    }

    /// An element's widget, to change. An edit that changes nothing repaints nothing.
    #[inline(always)]
    pub fn edit<W: Widget>(&mut self, element: Handle<W>) -> Result<Edit<'_, W>, Error> {
        let stage = self.stage();
        let node = stage.look_up(element.into()).ok_or(Error::Stale)?;
        let widget = node.state.get().widget().ok_or(Error::WrongWidget)?;
        Ok(Edit {
            stage,
            node,
            before: widget,
            widget,
        })
    }

    /// Sets the text of an element to a string that stays in flash.
    pub fn set_text(
        &mut self,
        element: impl Into<Selector>,
        text: &'static str,
    ) -> Result<(), Error> {
        self.replace_text(element.into(), &Extra::Constant(text))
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

    #[inline(never)]
    fn write_text(&mut self, element: Selector, text: &dyn TextPart) -> Result<(), Error> {
        let range = self.pools.parts_mut().1.write(text)?;
        self.replace_text(element, &Extra::Pooled(range))
    }

    #[inline(never)]
    fn replace_text(&mut self, element: Selector, text: &Extra) -> Result<(), Error> {
        let mut stage = self.stage();
        let node = stage.resolve(element)?;
        let mut state = node.state.get();
        if !state.has_text() {
            return Err(Error::NoText);
        }
        stage.text.keep(text);
        let old = core::mem::replace(&mut state.extra, *text);
        let (before, after) = (stage.text.bytes_of(&old), stage.text.bytes_of(text));
        // Not `==`, which links `memcmp`.
        if before.len() == after.len() && before.iter().zip(after).all(|(old, new)| old == new) {
            node.state.set(state);
        } else {
            stage.store(node, &state);
        }
        let (nodes, pool) = self.pools.parts_mut();
        pool.release(&old, nodes);
        Ok(())
    }
}

impl<'a> Stage<'a> {
    /// Stores what a widget was changed to.
    #[inline(never)]
    pub fn store(&mut self, node: &'a Node, state: &Packed) {
        let before = node.state.clone();
        node.state.set(*state);
        self.root.is_scheduled.set(false);
        self.mark_changes(node, &before);
        self.mark_for_layout(node);
    }
}
