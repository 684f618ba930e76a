//! Moving elements in the tree.

use crate::base::{Error, Selector, Slot};
use crate::pipeline::Ui;
use crate::tree::Flags;

impl Ui {
    /// Makes an element, with everything inside it, the last child of `parent`.
    pub fn reparent(
        &mut self,
        element: impl Into<Selector>,
        parent: impl Into<Selector>,
    ) -> Result<(), Error> {
        let parent = self.get(parent)?.handle().slot();
        self.relocate(element.into(), parent, None)
    }

    /// Takes an element out of its parent, and makes it the last one on the screen.
    pub fn unparent(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        self.relocate(element.into(), Slot::SCREEN, None)
    }

    /// Makes an element, with everything inside it, the sibling that comes just before `next`.
    pub fn move_before(
        &mut self,
        element: impl Into<Selector>,
        next: impl Into<Selector>,
    ) -> Result<(), Error> {
        let (element, next) = (self.get(element)?.handle(), self.get(next)?);
        if element == next.handle() {
            return Ok(());
        }
        let parent = next.parent().map_or(Slot::SCREEN, |parent| parent.slot());
        self.relocate(element.into(), parent, Some(next.handle().slot()))
    }

    fn relocate(
        &mut self,
        element: Selector,
        parent: Slot,
        next: Option<Slot>,
    ) -> Result<(), Error> {
        let mut tree = self.tree_mut();
        let (root, parent) = (tree.resolve(element)?, tree.node(parent));
        tree.check_move(root, parent)?;
        let old_parent = tree.parent(root);
        tree.erase_subtree(root);
        tree.mark_for_layout(root);
        tree.leave_scope(root, parent);
        tree.move_under(root, parent, next.map(|next| tree.node(next)));
        tree.children_changed(old_parent);
        root.raise(Flags::ARRIVED);
        tree.changed_at(root);
        Ok(())
    }
}
