//! The arena of elements: finding nodes, walking between them, and the focus among them.

mod arena;
mod binding;
mod context;
mod element;
mod focus;
mod links;
mod look;
mod mirror;
mod order;
mod place;

pub(crate) use arena::{Flags, Node, Occupancy, TextPool};
pub(crate) use binding::Binding;
pub use element::Element;
pub(crate) use element::Spec;
pub(crate) use focus::{Aim, EditMode};
pub(crate) use links::{Link, Links};
pub(crate) use order::DrawingRank;
pub use place::Length;
pub(crate) use place::{Extent, Place, Rule};

use core::cell::Cell;

use crate::base::{Defined, Error, Id, KeySet, Rect, Selector, Slot};
use crate::graphics::{Colors, Theme};
use crate::widget::Environment;

/// What belongs to the tree as a whole.
#[repr(C)] // Small fields first, where the short forms of Thumb loads reach them.
pub struct Root {
    /// The damage list accounts for every change to the tree and the focus.
    pub(crate) is_settled: Cell<bool>,
    /// No widget has come or changed since all were last asked whether they want time.
    pub(crate) is_scheduled: Cell<bool>,
    /// Of the watched element.
    pub(crate) edit_mode: Cell<EditMode>,
    /// OK or a finger is down on the element that has the focus.
    pub(crate) is_pressed: Cell<bool>,
    /// Input could reach the touched element ever since the finger came down.
    pub(crate) is_touch_live: Cell<bool>,
    /// The widgets around the focus have yet to be told of it.
    pub(crate) is_focus_due: Cell<bool>,
    pub(crate) wraps: bool,
    /// How often a resized text has had layout run since the last frame.
    pub(crate) early_layouts: Cell<u8>,
    /// The screen when nothing has the focus.
    pub(crate) focus: Cell<Slot>,
    /// What had the focus when that was last looked at. A focus that has come back since has not moved.
    pub(crate) watched: Cell<Slot>,
    /// The shown modal element that is drawn last, or else the screen.
    pub(crate) scope: Cell<Slot>,
    /// The keys that have gone down since the focus came to where it is.
    pub(crate) held: Cell<KeySet>,
    /// What gets the touch, or the screen if there is none or nothing wants it.
    pub(crate) touched: Cell<Slot>,
    /// No slot before this index is vacant.
    pub(crate) first_vacant: Cell<u16>,
    pub(crate) elements: Occupancy,
    /// The name of the element that was last in edit mode.
    pub(crate) edited: Cell<Id>,
    /// Where the element was that has lost the focus in this turn, until the focus is moved on purpose.
    pub(crate) vacancy: Cell<Rect>,
    /// `None` until the screen is set.
    pub(crate) theme: Option<&'static Theme>,
    pub(crate) environment: Environment,
    pub(crate) links: Links,

    /// Set by the first tween of colours.
    pub(crate) recolor: Option<for<'a> fn(&Tree<'a>, &'a Node, &mut Colors)>,
    /// Set by the first element that is turned or clips to its corners.
    pub(crate) effects: Option<&'static Defined<'static, EffectSupport>>,
    pub(crate) screen: Node,
    /// The first character that was painted without a glyph.
    #[cfg(feature = "inspect")]
    pub(crate) missing: Cell<Option<char>>,
}

impl Root {
    pub(crate) const fn new() -> Self {
        Self {
            is_settled: Cell::new(false),
            is_scheduled: Cell::new(false),
            edit_mode: Cell::new(EditMode::Off),
            is_pressed: Cell::new(false),
            is_touch_live: Cell::new(false),
            is_focus_due: Cell::new(false),
            wraps: false,
            early_layouts: Cell::new(0),
            focus: Cell::new(Slot::SCREEN),
            watched: Cell::new(Slot::SCREEN),
            scope: Cell::new(Slot::SCREEN),
            held: Cell::new(KeySet::EMPTY),
            touched: Cell::new(Slot::SCREEN),
            first_vacant: Cell::new(0),
            elements: Occupancy::new(),
            edited: Cell::new(Id::NONE),
            vacancy: Cell::new(Rect::EMPTY),
            theme: None,
            environment: Environment::new(),
            links: Links::new(),

            recolor: None,
            effects: None,
            screen: Node::vacant(),
            #[cfg(feature = "inspect")]
            missing: Cell::new(None),
        }
    }
}

