//! Pointer input on the preview, and the overlays that are drawn on it.

use eframe::egui::{
    CursorIcon, Painter, PointerButton, Pos2, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, emath::TSTransform,
};
use ui_window::{look, pointer::Placement};

use super::{
    arrows,
    drag::{Drag, DragHandle},
    drop::DropTarget,
    geometry::{Geometry, is_in_flow},
    movable::{Movable, follows},
    nudge::nudge,
    snap::SnapGuides,
};
use crate::{
    document::{Document, Edit, ParsedFile, Place},
    intent::{self, Dragged, Intent},
    outliner,
};

/// In points of the window.
const HANDLE: f32 = 7.0;
const SNAP_REACH: f32 = 6.0;

/// In a large file an outline is dragged, and the element follows after a rest of so many seconds.
const REST: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct PreviewOptions {
    pub snaps: bool,
    pub shows_links: bool,
    /// Of two previews, only one follows the arrow keys.
    pub takes_keys: bool,
}

/// What the pointer holds.
pub enum Grip {
    Element(Box<Drag>),
    /// A rubber band, by the corner at which it began.
    Band(Pos2),
}

struct Interaction<'a> {
    document: &'a Document,
    parsed: &'a ParsedFile,
    selection: &'a [Place],
    /// The outline's elements for the last selected place.
    current: Vec<usize>,
    geometry: &'a Geometry,
    /// From the panel's pixels to the window's points.
    transform: TSTransform,
    painter: Painter,
    intents: Vec<Intent>,
}

