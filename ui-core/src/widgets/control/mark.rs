//! Small signs, each in the middle of an area, for text that is `line` high. The slopes are all
//! of 45 degrees, which are crisp without blending.

use super::Pens;
use crate::widget::Canvas;
use crate::{Anchor, Color, Rect};

/// The width of a stroke.
pub fn stroke(line: i32) -> i32 {
    ((line + 8) >> 4).max(1)
}

/// The side of a box, a dot or a knob. It leaves a margin, and is even.
pub fn side(line: i32) -> i32 {
    (line - 1).max(0) & !1
}

/// Paints `count` columns in the middle of `area`. `rows` gives the top and the bottom of each, in
/// a shape that is `height` high.
fn columns(
    area: Rect,
    (count, height): (i32, i32),
    color: Color,
    canvas: &mut Canvas<'_>,
    rows: &dyn Fn(i32) -> (i32, i32),
) {
    let shape = area.place(Anchor::Center, count, height);
    if canvas.needs(shape) {
        for column in 0..count {
            let (top, bottom) = rows(column);
            let (x, y) = (shape.left() + column, shape.top() + top);
            canvas.fill(Rect::new(x, y, 1, bottom - top), color);
        }
    }
}

/// A triangle that points to the right, or else to the left.
pub fn arrow(area: Rect, line: i32, is_right: bool, pens: &Pens, canvas: &mut Canvas<'_>) {
    let width = (line + 6) >> 2;
    let height = 2 * width - 1;
    columns(area, (width, height), pens.ink, canvas, &|column| {
        let margin = if is_right { column } else { width - 1 - column };
        (margin, height - margin)
    });
}

/// A key with a plus, or else with a minus. Without the key, that would pass for a number's sign.
pub fn key(area: Rect, line: i32, is_plus: bool, pens: &Pens, canvas: &mut Canvas<'_>) {
    let (arm, stroke) = ((line + 2) / 5, stroke(line + 3));
    let side = 2 * arm + stroke;
    let outer = side + 2 * ((line + 3) >> 3);
    let key = area.place(Anchor::Center, outer, outer);
    if !canvas.needs(key) {
        return;
    }
    canvas.fill_rounded(key, (line / 5) as u8, pens.ink);
    columns(
        key,
        (side, side),
        pens.paper,
        canvas,
        &|column| match is_plus && (arm..arm + stroke).contains(&column) {
            true => (0, side),
            false => (arm, arm + stroke),
        },
    );
}

pub fn tick(area: Rect, line: i32, color: Color, canvas: &mut Canvas<'_>) {
    let (width, thickness) = (((line * 5) >> 3) & !1, 1 + stroke(line + 3));
    let knee = (width * 3) >> 3;
    let drop = width - 1 - knee;
    // A tick is the same in every language.
    let knee = if canvas.is_mirrored() { drop } else { knee };
    columns(area, (width, drop + thickness), color, canvas, &|column| {
        let top = drop - (column - knee).abs();
        (top, top + thickness)
    });
}

/// The label of a backspace key: a tag that points left, with a cross cut out.
pub fn backspace(area: Rect, line: i32, pens: &Pens, canvas: &mut Canvas<'_>) {
    let half = (line + 3) >> 2;
    let (width, height) = (3 * half, 2 * half + 1);
    columns(area, (width, height), pens.ink, canvas, &|column| {
        let margin = (half - column).max(0);
        (margin, height - margin)
    });
    let tag = area.place(Anchor::Center, width, height);
    let (body, side) = (tag.split_right(2 * half - 1).0, (half - 1) | 1);
    for slope in [|_, column| column, |side, column| side - 1 - column] {
        columns(body, (side, side), pens.paper, canvas, &|column| {
            let top: i32 = slope(side, column);
            (top, top + 1)
        });
    }
}

/// The label of a space bar: a low, open box.
pub fn space(area: Rect, line: i32, color: Color, canvas: &mut Canvas<'_>) {
    let (width, half, stroke) = ((line >> 1) + 1, line >> 2, stroke(line));
    let foot = 2 * half + stroke;
    columns(area, (width, foot), color, canvas, &|column| {
        let is_side = column < stroke || column >= width - stroke;
        (if is_side { half } else { foot - stroke }, foot)
    });
}

/// A switch that fills `track`, which is twice as wide as it is high.
pub fn switch(
    track: Rect,
    line: i32,
    is_on: bool,
    pens: &Pens,
    off: Color,
    canvas: &mut Canvas<'_>,
) {
    let side = track.height();
    let (end, margin, color) = if is_on {
        canvas.fill_smooth(track, u8::MAX, pens.accent);
        (Anchor::Right, (side + 4) >> 3, pens.paper)
    } else {
        canvas.outline_smooth(track, u8::MAX, stroke(line) as u8, off);
        (Anchor::Left, side >> 2, off)
    };
    canvas.fill_smooth(
        track.place(end, side, side).inset(margin, margin),
        u8::MAX,
        color,
    );
}
