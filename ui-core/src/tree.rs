//! Finding nodes and walking between them.

mod arena;
mod element;
mod order;
mod place;

pub(crate) use arena::{Bounds, Flags, Node, Occupancy, Slot, TextPool, TextRange};
pub use element::Element;
pub use place::Length;
pub(crate) use place::{Extent, MAX_PIXELS, Place, Rule};

use core::cell::Cell;

use crate::base::{Error, Handle, Id, Rect, Selector};
use crate::graphics::{Colors, Theme};
use crate::pipeline::{Links, Pools};
use crate::widget::{Context, Environment, Look, Payload};

/// How many levels of elements can be inside one another.
///
/// The limit lets layout keep its stack in a fixed array, where recursion would not be bounded.
pub const MAX_NESTING: usize = 16;

/// What belongs to the tree as a whole.
#[repr(C)] // Small fields first, where the short forms of Thumb loads reach them.
pub struct Root {
    /// The damage list accounts for every change to the tree and the focus.
    pub(crate) is_settled: Cell<bool>,
    /// No widget has come or changed since all were last asked whether they want time.
    pub(crate) is_scheduled: Cell<bool>,
    pub(crate) wraps: bool,
    pub(crate) environment: Environment,
    /// The screen when nothing has the focus.
    pub(crate) focus: Cell<Slot>,
    pub(crate) elements: Occupancy,
    /// `None` until the screen is set.
    pub(crate) theme: Option<&'static Theme>,
    pub(crate) links: Links,
    /// Set by the first tween of colours.
    pub(crate) recolor: Option<for<'a> fn(&Tree<'a>, &'a Node, &mut Colors)>,
    pub(crate) screen: Node,
}

impl Root {
    pub(crate) const fn new() -> Self {
        Self {
            is_settled: Cell::new(false),
            is_scheduled: Cell::new(false),
            wraps: false,
            environment: Environment::new(),
            focus: Cell::new(Slot::SCREEN),
            elements: Occupancy::new(),
            theme: None,
            links: Links::new(),
            recolor: None,
            screen: Node::vacant(),
        }
    }
}

/// The nodes of a `Ui` without its capacities: what every algorithm runs on.
///
/// `Node::next` lists them in tree order: a parent, then each child's subtree. `Node::above` lists
/// them as they are drawn: by depth, then in tree order.
///
/// Nodes are made of `Cell`s, so a walk can hold several and change them. Looking each up again
/// after every change, as `&mut` would demand, takes more flash and more time.
#[derive(Clone, Copy)]
pub struct Tree<'a> {
    pub(crate) nodes: &'a [Node],
    pub(crate) root: &'a Root,
    pub(crate) text: &'a TextPool,
    /// For those that few apps use.
    pub(crate) pools: &'a dyn Pools,
}

