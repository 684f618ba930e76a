//! The signs in a menu, for text that is `line` high. They need no font.

use crate::widget::Canvas;
use crate::{Anchor, Color, Rect};

const fn stroke(line: i32) -> i32 {
    (line + 20) >> 4
}

/// Paints `width` columns of a stroke. `drop` tells how far down each is, from 0 to `depth`.
fn strokes(
    area: Rect,
    (width, depth): (i32, i32),
    line: i32,
    color: Color,
    canvas: &mut Canvas<'_>,
    drop: &dyn Fn(i32) -> [i32; 2],
) {
    let shape = area.place(Anchor::Center, width, depth + stroke(line));
    for column in 0..width {
        for drop in drop(column) {
            let (x, y) = (shape.left() + column, shape.top() + drop);
            canvas.fill(Rect::new(x, y, 1, stroke(line)), color);
        }
    }
}

pub const fn chevron_width(line: i32) -> i32 {
    (line + 7) >> 2
}

/// At the `side` of `area` that it points to.
pub fn chevron(area: Rect, side: Anchor, line: i32, color: Color, canvas: &mut Canvas<'_>) {
    let width = chevron_width(line);
    let (area, last) = (area.place(side, width, area.height()), width - 1);
    strokes(area, (width, 2 * last), line, color, canvas, &|column| {
        let open = if side == Anchor::Left {
            column
        } else {
            last - column
        };
        [last - open, last + open]
    });
}

pub fn cross(area: Rect, line: i32, color: Color, canvas: &mut Canvas<'_>) {
    let last = (line >> 1) & !1;
    strokes(area, (last + 1, last), line, color, canvas, &|column| {
        [column, last - column]
    });
}

pub fn dot(area: Rect, line: i32, color: Color, canvas: &mut Canvas<'_>) {
    let side = (line + 6) >> 2;
    canvas.fill_smooth(area.place(Anchor::Left, side, side), u8::MAX, color);
}
