//! Adding elements.

use crate::base::{Error, Handle, Id, Pool, Selector, Slot};
use crate::pipeline::Ui;
use crate::tree::{Aim, Element, Flags, Spec};
use crate::widget::{Abilities, VTable, Widget};

impl Ui {
    /// Creates an element, after its siblings.
    pub fn add<W: Widget>(&mut self, mut element: Element<W>) -> Result<Handle<W>, Error> {
        self.complete(&mut element);
        self.insert(&element.spec).map(Handle::cast)
    }

    /// Puts the widget into the rest of the description, which then needs no type.
    #[inline]
    pub(crate) fn complete<W: Widget>(&mut self, element: &mut Element<W>) {
        let (widget, spec) = (element.widget, &mut element.spec);
        let undeclared = Abilities::undeclared(widget, self);
        let abilities = Abilities::declared::<W>() | undeclared;
        self.support(abilities);
        W::support(self);
        spec.flags |= Flags::from_bits_retain(abilities.bits().into());
        let vtable = match undeclared.is_empty() {
            true => VTable::of::<W, false>(),
            false => VTable::of::<W, true>(),
        };
        spec.vtable = spec.vtable.or(Some(vtable));
        spec.state.pack(widget.pack());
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
    #[inline]
    pub fn add_with<W: Widget>(
        &mut self,
        element: Element<W>,
        fill: impl FnOnce(&mut Self, Handle<W>) -> Result<(), Error>,
    ) -> Result<Handle<W>, Error> {
        let aim = self.root.aim();
        let handle = self.add(element)?;
        fill(self, handle)
            .map(|()| handle)
            .inspect_err(|_| self.take_back(handle.untyped(), &aim))
    }

    /// Removes an element that was never seen, so it has covered nothing and ended no hold.
    #[inline(never)] // Every call of `add_with` would have a copy.
    pub(crate) fn take_back(&mut self, element: Handle, aim: &Aim) {
        let _ = self.remove(element);
        self.root.restore(aim);
    }

    pub(crate) fn insert(&mut self, spec: &Spec) -> Result<Handle, Error> {
        let mut tree = self.tree_mut();
        let parent = match spec.parent == Selector::SCREEN {
            true => tree.screen(),
            false => tree.resolve(spec.parent)?,
        };
        let entry = tree.index_entry(spec.id.to_hash());
        if entry.get() != Slot::SCREEN {
            return Err(Error::DuplicateName(spec.id));
        }
        if !parent.can_nest(1) {
            return Err(Error::TooDeep);
        }
        tree.check_text(spec.vtable, &spec.state, spec.id)?;
        tree.admit_binding(spec)?;
        let node = tree.take_vacant().ok_or(Error::Full(Pool::Elements))?;
        if spec.id.to_hash() != Id::NONE.to_hash() {
            entry.set(node.slot.get());
        }
        node.occupy(spec);
        node.inherit_from(parent);
        tree.splice(node, parent, tree.node(parent.last.get()));
        tree.children_changed(parent);
        node.raise(Flags::ARRIVED);
        tree.mark_for_layout(node);
        // Only these can move the focus. Looking for it each time would make building quadratic.
        if node.has(Flags::MODAL)
            || tree.focused().is_none() && tree.can_focus(node, tree.active_scope())
        {
            tree.refocus();
        }
        Ok(node.handle())
    }
}
