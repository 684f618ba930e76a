//! The tree of a document: selecting, renaming, and moving by drag.

use eframe::egui::{Button, Id, Rect, Response, StrokeKind, Ui, UiBuilder, ViewportCommand};
use ui_build::table::Traits;
use ui_window::{
    look,
    tree::{Row, Tree},
};

use super::{
    document::{Document, Edit, InsertionPoint, ParsedFile, Place},
    intent::{Command, Dragged, Intent},
    source::Path,
    text_field::TextField,
};

#[derive(Default)]
pub struct Outliner {
    tree: Tree,
    pub rows: Vec<Row<Place>>,
    renamed: Option<Renamed>,
}

struct Renamed {
    place: Place,
    has_begun: bool,
}

impl Outliner {
    pub fn start_renaming(&mut self, place: Place) {
        self.renamed = Some(Renamed {
            place,
            has_begun: false,
        });
    }

    pub fn show(&mut self, ui: &mut Ui, document: &Document, intents: &mut Vec<Intent>) {
        let (selection, renamed) = (document.selection(), &mut self.renamed);
        self.tree
            .show(ui, &self.rows, selection, |ui, row, response| {
                let place = &row.item;
                if response.double_clicked() && selection == [place.clone()] {
                    intents.push(Intent::Command(Command::Rename));
                } else if response.clicked()
                    && ui.input(|it| it.modifiers.command || it.modifiers.shift)
                {
                    intents.push(Intent::ToggleSelected(place.clone()));
                } else if response.clicked()
                    || response.secondary_clicked() && !selection.contains(place)
                {
                    intents.push(Intent::Select(vec![place.clone()]));
                }
                if document.cut.contains(place) {
                    ui.painter()
                        .rect_filled(response.rect, 4, look::CHROME.gamma_multiply(0.6));
                }
                response.context_menu(|ui| menu(ui, intents));
                // A drag leaves the selection alone, so that its links are there to drop on.
                if response.drag_started() && !matches!(place, Place::Entry(_)) {
                    let others = selection
                        .iter()
                        .filter(|it| *it != place && selection.contains(place));
                    response.dnd_set_drag_payload(Dragged::Places(
                        others.chain([place]).cloned().collect(),
                    ));
                }
                intents.extend(receive(ui, document.parsed(), row, response).map(Intent::Edit));
                if let Some(state) = renamed.as_mut().filter(|it| it.place == *place) {
                    let old = name_of(document.parsed(), place);
                    let area = response.rect.with_min_x(row.left(response.rect) - 4.0);
                    let (field, name) = rename(
                        ui,
                        area,
                        old,
                        !std::mem::replace(&mut state.has_begun, true),
                    );
                    intents.extend(name.map(|it| Intent::Edit(Edit::Rename(place.clone(), it))));
                    renamed.take_if(|_| !field.has_focus());
                }
            });
    }
}

fn name_of<'a>(parsed: &'a ParsedFile, place: &'a Place) -> &'a str {
    let name = match place {
        Place::Entry(path) => path.key(),
        _ => parsed.node(&place.object()).and_then(|it| it.word("id")),
    };
    name.unwrap_or_default()
}

fn rename(ui: &mut Ui, area: Rect, old: &str, is_new: bool) -> (Response, Option<String>) {
    let mut ui = ui.new_child(UiBuilder::new().max_rect(area));
    let (field, name) = TextField::new(Id::unique("rename"), old)
        .focused(is_new)
        .show(&mut ui);
    look::name(&field, "New name");
    (field, name)
}

pub fn menu(ui: &mut Ui, intents: &mut Vec<Intent>) {
    for (name, command) in [
        ("Rename", Command::Rename),
        ("Duplicate", Command::Duplicate),
        ("Save as prefab…", Command::Prefab),
        ("Delete", Command::Delete),
        ("Cut", Command::Cut),
        ("Copy", Command::Copy),
    ] {
        if ui
            .add(Button::new(name).shortcut_text(command.shortcut(ui.ctx())))
            .clicked()
        {
            intents.push(Intent::Command(command));
        }
    }
    if ui.button("Paste").clicked() {
        ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
    }
}

/// Shows where a drag over this row would end, and returns the edit if it does.
fn receive(ui: &Ui, parsed: &ParsedFile, row: &Row<Place>, response: &Response) -> Option<Edit> {
    response.dnd_hover_payload::<Dragged>()?;
    let area = response.rect;
    let height = (ui.ctx().pointer_hover_pos()?.y - area.top()) / area.height();
    let slot = match &row.item {
        Place::Entry(_) => InsertionPoint::Into(root_of(parsed, &row.item)?),
        Place::Element(path) => slot_in_row(parsed, path.clone(), height),
        Place::Inner { .. } => return None,
    };
    let (marked, stroke) = (row.left(area) - 4.0..=area.right(), (2.0, look::ACCENT));
    match slot {
        InsertionPoint::Before(_) => ui.painter().hline(marked, area.top(), stroke),
        InsertionPoint::After(_) => ui.painter().hline(marked, area.bottom(), stroke),
        InsertionPoint::Into(_) => ui
            .painter()
            .rect_stroke(area, 4, stroke, StrokeKind::Inside),
    };
    Some(match &*response.dnd_release_payload()? {
        Dragged::Places(places) if places.contains(&row.item) => return None,
        Dragged::Places(places) => Edit::Move(places.clone(), slot),
        Dragged::New(json) => Edit::Paste(slot, json.clone()),
    })
}

fn slot_in_row(parsed: &ParsedFile, path: Path, height: f32) -> InsertionPoint {
    let edge = if holds_elements(parsed, &path) {
        0.25
    } else {
        0.5
    };
    match path.index() {
        Some(_) if height < edge => InsertionPoint::Before(path),
        Some(_) if height >= 1.0 - edge => InsertionPoint::After(path),
        _ => InsertionPoint::Into(path),
    }
}

/// Whether the element is a container. Any element may have children, but few are meant to.
pub fn holds_elements(parsed: &ParsedFile, path: &Path) -> bool {
    parsed.node(path).is_some_and(|it| {
        it.get("children").is_some() || Traits::named(it.word("type")).is_container()
    })
}

fn root_of(parsed: &ParsedFile, entry: &Place) -> Option<Path> {
    let path = if entry.is_in_template() {
        entry.object().join("body")
    } else {
        entry.object()
    };
    (*entry != Place::file() && parsed.node(&path).is_some()).then_some(path)
}

/// Where a new element goes: into the selected one if that is a container, or else after it.
pub fn slot_at_selection(document: &Document, screen: &str) -> InsertionPoint {
    let parsed = document.parsed();
    match document.selection().last() {
        Some(Place::Element(path)) if holds_elements(parsed, path) => {
            InsertionPoint::Into(path.clone())
        }
        Some(Place::Element(path) | Place::Inner { instance: path, .. }) => {
            InsertionPoint::After(path.clone())
        }
        entry => InsertionPoint::Into(
            entry
                .and_then(|it| root_of(parsed, it))
                .unwrap_or(Place::screen(screen).object()),
        ),
    }
}
