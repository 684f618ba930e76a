//! Controls for values that are chosen by name: words, styles, themes, fonts and pictures.

use eframe::egui::{Button, ComboBox, Image, Response, TextureHandle, Ui, vec2};
use ui_build::table::{BASE_STYLES, BASE_THEMES, Kind, SHIPPED_FONTS};
use ui_window::look;

use super::{Field, Path, PropertyGrid, Snippet};
use crate::{
    document::{FileRequest, FileUse},
    file_picker::FileKind,
};

/// A drop-down list as wide as there is room. `entries` is called only while it is open.
pub(super) fn list(ui: &mut Ui, field: &Field<'_>, entries: impl FnOnce(&mut Ui)) -> Response {
    let shown = field
        .as_str()
        .or(field.default.map(|it| it.trim_matches('"')))
        .unwrap_or_default();
    let list = ComboBox::from_id_salt(&field.path)
        .width(ui.available_width())
        .truncate();
    list.selected_text(shown).show_ui(ui, entries).response
}

impl PropertyGrid<'_> {
    pub fn choose(
        &mut self,
        ui: &mut Ui,
        field: &Field<'_>,
        names: impl FnOnce(&Self) -> Vec<String>,
    ) -> Response {
        list(ui, field, |ui| self.entries(ui, field, names(self)))
    }

    pub(super) fn entries(&mut self, ui: &mut Ui, field: &Field<'_>, names: Vec<String>) {
        for name in names {
            if ui
                .selectable_label(field.as_str() == Some(&name), &name)
                .clicked()
            {
                self.set(field, Snippet::name(&name));
            }
        }
    }

    pub fn names(&self, section: &str, built_in: &[&str]) -> Vec<String> {
        self.catalog.names(section, built_in)
    }

    pub(super) fn word(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        self.choose(ui, field, |grid| match field.kind {
            Kind::Word(words) => words.iter().map(|&it| it.to_owned()).collect(),
            Kind::Theme => grid.names("themes", BASE_THEMES),
            _ => grid.names("styles", BASE_STYLES),
        })
    }

    pub(super) fn font(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        list(ui, field, |ui| {
            let button = ui.button("From a file…");
            self.ask_for_file(
                &button,
                FileKind::Font,
                FileUse::Definition(Some(field.path.clone())),
            );
            for name in self.names("fonts", SHIPPED_FONTS) {
                let text = if name.starts_with("digits") {
                    "21.5"
                } else {
                    "Volume 21.5"
                };
                let keys = [("type", "text"), ("font", &name), ("text", text)];
                let thumbnail = self.catalog.thumbnail(ui.ctx(), keys);
                self.pictured(ui, field, &name, thumbnail);
            }
        })
    }

    pub(super) fn image(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        list(ui, field, |ui| {
            let names = self.names("images", &[]);
            for name in &names {
                let keys = [("type", "image"), ("image", name)];
                let thumbnail = self.catalog.thumbnail(ui.ctx(), keys);
                self.pictured(ui, field, name, thumbnail);
            }
            let button = ui.button("From a file…");
            self.ask_for_file(
                &button,
                FileKind::Picture,
                FileUse::Definition(Some(field.path.clone())),
            );
        })
    }

    /// The kind of the files that are named at a path of the top level.
    pub(super) fn asset_kind(&self, path: &Path) -> Option<FileKind> {
        match path.key_at(0).filter(|_| self.shows_file())? {
            "images" => Some(FileKind::Picture),
            "fonts" => Some(FileKind::Font),
            "include" => Some(FileKind::Screens),
            _ => None,
        }
    }

    /// The button beside a path, which opens the picker.
    pub(super) fn file_button(&mut self, ui: &mut Ui, field: &Field<'_>) {
        let is_path = field.path.key() == Some("file") || field.path.key_at(0) == Some("include");
        if let Some(kind) = self.asset_kind(&field.path).filter(|_| is_path) {
            let button = ui.button("…");
            look::name(&button, format!("Choose {}", field.label));
            self.ask_for_file(&button, kind, FileUse::Key(field.path.clone()));
        }
    }

    pub(super) fn ask_for_file(&mut self, button: &Response, kind: FileKind, purpose: FileUse) {
        if button.clicked() {
            self.file_request = Some(FileRequest {
                kind,
                place: self.catalog.place.clone(),
                purpose,
            });
        }
    }

    fn pictured(
        &mut self,
        ui: &mut Ui,
        field: &Field<'_>,
        name: &str,
        thumbnail: Option<TextureHandle>,
    ) {
        let is_chosen = field.as_str() == Some(name);
        let button = match thumbnail {
            Some(it) => Button::selectable(is_chosen, name)
                .right_text(Image::new(&it).max_size(vec2(160.0, 40.0))),
            None => Button::selectable(is_chosen, name),
        };
        if ui.add(button.min_size(vec2(300.0, 0.0))).clicked() {
            self.set(field, Snippet::name(name));
        }
    }
}
