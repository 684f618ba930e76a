//! Keeping any painting inside an element's round corners, and drawing its border.

use super::Canvas;
use super::rounded::row_of;
use super::smooth::smooth_parts;
use crate::base::{Opacity, Span};
use crate::widget::Context;

/// Paints what the canvas's clip shows of the inside of an element, if that is more than its fill.
pub(crate) type Inside<'a> = Option<&'a dyn Fn(&mut Canvas<'_>)>;

impl Canvas<'_> {
    pub(crate) fn sharp_box(&mut self, cx: &Context<'_>, inside: Inside<'_>) {
        let (area, mut band) = (cx.area(), self.clip);
        while band.top() < self.clip.bottom() {
            band.x = row_of(&area, cx.radius().into(), 0, &mut band.y);
            if band.overlaps(self.clip) {
                match inside {
                    Some(inside) => inside(&mut self.clipped_to(band)),
                    None => self.fill(band, cx.colors.fill),
                }
            }
            band.y = Span::new(band.bottom(), self.clip.bottom());
        }
        self.outline(area, cx.radius(), cx.border_width(), cx.colors.border);
    }

    pub(crate) fn smooth_box(&mut self, cx: &Context<'_>, inside: Inside<'_>) {
        if !self.can_blend() {
            return self.sharp_box(cx, inside);
        }
        let (area, clip, border) = (cx.area(), self.clip, cx.border_width());
        let fill = self.theme.rgb(cx.colors.fill);
        smooth_parts(
            &area,
            cx.radius(),
            Self::SOLID,
            &clip,
            &mut |part, coverage| {
                // Under the soft edge of a border, the inside would show as a fringe.
                match (inside, fill) {
                    _ if border > 0 && coverage != Opacity::OPAQUE => {}
                    (Some(inside), _) => self.clipped_to(*part).faded(coverage, inside),
                    (None, Some(fill)) => self.surface.mix(part, fill, coverage),
                    (None, None) => {}
                }
            },
        );
        self.outline_smooth(area, cx.radius(), border, cx.colors.border);
    }
}
