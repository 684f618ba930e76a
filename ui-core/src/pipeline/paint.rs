//! Paint: composing one strip from the elements that reach into it.

use crate::base::{Axis, Color, Rect, Rgb};
use crate::graphics::strip::Surface;
use crate::graphics::{Canvas, Theme};
use crate::tree::{Flags, Node, Tree};
use crate::widget::{Context, Data};

impl<'a> Tree<'a> {
    /// Paints every pixel of `area`, which the surface holds.
    #[inline(never)] // Its context would be on the stack during layout too.
    pub(crate) fn paint(&self, area: Rect, surface: &mut dyn Surface, data: Option<&&dyn Data>) {
        let Some(theme) = self.root.theme else { return };
        let first = self.next_painted(self.screen(), area);
        // Nothing under the topmost element that covers the strip can show.
        let (mut next, mut last, mut cover, mut deepest) = (first, self.screen(), None, 0);
        let mut depth = 0;
        while let Some(node) = next {
            if node.depth.get() >= depth && self.covers(node, area, theme) {
                (cover, depth) = (next, node.depth.get());
            }
            deepest = deepest.max(node.depth.get());
            (last, next) = (node, self.next_painted(node, area));
        }
        if cover.is_none() || self.root.effects.is_some() {
            surface.fill(area, theme.rgb(Color::BACKGROUND).unwrap_or(Rgb::BLACK));
        }
        let canvas = &mut Canvas::new(surface, area, theme, data);
        #[cfg(feature = "inspect")]
        {
            canvas.missing = Some(&self.root.missing);
        }
        if let Some(hooks) = self.root.effects {
            return (hooks.paint)(self, canvas);
        }
        // One bucket after another. A walk from the cover has not seen which is next.
        let (mut next, mut above) = (
            cover.or(first),
            if cover.is_some() {
                depth.saturating_add(1)
            } else {
                deepest
            },
        );
        while let Some(node) = next {
            if node.depth.get() > depth {
                above = above.min(node.depth.get());
            } else if node.depth.get() == depth
                && let Some(cx) = &self.enter(node, area, canvas)
            {
                cx.look.paint(cx.typeface.style, canvas);
                (cx.vtable.paint)(cx, canvas);
            }
            if node != last {
                next = self.next_painted(node, area);
            } else if depth < deepest {
                (next, depth, above) = (first, above, deepest);
            } else {
                return;
            }
        }
    }

    /// Clips the canvas to what the element shows of `area`. If that is anything, returns its context.
    pub(super) fn enter(
        &self,
        node: &'a Node,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Option<Context<'a>> {
        canvas.clip = self.shown_part(node, area);
        if canvas.clip.is_empty() || !node.has(Flags::PAINTED) {
            return None;
        }
        self.context(node)
    }

    fn shown_part(&self, node: &'a Node, area: Rect) -> Rect {
        let own = area.intersection(node.rect());
        match node.has(Flags::CLIPPED) && !own.is_empty() {
            true => own.intersection(self.visible_rect(node)),
            false => own,
        }
    }

    /// The next element after `node` that paints inside `area`. This loop is all that a strip costs
    /// for an element that is elsewhere, and out of line it has all the registers.
    #[inline(never)]
    fn next_painted(&self, mut node: &'a Node, area: Rect) -> Option<&'a Node> {
        let nodes = self.nodes;
        loop {
            node = nodes.get(node.next.get().index())?;
            let meets = |axis| {
                let (own, wanted) = (node.span(axis), area.span(axis));
                own.start < wanted.end && wanted.start < own.end
            };
            if meets(Axis::Y) && meets(Axis::X) && node.has(Flags::PAINTED) {
                return Some(node);
            }
        }
    }

    fn covers(&self, node: &'a Node, area: Rect, theme: &Theme) -> bool {
        if !node.has(Flags::OPAQUE) {
            return false;
        }
        let radius = || node.style.get().and_then(|style| style.radius);
        let margin = |axis| {
            let (own, wanted) = (node.span(axis), area.span(axis));
            (wanted.start - own.start).min(own.end - wanted.end)
        };
        // Inside, and clear of the corners on at least one axis.
        let (x, y) = (margin(Axis::X), margin(Axis::Y));
        x | y >= 0
            && x.max(y)
                >= self
                    .root
                    .environment
                    .scale
                    .length(radius().unwrap_or(theme.radius).into())
            && (!node.has(Flags::CLIPPED) || self.visible_rect(node).covers(area))
    }
}
