//! Damage: which pixels of the panel are out of date.
//!
//! While an element is [`DRAWN`](Flags::DRAWN), its pixels are exactly where its rectangle and its
//! ancestors' say. So whatever would break that erases it first, and the next frame marks every
//! shown element that is not drawn. No element needs a copy of where it was.

mod list;

pub(crate) use list::{Alignment, DamageList};

use core::cell::Cell;

use crate::base::{Axis, Rect, Span};
use crate::pipeline::TreeMut;
use crate::tree::{Flags, Node};
use crate::widget::{Context, Packed};

/// Takes the areas that a widget paints differently after a change.
#[derive(Debug)]
pub struct Changes<'a> {
    clip: Rect,
    list: &'a mut DamageList,
    before: &'a Context<'a>,
}

impl<'a> Changes<'a> {
    /// Has `area`, in screen coordinates, repainted as far as it is inside the element.
    pub fn mark(&mut self, area: Rect) {
        self.mark_rect(&area);
    }

    #[inline(never)]
    pub(crate) fn mark_rect(&mut self, area: &Rect) {
        let mut shown = self.clip;
        shown.clip_to(area);
        self.list.add(&mut shown);
    }

    /// The element before the change. Only its text can differ.
    pub const fn before(&self) -> &'a Context<'a> {
        self.before
    }
}

const LOOK: Flags = Flags::LIT.union(Flags::DIMMED);

impl<'a> TreeMut<'a> {
    /// Brings the damage list up to date with the tree and the focus.
    pub fn settle(&mut self) {
        self.layout();
        let focus = self.node(self.root.focus.get());
        let mut next = Some(self.screen());
        while let Some(node) = next {
            let (own, parent) = (node.flags.get(), self.parent(node).flags.get());
            let mut due = parent & (LOOK | Flags::DRAWN);
            if own.intersects(Flags::FOCUSABLE | Flags::OVERLAY | Flags::MODAL) {
                due.set(Flags::LIT, node == focus);
            }
            if own.contains(Flags::DISABLED) {
                due = due.difference(Flags::LIT) | Flags::DIMMED;
            }
            if own.contains(Flags::HIDDEN) {
                due.remove(Flags::DRAWN);
            }
            if due != own & (LOOK | Flags::DRAWN) {
                self.erase(node);
                node.raise(due);
                self.mark_ink(node);
            }
            next = self.next(node);
        }
        self.root.is_settled.set(true);
    }

    /// Marks where the element is now. The next frame marks where it is then.
    #[inline(never)]
    pub fn erase(&mut self, node: &'a Node) {
        self.mark_ink(node);
        node.lower(LOOK | Flags::ON_PANEL);
    }

    pub fn erase_subtree(&mut self, root: &'a Node) {
        let tree = self.tree;
        tree.subtree(root).for_each(|node| self.erase(node));
        self.root.is_settled.set(false);
    }

    /// Erases `root`, and what is inside it and would be clipped differently by `span`.
    pub fn erase_before_move(&mut self, root: &'a Node, axis: Axis, span: Span) {
        let kept = span.intersection(root.span(axis));
        let mut next = Some(root);
        while let Some(node) = next {
            if node == root || !kept.contains(node.span(axis)) {
                self.erase(node);
            }
            next = self.next_within(node, root);
        }
    }

    /// Asks the widget, whose state was `before`, what it paints differently now.
    pub fn mark_changes(&mut self, node: &'a Node, before: &Cell<Packed>) {
        if node.has(Flags::DRAWN)
            && let Some(cx) = &self.context(node)
            && let Some(old) = &mut self.context(node)
        {
            // It may have been blank.
            node.raise(Flags::PAINTED);
            (old.state, old.text) = (before, self.text_of(&before.get().payload));
            let mut changes = Changes {
                clip: node.rect(),
                before: old,
                list: self.damage,
            };
            self.tree.clip(node, &mut changes.clip);
            (cx.vtable.changed)(cx, &mut changes);
        }
    }

    /// If the element is drawn, marks all that it paints and sets the flags that painting needs.
    #[inline(never)]
    fn mark_ink(&mut self, node: &'a Node) {
        if !node.has(Flags::DRAWN) {
            return;
        }
        let Some(cx) = &self.context(node) else {
            return;
        };
        let mut ink = node.rect();
        self.clip(node, &mut ink);
        let mut flags = Flags::CLIPPED;
        if ink.covers(node.rect()) {
            flags = Flags::OPAQUE;
        }
        if !cx.is_filled() {
            flags.remove(Flags::OPAQUE);
            if cx.look.style.background.is_none() && cx.border_width() == 0 {
                ink.clip_to(&(cx.vtable.ink)(cx));
            }
        }
        if !ink.is_empty() {
            flags |= Flags::PAINTED;
            self.damage.add(&mut ink);
        }
        node.raise(flags);
    }
}
