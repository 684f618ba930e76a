//! The fixed store of elements, and the two lists that run through it.

mod node;
mod order;
mod text;

pub(crate) use node::{Flags, Node};
pub(crate) use text::{TextPool, TextRange};

use core::ops::{Index, IndexMut};

use crate::handle::By;
use crate::{Error, Handle, Id, Pool, Selector};

/// How many levels of elements can be inside one another.
///
/// The limit lets layout keep its stack in a fixed array, where recursion would not be bounded.
pub const MAX_NESTING: usize = 16;

/// The place of a node in the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(u16);

impl Slot {
    /// The node that stands for the screen. It is the parent of all top-level elements, and both
    /// lists start and end at it.
    pub const SCREEN: Self = Self(0);

    pub const fn from_number(number: u16) -> Self {
        Self(number)
    }

    pub const fn number(self) -> u16 {
        self.0
    }

    /// `None` for the screen, where that ends a list.
    pub fn element(self) -> Option<Self> {
        (self != Self::SCREEN).then_some(self)
    }

    fn index(self) -> usize {
        usize::from(self.0).wrapping_sub(1)
    }
}

/// Nodes in a tree. `Node::next` lists them in tree order: a parent, then each child's subtree.
/// `Node::above` lists them as they are drawn: by depth, then in tree order.
pub struct Arena<Nodes: ?Sized = [Node]> {
    screen: Node,
    used: u16,
    peak: u16,
    nodes: Nodes,
}

impl<const N: usize> Arena<[Node; N]> {
    pub(crate) const EMPTY: Self = Self {
        screen: Node::VACANT,
        used: 0,
        peak: 0,
        nodes: [Node::VACANT; N],
    };
}

// The screen's slot is the only one that is out of range, so indexing cannot fail.
impl Index<Slot> for Arena {
    type Output = Node;

    fn index(&self, slot: Slot) -> &Node {
        self.nodes.get(slot.index()).unwrap_or(&self.screen)
    }
}

impl IndexMut<Slot> for Arena {
    fn index_mut(&mut self, slot: Slot) -> &mut Node {
        self.nodes.get_mut(slot.index()).unwrap_or(&mut self.screen)
    }
}

impl Arena {
    pub(crate) fn usage(&self) -> crate::Usage {
        crate::Usage::new(self.used.into(), self.peak.into(), self.nodes.len())
    }

    pub(crate) fn handle(&self, slot: Slot) -> Handle {
        Handle::new(slot, self[slot].generation)
    }

    pub(crate) fn resolve(&self, Selector(by): Selector) -> Result<Slot, Error> {
        match by {
            By::Name(id) => self.named(id.to_hash()).ok_or(Error::NotFound(id)),
            By::Handle { slot, generation } => {
                let node = &self[slot];
                let is_live = node.kind.is_some() && node.generation == generation;
                is_live.then_some(slot).ok_or(Error::Stale)
            }
        }
    }

    pub(crate) fn named(&self, hash: u32) -> Option<Slot> {
        if hash == Id::NONE.to_hash() {
            return None;
        }
        self.position(|node| node.id.to_hash() == hash)
    }

    fn position(&self, matches: impl Fn(&Node) -> bool) -> Option<Slot> {
        let index = self.nodes.iter().position(matches)?;
        Some(Slot(index as u16 + 1))
    }

    /// Takes a vacant slot, which the caller fills and attaches.
    pub(crate) fn allocate(&mut self) -> Result<Slot, Error> {
        let slot = self.position(|node| node.kind.is_none());
        let slot = slot.ok_or(Error::Full(Pool::Elements))?;
        self.used += 1;
        self.peak = self.peak.max(self.used);
        Ok(slot)
    }

    /// Gives a slot back. The node keeps its links, so that a walk can go on from it.
    pub(crate) fn vacate(&mut self, slot: Slot) {
        self.used -= 1;
        let node = &mut self[slot];
        node.kind = None;
        node.id = Id::NONE;
        node.generation = node.generation.wrapping_add(1);
    }

    pub(crate) fn nodes_mut(&mut self) -> &mut [Node] {
        &mut self.nodes
    }

    /// The node after `slot` in tree order, if it is inside `root`.
    pub(crate) fn next_within(&self, slot: Slot, root: Slot) -> Option<Slot> {
        let next = self[slot].next;
        (self[next].level > self[root].level).then_some(next)
    }

    /// `root`, then everything inside it, in tree order.
    pub(crate) fn subtree(&self, root: Slot) -> impl Iterator<Item = Slot> {
        core::iter::successors(Some(root), move |&slot| self.next_within(slot, root))
    }

    /// The first child of `parent` that comes after `slot`, which is `parent` or inside it.
    pub(crate) fn child_after(&self, mut slot: Slot, parent: Slot) -> Option<Slot> {
        loop {
            slot = self.next_within(slot, parent)?;
            if self[slot].parent == parent {
                return Some(slot);
            }
        }
    }

    /// The nearest of `slot` and its ancestors that has any of `flags`, or else the screen.
    pub(crate) fn nearest_with(&self, mut slot: Slot, flags: Flags) -> Slot {
        while slot != Slot::SCREEN && !self[slot].flags.intersects(flags) {
            slot = self[slot].parent;
        }
        slot
    }

    /// Whether `slot` or one of its ancestors has any of `flags`.
    pub(crate) fn inherits(&self, slot: Slot, flags: Flags) -> bool {
        self.nearest_with(slot, flags) != Slot::SCREEN
    }

    /// The part of the element that its ancestors and the screen leave.
    pub(crate) fn clipped_rect(&self, mut slot: Slot) -> crate::Rect {
        let mut rect = self[slot].rect;
        while slot != Slot::SCREEN {
            let node = &self[slot];
            slot = match node.flags.contains(Flags::OVERLAY) {
                true => Slot::SCREEN,
                false => node.parent,
            };
            rect = rect.intersection(self[slot].rect);
        }
        rect
    }
}

/// A walk over a subtree that holds no borrow between steps, so that the nodes can be changed.
pub(crate) struct Walk {
    root: Slot,
    next: Option<Slot>,
}

impl Walk {
    /// `root`, then everything inside it.
    pub fn new(root: Slot) -> Self {
        let next = Some(root);
        Self { root, next }
    }

    pub fn next(&mut self, arena: &Arena) -> Option<Slot> {
        let slot = self.next?;
        self.next = arena.next_within(slot, self.root);
        Some(slot)
    }
}
