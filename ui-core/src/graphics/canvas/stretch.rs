//! Nine-patches: pictures whose middle stretches while the corners keep their size.

use embedded_graphics::geometry::Point;

use super::Canvas;
use crate::base::{Axis, Color, Padding, Rect, Span, signed};
use crate::graphics::Bitmap;

impl Canvas<'_> {
    /// Stretches what lies inside the `rim` of a bitmap, so that the whole fills `area`.
    pub(crate) fn nine_patch(&mut self, area: Rect, bitmap: &Bitmap, rim: Padding, tint: Color) {
        let source = Rect::new(
            0,
            0,
            signed(bitmap.size().width),
            signed(bitmap.size().height),
        );
        let mut canvas = self.clipped_to(area);
        if canvas.clip.is_empty() || source.is_empty() {
            return;
        }
        let along = |axis| Stretch::new(source.span(axis), area.span(axis), rim.sides(axis));
        let (across, down) = (along(Axis::X), along(Axis::Y));
        let clip = Rect::from_spans(across.source(canvas.clip.x()), down.source(canvas.clip.y()));
        let place = |part: Rect| {
            Rect::from_spans(
                Span::new(across.place(part.left()), across.place(part.right())),
                Span::new(down.place(part.top()), down.place(part.bottom())),
            )
        };
        canvas.mapped(clip, place, |it| it.bitmap(Point::zero(), bitmap, tint));
    }
}

/// One axis of a nine-patch.
struct Stretch {
    from: Span,
    /// Never empty.
    from_middle: Span,
    to: Span,
    /// Where `to` is too short for the rim, this is empty, and the rim loses its inner part.
    to_middle: Span,
}

impl Stretch {
    fn new(from: Span, to: Span, (before, after): (i32, i32)) -> Self {
        let before = before.min(from.len() - 1);
        let after = after.min(from.len() - 1 - before);
        let start = before.min((to.len() - after).max(to.len() >> 1));
        Self {
            from,
            from_middle: Span::new(before, from.end - after),
            to,
            to_middle: Span::new(to.start + start, to.end - after.min(to.len() - start)),
        }
    }

    /// Where an edge between two pixels of the bitmap lands.
    fn place(&self, edge: i32) -> i32 {
        let (from, to) = (self.from_middle, self.to_middle);
        if edge <= from.start {
            (self.to.start + edge).min(to.start)
        } else if edge >= from.end {
            (self.to.end - (self.from.end - edge)).max(to.end)
        } else {
            to.end - rescale(from.end - edge, from, to)
        }
    }

    /// The pixels of the bitmap that land on `shown`, which is not empty.
    fn source(&self, shown: Span) -> Span {
        let (from, to) = (self.from_middle, self.to_middle);
        let under = |pixel: i32| match pixel {
            _ if pixel < to.start => pixel - self.to.start,
            _ if pixel >= to.end => self.from.end - (self.to.end - pixel),
            _ => from.start + rescale(pixel - to.start, to, from),
        };
        Span::new(under(shown.start), under(shown.end - 1) + 1)
    }
}

/// A length within `from` as one within `to`, rounded down.
fn rescale(length: i32, from: Span, to: Span) -> i32 {
    let scaled = length as u32 * to.len() as u32;
    scaled.checked_div(from.len() as u32).unwrap_or(0) as i32
}