// Much of this is kept out of line: it is called from many places, few of them hot.
impl<'a> Tree<'a> {
    pub(crate) fn screen(&self) -> &'a Node {
        &self.root.screen
    }

    /// `None` for the screen.
    #[inline(never)]
    pub(crate) fn element(&self, slot: Slot) -> Option<&'a Node> {
        Some(self.node(slot)).filter(|node| !node.is_screen())
    }

    pub(crate) fn node(&self, slot: Slot) -> &'a Node {
        self.numbered(slot.number().into())
    }

    #[inline(never)]
    fn numbered(&self, number: usize) -> &'a Node {
        self.nodes
            .get(number.wrapping_sub(1))
            .unwrap_or(self.screen())
    }

    pub(crate) fn parent(&self, node: &Node) -> &'a Node {
        self.node(node.parent.get())
    }

    /// The next element in tree order.
    pub(crate) fn next(&self, node: &Node) -> Option<&'a Node> {
        self.element(node.next.get())
    }

    /// The next element in drawing order.
    pub(crate) fn above(&self, node: &Node) -> Option<&'a Node> {
        self.element(node.above.get())
    }

    #[inline(never)]
    pub(crate) fn slot_of(&self, node: &Node) -> Slot {
        let offset = core::ptr::from_ref(node)
            .addr()
            .wrapping_sub(self.nodes.as_ptr().addr());
        let number = (offset / size_of::<Node>() + 1) as u16;
        if node.is_screen() {
            Slot::SCREEN
        } else {
            Slot::from_number(number)
        }
    }

    pub(crate) fn handle(&self, node: &Node) -> Handle {
        Handle::new(self.slot_of(node), node.generation.get())
    }

    #[inline(never)]
    pub(crate) fn look_up(&self, Selector { slot, key, .. }: Selector) -> Option<&'a Node> {
        match self.nodes.get(slot.index()) {
            Some(node) => (node.is_live() && node.generation.get() == key).then_some(node),
            None if slot != Slot::SCREEN || key == Id::NONE.to_hash() => None,
            None => self
                .nodes
                .iter()
                .find(|node| node.id.get().to_hash() == key),
        }
    }

    pub(crate) fn resolve(&self, element: Selector) -> Result<&'a Node, Error> {
        self.look_up(element).ok_or(element.missing())
    }

    /// The node after `node` in tree order, if it is inside `root`.
    #[inline(never)]
    pub(crate) fn next_within(&self, node: &Node, root: &Node) -> Option<&'a Node> {
        let next = self.node(node.next.get());
        (next.level > root.level).then_some(next)
    }

    /// Every element, in tree order.
    pub(crate) fn elements(self) -> impl Iterator<Item = &'a Node> {
        core::iter::successors(self.next(self.screen()), move |node| self.next(node))
    }

    /// Every element, from the bottom to the top.
    pub(crate) fn drawing_order(self) -> impl Iterator<Item = &'a Node> {
        core::iter::successors(self.above(self.screen()), move |node| self.above(node))
    }

    /// `root`, then everything inside it, in tree order.
    pub(crate) fn subtree(&self, root: &'a Node) -> impl Iterator<Item = &'a Node> {
        core::iter::successors(Some(root), move |node| self.next_within(node, root))
    }

    /// The first child of `parent` that comes after `node`, which is `parent` or inside it.
    #[inline(never)]
    pub(crate) fn child_after(&self, mut node: &'a Node, parent: &Node) -> Option<&'a Node> {
        let level = parent.level.get() + 1;
        loop {
            node = self.node(node.next.get());
            if node.level.get() <= level {
                return (node.level.get() == level).then_some(node);
            }
        }
    }

    /// The nearest of `node` and its ancestors that has any of `flags`.
    #[inline(never)]
    pub(crate) fn nearest_with(&self, mut node: &'a Node, flags: Flags) -> Option<&'a Node> {
        while !node.has(flags) {
            node = self.element(node.parent.get())?;
        }
        Some(node)
    }

    /// Whether `node` or one of its ancestors has any of `flags`.
    pub(crate) fn inherits(&self, node: &'a Node, flags: Flags) -> bool {
        self.nearest_with(node, flags).is_some()
    }

    /// Cuts `area` to the part of the element that its ancestors and the screen leave.
    #[inline(never)]
    pub(crate) fn clip(&self, mut node: &'a Node, area: &mut Rect) {
        loop {
            area.clip_to(&node.rect());
            let outer = self.node(match node.has(Flags::OVERLAY) {
                true => Slot::SCREEN,
                false => node.parent.get(),
            });
            if outer == core::mem::replace(&mut node, outer) {
                return;
            }
        }
    }

    #[inline(never)]
    pub(crate) fn text_of(&self, text: &Payload) -> &'a [u8] {
        self.text.bytes_of(text, self.root.environment.language)
    }

    /// `None` for the screen, and before there is a theme.
    #[inline(never)]
    pub(crate) fn context(&self, node: &'a Node) -> Option<Context<'a>> {
        let style = node.style.get()?;
        let mut colors = style.shown_colors(node);
        if let Some(recolor) = self.root.recolor {
            recolor(self, node, &mut colors);
        }
        let look = Look {
            style,
            theme: self.root.theme?,
            environment: &self.root.environment,
        };
        Context::new(node, look, colors, self.text_of(&node.state.get().payload))
    }
}
