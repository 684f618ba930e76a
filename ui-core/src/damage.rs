//! Damage: which pixels of the panel are out of date.
//!
//! While an element is [`DRAWN`](Flags::DRAWN), its pixels are exactly where its rectangle and its
//! ancestors' say. So whatever would break that erases it first, and the next frame marks every
//! shown element that is not drawn. No element needs a copy of where it was.

mod list;

pub(crate) use list::{DamageList, Grid};

use crate::arena::{Flags, Slot, Walk};
use crate::geometry::{Axis, Span};
use crate::widget::{Context, Packed};
use crate::{Rect, Ui};

/// Takes the areas that a widget paints differently after a change.
#[derive(Debug)]
pub struct Changes<'a> {
    list: &'a mut DamageList,
    clip: Rect,
    before: &'a Context<'a>,
}

impl<'a> Changes<'a> {
    /// Has `area`, in screen coordinates, repainted as far as it is inside the element.
    #[inline(never)]
    pub fn mark(&mut self, mut area: Rect) {
        area.clip_to(&self.clip);
        self.list.add(area);
    }

    /// The element before the change. Only its text can differ.
    pub const fn before(&self) -> &'a Context<'a> {
        self.before
    }
}

const LOOK: Flags = Flags::LIT.union(Flags::DIMMED);

impl Ui {
    /// Has the next frame paint the whole screen: after the panel was reset, for instance.
    pub fn repaint_all(&mut self) {
        self.damage.reset(self.screen());
    }

    /// Brings the damage list up to date with the tree and the focus.
    #[inline(never)]
    pub(crate) fn settle(&mut self) {
        self.layout();
        if core::mem::replace(&mut self.is_settled, true) {
            return;
        }
        let mut slot = Slot::SCREEN;
        while let Some(next) = self.node(slot).next.element() {
            slot = next;
            let node = self.node(slot);
            let (own, parent) = (node.flags, self.node(node.parent).flags);
            let is_shown = parent.contains(Flags::DRAWN) && !own.contains(Flags::HIDDEN);
            let mut look = parent & LOOK;
            if own.intersects(Flags::FOCUSABLE | Flags::OVERLAY | Flags::MODAL) {
                look.set(Flags::LIT, slot == self.focus);
            }
            if own.contains(Flags::DISABLED) {
                look |= Flags::DIMMED;
            }
            if is_shown == own.contains(Flags::DRAWN) && look == own & LOOK {
                continue;
            }
            self.erase(slot);
            let flags = &mut self.node_mut(slot).flags;
            *flags = flags.difference(LOOK) | look;
            if is_shown {
                let drawn = self.mark_ink(slot);
                self.node_mut(slot).flags |= drawn;
            }
        }
    }

    /// Marks where the element is now. The next frame marks where it is then.
    #[inline(never)]
    pub(crate) fn erase(&mut self, slot: Slot) {
        if self.node(slot).flags.contains(Flags::PAINTED) {
            self.mark_ink(slot);
        }
        let drawn = Flags::DRAWN | Flags::PAINTED | Flags::OPAQUE | Flags::CLIPPED;
        self.node_mut(slot).flags.remove(drawn);
        self.is_settled = false;
    }

    pub(crate) fn erase_subtree(&mut self, root: Slot) {
        let mut walk = Walk::new(root);
        while let Some(slot) = walk.next(self) {
            self.erase(slot);
        }
    }

    /// Erases `root`, and what is inside it and would be clipped differently by `span`.
    pub(crate) fn erase_before_move(&mut self, root: Slot, axis: Axis, span: Span) {
        let kept = span.intersection(self.node(root).edges[axis].span());
        let mut walk = Walk::new(root);
        while let Some(slot) = walk.next(self) {
            if slot == root || !kept.contains(self.node(slot).edges[axis].span()) {
                self.erase(slot);
            }
        }
    }

    /// Asks the widget, whose state was `before`, what it paints differently now.
    pub(crate) fn mark_changes(&mut self, slot: Slot, before: &Packed) {
        if !self.node(slot).flags.contains(Flags::DRAWN) {
            return;
        }
        // It may have been blank.
        self.node_mut(slot).flags |= Flags::PAINTED;
        let clip = self.clipped_rect(slot);
        // Not `self.context`, which would borrow the list too.
        let (node, pool) = (self.pools.arena().get(slot), self.pools.text());
        if let Some(cx) = self.theme.and_then(|theme| Context::new(node, pool, theme)) {
            let mut changes = Changes {
                list: &mut self.damage,
                clip,
                before: &cx.with_state(before),
            };
            (cx.kind.changed)(&cx, &mut changes);
        }
    }

    /// Marks all that the element paints, and returns the flags that painting needs for it.
    fn mark_ink(&mut self, slot: Slot) -> Flags {
        let mut flags = Flags::DRAWN;
        let Some(cx) = self.context(slot) else {
            return flags;
        };
        let mut ink = self.clipped_rect(slot);
        let is_filled = cx.is_filled();
        if !ink.contains(cx.area()) {
            flags |= Flags::CLIPPED;
        } else if is_filled {
            flags |= Flags::OPAQUE;
        }
        if !is_filled && cx.border_width() == 0 {
            ink.clip_to(&(cx.kind.ink)(&cx));
        }
        flags.set(Flags::PAINTED, !ink.is_empty());
        self.damage.add(ink);
        flags
    }
}