/// The pools without their capacities. A struct can end in only one slice, hence a trait object.
pub trait Pools: Send {
    fn nodes(&self) -> &[Node];
    fn text(&self) -> &TextPool;
    fn parts_mut(&mut self) -> (&[Node], &mut TextPool);
    fn links(&self) -> &[Cell<Link>];
    fn motions(&self) -> &Defined<'static, MotionPool>;
}

/// Stands for the pool of tweens and timers, which is defined in a later layer.
pub enum MotionPool {}

/// Stands for the code of effects, which is defined in a later layer.
pub(crate) enum EffectSupport {}

/// The nodes of a `Ui` without its capacities: what every algorithm runs on.
///
/// `Node::next` lists them in tree order: a parent, then each child's subtree. They are drawn by
/// depth, and within a depth in tree order.
///
/// Nodes are made of `Cell`s, so a walk can hold several and change them. Looking each up again
/// after every change, as `&mut` would demand, takes more flash and more time.
#[derive(Clone, Copy)]
pub struct Tree<'a> {
    pub(crate) nodes: &'a [Node],
    pub(crate) root: &'a Root,

    /// The way to the text, the links and the motions, which most walks do not need.
    pub(crate) pools: &'a dyn Pools,
}

impl<'a> Tree<'a> {
    pub(crate) fn new(root: &'a Root, pools: &'a dyn Pools) -> Self {
        Self {
            nodes: pools.nodes(),
            root,

            pools,
        }
    }

