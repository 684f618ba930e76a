//! Damage: which pixels of the panel are out of date.
//!
//! While an element is [`DRAWN`](Flags::DRAWN), its pixels are exactly where its rectangle and its
//! ancestors' say. So whatever would break that erases it first, and the next frame marks every
//! shown element that is not drawn. No element needs a copy of where it was.

mod list;
mod recorder;
mod ring;
mod scroll;

pub(crate) use list::DamageList;
pub use ring::{ScrollAxis, ScrollRegion};

use crate::base::{Axis, Rect, Span};

use crate::pipeline::TreeMut;
use crate::tree::{Flags, Node};
use crate::widget::{Changes, Context, DamageSink, Packed, Scrolled};

/// Further texts that are resized in one frame are sent whole, or changing all would take quadratic time.
const EARLY_LAYOUTS: u8 = 8;

impl<'a> TreeMut<'a> {
    /// Brings the damage list up to date with the tree and the focus.
    pub fn settle(&mut self) {
        self.layout();
        self.watch_focus();
        let mut node = self.screen();
        while let Some(next) = self.next(node) {
            node = next;
            let parent = self.parent(node);
            let mut due = Flags::of_look(self.due_look(node, parent));
            due.set(
                Flags::DRAWN,
                parent.has(Flags::DRAWN) && !node.has(Flags::HIDDEN),
            );
            if due != node.flags.get() & (Flags::LOOK | Flags::DRAWN) {
                self.erase(node);
                node.raise(due);
                self.mark_ink(node);
            }
        }
        self.root.early_layouts.set(0);
        self.root.is_settled.set(true);
    }

    /// Marks where the element is now. The next frame marks where it is then.
    pub fn erase(&mut self, node: &'a Node) {
        self.mark_ink(node);
        node.lower(Flags::LOOK | Flags::ON_PANEL);
    }

    pub fn erase_subtree(&mut self, root: &'a Node) {
        self.erase_outside(root, Axis::X, Span::new(i32::MAX, i32::MAX));
        self.root.is_settled.set(false);
    }

    /// Erases `root`, and what is inside it and does not lie within `kept`.
    pub fn erase_outside(&mut self, root: &'a Node, axis: Axis, kept: Span) {
        let mut next = Some(root);
        while let Some(node) = next {
            if node == root || !kept.contains(node.span(axis)) {
                self.erase(node);
            }
            next = self.next_within(node, root);
        }
    }

    /// Stores an element's widget and text, and asks the widget what it paints differently now.
    pub fn store(&mut self, node: &'a Node, state: &Packed) {
        let (old, clip) = (&self.context(node), &mut self.visible_rect(node));
        node.state.set(*state);
        if node.vtable.get().is_some_and(|vtable| vtable.has_memo) {
            node.state.update(|it| Packed {
                words: [it.words[0], 0],
                ..it
            });
        }
        self.mark_for_layout(node);
        let (true, Some(old)) = (node.has(Flags::DRAWN), old) else {
            return;
        };
        let look = node.flags.get() & Flags::LOOK;
        // A text that may move is not erased for that: its widget compares the two texts where each is.
        if node.vtable.get().is_some_and(|vtable| vtable.is_movable)
            && old.state.has_text()
            && old.is_bare()
            && self.root.early_layouts.get() < EARLY_LAYOUTS
            && self.is_resized(node, old)
        {
            self.root.early_layouts.update(|count| count + 1);
            node.lower(Flags::DRAWN);
            self.layout();
        }
        // It may have been blank.
        node.raise(look | Flags::DRAWN | Flags::PAINTED);
        if self.is_comparable(node, old, clip) {
            match self.root.effects {
                Some(hooks) => (hooks.mark_changes)(self, node, old, clip),
                None => self.mark_changes(node, old, clip),
            }
        }
    }

    #[inline(never)] // The sizes would be on the stack while the texts are compared.
    fn is_resized(&self, node: &'a Node, old: &Context<'_>) -> bool {
        self.content_size(node) != (old.vtable.measure)(old)
    }

    /// Whether the element shows the same part of itself as `old` did in `clip`, which then takes in where that is
    /// now. Otherwise both are marked.
    #[inline(never)] // Its context would be on the stack during layout too.
    fn is_comparable(&mut self, node: &'a Node, old: &Context<'_>, clip: &mut Rect) -> bool {
        let was_shown = *clip;
        let shown = self.note_clipping(node);
        // Characters that were or are cut off can come into view without changing.
        let is_whole = || {
            was_shown.covers(old.ink())
                && self
                    .context(node)
                    .as_ref()
                    .is_some_and(|cx| shown.covers(cx.ink()))
        };
        if shown == was_shown || shown.top() == was_shown.top() && is_whole() {
            *clip = shown.envelope(was_shown);
            return true;
        }
        self.mark(node, was_shown);
        self.mark(node, shown);
        false
    }

    /// Marks what differs from `old` inside `clip`.
    #[inline(never)] // The same.
    pub(super) fn mark_changes(&mut self, node: &'a Node, before: &Context<'_>, clip: &Rect) {
        if let Some(cx) = &self.context(node) {
            let sink = &mut Sink {
                tree: self,
                node,
                clip,
            };
            (cx.vtable.changed)(cx, &mut Changes { before, sink });
        }
    }

    /// Marks the pixels that show an area of an element.
    pub fn mark(&mut self, node: &'a Node, area: Rect) {
        match self.root.effects {
            Some(hooks) => (hooks.mark)(self, node, area),
            None => self.damage.add(area),
        }
    }

    /// Returns the part of the element that is shown.
    fn note_clipping(&self, node: &'a Node) -> Rect {
        let shown = self.visible_rect(node);
        node.set(Flags::CLIPPED, shown != node.rect());
        shown
    }

    /// If the element is drawn, marks all that it paints and sets the flags that painting needs.
    fn mark_ink(&mut self, node: &'a Node) {
        if node.has(Flags::DRAWN)
            && let Some(cx) = &self.context(node)
        {
            let (shown, ink) = (self.note_clipping(node), cx.ink());
            node.set(Flags::OPAQUE, cx.is_filled());
            if !ink.is_empty() {
                node.raise(Flags::PAINTED);
                self.mark(node, ink.intersection(shown));
            }
            if let Some(hooks) = self.root.effects {
                (hooks.mark_whole)(self, node);
            }
        }
    }
}

/// Takes the changes of one element.
struct Sink<'a, 't> {
    tree: &'a mut TreeMut<'t>,
    node: &'t Node,
    /// The part of it that is shown, or was.
    clip: &'a Rect,
}

impl DamageSink for Sink<'_, '_> {
    fn add(&mut self, area: Rect) {
        self.tree.damage.add(area.intersection(*self.clip));
    }

    fn scroll(&mut self, scrolled: &Scrolled) -> bool {
        let hooks = self.tree.damage.scroll.hooks;
        hooks.is_some_and(|hooks| (hooks.begin)(self.tree, self.node, *self.clip, scrolled))
    }
}
