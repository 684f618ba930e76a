//! Adding, moving and removing elements.

use crate::arena::{Edges, Flags, Slot, Walk};
use crate::layout::Place;
use crate::widget::{Extra, Kind, Packing, Widget};
use crate::{Element, Error, Handle, Id, Pool, Selector, Ui};

/// The errors of `add` without their details, so that they are returned in a register.
#[repr(u16)]
enum Refusal {
    DuplicateName,
    TooDeep,
    Full,
}

impl Ui {
    /// Creates an element, after its siblings.
    // Inlined, so that a property that is left at its default costs no instruction.
    #[inline(always)]
    pub fn add<W: Widget>(&mut self, element: Element<W>) -> Result<Handle<W>, Error> {
        let parent = match element.parent {
            Some(parent) => self.resolve(parent)?,
            None => Slot::SCREEN,
        };
        let slot = match self.create(Kind::of::<W>(), parent, element.id) {
            Ok(slot) => slot,
            Err(Refusal::DuplicateName) => return Err(Error::DuplicateName(element.id)),
            Err(Refusal::TooDeep) => return Err(Error::TooDeep),
            Err(Refusal::Full) => return Err(Error::Full(Pool::Elements)),
        };
        if W::TIMED {
            self.schedule.enable();
        }

        let node = self.node_mut(slot);
        if W::State::HAS_TEXT {
            node.state.extra = Extra::Constant(element.text);
        }
        element.widget.pack().store(&mut node.state);
        if element.style.is_some() {
            node.style = element.style;
        }
        if element.place != Place::FIT {
            node.place = element.place;
        }
        if element.tag != 0 {
            node.tag = element.tag;
        }
        if !element.flags.is_empty() {
            node.flags |= element.flags;
            node.depth = element.depth;
        }
        Ok(Handle::new(slot, self.activate(slot)))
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
        self.change_parent(element.into(), parent)
    }

    /// Takes an element out of its parent, and makes it the last one on the screen.
    pub fn unparent(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        self.change_parent(element.into(), Slot::SCREEN)
    }

    /// Takes a slot, and gives it the defaults. Its state is blank already.
    #[inline(never)]
    fn create(&mut self, kind: &'static Kind, parent: Slot, id: Id) -> Result<Slot, Refusal> {
        if self.look_up(id.into()) != Slot::SCREEN {
            return Err(Refusal::DuplicateName);
        }
        if !self.can_nest(parent, 1) {
            return Err(Refusal::TooDeep);
        }
        let slot = self.pools.arena_mut().allocate().ok_or(Refusal::Full)?;
        let node = self.node_mut(slot);
        node.kind = Some(kind);
        node.style = Some(kind.style);
        node.id = id;
        node.place = Place::FIT;
        node.edges = Edges::NOWHERE;
        node.parent = parent;
        node.tag = 0;
        node.flags = match kind.input {
            Some(_) => Flags::FOCUSABLE,
            None => Flags::empty(),
        };
        Ok(slot)
    }

    /// Puts a created element into the tree, and returns its generation.
    #[inline(never)]
    fn activate(&mut self, slot: Slot) -> u32 {
        self.attach(slot);
        self.tree_changed(slot);
        self.node(slot).generation
    }

    /// Has layout, time and the focus take in that `slot` has come, gone, moved or changed state.
    #[inline(never)]
    pub(super) fn tree_changed(&mut self, slot: Slot) {
        self.mark_for_layout(slot);
        self.schedule.ask_again();
        self.refocus();
    }

    fn empty(&mut self, parent: Slot) {
        while let Some(child) = self.child_after(parent, parent) {
            self.destroy(child);
        }
    }

    #[inline(never)]
    fn destroy(&mut self, root: Slot) {
        // Hidden first, so that the focus leaves by the same rule as for hiding.
        self.set_flag(root, Flags::HIDDEN, true);
        let mut walk = Walk::new(root);
        while let Some(slot) = walk.next(self) {
            self.erase(slot);
            self.bequeath(slot);
            let state = &mut self.vacate(slot).state;
            let text = core::mem::replace(&mut state.extra, Extra::Words([0; 2]));
            self.pools.release_text(text.range());
            self.pools.links_mut().forget(slot);
        }
        self.detach(root);
    }

    fn change_parent(&mut self, element: Selector, parent: Slot) -> Result<(), Error> {
        let root = self.resolve(element)?;
        self.check_move(root, parent)?;
        self.erase_subtree(root);
        self.mark_for_layout(root);
        self.move_under(root, parent);
        self.tree_changed(root);
        Ok(())
    }
}
