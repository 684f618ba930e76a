//! A canvas whose painting is changed on its way to the strip.

use super::Canvas;
use crate::base::{Opacity, Rect, Rgb, Span};
use crate::graphics::strip::{Blending, Mix, Surface};

/// Puts a part of what is painted on the outer surface.
type Put<'a> = &'a dyn Fn(&mut dyn Surface, &Rect, Rgb, Opacity);

impl Canvas<'_> {
    /// Has what `paint` paints come out translucent, as by [`shade`](Self::shade). Each stroke
    /// fades by itself, so one shows through the next.
    pub fn faded(&mut self, opacity: Opacity, paint: impl FnOnce(&mut Canvas<'_>)) {
        if opacity == Opacity::OPAQUE {
            return paint(self);
        }
        let put: Put<'_> = &|outer, part, color, own| outer.shade(part, color, own.times(opacity));
        self.relayed(self.clip, put, paint);
    }

    /// Lets `paint` work inside `clip`, in coordinates that `place` turns into this canvas's.
    pub(super) fn mapped(
        &mut self,
        clip: Rect,
        place: impl Fn(&Rect) -> Rect,
        paint: impl FnOnce(&mut Canvas<'_>),
    ) {
        let shown = self.clip;
        let put: Put<'_> = &|outer, part, color, opacity| {
            let placed = place(part).intersection(shown);
            if !placed.is_empty() {
                outer.mix(&placed, color, opacity);
            }
        };
        self.relayed(clip, put, paint);
    }

    fn relayed(&mut self, clip: Rect, put: Put<'_>, paint: impl FnOnce(&mut Canvas<'_>)) {
        let outer = &mut *self.surface;
        paint(&mut Canvas {
            surface: &mut Relay { outer, put },
            clip,
            ..*self
        });
    }
}

struct Relay<'a> {
    outer: &'a mut dyn Surface,
    put: Put<'a>,
}

impl Mix for Relay<'_> {
    fn mix(&mut self, area: &Rect, color: Rgb, opacity: Opacity) {
        (self.put)(self.outer, area, color, opacity);
    }
}

impl Surface for Relay<'_> {
    fn fill(&mut self, area: &Rect, color: Rgb) {
        self.mix(area, color, Opacity::OPAQUE);
    }

    fn stencil(&mut self, area: &Rect, rows: &[u8], skipped: u32, color: Rgb) {
        for (y, row) in (area.top()..area.bottom()).zip(rows) {
            let (mut bits, mut start) = (u32::from(*row) << (24 + (skipped & 7)), area.left());
            // A fill for each run of set bits.
            for x in area.left()..=area.right() {
                if x == area.right() || bits >> 31 == 0 {
                    if start < x {
                        let (x, y) = (Span::new(start, x), Span::new(y, y + 1));
                        self.fill(&Rect { x, y }, color);
                    }
                    start = x + 1;
                }
                bits <<= 1;
            }
        }
    }

    fn blending(&mut self) -> Blending<'_> {
        Blending::Other(self.outer.can_blend().then_some(self))
    }
}
