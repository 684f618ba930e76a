//! Paint: composing one strip from the elements that reach into it.

mod canvas;
mod rounded;

pub use canvas::Canvas;

use crate::arena::{Flags, Node, Slot};
use crate::color::Rgb;
use crate::geometry::Axis;
use crate::strip::Surface;
use crate::{Color, Rect, Theme, Ui};

impl Ui {
    /// Paints every pixel of `area`, which the surface holds.
    #[inline(never)]
    pub(crate) fn paint(&self, area: &Rect, surface: &mut dyn Surface) {
        let Some(theme) = self.theme else {
            return;
        };

        // Nothing under the topmost element that covers the strip can show.
        let (mut cover, mut last) = (Slot::SCREEN, Slot::SCREEN);
        while let Some(slot) = self.next_painted(last, area) {
            last = slot;
            if covers(self.node(slot), area, theme) {
                cover = slot;
            }
        }
        if cover == Slot::SCREEN {
            surface.fill(area, theme.rgb(Color::BACKGROUND).unwrap_or(Rgb::BLACK));
        }

        let mut slot = cover;
        loop {
            if let Some(cx) = self.context(slot) {
                let rect = cx.area();
                let mut shown = match cx.node.flags.contains(Flags::CLIPPED) {
                    true => self.clipped_rect(slot),
                    false => rect,
                };
                shown.clip_to(area);
                let mut canvas = Canvas::new(surface, shown, theme);
                let (colors, radius) = (cx.colors(), cx.radius());
                canvas.fill_rounded(rect, radius, colors.fill);
                canvas.outline(rect, radius, cx.style.border_width, colors.border);
                (cx.kind.paint)(&cx, &mut canvas);
            }
            if slot == last {
                return;
            }
            slot = self.next_painted(slot, area).unwrap_or(last);
        }
    }

    /// The next element above `slot` that paints inside `area`. This loop is all that a strip costs for
    /// an element that is elsewhere.
    #[inline(never)]
    fn next_painted(&self, slot: Slot, area: &Rect) -> Option<Slot> {
        let arena = self.pools.arena();
        let mut node = arena.get(slot);
        loop {
            let slot = node.above.element()?;
            node = arena.get(slot);
            let meets = |axis| {
                let (own, wanted) = (node.edges[axis].span(), area.span(axis));
                own.start < wanted.end && wanted.start < own.end
            };
            if meets(Axis::Y) && meets(Axis::X) && node.flags.contains(Flags::PAINTED) {
                return Some(slot);
            }
        }
    }
}

fn covers(node: &Node, area: &Rect, theme: &Theme) -> bool {
    if !node.flags.contains(Flags::OPAQUE) {
        return false;
    }
    let radius = node.style.and_then(|style| style.radius);
    let margin = |axis| {
        let (own, wanted) = (node.edges[axis].span(), area.span(axis));
        (wanted.start - own.start).min(own.end - wanted.end)
    };
    // Inside, and clear of the corners on at least one axis.
    let (x, y) = (margin(Axis::X), margin(Axis::Y));
    x.min(y) >= 0 && x.max(y) >= radius.unwrap_or(theme.radius).into()
}
