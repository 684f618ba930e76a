//! Where a dragged element goes in the tree.

use eframe::egui::{Pos2, Rect, Vec2};
use ui_build::table::Traits;

use super::{
    geometry::{Geometry, flow_of},
    snap::to_grid,
};
use crate::{
    document::{Edit, InsertionPoint, ParsedFile, Place},
    intent::Dragged,
    outliner::holds_elements,
    source::{Path, Snippet, Source},
};

pub struct DropTarget {
    pub slot: InsertionPoint,
    /// The area to highlight: the parent, or a line between two children.
    pub mark: Rect,
    /// In a parent without a layout, the `x` and `y` of the point.
    offset: Option<Vec2>,
}

fn path_of(parsed: &ParsedFile, element: usize) -> Option<Path> {
    match parsed.place_of(element) {
        Some(Place::Element(path)) => Some(path.clone()),
        _ => None,
    }
}

impl DropTarget {
    /// Where what is dropped at a point would go. It cannot go into `moved`.
    pub fn at(
        geometry: &Geometry,
        parsed: &ParsedFile,
        point: Pos2,
        moved: &[usize],
    ) -> Option<Self> {
        let is_moved = |it| parsed.outwards(it).any(|it| moved.contains(&it));
        let parent = geometry.at(point, |it| {
            !is_moved(it) && path_of(parsed, it).is_some_and(|it| holds_elements(parsed, &it))
        })?;
        let (found, flow) = (geometry.get(parent)?, flow_of(parsed, parent));
        let beside = flow.and_then(|axis| {
            let (child, rect) = nearest_child(geometry, parsed, parent, point)?;
            Some(Self::beside(
                path_of(parsed, child)?,
                rect,
                axis,
                point[axis] < rect.center()[axis],
            ))
        });
        let offset = flow
            .is_none()
            .then(|| ((point - found.origin) / geometry.scale).round());
        beside.or(Some(Self {
            slot: InsertionPoint::Into(path_of(parsed, parent)?),
            mark: found.rect,
            offset,
        }))
    }

    /// The same for a child of a row or a column. While the point is in that parent, it takes the place of the sibling there.
    pub fn reordering(
        geometry: &Geometry,
        parsed: &ParsedFile,
        point: Pos2,
        grabbed: usize,
        moved: &[usize],
    ) -> Option<Self> {
        let parent = parsed.outline().elements[grabbed].parent?;
        let (area, axis) = (geometry.get(parent)?.rect, flow_of(parsed, parent)?);
        let elsewhere = Self::at(geometry, parsed, point, moved).filter(|_| !area.contains(point));
        // A drag that overshoots the end of a short column still means that end.
        let is_in_line = (area.min[1 - axis]..=area.max[1 - axis]).contains(&point[1 - axis]);
        if elsewhere
            .as_ref()
            .is_some_and(|it| !is_in_line || it.offset.is_none())
        {
            return elsewhere;
        }
        let (child, rect) =
            nearest_child(geometry, parsed, parent, point).filter(|it| !moved.contains(&it.0))?;
        Some(Self::beside(
            path_of(parsed, child)?,
            rect,
            axis,
            child < grabbed,
        ))
    }

    fn beside(path: Path, mut mark: Rect, axis: usize, is_before: bool) -> Self {
        let (edge, slot) = match is_before {
            true => (mark.min[axis], InsertionPoint::Before(path)),
            false => (mark.max[axis], InsertionPoint::After(path)),
        };
        (mark.min[axis], mark.max[axis]) = (edge, edge);
        Self {
            slot,
            mark,
            offset: None,
        }
    }

    pub fn receive(self, dragged: &Dragged) -> Edit {
        match dragged {
            Dragged::Places(places) => Edit::Move(places.clone(), self.slot),
            Dragged::New(json) => {
                let placed = self.offset.and_then(|it| placed(json, it));
                Edit::Paste(self.slot, placed.unwrap_or_else(|| json.clone()))
            }
        }
    }
}

fn nearest_child(
    geometry: &Geometry,
    parsed: &ParsedFile,
    parent: usize,
    point: Pos2,
) -> Option<(usize, Rect)> {
    let elements = &parsed.outline().elements;
    let children = geometry
        .shown()
        .filter(|it| elements[it.0].parent == Some(parent));
    children.min_by(|a, b| {
        a.1.distance_sq_to_pos(point)
            .total_cmp(&b.1.distance_sq_to_pos(point))
    })
}

/// A dialog or a toast keeps its own place.
fn placed(json: &str, offset: Vec2) -> Option<String> {
    let mut element = Source::parse(json)
        .ok()
        .filter(|it| !Traits::named(it.root().word("type")).floats)?;
    for (key, units) in [("x", offset.x), ("y", offset.y)] {
        element
            .set(&Path::of(&[key]), Snippet::raw(to_grid(units) as i32))
            .ok()?;
    }
    Some(element.text().to_owned())
}
