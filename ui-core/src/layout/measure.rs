//! The length that an element needs for its content and its children.

use super::{Length, MAX_LENGTH, OUT_OF_FLOW};
use crate::arena::{Flags, Slot};
use crate::geometry::{Axis, Side, limit, signed};
use crate::{MAX_NESTING, Ui};

/// What the children of one parent have asked for so far.
#[derive(Clone, Copy, Default)]
struct Demand {
    pixels: i16,
    /// Children that share a row get equal pixels per weight, so the neediest sets them for all.
    per_weight: u16,
    weights: u16,
}

impl Demand {
    fn total(self) -> i32 {
        let shared = u32::from(self.per_weight) * u32::from(self.weights);
        i32::from(self.pixels) + shared.min(MAX_LENGTH as u32) as i32
    }
}

impl Ui {
    /// Walks the subtree with a stack of one `Demand` a level, in place of recursion.
    pub(super) fn natural_length(&self, root: Slot, axis: Axis) -> i32 {
        if let Some(length) = self.known_length(root, axis) {
            return length;
        }
        let arena = self.arena();
        let mut demands = [Demand::default(); MAX_NESTING];
        // `done` is `slot` itself, or the last of its children to have been counted.
        let (mut slot, mut done) = (root, root);
        loop {
            let known = self.known_length(slot, axis);
            if known.is_none()
                && let Some(child) = arena.child_after(done, slot)
            {
                if !arena[child].flags.intersects(OUT_OF_FLOW) {
                    slot = child;
                }
                done = child;
                continue;
            }
            let level = usize::from(arena[slot].level);
            let children = demands.get_mut(level).map(core::mem::take);
            let length = known.unwrap_or_else(|| self.around(slot, axis, children));
            if slot == root {
                return length;
            }
            if let Some(demand) = demands.get_mut(level.wrapping_sub(1)) {
                self.count(slot, axis, length, demand);
            }
            (slot, done) = (arena[slot].parent, slot);
        }
    }

    fn known_length(&self, slot: Slot, axis: Axis) -> Option<i32> {
        let node = self.node(slot);
        match node.place.along(axis).length() {
            Length::Px(pixels) => Some(pixels),
            Length::Fit if !node.flags.contains(Flags::STALE) => Some(node.rect.span(axis).len()),
            _ => None,
        }
    }

    /// The length of `slot` around its own content and its children.
    fn around(&self, slot: Slot, axis: Axis, children: Option<Demand>) -> i32 {
        let Some(view) = self.view(slot) else {
            return 0;
        };
        let (size, flow) = (view.measure(), view.flow());
        let mut children = children.map_or(0, Demand::total);
        if flow.runs_along(axis) {
            // Every child has counted a gap after it.
            children -= flow.gap_pixels();
        }
        let content = signed(axis.pick(size.width, size.height)).max(children);
        limit(
            content.saturating_add(flow.padding_pixels(axis)),
            MAX_LENGTH,
        )
    }

    /// Adds what `child` needs to what its siblings have asked for.
    fn count(&self, child: Slot, axis: Axis, length: i32, demand: &mut Demand) {
        let node = self.node(child);
        let (extent, flow) = (node.place.along(axis), self.flow(node.parent));
        let (share, offset) = (extent.length().share(), extent.offset());
        let mut length = length + share.map_or(0, |share| share.less);
        let so_far = i32::from(demand.pixels);
        let pixels = if flow.runs_along(axis) {
            if let Some(share) = share {
                let weight = u32::from(share.weight);
                let per_weight = (length as u32 + weight)
                    .saturating_sub(1)
                    .checked_div(weight);
                demand.per_weight = demand.per_weight.max(per_weight.unwrap_or(0) as u16);
                demand.weights = demand.weights.saturating_add(share.weight.into());
                length = 0;
            }
            so_far + offset + length + flow.gap_pixels()
        } else {
            so_far.max(match extent.side() {
                Side::Start => length + offset,
                Side::Middle => length + 2 * offset.abs(),
                Side::End => length - offset,
            })
        };
        demand.pixels = pixels.clamp(-MAX_LENGTH, MAX_LENGTH) as i16;
    }
}