pub fn handle(
    ui: &mut Ui,
    place: &Placement,
    document: &Document,
    geometry: &Geometry,
    grip: &mut Option<Grip>,
    options: PreviewOptions,
) -> Vec<Intent> {
    let (parsed, selection) = (document.parsed(), document.selection());
    let mut this = Interaction {
        document,
        parsed,
        selection,
        current: selection
            .last()
            .map(|it| parsed.elements_of(it))
            .unwrap_or_default(),
        geometry,
        transform: TSTransform::new(place.glass.min.to_vec2(), place.scale),
        painter: ui.painter().clone(),
        intents: Vec::new(),
    };
    let response = ui.interact(
        place.glass.expand(HANDLE).union(ui.min_rect()),
        ui.scope_id().with("marks"),
        Sense::CLICK | Sense::DRAG,
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Preview"));
    if options.shows_links {
        arrows::paint(&this.painter, parsed, geometry, &this.current, |it| {
            this.transform * it
        });
    }
    this.paint_selection();
    let (pointer, origin) = ui.input(|it| (it.pointer.latest_pos(), it.pointer.press_origin()));
    if response.drag_started_by(PointerButton::Primary) {
        *grip = origin.map(|it| {
            this.grab(it)
                .map_or(Grip::Band(this.transform.inverse() * it), |it| {
                    Grip::Element(it.into())
                })
        });
    }
    let (modifiers, has_ended) = (ui.input(|it| it.modifiers), response.drag_stopped());
    match (
        grip.as_mut(),
        pointer.map(|it| this.transform.inverse() * it),
    ) {
        (Some(Grip::Element(drag)), Some(at)) if drag.reorders() => {
            this.reorder(drag, at, has_ended)
        }
        (Some(Grip::Element(drag)), Some(at)) => {
            this.go_on(drag, at, options.snaps && !modifiers.alt, has_ended)
        }
        (Some(Grip::Band(from)), Some(at)) => this.band(
            Rect::from_two_pos(*from, at),
            modifiers.command || modifiers.shift,
            has_ended,
        ),
        (None, Some(at)) if response.contains_pointer() => this.point(ui, &response, at),
        _ => {}
    }
    grip.take_if(|_| !response.dragged());
    response.context_menu(|ui| outliner::menu(ui, &mut this.intents));
    if options.takes_keys && !intent::is_typing(ui.ctx()) {
        this.intents
            .extend(nudge(ui, document, geometry).map(Intent::Edit));
    }
    this.intents
}

impl Interaction<'_> {
    fn handles(&self) -> impl Iterator<Item = (usize, DragHandle, Rect)> {
        let shown = self
            .current
            .iter()
            .filter_map(|&it| Some((it, self.geometry.get(it).filter(|it| it.visible.is_some())?)));
        shown.flat_map(|(element, element_box)| {
            let rect = self.transform * element_box.rect;
            let place = move |handle: DragHandle| {
                (
                    element,
                    handle,
                    Rect::from_center_size(
                        rect.center() + handle.way() * rect.size() / 2.0,
                        Vec2::splat(HANDLE),
                    ),
                )
            };
            DragHandle::handles(is_in_flow(self.parsed, element)).map(place)
        })
    }

    fn handle_at(&self, at: Pos2) -> Option<(usize, DragHandle)> {
        self.handles()
            .find(|it| it.2.expand(2.0).contains(at))
            .map(|it| (it.0, it.1))
    }

    fn outline(&self, rect: Rect, width: f32, strength: f32) {
        let stroke = (width, look::FLASH.gamma_multiply(strength));
        self.painter
            .rect_stroke(self.transform * rect, 0, stroke, StrokeKind::Middle);
    }

    fn paint_selection(&self) {
        for element_box in self
            .selected()
            .filter_map(|it| self.geometry.get(it))
            .filter(|it| it.visible.is_some())
        {
            self.outline(element_box.rect, 1.5, 1.0);
        }
        for (_, _, handle) in self.handles() {
            self.painter.rect(
                handle,
                1,
                look::TEXT,
                (1.0, look::FLASH),
                StrokeKind::Inside,
            );
        }
    }

    /// A click picks a whole instance, and its inner elements only once it is selected.
    fn pick(&self, at: Pos2) -> Option<(usize, Place)> {
        let element = self
            .geometry
            .at(at, |it| self.parsed.place_of(it).is_some())?;
        let place = self.parsed.place_of(element)?.clone();
        let Place::Inner { instance, .. } = &place else {
            return Some((element, place));
        };
        let whole = Place::Element(instance.clone());
        match self.selection.iter().any(|it| {
            *it == whole || matches!(it, Place::Inner { instance: other, .. } if other == instance)
        }) {
            true => Some((element, place)),
            false => Some((self.parsed.element_of(&whole)?, whole)),
        }
    }

    fn point(&mut self, ui: &Ui, response: &Response, at: Pos2) {
        if let Some(dragged) = response.dnd_hover_payload::<Dragged>() {
            let target = DropTarget::at(self.geometry, self.parsed, at, &[])
                .inspect(|it| self.outline(it.mark, 2.5, 1.0));
            let dropped = target.filter(|_| response.dnd_release_payload::<Dragged>().is_some());
            return self
                .intents
                .extend(dropped.map(|it| Intent::Edit(it.receive(&dragged))));
        }
        if let Some((_, handle)) = self.handle_at(self.transform * at) {
            return ui.ctx().set_cursor_icon(match handle.0 {
                [0, _] => CursorIcon::ResizeVertical,
                [_, 0] => CursorIcon::ResizeHorizontal,
                [x, y] if x == y => CursorIcon::ResizeNwSe,
                _ => CursorIcon::ResizeNeSw,
            });
        }
        ui.ctx().set_cursor_icon(CursorIcon::Default);
        let Some((element, place)) = self.pick(at) else {
            return self
                .intents
                .extend(response.clicked().then(|| Intent::Select(Vec::new())));
        };
        if let Some(element_box) = self.geometry.get(element) {
            self.outline(element_box.rect, 1.0, 0.6);
        }
        if response.clicked() && ui.input(|it| it.modifiers.command || it.modifiers.shift) {
            self.intents.push(Intent::ToggleSelected(place));
        } else if response.clicked()
            || response.secondary_clicked() && !self.selection.contains(&place)
        {
            self.intents.push(Intent::Select(vec![place]));
        }
    }

    /// Finds what a drag grabs: a handle, or else the selection, or else the topmost element.
    fn grab(&mut self, origin: Pos2) -> Option<Drag> {
        let (from, elements, geometry) = (
            self.transform.inverse() * origin,
            &self.parsed.outline().elements,
            self.geometry,
        );
        let is_movable = |element: usize| {
            geometry
                .get(element)
                .is_some_and(|it| it.rect != geometry.screen)
        };
        let mut chosen: Vec<_> = self.selected().collect();
        let selected = geometry.at(from, |it| chosen.contains(&it) && is_movable(it));
        let (element, handle) = match self
            .handle_at(origin)
            .or(selected.map(|it| (it, DragHandle::WHOLE)))
        {
            Some(held) => held,
            None => {
                let (element, place) = self.pick(from).filter(|it| is_movable(it.0))?;
                self.intents.push(Intent::Select(vec![place]));
                chosen.clear();
                (element, DragHandle::WHOLE)
            }
        };
        let mut companions = Movable::selected(self.document, geometry);
        // Of a selected element and one that is inside it, the outer is the one that moves.
        let mut around = self.parsed.outwards(element);
        let moves_all = handle == DragHandle::WHOLE && !chosen.is_empty();
        let outer =
            around.find(|&it| moves_all && companions.iter().any(|other| other.element == it));
        let element = outer.unwrap_or(element);
        companions.retain(|it| moves_all && it.element != element);
        let parent = elements[element].parent;
        let near = geometry.shown().filter(|&(it, _)| {
            it != element
                && !chosen.contains(&it)
                && (elements[it].parent == parent || Some(it) == parent)
        });
        Some(Drag {
            element,
            handle,
            is_in_flow: is_in_flow(self.parsed, element),
            element_box: geometry.get(element)?,
            companions,
            from,
            snap_guides: SnapGuides::new(
                near.map(|it| it.1).chain([geometry.screen]),
                SNAP_REACH / self.transform.scaling,
            ),
            scale: geometry.scale,
            written: Vec::new(),
            changes: Vec::new(),
        })
    }

    fn selected(&self) -> impl Iterator<Item = usize> {
        self.selection
            .iter()
            .flat_map(|it| self.parsed.elements_of(it))
    }

    /// The selected place that stands for an element. A grabbed one has none until it has been selected.
    fn place_of(&self, element: usize) -> Option<&Place> {
        self.selection
            .iter()
            .find(|it| self.parsed.elements_of(it).contains(&element))
    }

    fn band(&mut self, band: Rect, adds: bool, has_ended: bool) {
        self.painter.rect(
            self.transform * band,
            0,
            look::ACCENT.gamma_multiply(0.15),
            (1.0, look::ACCENT),
            StrokeKind::Middle,
        );
        let caught = self.geometry.in_band(self.parsed, band);
        for found in caught
            .iter()
            .filter_map(|it| self.geometry.get(self.parsed.element_of(it)?))
        {
            self.outline(found.rect, 1.0, 0.6);
        }
        if has_ended {
            let kept = self
                .selection
                .iter()
                .filter(|it| adds && !caught.contains(it));
            self.intents
                .push(Intent::Select(kept.chain(&caught).cloned().collect()));
        }
    }

    fn reorder(&mut self, drag: &Drag, at: Pos2, has_ended: bool) {
        if self
            .place_of(drag.element)
            .is_none_or(Place::is_in_template)
        {
            return;
        }
        self.outline(drag.element_box.rect.translate(at - drag.from), 1.0, 0.6);
        let moved: Vec<_> = self.selected().collect();
        let target = DropTarget::reordering(self.geometry, self.parsed, at, drag.element, &moved);
        let target = target
            .inspect(|it| self.outline(it.mark, 2.5, 1.0))
            .filter(|_| has_ended);
        self.intents
            .extend(target.map(|it| Intent::Edit(Edit::Move(self.selection.to_vec(), it.slot))));
    }

    fn go_on(&mut self, drag: &mut Drag, at: Pos2, snaps: bool, has_ended: bool) {
        let Some(place) = self.place_of(drag.element).cloned() else {
            return;
        };
        let progress = drag.follow(at, snaps);
        for (axis, line) in progress.guides.into_iter().enumerate() {
            if let Some(line) = line {
                let mut guide = self.geometry.screen;
                (guide.min[axis], guide.max[axis]) = (line, line);
                self.painter.rect_stroke(
                    self.transform * guide,
                    0,
                    (1.0, look::ACCENT),
                    StrokeKind::Middle,
                );
            }
        }
        if drag.changes.is_empty() {
            return;
        }
        let context = self.painter.ctx();
        let is_moving = context.input(|it| it.pointer.time_since_last_movement()) < REST;
        if self.parsed.is_large() && is_moving && !has_ended {
            context.request_repaint_after_secs(REST);
            return self.outline(progress.rect, 1.5, 1.0);
        }
        let mut changes = std::mem::take(&mut drag.changes);
        changes.retain(|it| {
            !follows(
                self.parsed,
                drag.element,
                it.path().key().unwrap_or_default(),
            )
        });
        let way = ((progress.rect.min - drag.element_box.rect.min) / drag.scale).round();
        let is_written = ["x", "y"].map(|key| drag.written.iter().any(|it| it.0 == key));
        let mut edits = vec![Edit::Change(place, changes)];
        for companion in &mut drag.companions {
            // An element of a template gets a name with its first override.
            companion.place = self
                .place_of(companion.element)
                .unwrap_or(&companion.place)
                .clone();
            edits.push(companion.moved(way, is_written));
        }
        self.intents.push(Intent::Adjust(Edit::Many(edits)));
    }
}
