//! Moving the selection with the arrow keys.

use eframe::egui::{Key, Ui};

use super::{
    direction,
    geometry::{Geometry, flow_of},
    snap::GRID,
};
use crate::{
    document::{Change, Edit, InsertionPoint, ParsedFile, Place, Side},
    source::Snippet,
};

/// Moves by a pixel, or with Shift by the grid. In a row or a column, moves past the next sibling.
pub fn nudge(ui: &Ui, parsed: &ParsedFile, geometry: &Geometry, place: &Place) -> Option<Edit> {
    let keys = [
        Key::ArrowUp,
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::ArrowRight,
    ];
    let (side, _) = Side::ALL
        .into_iter()
        .zip(keys)
        .find(|it| ui.input(|input| input.key_pressed(it.1)))?;
    let (element, element_box) = parsed
        .elements_of(place)
        .into_iter()
        .find_map(|it| Some((it, geometry.get(it)?)))?;
    let (way, axis) = (
        direction(side),
        usize::from(matches!(side, Side::Up | Side::Down)),
    );
    let parent = parsed.outline().elements[element].parent;
    match (parent.and_then(|it| flow_of(parsed, it)), place) {
        (Some(flow), Place::Element(path)) if flow == axis => {
            let next = path
                .parent()
                .join(path.index()?.checked_add_signed(way[axis] as isize)?);
            parsed.node(&next)?;
            let slot = if way[axis] < 0.0 {
                InsertionPoint::Before(next)
            } else {
                InsertionPoint::After(next)
            };
            Some(Edit::Move(vec![place.clone()], slot))
        }
        (None, _) if element_box.rect != geometry.screen => {
            let offset = element_box.offset
                + way
                    * if ui.input(|it| it.modifiers.shift) {
                        GRID
                    } else {
                        1.0
                    };
            Some(Edit::Change(
                place.clone(),
                vec![Change::set(
                    ["x", "y"][axis],
                    Snippet::raw(offset[axis] as i32),
                )],
            ))
        }
        _ => None,
    }
}
