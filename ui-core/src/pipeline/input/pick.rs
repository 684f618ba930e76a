//! Finding the element under a point.

use crate::base::{Handle, Point};
use crate::tree::{Flags, Node, Tree};
use crate::ui::Ui;

impl Ui {
    /// The topmost shown element at a point of the screen, by the rectangles and the clipping of
    /// the last frame or [`layout`](Self::layout).
    ///
    /// One that takes input counts with its whole rectangle, and any other only where it paints.
    /// So a panel without fill or border hides nothing.
    pub fn pick(&self, at: Point) -> Option<Handle> {
        let tree = self.tree();
        Some(tree.handle(tree.pick(at)?))
    }
}

impl<'a> Tree<'a> {
    pub(super) fn pick(&self, at: Point) -> Option<&'a Node> {
        self.drawing_order()
            .filter(|node| self.is_hit(node, at))
            .last()
    }

    fn is_hit(&self, node: &'a Node, at: Point) -> bool {
        let mut area = node.rect();
        let is_pickable = node.extras().is_none_or(|extras| extras.is_pickable);
        if !is_pickable || !area.contains(at) || self.inherits(node, Flags::HIDDEN) {
            return false;
        }
        self.clip(node, &mut area);
        if !node.takes_input()
            && let Some(cx) = self.context(node)
        {
            area.clip_to(&cx.ink());
        }
        area.contains(at)
    }
}
