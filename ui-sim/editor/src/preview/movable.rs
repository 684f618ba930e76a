//! The selected elements that their `x` and `y` place, which move together.

use eframe::egui::{Rect, Vec2};

use super::geometry::{Geometry, is_in_flow};
use crate::{
    document::{Change, Document, Edit, ParsedFile, Place},
    source::Snippet,
};

pub struct Movable {
    pub element: usize,
    pub place: Place,
    pub rect: Rect,
    /// Its `x` and `y`, unless that follows an expression.
    offset: [Option<f32>; 2],
}

/// Whether a key is an expression, which the pointer must not overwrite.
pub fn follows(parsed: &ParsedFile, element: usize, key: &str) -> bool {
    parsed
        .outline()
        .value(element, key)
        .is_some_and(|it| it.starts_with('{'))
}

impl Movable {
    /// One that is inside another of them is left out, since it moves with that.
    pub fn selected(document: &Document, geometry: &Geometry) -> Vec<Self> {
        let parsed = document.parsed();
        let movable = |place: &Place| {
            let mut shown = parsed.elements_of(place).into_iter();
            let (element, found) = shown.find_map(|it| Some((it, geometry.get(it)?)))?;
            let offset = [("x", found.offset.x), ("y", found.offset.y)]
                .map(|(key, it)| (!follows(parsed, element, key)).then_some(it));
            (!is_in_flow(parsed, element) && found.rect != geometry.screen).then(|| Self {
                element,
                place: place.clone(),
                rect: found.rect,
                offset,
            })
        };
        let mut all: Vec<_> = document.selection().iter().filter_map(movable).collect();
        let chosen: Vec<_> = all.iter().map(|it| it.element).collect();
        all.retain(|it| {
            parsed
                .outwards(it.element)
                .skip(1)
                .all(|it| !chosen.contains(&it))
        });
        all
    }

    /// The edit that puts it `way` from where it was found. An axis without movement is written only if `is_written` says so.
    pub fn moved(&self, way: Vec2, is_written: [bool; 2]) -> Edit {
        let change = |(axis, key): (usize, &str)| {
            let first = self.offset[axis].filter(|_| way[axis] != 0.0 || is_written[axis])?;
            Some(Change::set(key, Snippet::raw((first + way[axis]) as i32)))
        };
        Edit::Change(
            self.place.clone(),
            ["x", "y"]
                .into_iter()
                .enumerate()
                .filter_map(change)
                .collect(),
        )
    }
}
