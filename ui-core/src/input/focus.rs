//! Keeping the focus on something that can have it.
//!
//! The scope of an element is its nearest modal ancestor, or else the screen. Only one scope is
//! active, and each other one remembers where its focus was by a flag on that element.

use crate::arena::{Flags, Slot, Walk};
use crate::{Error, Handle, Selector, Ui};

impl Ui {
    fn scope_of(&self, slot: Slot) -> Slot {
        self.nearest_with(slot, Flags::MODAL)
    }

    /// The shown modal element that is drawn last, or else the screen.
    #[inline(never)]
    fn active_scope(&self) -> Slot {
        let (mut scope, mut at) = (Slot::SCREEN, Slot::SCREEN);
        while let Some(slot) = self.node(at).above.element() {
            if self.node(slot).flags.contains(Flags::MODAL) && !self.inherits(slot, Flags::HIDDEN) {
                scope = slot;
            }
            at = slot;
        }
        scope
    }

    #[inline(never)]
    pub(super) fn can_focus(&self, slot: Slot, scope: Slot) -> bool {
        self.node(slot).flags.contains(Flags::FOCUSABLE)
            && !self.inherits(slot, Flags::HIDDEN | Flags::DISABLED)
            && self.scope_of(slot) == scope
    }

    #[inline(never)]
    fn first_focusable(&self, root: Slot, scope: Slot) -> Option<Slot> {
        let mut slot = root;
        while !self.can_focus(slot, scope) {
            slot = self.next_within(slot, root)?;
        }
        Some(slot)
    }

    /// `slot` if it can have the focus, or else its heir, by the rule of [`Ui::focused`].
    #[inline(never)]
    fn heir(&self, slot: Slot, scope: Slot) -> Option<Slot> {
        let mut branch = slot;
        let mut heir = self.first_focusable(slot, scope);
        while heir.is_none() && branch != scope && branch != Slot::SCREEN {
            let parent = self.node(branch).parent;
            let (mut sibling, mut is_after) = (parent, false);
            while let Some(next) = self.child_after(sibling, parent) {
                sibling = next;
                is_after |= sibling == branch;
                if let Some(found) = self.first_focusable(sibling, scope) {
                    if is_after {
                        return Some(found);
                    }
                    heir = Some(found);
                }
            }
            branch = parent;
            heir = heir.or(self.can_focus(parent, scope).then_some(parent));
        }
        heir
    }

    fn take_remembered(&mut self, scope: Slot) -> Option<Slot> {
        let (mut walk, mut found) = (Walk::new(scope), None);
        while let Some(slot) = walk.next(self) {
            if self.node(slot).flags.contains(Flags::REMEMBERED) && self.scope_of(slot) == scope {
                self.node_mut(slot).flags.remove(Flags::REMEMBERED);
                found = Some(slot);
            }
        }
        found
    }

    /// Before a hidden element is removed: the focus that would have come back to it goes to its heir.
    pub(crate) fn bequeath(&mut self, slot: Slot) {
        if self.node(slot).flags.contains(Flags::REMEMBERED)
            && let Some(heir) = self.heir(slot, self.scope_of(slot))
        {
            self.node_mut(heir).flags |= Flags::REMEMBERED;
        }
    }
}

impl Ui {
    /// The element that has the focus.
    ///
    /// The focus starts on the first focusable element. When its element is removed, hidden or
    /// disabled, it goes to the next sibling that is or holds a focusable element, or else to the
    /// nearest earlier one; failing both, the same is tried for the parent. It is `None` only when
    /// nothing can have it.
    pub fn focused(&self) -> Option<Handle> {
        Some(self.handle(self.focus.element()?))
    }

    /// Moves the focus to an element.
    pub fn focus(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        let slot = self.resolve(element.into())?;
        if !self.can_focus(slot, self.scope()) {
            return Err(Error::NotFocusable);
        }
        self.move_focus(slot);
        Ok(())
    }

    pub(super) fn scope(&self) -> Slot {
        self.active_scope()
    }

    pub(super) fn move_focus(&mut self, slot: Slot) {
        self.focus = slot;
        self.is_settled = false;
    }

    /// Moves the focus if the tree no longer allows it where it is.
    #[inline(never)]
    pub(crate) fn refocus(&mut self) {
        let (scope, mut start) = (self.scope(), self.focus);
        let old_scope = self.scope_of(start);
        if start == Slot::SCREEN || old_scope != scope {
            // A modal element that closes starts afresh the next time.
            if start != Slot::SCREEN && !self.inherits(old_scope, Flags::HIDDEN) {
                self.node_mut(start).flags |= Flags::REMEMBERED;
            }
            start = self.take_remembered(scope).unwrap_or(scope);
        }
        let heir = self.heir(start, scope);
        self.move_focus(heir.unwrap_or(Slot::SCREEN));
    }
}
