//! What lies behind a value in the widgets that only show one.

use crate::Color;
use crate::widget::Context;

/// The theme's track, unless it cannot be seen, or could not be told from the value: on mono, and
/// inside a focused control.
pub(super) fn track_color(cx: &Context<'_>) -> Option<Color> {
    let resolve = |color| cx.theme().resolve(color);
    let is_distinct = resolve(Color::TRACK) != resolve(Color::BACKGROUND) && !is_on_accent(cx);
    is_distinct.then_some(Color::TRACK)
}

/// Whether it is inside a control that the focus has filled.
pub(super) fn is_on_accent(cx: &Context<'_>) -> bool {
    cx.is_focused() && cx.text_color() != Color::TEXT
}
