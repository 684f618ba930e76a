//! The fixed store of elements, and the two lists that run through it.

mod node;
mod order;
mod text;

pub(crate) use node::{Edges, Flags, Node};
pub(crate) use text::{TextPool, TextRange};

use crate::{Error, Handle, Id, Rect, Selector, Ui, Usage};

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

impl Arena {
    /// Only the screen's slot is out of range, so this cannot fail.
    #[inline(always)]
    pub(crate) fn get(&self, slot: Slot) -> &Node {
        self.nodes.get(slot.index()).unwrap_or(&self.screen)
    }

    pub(crate) fn nodes_mut(&mut self) -> &mut [Node] {
        &mut self.nodes
    }

    pub(crate) fn usage(&self) -> Usage {
        Usage::new(self.used.into(), self.peak.into(), self.nodes.len())
    }

    fn position(&self, matches: impl Fn(&Node) -> bool) -> Option<Slot> {
        let index = self.nodes.iter().position(matches)?;
        Some(Slot(index as u16 + 1))
    }

    /// Takes a vacant slot, which the caller fills and attaches.
    pub(crate) fn allocate(&mut self) -> Option<Slot> {
        let slot = self.position(|node| node.kind.is_none())?;
        self.used += 1;
        self.peak = self.peak.max(self.used);
        Some(slot)
    }
}

// Much of this is kept out of line: it is called from many places, few of them hot.
impl Ui {
    #[inline(never)]
    pub(crate) fn node(&self, slot: Slot) -> &Node {
        self.pools.arena().get(slot)
    }

    #[inline(never)]
    pub(crate) fn node_mut(&mut self, slot: Slot) -> &mut Node {
        let arena = self.pools.arena_mut();
        arena
            .nodes
            .get_mut(slot.index())
            .unwrap_or(&mut arena.screen)
    }

    pub(crate) fn handle(&self, slot: Slot) -> Handle {
        Handle::new(slot, self.node(slot).generation)
    }

    /// Inlined, so that the error is built only where the caller keeps it.
    #[inline(always)]
    pub(crate) fn resolve(&self, element: Selector) -> Result<Slot, Error> {
        self.look_up(element).element().ok_or(element.missing())
    }

    /// The screen if there is no such element.
    #[inline(never)]
    pub(crate) fn look_up(&self, Selector { slot, key, .. }: Selector) -> Slot {
        if slot == Slot::SCREEN {
            return self.named(key).unwrap_or(Slot::SCREEN);
        }
        let node = self.node(slot);
        let is_live = node.kind.is_some() && node.generation == key;
        if is_live { slot } else { Slot::SCREEN }
    }

    pub(crate) fn named(&self, hash: u32) -> Option<Slot> {
        if hash == Id::NONE.to_hash() {
            return None;
        }
        self.pools
            .arena()
            .position(|node| node.id.to_hash() == hash)
    }

    /// Gives a slot back. The node keeps its links, so that a walk can go on from it.
    pub(crate) fn vacate(&mut self, slot: Slot) -> &mut Node {
        self.pools.arena_mut().used -= 1;
        let node = self.node_mut(slot);
        node.kind = None;
        node.id = Id::NONE;
        node.generation = node.generation.wrapping_add(1);
        node
    }

    /// The node after `slot` in tree order, if it is inside `root`.
    #[inline(never)]
    pub(crate) fn next_within(&self, slot: Slot, root: Slot) -> Option<Slot> {
        let next = self.node(slot).next;
        (self.node(next).level > self.node(root).level).then_some(next)
    }

    /// `root`, then everything inside it, in tree order.
    pub(crate) fn subtree(&self, root: Slot) -> impl Iterator<Item = Slot> {
        core::iter::successors(Some(root), move |&slot| self.next_within(slot, root))
    }

    /// The first child of `parent` that comes after `slot`, which is `parent` or inside it.
    #[inline(never)]
    pub(crate) fn child_after(&self, slot: Slot, parent: Slot) -> Option<Slot> {
        let level = self.node(parent).level + 1;
        let mut node = self.node(slot);
        loop {
            let next = node.next;
            node = self.node(next);
            if node.level <= level {
                return (node.level == level).then_some(next);
            }
        }
    }

    /// The nearest of `slot` and its ancestors that has any of `flags`, or else the screen.
    #[inline(never)]
    pub(crate) fn nearest_with(&self, mut slot: Slot, flags: Flags) -> Slot {
        while slot != Slot::SCREEN {
            let node = self.node(slot);
            if node.flags.intersects(flags) {
                break;
            }
            slot = node.parent;
        }
        slot
    }

    /// Whether `slot` or one of its ancestors has any of `flags`.
    pub(crate) fn inherits(&self, slot: Slot, flags: Flags) -> bool {
        self.nearest_with(slot, flags) != Slot::SCREEN
    }

    /// The part of the element that its ancestors and the screen leave.
    #[inline(never)]
    pub(crate) fn clipped_rect(&self, mut slot: Slot) -> Rect {
        let mut rect = Rect::EVERYWHERE;
        loop {
            let node = self.node(slot);
            rect.clip_to(&node.rect());
            if slot == Slot::SCREEN {
                return rect;
            }
            slot = match node.flags.contains(Flags::OVERLAY) {
                true => Slot::SCREEN,
                false => node.parent,
            };
        }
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

    #[inline(always)]
    pub fn next(&mut self, ui: &Ui) -> Option<Slot> {
        let slot = self.next?;
        self.next = ui.next_within(slot, self.root);
        Some(slot)
    }
}
