//! Moving the selection with the arrow keys.

use eframe::egui::{Key, Ui};

use super::{
    direction,
    snap::GRID,
    spots::{Spots, flow_of},
};
use crate::{
    document::{Change, Edit, Place, Reading, Side, Slot},
    source::Snippet,
};

/// Moves by a pixel, or with Shift by the grid. In a row or a column, moves past the next sibling.
pub fn nudge(ui: &Ui, reading: &Reading, spots: &Spots, place: &Place) -> Option<Edit> {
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
    let (element, spot) = reading
        .elements_of(place)
        .into_iter()
        .find_map(|it| Some((it, spots.get(it)?)))?;
    let (way, axis) = (
        direction(side),
        usize::from(matches!(side, Side::Up | Side::Down)),
    );
    let parent = reading.outline().elements[element].parent;
    match (parent.and_then(|it| flow_of(reading, it)), place) {
        (Some(flow), Place::Element(path)) if flow == axis => {
            let next = path
                .parent()
                .join(path.index()?.checked_add_signed(way[axis] as isize)?);
            reading.node(&next)?;
            let slot = if way[axis] < 0.0 {
                Slot::Before(next)
            } else {
                Slot::After(next)
            };
            Some(Edit::Move(vec![place.clone()], slot))
        }
        (None, _) if spot.rect != spots.screen => {
            let offset = spot.offset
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
