//! The geometry of the shown screen's elements, in the panel's pixels.

use std::collections::{BTreeMap, HashMap};

use eframe::egui::{Pos2, Rect, Vec2, vec2};
use ui_build::table::{Order, Traits};
use ui_core::{Anchor, Depth};
use ui_harness::{Harness, LiveScreens};
use ui_window::pointer::to_egui;

use crate::{
    document::{InsertionPoint, ParsedFile, Place},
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
    /// The element's `x` and `y`.
    pub offset: Vec2,
    /// The point that `x` and `y` position, as fractions of the element's size.
    pub anchor: Vec2,
}

pub struct DropTarget {
    pub slot: InsertionPoint,
    /// The area to highlight: the parent, or a line between two children.
    pub mark: Rect,
    /// In a parent without a layout, the `x` and `y` of the point.
    pub offset: Option<Vec2>,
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
                let element_box = ElementBox {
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

    /// Where an element that is dropped at a point would go. It cannot go into `moved`.
    pub fn target(
        &self,
        parsed: &ParsedFile,
        point: Pos2,
        moved: Option<usize>,
    ) -> Option<DropTarget> {
        let elements = &parsed.outline().elements;
        let path_of = |element| match parsed.place_of(element) {
            Some(Place::Element(path)) => Some(path.clone()),
            _ => None,
        };
        let is_moved = |it| {
            std::iter::successors(Some(it), |&it: &usize| elements[it].parent)
                .any(|it| Some(it) == moved)
        };
        let parent = self.at(point, |it| {
            !is_moved(it) && path_of(it).is_some_and(|it| holds_elements(parsed, &it))
        })?;
        let (area, flow) = (self.all[&parent].rect, flow_of(parsed, parent));
        let nearest = flow.and_then(|axis| {
            let children = self
                .shown()
                .filter(|it| elements[it.0].parent == Some(parent));
            let distance = |it: &Rect| (it.center()[axis] - point[axis]).abs();
            let (child, mut mark) =
                children.min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)))?;
            let (edge, slot) = match point[axis] < mark.center()[axis] {
                true => (mark.min[axis], InsertionPoint::Before(path_of(child)?)),
                false => (mark.max[axis], InsertionPoint::After(path_of(child)?)),
            };
            (mark.min[axis], mark.max[axis]) = (edge, edge);
            Some(DropTarget {
                slot,
                mark,
                offset: None,
            })
        });
        let offset = flow
            .is_none()
            .then(|| ((point - area.min) / self.scale).round());
        nearest.or(Some(DropTarget {
            slot: InsertionPoint::Into(path_of(parent)?),
            mark: area,
            offset,
        }))
    }
}
