//! Paint: composing one strip from the elements that reach into it.

mod canvas;
mod rounded;

pub use canvas::Canvas;

use crate::arena::{Flags, Node, Slot};
use crate::color::Rgb;
use crate::strip::Surface;
use crate::{Color, Rect, Theme, Ui};

impl Ui {
    /// Paints every pixel of `area`, which the surface holds.
    pub(crate) fn paint(&self, area: Rect, surface: &mut dyn Surface) {
        let Some(theme) = self.theme else {
            return;
        };
        let arena = self.arena();

        // Nothing under the topmost element that covers the strip can show.
        let (mut cover, mut last) = (None, Slot::SCREEN);
        let mut next = arena[Slot::SCREEN].above;
        while let Some(slot) = next.element() {
            let node = &arena[slot];
            if reaches(node, area) {
                last = slot;
                if covers(node, area, theme) {
                    cover = Some(slot);
                }
            }
            next = node.above;
        }

        let mut slot = cover.unwrap_or_else(|| {
            surface.fill(area, theme.rgb(Color::BACKGROUND).unwrap_or(Rgb::BLACK));
            Slot::SCREEN
        });
        loop {
            let node = &arena[slot];
            if reaches(node, area)
                && let Some(view) = self.view(slot)
            {
                let shown = match node.flags.contains(Flags::CLIPPED) {
                    true => arena.clipped_rect(slot),
                    false => node.rect,
                };
                let mut canvas = Canvas::new(surface, shown.intersection(area), theme);
                let (cx, colors) = (&view.cx, view.cx.colors());
                canvas.fill_rounded(node.rect, cx.radius(), colors.fill);
                canvas.outline(node.rect, cx.radius(), cx.border_width(), colors.border);
                view.paint(&mut canvas);
            }
            if slot == last {
                return;
            }
            slot = node.above;
        }
    }
}

fn reaches(node: &Node, area: Rect) -> bool {
    node.rect.overlaps(area) && node.flags.contains(Flags::PAINTED)
}

fn covers(node: &Node, area: Rect, theme: &Theme) -> bool {
    if !node.flags.contains(Flags::OPAQUE) || !node.rect.contains(area) {
        return false;
    }
    let radius = node.style.and_then(|style| style.radius);
    let radius = i32::from(radius.unwrap_or(theme.radius));
    let rect = node.rect;
    let above_and_below = (area.top() - rect.top()).min(rect.bottom() - area.bottom());
    let beside = (area.left() - rect.left()).min(rect.right() - area.right());
    above_and_below.max(beside) >= radius
}
