//! Layout: from each element's [`Place`] to its rectangle on the screen.
//!
//! All widths are settled, then all heights, so that a height can depend on a width. Each pass goes
//! down the tree, and places the children of the elements that are marked for it.

mod flow;
mod measure;
mod place;

pub use flow::{Flow, Padding};
pub use place::Length;
pub(crate) use place::{MAX_PIXELS, Place};

use crate::Ui;
use crate::arena::{Arena, Flags, Slot};
use crate::geometry::{Axis, Shares, Span, limit};

/// The longest an element gets. With it, one that is pushed back into the range of an `i16` is still
/// off any screen.
const MAX_LENGTH: i32 = i16::MAX as i32 - MAX_PIXELS - 1;

/// Children that neither take a turn in a row or column nor count towards a parent that fits.
const OUT_OF_FLOW: Flags = Flags::HIDDEN.union(Flags::OVERLAY);

impl Arena {
    /// Notes that the content or place of `slot` has changed, and with it every size that fits it.
    pub(crate) fn mark_for_layout(&mut self, mut slot: Slot) {
        let mut marks = Flags::STALE | Flags::ARRANGE;
        let mut may_resize = true;
        loop {
            let node = &mut self[slot];
            node.flags |= marks;
            if slot == Slot::SCREEN {
                return;
            }
            marks.set(Flags::ARRANGE, may_resize || node.place.fits());
            may_resize = false;
            slot = node.parent;
        }
    }
}

impl Ui {
    /// Brings every element's rectangle up to date.
    ///
    /// Drawing and navigation do this themselves. Call it to read a rectangle between a change and
    /// the next frame.
    pub fn layout(&mut self) {
        if !self.node(Slot::SCREEN).flags.contains(Flags::STALE) || self.theme.is_none() {
            return;
        }
        for axis in [Axis::X, Axis::Y] {
            let mut next = Some(Slot::SCREEN);
            while let Some(slot) = next {
                if self.node(slot).flags.contains(Flags::ARRANGE) {
                    self.arrange(slot, axis);
                }
                let node = self.node_mut(slot);
                if axis == Axis::Y {
                    node.flags.remove(Flags::STALE | Flags::ARRANGE);
                }
                next = node.next.element();
            }
        }
        self.is_settled = false;
    }

    /// Places the children of `parent` on one axis.
    fn arrange(&mut self, parent: Slot, axis: Axis) {
        let flow = self.flow(parent);
        let inner = flow.inner(self.node(parent).rect, axis);
        let is_along = flow.runs_along(axis);
        let mut shares = match is_along {
            true => self.shares(parent, axis, inner.len(), flow.gap_pixels()),
            false => Shares {
                pixels: 0,
                weights: 0,
            },
        };

        let mut cursor = inner.start();
        let mut child = parent;
        while let Some(next) = self.arena().child_after(child, parent) {
            child = next;
            let node = self.node(child);
            let extent = node.place.along(axis);
            let takes_turn = is_along && !node.flags.intersects(OUT_OF_FLOW);
            let length = match extent.length().share() {
                Some(share) if takes_turn => shares.take(share.weight) - share.less,
                Some(share) => inner.len() - share.less,
                None => self.own_length(child, axis, inner.len()),
            };
            let length = limit(length, MAX_LENGTH);
            let mut start = extent.offset();
            if takes_turn {
                start += cursor;
                cursor = (start + length + flow.gap_pixels()).min(i16::MAX.into());
            } else {
                start += extent.side().start(inner, length);
            }
            let start = start.min(i32::from(i16::MAX) - length).max(i16::MIN.into());
            self.set_span(child, axis, Span::new(start, start + length));
        }
    }

    /// What the children of a row or column that have lengths of their own leave to the others.
    fn shares(&self, parent: Slot, axis: Axis, room: i32, gap: i32) -> Shares {
        let mut shares = Shares {
            pixels: room + gap,
            weights: 0,
        };
        let mut child = parent;
        while let Some(next) = self.arena().child_after(child, parent) {
            child = next;
            let node = self.node(child);
            if node.flags.intersects(OUT_OF_FLOW) {
                continue;
            }
            let extent = node.place.along(axis);
            let mut taken = extent.offset() + gap;
            match extent.length().share() {
                Some(share) => shares.weights += u32::from(share.weight),
                None => taken += self.own_length(child, axis, room),
            }
            shares.pixels = shares.pixels.saturating_sub(taken);
        }
        shares.pixels = limit(shares.pixels, MAX_LENGTH);
        shares
    }

    /// The length of an element that takes no share, in a parent with `room` inside.
    fn own_length(&self, slot: Slot, axis: Axis, room: i32) -> i32 {
        match self.node(slot).place.along(axis).length() {
            Length::Percent(percent) => (room as u32 * u32::from(percent) / 100) as i32,
            _ => self.natural_length(slot, axis),
        }
    }

    fn set_span(&mut self, slot: Slot, axis: Axis, span: Span) {
        let old = self.node(slot).rect;
        if old.span(axis) == span {
            return;
        }
        let rect = old.with_span(axis, span);
        self.erase_before_move(slot, rect);
        let node = self.node_mut(slot);
        node.rect = rect;
        node.flags |= Flags::ARRANGE;
        if axis == Axis::X && old.width() != rect.width() {
            self.arena_mut().mark_for_layout(slot);
        }
    }

    fn flow(&self, slot: Slot) -> Flow {
        self.view(slot).map_or(Flow::FREE, |view| view.flow())
    }
}
