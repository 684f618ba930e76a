//! Layout: from each element's [`Place`] to its rectangle on the screen.
//!
//! All widths are settled, then all heights, so that a height can depend on a width. Each pass goes
//! down the tree, and places the children of the elements that are marked for it.

mod measure;

use crate::base::{Axis, Shares, Span, limit};
use crate::pipeline::TreeMut;
use crate::tree::{Extent, Flags, Node, Rule, Tree};
use crate::ui::Ui;
use crate::widget::Flow;

/// The longest an element gets, and the furthest from the origin that it starts. Its end then fits
/// an `i16`, and one that has been pulled in is still off any screen.
pub(crate) const MAX_LENGTH: i32 = (1 << 14) - 1;

/// Children that neither take a turn in a row or column nor count towards a parent that fits.
const OUT_OF_FLOW: Flags = Flags::HIDDEN.union(Flags::OVERLAY);

impl Ui {
    /// Brings every element's rectangle up to date.
    ///
    /// Drawing and navigation do this themselves. Call it to read a rectangle between a change and
    /// the next frame.
    #[inline(never)]
    pub fn layout(&mut self) {
        self.tree_mut().layout();
    }
}

impl<'a> Tree<'a> {
    /// Notes that the content or place of `node` has changed, and with it every size that fits it.
    #[inline(never)]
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

    /// Where `node` asks to be, in screen pixels.
    #[inline(never)]
    fn extent(&self, node: &Node, axis: Axis) -> Extent {
        let (extent, scale) = (node.extent(axis), &self.root.environment.scale);
        scale
            .hooks
            .map_or(extent, |hooks| (hooks.extent)(scale, extent))
    }

    #[inline(never)]
    fn flow(&self, node: &'a Node) -> Flow {
        let cx = &self.context(node);
        cx.as_ref().map_or(Flow::FREE, |cx| (cx.vtable.flow)(cx))
    }
}

impl<'a> TreeMut<'a> {
    #[inline(never)]
    pub fn layout(&mut self) {
        let (mut node, mut axis) = (self.screen(), Axis::X);
        if !node.has(Flags::STALE) || self.root.theme.is_none() {
            return;
        }
        loop {
            if node.has(Flags::ARRANGE) {
                self.arrange(node, axis);
            }
            if axis == Axis::Y {
                node.lower(Flags::STALE | Flags::ARRANGE);
            }
            node = self.node(node.next.get());
            if node.is_screen() && core::mem::replace(&mut axis, Axis::Y) == Axis::Y {
                return;
            }
        }
    }

    /// Places the children of `parent` on one axis.
    fn arrange(&mut self, parent: &'a Node, axis: Axis) {
        let flow = self.flow(parent);
        let inner = flow.padding.inner(parent.span(axis), axis);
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
                (child, cursor) = (parent, inner.start - flow.scroll());
                continue;
            };
            child = next;
            let extent = self.extent(child, axis);
            let takes_turn = flow.runs_along(axis) && !child.has(OUT_OF_FLOW);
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
                cursor = start + length + gap;
            } else {
                start += extent.side().start(inner, length);
            }
            if !is_rehearsal {
                self.move_to(child, axis, start, length);
            }
        }
    }

    fn move_to(&mut self, node: &'a Node, axis: Axis, start: i32, length: i32) {
        let start = start.clamp(-MAX_LENGTH - 1, MAX_LENGTH);
        let span = Span::new(start, start + length);
        if node.span(axis) == span {
            return;
        }
        self.erase_before_move(node, axis, span);
        node.set_span(axis, span);
        node.raise(Flags::ARRANGE);
        if axis == Axis::X {
            // Its height may depend on its width.
            self.mark_for_layout(node);
        }
    }
}
