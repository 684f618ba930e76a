//! Keeping the tree order and the drawing order as elements come, move and go.

use super::{MAX_NESTING, Tree};
use crate::base::Error;
use crate::tree::{Flags, Node, Slot};

impl Node {
    /// Whether `levels` more levels of nesting fit under it.
    pub(crate) fn can_nest(&self, levels: u8) -> bool {
        usize::from(self.level.get()) + usize::from(levels) <= MAX_NESTING
    }

    fn inherit_from(&self, parent: &Self) {
        self.level.set(parent.level.get() + 1);
        if !self.has(Flags::OWN_DEPTH) {
            self.depth.set(parent.depth.get());
        }
    }
}

impl<'a> Tree<'a> {
    /// Puts a new node into both lists, as the last child of `parent`.
    pub(crate) fn attach(&self, node: &'a Node, parent: &'a Node) {
        node.inherit_from(parent);
        let slot = self.slot_of(node);
        node.parent.set(self.slot_of(parent));
        node.next.set(self.last_within(parent).next.replace(slot));

        // It is drawn after the last node that is no deeper and earlier in the tree, or less deep.
        let (mut next, mut below) = (Some(self.screen()), self.screen());
        let mut too_deep = u32::from(node.depth.get()) + 1;
        while let Some(at) = next {
            too_deep -= u32::from(at == node);
            if at.depth >= below.depth && u32::from(at.depth.get()) < too_deep {
                below = at;
            }
            next = self.next(at);
        }
        node.above.set(below.above.replace(slot));
    }

    /// Takes the nodes that have been vacated out of both lists.
    pub(crate) fn drop_vacant(&self) {
        let mut node = self.screen();
        loop {
            let (next, above) = (self.node(node.next.get()), self.node(node.above.get()));
            if next.is_vacated() {
                node.next.set(next.next.get());
            } else if above.is_vacated() {
                node.above.set(above.above.get());
            } else if next.is_screen() {
                return;
            } else {
                node = next;
            }
        }
    }

    /// Refuses to move `root` under `parent` if that makes a cycle or nests too deep.
    pub(crate) fn check_move(&self, root: &'a Node, parent: &Node) -> Result<(), Error> {
        let mut deepest = 0;
        for node in self.subtree(root) {
            if node == parent {
                return Err(Error::Cycle);
            }
            deepest = deepest.max(node.level.get());
        }
        let fits = parent.can_nest(deepest - root.level.get() + 1);
        fits.then_some(()).ok_or(Error::TooDeep)
    }

    /// Makes `root` a child of `parent`: the one before `next`, or the last.
    pub(crate) fn move_under(&self, root: &'a Node, parent: &'a Node, next: Option<&'a Node>) {
        let last = self.last_within(root);
        self.previous(root).next.set(last.next.get());
        let before = next.map_or_else(|| self.last_within(parent), |next| self.previous(next));
        root.parent.set(self.slot_of(parent));
        last.next.set(before.next.replace(self.slot_of(root)));
        self.restack();
    }

    /// The node before `node` in tree order.
    fn previous(&self, node: &Node) -> &'a Node {
        let mut before = self.parent(node);
        while let Some(next) = self.next(before).filter(|&next| next != node) {
            before = next;
        }
        before
    }

    /// Derives every level and inherited depth anew, then the drawing order, one depth at a time.
    pub(crate) fn restack(&self) {
        for node in self.elements() {
            node.inherit_from(self.parent(node));
        }

        let (mut bucket, mut top) = (Some(0), self.screen());
        while let Some(depth) = bucket.take() {
            for node in self.elements() {
                let own = node.depth.get();
                if own == depth {
                    top.above.set(self.slot_of(node));
                    top = node;
                } else if own > depth && bucket.is_none_or(|next| own < next) {
                    bucket = Some(own);
                }
            }
        }
        top.above.set(Slot::SCREEN);
    }

    fn last_within(&self, root: &'a Node) -> &'a Node {
        let mut last = root;
        while let Some(next) = self.next_within(last, root) {
            last = next;
        }
        last
    }
}
