//! Adding, moving and removing elements.

use crate::arena::{Flags, Slot, Walk};
use crate::element::Spec;
use crate::widget::{Kind, Packed, Packing, Widget};
use crate::{Element, Error, Handle, Rect, Selector, Ui};

impl Ui {
    /// Creates an element, after its siblings.
    pub fn add<W: Widget>(&mut self, mut element: Element<W>) -> Result<Handle<W>, Error> {
        element.widget.pack().store(&mut element.spec.state);
        self.insert(&element.spec, Kind::of::<W>())
            .map(Handle::cast)
    }

    /// Removes an element and everything inside it.
    pub fn remove(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        self.resolve(element.into()).map(|slot| self.destroy(slot))
    }

    /// Removes everything inside an element, and keeps the element.
    pub fn remove_children(&mut self, parent: impl Into<Selector>) -> Result<(), Error> {
        self.resolve(parent.into()).map(|slot| self.empty(slot))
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
        let parent = self.resolve(parent.into())?;
        self.move_under(element.into(), parent)
    }

    /// Takes an element out of its parent, and makes it the last one on the screen.
    pub fn unparent(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        self.move_under(element.into(), Slot::SCREEN)
    }

    fn insert(&mut self, spec: &Spec, kind: &'static Kind) -> Result<Handle, Error> {
        let arena = self.arena_mut();
        let parent = match spec.parent {
            Some(parent) => arena.resolve(parent)?,
            None => Slot::SCREEN,
        };
        if arena.named(spec.id.to_hash()).is_some() {
            return Err(Error::DuplicateName(spec.id));
        }
        arena.check_nesting(parent, 1)?;
        let slot = arena.allocate()?;

        let node = &mut arena[slot];
        node.kind = Some(kind);
        node.style = Some(spec.style);
        node.state = spec.state;
        node.id = spec.id;
        node.place = spec.place;
        node.rect = Rect::EMPTY;
        node.parent = parent;
        node.tag = spec.tag;
        node.flags = spec.flags;
        node.depth = spec.depth;
        arena.attach(slot);
        arena.mark_for_layout(slot);
        let handle = arena.handle(slot);

        self.schedule.ask_again();
        let takes_focus = spec.flags.contains(Flags::FOCUSABLE) && self.focus == Slot::SCREEN;
        if takes_focus || spec.flags.contains(Flags::MODAL) {
            self.refocus();
        }
        Ok(handle)
    }

    fn empty(&mut self, parent: Slot) {
        while let Some(child) = self.arena().child_after(parent, parent) {
            self.destroy(child);
        }
    }

    fn destroy(&mut self, root: Slot) {
        // Hidden first, so that the focus leaves by the same rule as for hiding.
        self.set_flag(root, Flags::HIDDEN, true);
        let mut walk = Walk::new(root);
        while let Some(slot) = walk.next(self.arena()) {
            self.erase(slot);
            let arena = self.arena_mut();
            arena.bequeath(slot);
            arena.vacate(slot);
            let state = core::mem::replace(&mut arena[slot].state, Packed::ZERO);
            self.pools.release_text(&state);
            self.pools.links_mut().forget(slot);
        }
        self.arena_mut().detach(root);
    }

    fn move_under(&mut self, element: Selector, parent: Slot) -> Result<(), Error> {
        let root = self.resolve(element)?;
        self.arena().check_move(root, parent)?;
        self.erase_subtree(root);
        let arena = self.arena_mut();
        arena.mark_for_layout(root);
        arena.move_under(root, parent);
        arena.mark_for_layout(root);
        self.schedule.ask_again();
        self.refocus();
        Ok(())
    }
}
