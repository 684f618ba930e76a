//! Finding the element under a point.

use crate::base::Point;
use crate::tree::{DrawingRank, Flags, Node, Tree};

impl<'a> Tree<'a> {
    #[inline(never)] // Its context would stay on the stack under all that a touch does.
    pub(crate) fn pick(&self, at: Point) -> Option<&'a Node> {
        let (node, _) = self.topmost(DrawingRank::TOP, &|node| self.is_hit(node, at));
        (!node.is_screen()).then_some(node)
    }

    fn is_hit(&self, node: &'a Node, at: Point) -> bool {
        node.vtable.get().is_some_and(|vtable| vtable.is_pickable)
            && self.visible_rect(node).contains(at)
            && !self.inherits(node, Flags::HIDDEN)
            && (node.takes_input()
                || self
                    .context(node)
                    .as_ref()
                    .is_none_or(|cx| cx.ink().contains(at)))
    }
}
