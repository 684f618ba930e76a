//! What the widgets that float over a screen have in common.

use crate::{Depth, Error, Handle, Point, Rect, Ui};

/// Above all else, and out of the contest for the top.
pub const TOAST_DEPTH: Depth = Depth::MAX;

/// Where a modal widget starts, so that it seldom has to be raised.
pub const MODAL_DEPTH: Depth = 200;

/// The viewport less a margin, which shows that something floats over it.
pub fn room(ui: &Ui) -> Rect {
    let viewport = ui.viewport();
    let margin = viewport.width().min(viewport.height()) >> 5;
    viewport.inset(margin, margin)
}

/// How far `area` must move to be inside `room`. If it is too large, it starts where that does.
pub fn way_into(room: Rect, area: Rect) -> Point {
    Point::new(
        (room.right() - area.right())
            .min(0)
            .max(room.left() - area.left()),
        (room.bottom() - area.bottom())
            .min(0)
            .max(room.top() - area.top()),
    )
}

/// Puts `element` over all else that is shown, with a free depth below it for a backdrop.
pub fn raise(ui: &mut Ui, element: Handle) -> Result<(), Error> {
    let own = ui.get(element)?;
    let others = ui.elements().filter(|it| it.depth() < TOAST_DEPTH);
    let others = others.filter(|it| it.is_visible() && !own.contains(it.handle()));
    let above = others.fold(MODAL_DEPTH, |top, it| top.max(it.depth().saturating_add(2)));
    ui.set_depth(element, above.min(TOAST_DEPTH - 1))
}
