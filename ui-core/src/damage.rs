//! Damage: which pixels of the panel are out of date.
//!
//! While an element is [`DRAWN`](Flags::DRAWN), its pixels are exactly where its rectangle and its
//! ancestors' say. So whatever would break that erases it first, and the next frame marks every
//! shown element that is not drawn. No element needs a copy of where it was.

mod list;

pub(crate) use list::{DamageList, Grid};

use crate::arena::{Flags, Slot, Walk};
use crate::widget::Packed;
use crate::{Rect, Ui};

/// Takes the areas that a widget paints differently after a change.
#[derive(Debug)]
pub struct Changes<'a> {
    list: &'a mut DamageList,
    clip: Rect,
    text_before: &'a str,
}

impl<'a> Changes<'a> {
    /// Has `area`, in screen coordinates, repainted as far as it is inside the element.
    pub fn mark(&mut self, area: Rect) {
        self.list.add(area.intersection(self.clip));
    }

    /// The element's text before the change.
    pub const fn text_before(&self) -> &'a str {
        self.text_before
    }
}

const LOOK: Flags = Flags::LIT.union(Flags::DIMMED);

impl Ui {
    /// Has the next frame paint the whole screen: after the panel was reset, for instance.
    pub fn repaint_all(&mut self) {
        self.damage.clear();
        self.damage.add(self.node(Slot::SCREEN).rect);
    }

    /// Brings the damage list up to date with the tree and the focus.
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
        while let Some(slot) = walk.next(self.arena()) {
            self.erase(slot);
        }
    }

    /// Erases `root`, and what is inside it and would be clipped differently by `rect`.
    pub(crate) fn erase_before_move(&mut self, root: Slot, rect: Rect) {
        let old = self.node(root).rect;
        let mut walk = Walk::new(root);
        while let Some(slot) = walk.next(self.arena()) {
            let node = self.node(slot);
            let stays = slot != root && old.contains(node.rect) && rect.contains(node.rect);
            if node.flags.contains(Flags::DRAWN) && !stays {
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
        if let Some(view) = self.pools.view(slot, self.theme) {
            let mut changes = Changes {
                list: &mut self.damage,
                clip: self.pools.arena().clipped_rect(slot),
                text_before: self.pools.text().text_of(before),
            };
            view.changed(before, &mut changes);
        }
    }

    /// Marks all that the element paints, and returns the flags that painting needs for it.
    fn mark_ink(&mut self, slot: Slot) -> Flags {
        let mut flags = Flags::DRAWN;
        let Some(view) = self.view(slot) else {
            return flags;
        };
        let mut ink = self.arena().clipped_rect(slot);
        let is_filled = view.cx.is_filled();
        if ink != view.cx.area() {
            flags |= Flags::CLIPPED;
        } else if is_filled {
            flags |= Flags::OPAQUE;
        }
        if !is_filled && view.cx.border_width() == 0 {
            ink = ink.intersection(view.ink());
        }
        flags.set(Flags::PAINTED, !ink.is_empty());
        self.damage.add(ink);
        flags
    }
}
