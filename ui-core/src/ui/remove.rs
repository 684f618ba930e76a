//! Removing elements.

use crate::base::{Error, Selector};
use crate::pipeline::{TreeMut, Ui};
use crate::tree::{Flags, Node};
use crate::widget::TextRange;

impl Ui {
    /// Removes an element and everything inside it.
    pub fn remove(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        self.destroy(element.into(), Doomed::Element)
    }

    /// Removes everything inside an element, and keeps the element.
    pub fn remove_children(&mut self, parent: impl Into<Selector>) -> Result<(), Error> {
        self.destroy(parent.into(), Doomed::Children)
    }

    /// Removes every element. Timers go on.
    pub fn clear(&mut self) {
        let mut tree = self.tree_mut();
        tree.destroy_children(tree.screen(), None);
        self.sweep_text();
    }

    fn destroy(&mut self, element: Selector, doomed: Doomed) -> Result<(), Error> {
        let mut tree = self.tree_mut();
        let node = tree.resolve(element)?;
        match doomed {
            Doomed::Element => tree.destroy_children(tree.parent(node), Some(node)),
            Doomed::Children => tree.destroy_children(node, None),
        }
        self.sweep_text();
        Ok(())
    }

    /// Frees the texts that are held by no live element.
    fn sweep_text(&mut self) {
        let (nodes, pool) = self.pools.parts_mut();
        pool.sweep(TextRange { start: 0, len: 0 }, nodes);
    }
}

#[derive(Clone, Copy)]
enum Doomed {
    Element,
    Children,
}

impl<'a> TreeMut<'a> {
    /// Removes `only` that child of `parent`, or all of them, in one walk. Their texts are left.
    fn destroy_children(&mut self, parent: &'a Node, only: Option<&'a Node>) {
        let is_doomed = |child: &Node| only.is_none_or(|only| only == child);
        // Hidden first, so that the focus leaves by the same rule as for hiding.
        let mut child = parent;
        while let Some(next) = self.child_after(child, parent) {
            child = next;
            if is_doomed(child) {
                child.raise(Flags::HIDDEN);
                self.mark_for_layout(child);
            }
        }
        self.refocus();
        let (mut kept, mut is_removing) = (parent, false);
        while let Some(node) = self.next_within(kept, parent) {
            if node.parent == parent.slot {
                is_removing = is_doomed(node);
            }
            if is_removing {
                self.erase(node);
                self.bequeath(node);
                self.vacate(node);
                kept.next.set(node.next.get());
            } else {
                kept = node;
            }
        }
        self.replace_last(parent, parent.last.get(), kept.slot.get());
        self.children_changed(parent);
        self.free_vacant_links();
    }
}
