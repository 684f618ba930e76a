//! Moving the selection with the arrow keys.

use eframe::egui::{Key, Ui};

use super::{
    direction,
    geometry::{Geometry, flow_of},
    movable::Movable,
    snap::GRID,
};
use crate::document::{Document, Edit, InsertionPoint, Place, Side};

const KEYS: [Key; 4] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
];

/// Moves by a pixel, or with Shift by the grid. In a row or a column, moves past the next sibling.
pub fn nudge(ui: &Ui, document: &Document, geometry: &Geometry) -> Option<Edit> {
    let (side, _) = Side::ALL
        .into_iter()
        .zip(KEYS)
        .find(|it| ui.input(|input| input.key_pressed(it.1)))?;
    let movables = Movable::selected(document, geometry);
    if movables.is_empty() {
        return reorder(document, side);
    }
    let step = if ui.input(|it| it.modifiers.shift) {
        GRID
    } else {
        1.0
    };
    Some(Edit::Many(
        movables
            .iter()
            .map(|it| it.moved(direction(side) * step, [false; 2]))
            .collect(),
    ))
}

fn reorder(document: &Document, side: Side) -> Option<Edit> {
    let (parsed, last) = (document.parsed(), document.selection().last()?);
    let axis = usize::from(matches!(side, Side::Up | Side::Down));
    let parent = parsed.outline().elements[parsed.element_of(last)?].parent?;
    (flow_of(parsed, parent)? == axis).then_some(())?;
    let list = last.object().parent();
    let is_sibling = |it: &&Place| matches!(it, Place::Element(path) if path.parent() == list);
    let siblings: Vec<_> = document
        .selection()
        .iter()
        .filter(is_sibling)
        .cloned()
        .collect();
    let indices = siblings.iter().filter_map(|it| it.object().index());
    let slot = match direction(side)[axis] < 0.0 {
        true => InsertionPoint::Before(list.join(indices.min()?.checked_sub(1)?)),
        false => InsertionPoint::After(list.join(indices.max()? + 1)),
    };
    parsed.node(slot.path())?;
    Some(Edit::Move(siblings, slot))
}
