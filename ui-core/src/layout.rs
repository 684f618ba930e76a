//! Layout: from each element's [`Place`] to its rectangle on the screen.
//!
//! All widths are settled, then all heights, so that a height can depend on a width. Each pass goes
//! down the tree, and places the children of the elements that are marked for it.

mod flow;
mod measure;
mod place;

pub use flow::{Flow, Padding};
pub use place::Length;
use place::Rule;
pub(crate) use place::{MAX_PIXELS, Place};

use crate::Ui;
use crate::arena::{Edges, Flags, Slot};
use crate::geometry::{Axis, Shares, Span, limit};

/// The longest an element gets. With it, one that is pushed back into the range of an `i16` is still
/// off any screen.
const MAX_LENGTH: i32 = i16::MAX as i32 - MAX_PIXELS - 1;

/// Children that neither take a turn in a row or column nor count towards a parent that fits.
const OUT_OF_FLOW: Flags = Flags::HIDDEN.union(Flags::OVERLAY);

impl Ui {
    /// Notes that the content or place of `slot` has changed, and with it every size that fits it.
    #[inline(never)]
    pub(crate) fn mark_for_layout(&mut self, mut slot: Slot) {
        let mut marks = Flags::STALE | Flags::ARRANGE;
        let mut may_resize = true;
        loop {
            let node = self.node_mut(slot);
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
        self.layout_axis(Axis::X);
        self.layout_axis(Axis::Y);
        self.is_settled = false;
    }

    #[inline(never)]
    fn layout_axis(&mut self, axis: Axis) {
        let mut slot = Slot::SCREEN;
        loop {
            if self.node(slot).flags.contains(Flags::ARRANGE) {
                self.arrange(slot, axis);
            }
            let node = self.node_mut(slot);
            if axis == Axis::Y {
                node.flags.remove(Flags::STALE | Flags::ARRANGE);
            }
            slot = node.next;
            if slot == Slot::SCREEN {
                return;
            }
        }
    }

    /// Places the children of `parent` on one axis.
    fn arrange(&mut self, parent: Slot, axis: Axis) {
        let flow = self.flow(parent);
        let inner = flow
            .padding
            .inner(self.node(parent).edges[axis].span(), axis);
        let (room, gap) = (inner.len(), flow.gap_pixels());

        // A row or column is gone through twice: first to see what is left for those that fill.
        let mut is_rehearsal = flow.runs_along(axis);
        let mut shares = Shares {
            pixels: 0,
            weights: 0,
        };
        let (mut child, mut cursor) = (parent, inner.start);
        loop {
            let Some(next) = self.child_after(child, parent) else {
                if !core::mem::take(&mut is_rehearsal) {
                    return;
                }
                shares.pixels = limit(inner.end + gap - cursor, MAX_LENGTH);
                (child, cursor) = (parent, inner.start);
                continue;
            };
            child = next;
            let node = self.node(child);
            let extent = node.place[axis];
            let takes_turn = flow.runs_along(axis) && !node.flags.intersects(OUT_OF_FLOW);
            let length = match extent.share() {
                (0, _) if extent.rule() == Rule::PERCENT => {
                    ((room * extent.value()) as u32 / 100) as i32
                }
                (0, _) => self.natural_length(child, axis),
                (_, less) if !takes_turn => room - less,
                (weight, _) if is_rehearsal => {
                    shares.weights += weight;
                    0
                }
                (weight, less) => shares.take(weight) - less,
            };
            let length = limit(length, MAX_LENGTH);
            let mut start = extent.offset();
            if takes_turn {
                start += cursor;
                cursor = (start + length + gap).min(i16::MAX.into());
            } else {
                start += extent.side().start(inner, length);
            }
            if !is_rehearsal {
                let start = start.min(i32::from(i16::MAX) - length).max(i16::MIN.into());
                self.set_span(child, axis, Span::new(start, start + length));
            }
        }
    }

    #[inline(never)]
    fn set_span(&mut self, slot: Slot, axis: Axis, span: Span) {
        if self.node(slot).edges[axis].span() == span {
            return;
        }
        self.erase_before_move(slot, axis, span);
        let node = self.node_mut(slot);
        node.edges[axis] = Edges::new(span);
        node.flags |= Flags::ARRANGE;
        if axis == Axis::X {
            // Its height may depend on its width.
            self.mark_for_layout(slot);
        }
    }

    #[inline(never)]
    fn flow(&self, slot: Slot) -> Flow {
        self.context(slot)
            .map_or(Flow::FREE, |cx| (cx.kind.flow)(&cx))
    }
}
