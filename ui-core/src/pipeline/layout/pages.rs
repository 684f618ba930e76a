//! Children that each have all the room, side by side.

use super::rule::{LayoutHooks, padded};
use crate::base::{Axis, MAX_LENGTH};
use crate::pipeline::TreeMut;
use crate::tree::{Node, Tree};
use crate::widget::Layout;

impl Layout {
    /// Follows a row in which each child is as large as the room, whatever it asks for.
    pub const PAGES: Self = Self(Some(&LayoutHooks { arrange, measure }));
}

/// The children have no say, since the size that they were given would pass for the one that they need.
fn measure<'a>(tree: &Tree<'a>, parent: &'a Node, axis: Axis) -> i32 {
    let content = tree.content_size(parent);
    padded(
        axis.pick(content.width, content.height) as i32,
        tree.flow(parent),
        axis,
    )
}

fn arrange<'a>(tree: &mut TreeMut<'a>, parent: &'a Node, axis: Axis) {
    let flow = tree.flow(parent);
    let room = tree.place_others(parent, flow, axis);
    let mut start = room.start - axis.pick(flow.scroll(), 0);
    for child in tree.tree.in_flow(parent) {
        tree.move_to(child, axis, start, room.len());
        start = (start + axis.pick(room.len(), 0)).min(MAX_LENGTH);
    }
}
