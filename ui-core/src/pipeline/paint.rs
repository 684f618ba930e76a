//! Paint: composing one strip from the elements that reach into it.

use crate::base::{Axis, Color, Rect, Rgb};
use crate::graphics::strip::Surface;
use crate::graphics::{Canvas, Theme};
use crate::tree::{Flags, Node, Tree};
use crate::widget::Data;

impl<'a> Tree<'a> {
    /// Paints every pixel of `area`, which the surface holds.
    #[inline(never)]
    pub(crate) fn paint(&self, area: &Rect, surface: &mut dyn Surface, data: Option<&&dyn Data>) {
        let Some(theme) = self.root.theme else {
            return;
        };

        // Nothing under the topmost element that covers the strip can show.
        let mut first = self.next_painted(self.screen(), area);
        let (mut next, mut last, mut cover) = (first, self.screen(), None);
        while let Some(node) = next {
            if covers(node, area, theme) {
                cover = next;
            }
            (last, next) = (node, self.next_painted(node, area));
        }
        match cover {
            Some(_) => first = cover,
            None => surface.fill(area, theme.rgb(Color::BACKGROUND).unwrap_or(Rgb::BLACK)),
        }

        let mut canvas = Canvas::new(surface, *area, theme, data);
        while let Some(node) = first {
            if let Some(cx) = &self.context(node) {
                let rect = node.rect();
                canvas.clip = *area;
                canvas.clip.clip_to(&rect);
                if node.has(Flags::CLIPPED) {
                    self.clip(node, &mut canvas.clip);
                }
                if let Some(background) = cx.look.style.background {
                    (background.paint)(background, cx, &mut canvas);
                } else {
                    let radius = cx.radius();
                    if cx.colors.fill != Color::NONE {
                        canvas.fill_ring(&rect, radius, Canvas::SOLID, cx.colors.fill);
                    }
                    let width = cx.border_width();
                    if width > 0 {
                        canvas.fill_ring(&rect, radius, width, cx.colors.border);
                    }
                }
                (cx.vtable.paint)(cx, &mut canvas);
            }
            if node == last {
                return;
            }
            first = self.next_painted(node, area);
        }
    }

    /// The next element above `node` that paints inside `area`. This loop is all that a strip costs
    /// for an element that is elsewhere.
    #[inline(never)]
    fn next_painted(&self, mut node: &'a Node, area: &Rect) -> Option<&'a Node> {
        let (nodes, area) = (self.nodes, *area);
        loop {
            node = nodes.get(node.above.get().index())?;
            let meets = |axis| {
                let (own, wanted) = (node.span(axis), area.span(axis));
                own.start < wanted.end && wanted.start < own.end
            };
            if meets(Axis::Y) && meets(Axis::X) && node.has(Flags::PAINTED) {
                return Some(node);
            }
        }
    }
}

fn covers(node: &Node, area: &Rect, theme: &Theme) -> bool {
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
    x | y >= 0 && x.max(y) >= radius().unwrap_or(theme.radius).into()
}
