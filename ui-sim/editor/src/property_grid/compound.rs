//! Values that are made of others: lists, records and maps.

use eframe::egui::{Atom, AtomExt, Button, Response, Ui, Vec2, vec2};
use ui_build::table::{BACKGROUND, Kind, LINKS, PARAMETER, PARAMETER_TYPES, Record, THEME};
use ui_window::look;

use super::{Change, Edit, Field, Json, Origin, PropertyGrid, Snippet, TextField, blank};
use crate::{
    document::{FileUse, Place},
    file_picker::FileKind,
    source::Path,
};

impl PropertyGrid<'_> {
    pub(super) fn compound(&mut self, ui: &mut Ui, field: &Field<'_>) {
        let is_list = field.value.is_some_and(|it| it.node.is_list());
        self.folded(ui, field, |grid, ui| match field.kind {
            Kind::Gradient => grid.gradient(ui, field),
            Kind::Texts => grid.list(ui, field, Kind::Text),
            Kind::Fonts => grid.list(ui, field, Kind::Font),
            Kind::Names => grid.list(ui, field, Kind::Name),
            Kind::Parameters if is_list => grid.list(ui, field, Kind::Name),
            Kind::Parameters => grid.map(ui, field, Kind::Record(&PARAMETER)),
            Kind::Map(kind) => grid.map(ui, field, *kind),
            Kind::Record(record) => grid.record(ui, field, record),
            Kind::Theme => grid.record(ui, field, &THEME),
            Kind::Background => grid.record(ui, field, &BACKGROUND),
            _ => grid.record(ui, field, &LINKS),
        });
    }

    /// A line with a summary, which opens to what is inside.
    fn folded(&mut self, ui: &mut Ui, field: &Field<'_>, inside: impl FnOnce(&mut Self, &mut Ui)) {
        let id = field.id(ui).with("open");
        let mut is_open = ui.data(|it| it.get_temp(id)).unwrap_or(field.starts_open);
        self.line(ui, field, |_, ui| {
            let face = (
                Atom::default().atom_size(vec2(8.0, 0.0)),
                summary(field.value),
            );
            let response = ui.add(Button::new(face).frame_when_inactive(false).truncate());
            let way = if is_open { Vec2::DOWN } else { Vec2::RIGHT };
            look::triangle(
                ui,
                &response,
                response.rect.left_center() + vec2(9.0, 0.0),
                way,
            );
            if response.clicked() {
                is_open = !is_open;
                ui.data_mut(|it| it.insert_temp(id, is_open));
            }
            response
        });
        if is_open {
            ui.indent(id, |ui| inside(self, ui));
        }
    }

    fn record(&mut self, ui: &mut Ui, field: &Field<'_>, record: &Record) {
        let first = self.changes.len();
        for property in record.properties() {
            self.field(
                ui,
                &Field::of(property, &field.path, field.value).within(field),
            );
        }
        // A parameter's default must suit its new type.
        if let Some(Change::Set(path, name)) = self.changes.get(first)
            && record.name == PARAMETER.name
            && path.key() == Some("type")
            && field.value.is_some_and(|it| it.get("default").is_some())
            && let Some(&(_, kind)) = PARAMETER_TYPES
                .iter()
                .find(|it| Snippet::string(it.0) == *name)
        {
            let default = self.first_value(kind).unwrap_or(Snippet::raw("null"));
            self.changes
                .push(Change::Set(field.path.join("default"), default));
        }
    }

    fn gradient(&mut self, ui: &mut Ui, field: &Field<'_>) {
        let (first, mut items) = (
            self.changes.len(),
            field.value.into_iter().flat_map(Json::items),
        );
        for (index, label) in ["from", "to"].into_iter().enumerate() {
            // A gradient needs both ends, so neither can be removed.
            let end = Field::new(field.path.join(index), label, Kind::Color, items.next());
            self.field(
                ui,
                &Field {
                    origin: Origin::Fixed,
                    ..end
                },
            );
        }
        if field.value.is_none() && self.changes.len() > first {
            self.changes.insert(
                first,
                Change::Set(field.path.clone(), blank(Kind::Gradient)),
            );
        }
    }

    fn list(&mut self, ui: &mut Ui, field: &Field<'_>, kind: Kind) {
        for (index, item) in field.value.into_iter().flat_map(Json::items).enumerate() {
            let label = (index + 1).to_string();
            self.field(
                ui,
                &Field::new(field.path.join(index), &label, kind, Some(item)),
            );
        }
        let new = match kind {
            Kind::Font => ui.button("Add").clicked().then(|| blank(kind)),
            _ if field.path == Path::of(&["include"]) => {
                let button = ui.button("Add a file…");
                return self.ask_for_file(
                    &button,
                    FileKind::Screens,
                    FileUse::Item(field.path.clone()),
                );
            }
            _ if matches!(field.kind, Kind::Parameters) => {
                return add_by_name(ui, field)
                    .1
                    .map_or((), |it| self.add_listed_parameter(field, &it));
            }
            _ => add_by_name(ui, field).1.map(|it| Snippet::string(&it)),
        };
        self.changes
            .extend(new.map(|it| Change::Append(field.path.clone(), it)));
    }

    fn map(&mut self, ui: &mut Ui, field: &Field<'_>, kind: Kind) {
        let is_section = self.shows_file() && field.path.steps().len() == 1
            || matches!(field.path.key(), Some("functions" | "timers"));
        let owner = self.catalog.place.object();
        for item in field.value.into_iter().flat_map(Json::items) {
            let name = item.node.key();
            let entry = Field::new(field.path.join(name), name, kind, Some(item));
            if !matches!(kind, Kind::Variable)
                && (!item.node.is_object() || matches!(kind, Kind::Any))
            {
                self.field(ui, &entry);
                continue;
            }
            self.folded(ui, &entry, |grid, ui| {
                let label = Field::new(entry.path.join(""), "name", Kind::Name, None);
                grid.line(ui, &label, |grid, ui| {
                    ui.visuals_mut().override_text_color = None;
                    let (response, typed) = TextField::new(label.id(ui), name).show(ui);
                    match typed {
                        Some(new) if is_section => grid
                            .edits
                            .push(Edit::Rename(Place::Entry(owner.concat(&entry.path)), new)),
                        Some(new) => grid.changes.push(Change::Rekey(entry.path.clone(), new)),
                        None => {}
                    }
                    response
                });
                match kind {
                    Kind::Record(record) => grid.record(ui, &entry, record),
                    Kind::Map(inner) => grid.map(ui, &entry, *inner),
                    Kind::Variable => grid.variable(ui, &entry),
                    _ => {}
                }
            });
        }
        let name = add_by_name(ui, field)
            .1
            .filter(|name| field.value.is_none_or(|it| it.get(name).is_none()));
        if let Some(name) = name {
            let id = Field::new(field.path.join(name.as_str()), "", kind, None).id(ui);
            ui.data_mut(|it| it.insert_temp(id.with("open"), true));
            self.add_entry(field, &name, kind);
        }
        if let Some(kind) = self.asset_kind(&field.path).filter(|_| is_section) {
            let button = ui.button("Add a file…");
            self.ask_for_file(&button, kind, FileUse::Definition(None));
        }
    }
}

impl Field<'_> {
    /// A part of an inherited value is inherited too.
    pub(super) fn within(self, whole: &Field<'_>) -> Self {
        let origin = if whole.origin == Origin::Inherited {
            whole.origin
        } else {
            self.origin
        };
        Self { origin, ..self }
    }
}

pub(super) fn add_by_name(ui: &mut Ui, field: &Field<'_>) -> (Response, Option<String>) {
    let (response, name) = TextField::new(field.id(ui).with("new"), "")
        .hint("Type to add")
        .show(ui);
    look::name(&response, format!("Add to {}", field.label));
    (response, name)
}

fn summary(value: Option<Json<'_>>) -> String {
    let name = |it: Json<'_>| {
        Some(it.node.key())
            .filter(|it| !it.is_empty())
            .or(it.node.as_str())
            .unwrap_or(it.text())
            .to_owned()
    };
    let names: Vec<_> = value
        .into_iter()
        .flat_map(Json::items)
        .take(8)
        .map(name)
        .collect();
    if let Some(plain) = value.filter(|it| !it.node.is_object() && !it.node.is_list()) {
        plain.text().to_owned()
    } else if names.is_empty() {
        "none".to_owned()
    } else {
        names.join(", ")
    }
}
