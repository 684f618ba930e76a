//! Painting that comes out magnified or turned.

use super::Canvas;
use crate::color::Rgb;
use crate::geometry::Span;
use crate::strip::{Blending, Mix, Surface};
use crate::{Opacity, Rect, Turn};

impl Canvas<'_> {
    /// Has what `paint` paints come out in `area`, `zoom` times as large and turned.
    ///
    /// `paint` works upright and at its own size, with `0,0` as its top left corner. Its
    /// [`clip`](Self::clip) is the part that reaches the strip; if none does, it is not called. A
    /// zoom of 0 counts as 1. [`Turn::place`] says where a part lands.
    ///
    /// ```
    /// use ui_core::widget::{Canvas, Context};
    /// use ui_core::{Point, Turn};
    ///
    /// fn paint(cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    ///     canvas.transformed(cx.area(), Turn::Quarter, 3, |canvas| {
    ///         cx.font().paint('A', Point::zero(), cx.text_color(), canvas);
    ///     });
    /// }
    /// ```
    pub fn transformed(
        &mut self,
        area: Rect,
        turn: Turn,
        zoom: u8,
        paint: impl FnOnce(&mut Canvas<'_>),
    ) {
        let shown = area.intersection(self.clip);
        if shown.is_empty() {
            return;
        }
        let surface = &mut Transformed {
            outer: self.surface,
            shown,
            area,
            turn,
            zoom,
        };
        paint(&mut Canvas {
            surface,
            clip: turn.source(shown, area, zoom),
            ..*self
        });
    }
}

struct Transformed<'a> {
    outer: &'a mut dyn Surface,
    shown: Rect,
    area: Rect,
    turn: Turn,
    zoom: u8,
}

impl Mix for Transformed<'_> {
    fn mix(&mut self, part: &Rect, color: Rgb, opacity: Opacity) {
        let mut placed = self.turn.place(*part, self.area, self.zoom);
        placed.clip_to(&self.shown);
        if !placed.is_empty() {
            self.outer.mix(&placed, color, opacity);
        }
    }
}

impl Surface for Transformed<'_> {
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