    pub(crate) fn screen(&self) -> &'a Node {
        &self.root.screen
    }

    /// `None` for the screen.
    pub(crate) fn element(&self, slot: Slot) -> Option<&'a Node> {
        self.nodes.get(slot.index())
    }

    #[inline(never)]
    pub(crate) fn node(&self, slot: Slot) -> &'a Node {
        self.element(slot).unwrap_or(self.screen())
    }

    pub(crate) fn parent(&self, node: &Node) -> &'a Node {
        self.node(node.parent.get())
    }

    /// The next element in tree order.
    pub(crate) fn next(&self, node: &Node) -> Option<&'a Node> {
        self.element(node.next.get())
    }

    pub(crate) fn look_up(&self, element: Selector) -> Option<&'a Node> {
        let (slot, key) = (element.slot(), element.key);
        match slot {
            Slot::SCREEN => self.element(self.index_entry(key).get()),
            _ => self
                .element(slot)
                .filter(|node| node.is_live() && node.generation.get() == key),
        }
    }

    pub(crate) fn resolve(&self, element: Selector) -> Result<&'a Node, Error> {
        self.look_up(element).ok_or(element.missing())
    }

    /// The place in the name index that holds the element with this hash, or that would.
    pub(crate) fn index_entry(&self, hash: u32) -> &'a Cell<Slot> {
        // Scaling the top bits to the number of buckets spares a division.
        let bucket = ((hash.wrapping_mul(0x9E37_79B1) >> 16) as usize * self.nodes.len()) >> 16;
        let mut entry = &self.nodes.get(bucket).unwrap_or(self.screen()).bucket;
        while let Some(node) = self.element(entry.get())
            && node.id.get().to_hash() != hash
        {
            entry = &node.next_in_bucket;
        }
        entry
    }

    /// The first vacant node, which then counts as taken.
    pub(crate) fn take_vacant(&self) -> Option<&'a Node> {
        loop {
            let index = self.root.first_vacant.get();
            let node = self.nodes.get(usize::from(index))?;
            self.root.first_vacant.set(index + 1);
            if !node.is_live() {
                node.slot.set(Slot::from_number(index + 1));
                self.root.elements.take(1);
                return Some(node);
            }
        }
    }

    /// Gives back a node's slot and its name.
    pub(crate) fn vacate(&self, node: &Node) {
        self.index_entry(node.id.get().to_hash())
            .set(node.next_in_bucket.get());
        self.root
            .first_vacant
            .update(|first| first.min(node.slot.get().index() as u16));
        self.root.elements.give_back(1);
        if self.root.watched == node.slot {
            // The next element in this slot is another one.
            self.root.watched.set(Slot::from_number(u16::MAX));
        }
        if self.root.touched == node.slot {
            self.root.touched.set(Slot::SCREEN);
        }
        node.vacate();
    }

    /// The node after `node` in tree order, if it is inside `root`.
    #[inline(never)]
    pub(crate) fn next_within(&self, node: &Node, root: &Node) -> Option<&'a Node> {
        self.next(node).filter(|next| next.level > root.level)
    }

    /// Every element, in tree order.
    pub(crate) fn elements(&self) -> impl Iterator<Item = &'a Node> {
        self.descendants(self.screen())
    }

    /// Everything inside `root`, in tree order.
    pub(crate) fn descendants(&self, root: &'a Node) -> impl Iterator<Item = &'a Node> {
        let mut node = root;
        core::iter::from_fn(move || {
            node = self.next_within(node, root)?;
            Some(node)
        })
    }

    /// The first child of `parent` after `node`, which is `parent` or one of its children.
    pub(crate) fn child_after(&self, node: &Node, parent: &Node) -> Option<&'a Node> {
        let before = if node == parent {
            node
        } else {
            self.node(node.last.get())
        };
        self.next_within(before, parent)
    }

    /// The children of `parent`, in order.
    pub(crate) fn children(self, parent: &'a Node) -> impl Iterator<Item = &'a Node> + Clone {
        core::iter::successors(self.child_after(parent, parent), move |it| {
            self.child_after(it, parent)
        })
    }

    /// The nearest of `node` and its ancestors that has any of `flags`, or else the screen.
    pub(crate) fn nearest_with(&self, mut node: &'a Node, flags: Flags) -> &'a Node {
        while !node.has(flags) && !node.is_screen() {
            node = self.parent(node);
        }
        node
    }

    /// Whether `node` or one of its ancestors has any of `flags`.
    pub(crate) fn inherits(&self, node: &'a Node, flags: Flags) -> bool {
        !self.nearest_with(node, flags).is_screen()
    }

    /// Whether `inner` is `node`, or is inside it.
    pub(crate) fn encloses(&self, node: &Node, mut inner: Option<&'a Node>) -> bool {
        while let Some(at) = inner.filter(|&at| at != node) {
            inner = self.element(at.parent.get());
        }
        inner.is_some()
    }

    /// How far inside its edges the element clips its children.
    pub(crate) fn frame_width(&self, node: &Node) -> i32 {
        match (node.has(Flags::SCROLLS), node.style.get(), self.root.theme) {
            (true, Some(style), Some(theme)) => {
                self.root.environment.scale.length(style.frame_width(theme))
            }
            _ => 0,
        }
    }

    /// The part of the element in which its children show.
    pub(crate) fn window(&self, node: &Node) -> Rect {
        match self.frame_width(node) {
            0 => node.rect(),
            frame => node.rect().inset(frame, frame),
        }
    }

    /// The part of the element that its ancestors and the screen leave.
    pub(crate) fn visible_rect(&self, mut node: &'a Node) -> Rect {
        if let Some(hooks) = self.root.effects {
            return (hooks.visible_rect)(self, node);
        }
        let mut shown = node.rect();
        while !node.is_screen() {
            node = if node.has(Flags::OVERLAY) {
                self.screen()
            } else {
                self.parent(node)
            };
            shown = shown.intersection(self.window(node));
        }
        shown
    }

    /// Notes that the content or place of `node` has changed, and with it every size that fits it.
    pub(crate) fn mark_for_layout(&self, mut node: &'a Node) {
        self.root.is_settled.set(false);
        self.root.is_scheduled.set(false);
        node.raise(Flags::STALE | Flags::ARRANGE);
        let mut marks = Flags::STALE | Flags::ARRANGE;
        while !node.is_screen() {
            node = self.parent(node);
            node.raise(marks);
            marks.set(Flags::ARRANGE, node.place.get().fits());
        }
    }
}
