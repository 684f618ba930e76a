//! A canvas whose painting is changed on its way to the strip.

use super::Canvas;
use crate::base::{Color, Opacity, Rect, Rgb, Span};
use crate::graphics::strip::{Blending, Mix, Surface, dither};

/// Puts a part of what is painted on the outer canvas.
type Put<'a> = &'a dyn Fn(&mut Canvas<'_>, Rect, Color, Opacity);

impl Canvas<'_> {
    /// Has what `paint` paints come out translucent, as by [`shade`](Self::shade). Each stroke
    /// fades by itself, so one shows through the next.
    pub fn faded(&mut self, opacity: Opacity, paint: impl FnOnce(&mut Canvas<'_>)) {
        if opacity == Opacity::OPAQUE {
            return paint(self);
        }
        let put: Put<'_> = &|outer, part, color, own| outer.shade(part, color, own.times(opacity));
        self.adapted(self.clip, put, paint);
    }

    /// Keeps what `paint` paints inside a rectangle with smooth round corners.
    pub fn clipped_round(&mut self, area: Rect, radius: u8, paint: &dyn Fn(&mut Canvas<'_>)) {
        self.adapted(
            self.clip,
            &|outer, part, _, coverage| outer.clipped_to(part).faded(coverage, paint),
            |canvas| canvas.fill_smooth(area, radius, Color::WHITE),
        );
    }

    /// Lets `paint` work inside `clip`, in coordinates that `place` turns into this canvas's.
    pub(super) fn mapped(
        &mut self,
        clip: Rect,
        place: impl Fn(Rect) -> Rect,
        paint: impl FnOnce(&mut Canvas<'_>),
    ) {
        let put: Put<'_> = &|outer, part, color, opacity| outer.cover(place(part), color, opacity);
        self.adapted(clip, put, paint);
    }

    /// Hands each part that `paint` paints inside `clip` to `put`.
    pub(crate) fn adapted(
        &mut self,
        clip: Rect,
        put: Put<'_>,
        paint: impl FnOnce(&mut Canvas<'_>),
    ) {
        let can_blend = self.can_blend();
        let outer = Canvas {
            surface: self.surface,
            ..*self
        };
        paint(&mut Canvas {
            surface: &mut SurfaceAdapter {
                outer,
                put,
                can_blend,
            },
            clip,
            is_recording: false,
            is_mirrored: false,
            ..*self
        });
    }

    /// [`shade_edge`](Self::shade_edge), but quick for a large area that is opaque.
    pub(super) fn cover(&mut self, area: Rect, color: Color, coverage: Opacity) {
        match coverage {
            Opacity::OPAQUE => self.fill(area, color),
            _ => self.shade_edge(area, color, coverage),
        }
    }
}

struct SurfaceAdapter<'a> {
    outer: Canvas<'a>,
    put: Put<'a>,
    can_blend: bool,
}

impl Mix for SurfaceAdapter<'_> {
    fn mix(&mut self, area: Rect, color: Rgb, opacity: Opacity) {
        match self.can_blend {
            true => (self.put)(&mut self.outer, area, color.into(), opacity),
            false if opacity >= Opacity::HALF => self.fill(area, color),
            false => {}
        }
    }

    fn can_blend(&self) -> bool {
        self.can_blend
    }

    fn shade(&mut self, area: Rect, color: Rgb, opacity: Opacity) {
        match self.can_blend {
            true => self.mix(area, color, opacity),
            false => dither(area, opacity, |cell, rows, skipped| {
                self.stencil(cell, rows, skipped, color)
            }),
        }
    }
}

impl Surface for SurfaceAdapter<'_> {
    fn fill(&mut self, area: Rect, color: Rgb) {
        (self.put)(&mut self.outer, area, color.into(), Opacity::OPAQUE);
    }

    fn stencil(&mut self, area: Rect, rows: &[u8], skipped: u32, color: Rgb) {
        for (y, row) in (area.top()..area.bottom()).zip(rows) {
            let (mut bits, mut start) = (u32::from(*row) << (24 + (skipped & 7)), area.left());
            // A fill for each run of set bits.
            for x in area.left()..=area.right() {
                if x == area.right() || bits >> 31 == 0 {
                    if start < x {
                        self.fill(
                            Rect::from_spans(Span::new(start, x), Span::new(y, y + 1)),
                            color,
                        );
                    }
                    start = x + 1;
                }
                bits <<= 1;
            }
        }
    }

    fn blending(&mut self) -> Blending<'_> {
        Blending::Other(self)
    }

    fn unmirrored(&mut self) -> &mut dyn Surface {
        self
    }
}
