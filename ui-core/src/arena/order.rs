//! Keeping the tree order and the drawing order as elements come, move and go.

use super::{Flags, MAX_NESTING, Slot, Walk};
use crate::{Depth, Error, Ui};

impl Ui {
    /// Whether `levels` more levels of nesting fit under `parent`.
    pub(crate) fn can_nest(&self, parent: Slot, levels: u8) -> bool {
        usize::from(self.node(parent).level + levels) <= MAX_NESTING
    }

    /// Puts a new node into both lists, as the last child of its parent.
    pub(crate) fn attach(&mut self, slot: Slot) {
        self.inherit(slot);
        self.append_to_parent(slot, slot);

        // It is drawn after the nearest earlier node of its depth, or else after all lower depths.
        let depth = self.node(slot).depth;
        let (mut at, mut below) = (Slot::SCREEN, None);
        while at != slot {
            if self.node(at).depth == depth {
                below = Some(at);
            }
            at = self.node(at).next;
        }
        let below = below.unwrap_or_else(|| self.last_drawn_under(depth));
        self.node_mut(slot).above = core::mem::replace(&mut self.node_mut(below).above, slot);
    }

    /// Takes the subtree of `root`, whose nodes are vacated, out of both lists.
    pub(crate) fn detach(&mut self, root: Slot) {
        self.cut_out(root);
        let mut below = Slot::SCREEN;
        while let Some(above) = self.node(below).above.element() {
            match self.node(above).kind {
                Some(_) => below = above,
                None => self.node_mut(below).above = self.node(above).above,
            }
        }
    }

    /// Refuses to move `root` under `parent` if that makes a cycle or nests too deep.
    pub(crate) fn check_move(&self, root: Slot, parent: Slot) -> Result<(), Error> {
        let mut deepest = 0;
        for slot in self.subtree(root) {
            if slot == parent {
                return Err(Error::Cycle);
            }
            deepest = deepest.max(self.node(slot).level);
        }
        let fits = self.can_nest(parent, deepest - self.node(root).level + 1);
        fits.then_some(()).ok_or(Error::TooDeep)
    }

    /// Makes `root` the last child of `parent`.
    pub(crate) fn move_under(&mut self, root: Slot, parent: Slot) {
        let last = self.cut_out(root);
        self.node_mut(root).parent = parent;
        self.append_to_parent(root, last);
        self.restack();
    }

    /// Derives every level and inherited depth anew, then the drawing order, one depth at a time.
    pub(crate) fn restack(&mut self) {
        let mut at = Slot::SCREEN;
        while let Some(slot) = self.node(at).next.element() {
            self.inherit(slot);
            at = slot;
        }

        let (mut bucket, mut top) = (Some(0), Slot::SCREEN);
        while let Some(depth) = bucket.take() {
            let mut walk = Walk::new(Slot::SCREEN);
            while let Some(slot) = walk.next(self) {
                let own = self.node(slot).depth;
                if own == depth {
                    self.node_mut(top).above = slot;
                    top = slot;
                } else if own > depth && bucket.is_none_or(|next| own < next) {
                    bucket = Some(own);
                }
            }
        }
        self.node_mut(top).above = Slot::SCREEN;
    }

    fn inherit(&mut self, slot: Slot) {
        let parent = self.node(self.node(slot).parent);
        let (level, depth) = (parent.level, parent.depth);
        let node = self.node_mut(slot);
        node.level = level + 1;
        if !node.flags.contains(Flags::OWN_DEPTH) {
            node.depth = depth;
        }
    }

    #[inline(never)]
    fn last_within(&self, root: Slot) -> Slot {
        let mut last = root;
        while let Some(next) = self.next_within(last, root) {
            last = next;
        }
        last
    }

    fn last_drawn_under(&self, depth: Depth) -> Slot {
        let mut below = Slot::SCREEN;
        while let Some(above) = self.node(below).above.element()
            && self.node(above).depth < depth
        {
            below = above;
        }
        below
    }

    fn append_to_parent(&mut self, first: Slot, last: Slot) {
        let before = self.last_within(self.node(first).parent);
        self.node_mut(last).next = core::mem::replace(&mut self.node_mut(before).next, first);
    }

    /// Takes a subtree out of the tree order, and returns its last node.
    fn cut_out(&mut self, root: Slot) -> Slot {
        let last = self.last_within(root);
        let mut before = self.node(root).parent;
        while self.node(before).next != root {
            before = self.node(before).next;
        }
        self.node_mut(before).next = self.node(last).next;
        last
    }
}
