//! Rectangles with round corners, pixel for pixel as embedded-graphics fills them.

use crate::base::{Rect, Span};

/// The columns that the shape, shrunk by `inset` all round, has in the first of `rows`. Cuts `rows`
/// to those that are the same. Where nothing is left of the shape, the columns end before they start.
#[inline(never)]
pub(super) fn row_of(area: &Rect, radius: i32, inset: i32, rows: &mut Span) -> Span {
    let shrunk = |span: Span| Span::new(span.start + inset, span.end - inset);
    let (area, radius) = (
        Rect {
            x: shrunk(area.x),
            y: shrunk(area.y),
        },
        radius - inset,
    );
    let y = rows.start;
    if y >= area.bottom() {
        return Span::EMPTY;
    }
    if y < area.top() {
        rows.end = rows.end.min(area.top());
        return Span::EMPTY;
    }
    let radius = radius.min(area.width().min(area.height()) >> 1).max(0);
    let from_edge = (y - area.top()).min(area.bottom() - 1 - y);
    if from_edge >= radius {
        rows.end = rows.end.min(area.bottom() - radius);
        return area.x;
    }
    rows.end = y + 1;

    // In half pixels, so that the centre of the circle is a whole number.
    let squared = |from_edge: i32| (2 * (radius - from_edge) - 1).pow(2);
    let mut limit = 4 * radius * radius - squared(from_edge);
    if radius <= 2 {
        limit -= radius;
    }
    let mut inset = 0;
    while inset < radius && squared(inset) >= limit {
        inset += 1;
    }
    Span::new(area.left() + inset, area.right() - inset)
}
