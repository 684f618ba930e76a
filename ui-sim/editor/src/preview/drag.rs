//! Moving and resizing an element.

use eframe::egui::{Pos2, Rect, Vec2};

use super::{
    geometry::ElementBox,
    movable::Movable,
    snap::{SnapGuides, to_grid},
};
use crate::{document::Change, source::Snippet};

/// The dragged edge on each axis: the start (-1), the end (1) or neither (0). `[0, 0]` moves the element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DragHandle(pub [i8; 2]);

impl DragHandle {
    pub const WHOLE: Self = Self([0, 0]);

    /// The resize handles. In a row or a column the layout fixes the start, so it has none.
    pub fn handles(is_in_flow: bool) -> impl Iterator<Item = Self> {
        let least = if is_in_flow { 0 } else { -1 };
        (least..=1)
            .flat_map(move |x| (least..=1).map(move |y| Self([x, y])))
            .filter(|it| *it != Self::WHOLE)
    }

    pub fn way(self) -> Vec2 {
        self.0.map(f32::from).into()
    }
}

pub struct Drag {
    pub element: usize,
    pub handle: DragHandle,
    pub is_in_flow: bool,
    /// The element's geometry when the drag began.
    pub element_box: ElementBox,
    /// The other selected elements that move along, as they were then.
    pub companions: Vec<Movable>,
    pub from: Pos2,
    pub snap_guides: SnapGuides,
    pub scale: f32,
    /// The keys that have been written, each with its last value.
    pub written: Vec<(&'static str, f32)>,
    /// The changes that are not in the document yet.
    pub changes: Vec<Change>,
}

/// The current result of a drag.
pub struct Progress {
    /// Where the element is to be.
    pub rect: Rect,
    /// The guides that the element has snapped to, horizontally and vertically.
    pub guides: [Option<f32>; 2],
}

impl Drag {
    /// Whether the drag reorders the tree, as moving a child of a row or a column does.
    pub fn reorders(&self) -> bool {
        self.is_in_flow && self.handle == DragHandle::WHOLE
    }

    pub fn follow(&mut self, to: Pos2, snaps: bool) -> Progress {
        let ElementBox {
            rect,
            offset,
            anchor,
            ..
        } = self.element_box;
        let mut progress = Progress {
            rect,
            guides: [None; 2],
        };
        for (axis, (position, length)) in [("x", "width"), ("y", "height")].into_iter().enumerate()
        {
            let (way, side) = ((to - self.from)[axis], f32::from(self.handle.0[axis]));
            let edges: &[f32] = match self.handle.0[axis] {
                _ if self.handle == DragHandle::WHOLE => &[
                    rect.min[axis] + way,
                    rect.max[axis] + way,
                    rect.center()[axis] + way,
                ],
                -1 => &[rect.min[axis] + way],
                1 => &[rect.max[axis] + way],
                _ => continue,
            };
            let pull = self.snap_guides.pull(axis, edges).filter(|_| snaps);
            progress.guides[axis] = pull.map(|it| it.0);
            let way = (way + pull.map_or(0.0, |it| it.1)) / self.scale;
            let settle = |units: f32| {
                if snaps && pull.is_none() {
                    to_grid(units)
                } else {
                    units.round()
                }
            };
            if self.handle == DragHandle::WHOLE {
                let after = settle(offset[axis] + way);
                self.write(position, offset[axis], after);
                progress.rect.min[axis] += (after - offset[axis]) * self.scale;
                progress.rect.max[axis] += (after - offset[axis]) * self.scale;
                continue;
            }
            let before = (rect.size()[axis] / self.scale).round();
            let after = settle(before + side * way).max(1.0);
            self.write(length, before, after);
            let edge = if side < 0.0 {
                &mut progress.rect.min
            } else {
                &mut progress.rect.max
            };
            edge[axis] += side * (after - before) * self.scale;
            if !self.is_in_flow {
                // The edge that is not held stays, wherever the anchor is.
                let shift = (after - before) * (anchor[axis] - f32::from(side < 0.0));
                self.write(position, offset[axis], (offset[axis] + shift).round());
            }
        }
        progress
    }

    /// A key stays as it was written until its value has changed.
    fn write(&mut self, key: &'static str, first: f32, value: f32) {
        let last = self
            .written
            .iter()
            .find(|it| it.0 == key)
            .map_or(first, |it| it.1);
        if value != last {
            self.written.retain(|it| it.0 != key);
            self.written.push((key, value));
            self.changes.retain(|it| it.path().key() != Some(key));
            self.changes
                .push(Change::set(key, Snippet::raw(value as i32)));
        }
    }
}
