//! The geometry of the shown screen's elements, in the panel's pixels.

use std::collections::{BTreeMap, HashMap};

use eframe::egui::{Pos2, Rect, Vec2, vec2};
use ui_build::table::{Order, Traits};
use ui_core::{Anchor, Depth};
use ui_harness::{Harness, LiveScreens};
use ui_window::pointer::to_egui;

use crate::{
    document::{ParsedFile, Place},
    outliner::holds_elements,
};

pub struct Geometry {
    /// Keyed by the element's index in the outline.
    all: BTreeMap<usize, ElementBox>,
    pub screen: Rect,
    /// Panel pixels per pixel of the file.
    pub scale: f32,
}

#[derive(Clone, Copy)]
pub struct ElementBox {
    pub rect: Rect,
    /// The unclipped part, if the element is visible.
    pub visible: Option<Rect>,
    depth: Depth,
    /// The point from which the `x` and `y` of its children count.
    pub origin: Pos2,
    /// The element's `x` and `y`.
    pub offset: Vec2,
    /// The point that `x` and `y` position, as fractions of the element's size.
    pub anchor: Vec2,
}

/// The axis along which an element lays out its children: 0 is horizontal.
pub fn flow_of(parsed: &ParsedFile, element: usize) -> Option<usize> {
    let outline = parsed.outline();
    let (layout, has_text) = (
        outline.value(element, "layout"),
        outline.value(element, "text").is_some(),
    );
    let order = Traits::named(outline.elements[element].widget())
        .order(layout.as_deref().map(|it| it.trim_matches('"')), has_text);
    order.map(|it| usize::from(it == Order::Down))
}

/// Whether the layout of its parent places an element.
pub fn is_in_flow(parsed: &ParsedFile, element: usize) -> bool {
    let parent = parsed.outline().elements[element].parent;
    parent.and_then(|it| flow_of(parsed, it)).is_some()
}

fn shares(anchor: Anchor) -> Vec2 {
    use Anchor::*;
    let x = match anchor {
        Top | Center | Bottom => 0.5,
        TopRight | Right | BottomRight => 1.0,
        _ => 0.0,
    };
    let y = match anchor {
        Left | Center | Right => 0.5,
        BottomLeft | Bottom | BottomRight => 1.0,
        _ => 0.0,
    };
    vec2(x, y)
}

impl Geometry {
    pub fn new(parsed: &ParsedFile, harness: &Harness<LiveScreens>) -> Self {
        let (ui, screen) = (harness.ui(), Place::screen(harness.app().screen()).tree());
        let infos: HashMap<_, _> = ui.elements().map(|it| (it.id().to_hash(), it)).collect();
        let (mut all, mut is_shown) = (BTreeMap::new(), false);
        for (index, element) in parsed.outline().elements.iter().enumerate() {
            // Two screens may use one id.
            if element.parent.is_none() {
                is_shown = parsed
                    .place_of(index)
                    .is_some_and(|it| it.tree() == screen || it.screen_name().is_none());
            }
            if let Some(info) = infos.get(&element.id.to_hash()).filter(|_| is_shown) {
                let [left, top, ..] = info.padding().edges().map(f32::from);
                let element_box = ElementBox {
                    origin: to_egui(info.rect()).min + vec2(left, top),
                    rect: to_egui(info.rect()),
                    visible: info.is_visible().then(|| to_egui(info.visible_rect())),
                    depth: info.depth(),
                    offset: vec2(info.offset().x as f32, info.offset().y as f32),
                    anchor: shares(info.anchor()),
                };
                all.insert(index, element_box);
            }
        }
        let screen = to_egui(ui.viewport());
        let scale = harness
            .app()
            .file()
            .size()
            .map_or(1.0, |it| screen.width() / it.width as f32);
        Self { all, screen, scale }
    }

    pub fn get(&self, element: usize) -> Option<ElementBox> {
        self.all.get(&element).copied()
    }

    pub fn shown(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.all
            .iter()
            .filter_map(|(index, it)| Some((*index, it.visible?)))
    }

    /// The topmost element at a point for which `is_wanted` holds.
    pub fn at(&self, point: Pos2, is_wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let under = self
            .shown()
            .filter(|(index, it)| it.contains(point) && is_wanted(*index));
        under
            .map(|it| it.0)
            .max_by_key(|it| (self.all[it].depth, *it))
    }

    /// What a rubber band selects: the elements that it touches, but a container only if it holds all of that.
    pub fn in_band(&self, parsed: &ParsedFile, band: Rect) -> Vec<Place> {
        let mut chosen: Vec<Place> = Vec::new();
        for (element, rect) in self.shown().filter(|it| it.1 != self.screen) {
            if let Some(Place::Element(path)) = parsed.place_of(element)
                && (band.contains_rect(rect)
                    || band.intersects(rect) && !holds_elements(parsed, path))
                && chosen
                    .last()
                    .is_none_or(|it| !path.starts_with(&it.object()))
            {
                chosen.push(Place::Element(path.clone()));
            }
        }
        chosen
    }
}
