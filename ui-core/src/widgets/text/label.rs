//! An element's own text, in the lines that its line breaks make. `margin` is how far one of them may stick
//! out before it is cut.

use crate::widget::{Canvas, Changes, Context};
use crate::{Anchor, Rect};

pub fn paint(align: Anchor, margin: i32, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
    let breaks = cx.line_breaks();
    for index in 0..breaks + 1 {
        cx.nth_line(index, breaks, align)
            .paint_cut(margin, cx.text_color(), canvas);
    }
}

pub fn ink(align: Anchor, margin: i32, cx: &Context<'_>) -> Rect {
    match cx.line_breaks() {
        0 => cx.line(align).ellipsis_beyond(margin).bounds(),
        _ => cx.area(),
    }
}

#[inline(always)] // Its two lines are at the deepest point of a small app's stack.
pub fn changed(aligns: [Anchor; 2], margin: i32, cx: &Context<'_>, changes: &mut Changes<'_>) {
    let ([before, align], old) = (aligns, changes.before());
    match cx.line_breaks() | old.line_breaks() {
        0 => cx
            .line(align)
            .mark_cut_changes(old.line(before), margin, changes),
        _ => lines_changed(aligns, margin, cx, changes),
    }
}

#[inline(never)] // Few labels have it on the stack.
fn lines_changed(
    [before, align]: [Anchor; 2],
    margin: i32,
    cx: &Context<'_>,
    changes: &mut Changes<'_>,
) {
    let old = changes.before();
    let (breaks, old_breaks) = (cx.line_breaks(), old.line_breaks());
    for index in 0..breaks.max(old_breaks) + 1 {
        cx.nth_line(index, breaks, align).mark_cut_changes(
            old.nth_line(index, old_breaks, before),
            margin,
            changes,
        );
    }
}
