//! The length that an element needs for its content and its children.

use super::OUT_OF_FLOW;
use crate::base::{Axis, MAX_LENGTH, MAX_NESTING, limit};
use crate::tree::{Extent, Flags, Node, Rule, Tree};
use crate::widget::Flow;

/// What the children of one parent have asked for so far.
#[derive(Clone, Copy, Default)]
struct Demand {
    /// No length is beyond this type, which keeps the stack of them small.
    pixels: i16,
    /// Children that share a row get equal pixels per weight, so the neediest sets them for all.
    per_weight: u16,
    weights: u16,
}

impl<'a> Tree<'a> {
    /// Walks the subtree with a stack of one `Demand` a level, in place of recursion.
    #[inline(never)]
    pub(super) fn natural_length(&self, root: &'a Node, axis: Axis) -> i32 {
        let mut outer: heapless::Vec<Demand, MAX_NESTING> = heapless::Vec::new();
        let mut demand = Demand::default();
        // `done` is `node` itself, or the last of its children to have been counted.
        let (mut node, mut done) = (root, root);
        loop {
            let extent = self.extent(node, axis);
            let length = if extent.rule() == Rule::PX {
                extent.value()
            } else if extent.rule() == Rule::FIT && !node.has(Flags::STALE) {
                node.span(axis).len()
            } else if let Some(hooks) = node.layout_hooks() {
                (hooks.measure)(self, node, axis)
            } else if let Some(child) = self.child_after(done, node) {
                if !child.has(OUT_OF_FLOW) && outer.push(demand).is_ok() {
                    (node, demand) = (child, Demand::default());
                }
                done = child;
                continue;
            } else {
                self.length_around(node, axis, &demand)
            };
            let Some(siblings) = outer.pop() else {
                return length;
            };
            demand = siblings;
            (node, done) = (self.parent(node), node);
            demand.count(
                self.extent(done, axis),
                self.limited(done, axis, length),
                self.flow(node),
                axis,
            );
        }
    }

    /// The length of `node` around its own content and its children.
    fn length_around(&self, node: &'a Node, axis: Axis, children: &Demand) -> i32 {
        let (flow, size) = (self.flow(node), self.content_size(node));
        let own = axis.pick(size.width, size.height);
        let shared = u32::from(children.per_weight) * u32::from(children.weights);
        let mut pixels = i32::from(children.pixels) + limit(shared as i32, MAX_LENGTH);
        if flow.runs_along(axis) {
            // Every child has counted a gap after it.
            pixels -= i32::from(flow.spacing());
        }
        let content = pixels.max(own.min(MAX_LENGTH as u32) as i32);
        let (before, after) = flow.margins(axis);
        limit(before + content + after, MAX_LENGTH)
    }
}

impl Demand {
    /// Adds what one more child needs.
    fn count(&mut self, extent: Extent, length: i32, flow: Flow, axis: Axis) {
        let (weight, less) = extent.share();
        let (mut length, offset) = (length + less, extent.offset());
        if flow.runs_along(axis) {
            if let Some(per_weight) = (length as u32 + weight).wrapping_sub(1).checked_div(weight) {
                self.per_weight = self.per_weight.max(per_weight as u16);
                self.weights = self.weights.saturating_add(weight as u16);
                length = 0;
            }
            self.pixels =
                narrow(i32::from(self.pixels) + offset + length + i32::from(flow.spacing()));
        } else {
            // An offset away from its side needs room; from the middle, as much on both sides.
            let margin = match 1 - i32::from(extent.side().to_bits()) {
                0 => 2 * offset.abs(),
                inwards => inwards * offset,
            };
            self.pixels = self.pixels.max(narrow(length + margin));
        }
    }
}

fn narrow(pixels: i32) -> i16 {
    pixels.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}
