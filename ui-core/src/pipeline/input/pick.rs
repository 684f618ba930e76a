//! Finding the element under a point, and the point in an element.

use crate::base::{Axis, Point};
use crate::tree::{DrawingRank, Flags, Node, Tree};
use crate::widget::Gesture;

impl<'a> Tree<'a> {
    #[inline(never)] // Its context would stay on the stack under all that a touch does.
    pub(crate) fn pick(&self, at: Point) -> Option<&'a Node> {
        let (node, _) = self.topmost(DrawingRank::TOP, &|node| {
            self.source(node, at)
                .is_some_and(|at| self.is_hit(node, at))
        });
        (!node.is_screen()).then_some(node)
    }

    /// What a finger means. If it has missed every control, that is the nearest whose touch margin it is in.
    pub(super) fn aim(&self, at: Point) -> Option<&'a Node> {
        let picked = self.pick(at);
        let under = picked.unwrap_or(self.screen());
        let (mut best, mut least) = (picked, i32::MAX);
        for node in self
            .elements()
            .filter(|_| !self.inherits(under, Flags::FOCUSABLE))
        {
            let margin = node.style.get().map_or(0, |it| it.touch_reach());
            if margin > 0
                && node.depth >= under.depth
                && self.is_reachable(node, self.active_scope())
                && let Some(at) = self.source(node, at)
            {
                let shown = self.visible_rect(node);
                let outside = |axis: Axis| {
                    let (span, at) = (shown.span(axis), axis.pick(at.x, at.y));
                    span.start
                        .saturating_sub(at)
                        .max(at.saturating_sub(span.end - 1))
                };
                let distance = outside(Axis::X).max(outside(Axis::Y));
                if !shown.is_empty()
                    && distance < least
                    && distance <= self.root.environment.scale.length(margin)
                {
                    (best, least) = (Some(node), distance);
                }
            }
        }
        best
    }

    /// A touch as the element's widget knows it.
    pub(crate) fn as_seen(&self, node: &'a Node, mut gesture: Gesture) -> Gesture {
        if let Some(hooks) = self.root.effects {
            (hooks.gesture)(self, node, &mut gesture);
        }
        gesture.through(self.mirror(node))
    }

    /// The place among the element's rectangles that shows at a point of the screen.
    pub(super) fn source(&self, node: &'a Node, at: Point) -> Option<Point> {
        self.root
            .effects
            .map_or(Some(at), |hooks| (hooks.source)(self, node, at))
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
