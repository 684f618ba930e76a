//! What the widgets that float over a screen have in common.

use crate::widget::Context;
use crate::{Depth, Error, Handle, Rect, Ui};

/// Above all else, and out of the contest for the top.
pub const TOAST_DEPTH: Depth = Depth::MAX;

/// Where a modal widget starts, so that it seldom has to be raised.
pub const MODAL_DEPTH: Depth = 200;

/// The safe area, or the viewport less a margin that shows that something floats over it.
pub fn room(cx: &Context<'_>) -> Rect {
    let viewport = cx.viewport();
    let margin = (viewport.width().min(viewport.height()) >> 5).max(cx.safe_margin().into());
    viewport.inset(margin, margin)
}

/// `area`, cut to the size of `room` and moved as little as takes it inside.
pub fn fit_into(room: Rect, area: Rect) -> Rect {
    let (width, height) = (
        area.width().min(room.width()),
        area.height().min(room.height()),
    );
    let left = area.left().min(room.right() - width).max(room.left());
    let top = area.top().min(room.bottom() - height).max(room.top());
    Rect::new(left, top, width, height)
}

/// Puts `element` over all else that is shown, with a free depth below it for a backdrop.
pub fn raise(ui: &mut Ui, element: Handle) -> Result<(), Error> {
    let (own, mut above) = (ui.get(element)?, MODAL_DEPTH);
    for other in ui.elements() {
        let depth = other.depth();
        if (above - 1..TOAST_DEPTH).contains(&depth)
            && other.is_visible()
            && !own.contains(other.handle())
        {
            above = depth.min(TOAST_DEPTH - 3) + 2;
        }
    }
    ui.set_depth(element, above)
}
