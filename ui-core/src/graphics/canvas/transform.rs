//! Painting that comes out magnified or turned.

use super::Canvas;
use crate::base::{Rect, Turn};
use crate::graphics::strip::Surface;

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
        let mut canvas = self.clipped_to(area);
        if !canvas.clip.is_empty() {
            let clip = turn.source(canvas.clip, area, zoom);
            canvas.mapped(clip, |part| turn.place(part, area, zoom), paint);
        }
    }

    /// The same for what paints on a surface: it gets one, and the part that it is to paint.
    pub(crate) fn turned_surface(
        &mut self,
        area: Rect,
        turn: Turn,
        paint: impl FnOnce(Rect, &mut dyn Surface),
    ) {
        self.transformed(area, turn, 1, |canvas| paint(canvas.clip, canvas.surface));
    }
}
