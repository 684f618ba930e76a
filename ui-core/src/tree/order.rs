//! The tree order, which the nodes keep, and the drawing order, which follows from it.

use super::{Flags, Node, Tree};
use crate::base::{Error, MAX_NESTING, Slot};

impl Node {
    /// Whether `levels` more levels of nesting fit under it.
    pub(crate) fn can_nest(&self, levels: u8) -> bool {
        usize::from(self.level.get()) + usize::from(levels) <= MAX_NESTING
    }

    pub(crate) fn inherit_from(&self, parent: &Self) {
        self.level.set(parent.level.get() + 1);
        if !self.has(Flags::OWN_DEPTH) {
            self.depth.set(parent.depth.get());
        }
    }
}

/// An element's place in the drawing order: its depth above its place in the tree order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct DrawingRank(u32);

impl DrawingRank {
    /// Above every element.
    pub const TOP: Self = Self(u32::MAX);
}

impl<'a> Tree<'a> {
    /// Of the elements under `ceiling` that are `wanted`, the one that is drawn last. Without any,
    /// it is the screen.
    pub(crate) fn topmost(
        &self,
        ceiling: DrawingRank,
        wanted: &dyn Fn(&'a Node) -> bool,
    ) -> (&'a Node, DrawingRank) {
        let mut top = (self.screen(), DrawingRank(0));
        for (index, node) in (1..).zip(self.elements()) {
            let rank = DrawingRank(u32::from(node.depth.get()) << 16 | index);
            if top.1 < rank && rank < ceiling && wanted(node) {
                top = (node, rank);
            }
        }
        top
    }

    /// Puts `root` and all that is inside it into the tree order after `before`, as a child of `parent`.
    pub(crate) fn splice(&self, root: &Node, parent: &'a Node, before: &Node) {
        root.parent.set(parent.slot.get());
        let after = before.next.replace(root.slot.get());
        self.node(root.last.get()).next.set(after);
        self.replace_last(parent, before.slot.get(), root.last.get());
    }

    /// Has `node` and its ancestors end with `new`, as far as they ended with `old`.
    pub(crate) fn replace_last(&self, mut node: &'a Node, old: Slot, new: Slot) {
        while node.last.get() == old {
            node.last.set(new);
            if node.is_screen() {
                return;
            }
            node = self.parent(node);
        }
    }

    /// Refuses to move `root` under `parent` if that makes a cycle or nests too deep.
    pub(crate) fn check_move(&self, root: &'a Node, parent: &Node) -> Result<(), Error> {
        let mut deepest = 0;
        for node in core::iter::once(root).chain(self.descendants(root)) {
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
        let (previous, last) = (self.previous(root), root.last.get());
        previous.next.set(self.node(last).next.get());
        self.replace_last(self.parent(root), last, previous.slot.get());
        let before = next.map_or(self.node(parent.last.get()), |next| self.previous(next));
        self.splice(root, parent, before);
        self.inherit_all();
    }

    /// Derives every level and inherited depth anew.
    pub(crate) fn inherit_all(&self) {
        let mut node = self.screen();
        while let Some(next) = self.next(node) {
            node = next;
            node.inherit_from(self.parent(node));
        }
    }

    /// The node before `node` in tree order.
    fn previous(&self, node: &Node) -> &'a Node {
        let mut before = self.parent(node);
        while let Some(next) = self.next(before).filter(|&next| next != node) {
            before = next;
        }
        before
    }
}
