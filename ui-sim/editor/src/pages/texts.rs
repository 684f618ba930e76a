//! The table of translations.

use eframe::egui::{Grid, ScrollArea, Ui};
use ui_window::{look, property_layout::title};

use crate::{
    document::{Change, Edit, Place},
    property_grid::{Json, PropertyGrid, small_button},
    source::{Path, Snippet},
    text_field::TextField,
};

const NAME_WIDTH: f32 = 76.0;
const LEAST_CELL_WIDTH: f32 = 100.0;
/// The button that removes a row, and the gaps.
const END_WIDTH: f32 = 40.0;
/// What stands between the plural forms of a text.
const BETWEEN_FORMS: &str = " | ";

pub fn show(ui: &mut Ui, grid: &mut PropertyGrid<'_>) {
    title(
        ui,
        "Texts",
        "The … beside any text makes it translatable. An empty cell shows the first language.",
    );
    let languages = grid.catalog.listed("languages");
    let width = ((ui.available_width() - NAME_WIDTH - END_WIDTH) / languages.len().max(1) as f32)
        .max(LEAST_CELL_WIDTH);
    let texts = grid.top().and_then(|it| it.get("texts"));
    ScrollArea::horizontal().show(ui, |ui| {
        Grid::new("texts")
            .min_col_width(0.0)
            .spacing([4.0, 3.0])
            .show(ui, |ui| {
                ui.label(look::heading("Name"));
                for (index, language) in languages.iter().enumerate() {
                    let typed = cell(ui, width, format!("Language {}", index + 1), language, "");
                    let entry = Place::Entry(Path::of(&["languages"]).join(index));
                    grid.edits.extend(typed.map(|it| Edit::Rename(entry, it)));
                }
                ui.end_row();
                for text in texts.into_iter().flat_map(Json::items) {
                    row(ui, grid, text, &languages, width);
                    ui.end_row();
                }
            });
    });
    ui.add_space(6.0);
    let width = ui.available_width() - END_WIDTH;
    let name = cell(
        ui,
        width,
        "Add a text".to_owned(),
        "",
        "Type a name to add a text",
    );
    grid.edits.extend(name.map(Edit::AddText));
    let language = cell(
        ui,
        width,
        "Add a language".to_owned(),
        "",
        "Type a code, such as de, to add a language",
    );
    let new = language.filter(|it| !languages.contains(it));
    grid.changes
        .extend(new.map(|it| Change::Append(Path::of(&["languages"]), Snippet::string(&it))));
}

fn row(ui: &mut Ui, grid: &mut PropertyGrid<'_>, text: Json<'_>, languages: &[String], width: f32) {
    let name = text.node.key();
    let path = Path::of(&["texts", name]);
    let typed = cell(ui, NAME_WIDTH, format!("Name of {name}"), name, "");
    grid.edits
        .extend(typed.map(|it| Edit::Rename(Place::Entry(path.clone()), it)));
    let first = languages.first().and_then(|it| text.get(it));
    let (hint, has_forms) = (
        first.map(|it| it.joined(BETWEEN_FORMS)).unwrap_or_default(),
        text.items().any(|it| it.node.is_list()),
    );
    for (index, language) in languages.iter().enumerate() {
        let written = text
            .get(language)
            .map(|it| it.joined(BETWEEN_FORMS))
            .unwrap_or_default();
        let typed = cell(ui, width, format!("{name} in {language}"), &written, &hint);
        let path = path.join(language.as_str());
        grid.changes.extend(typed.map(|typed| {
            match typed.as_str() {
                "" if index > 0 => Change::Remove(path),
                _ if has_forms => Change::Set(
                    path,
                    Snippet::list(
                        typed
                            .split(BETWEEN_FORMS.trim())
                            .map(|it| Snippet::string(it.trim())),
                    ),
                ),
                _ => Change::Set(path, Snippet::string(&typed)),
            }
        }));
    }
    if small_button(ui, "×", format!("Delete {name}"), "Delete this text").clicked() {
        grid.edits.push(Edit::Delete(vec![Place::Entry(path)]));
    }
}

fn cell(ui: &mut Ui, width: f32, name: String, text: &str, hint: &str) -> Option<String> {
    let field = TextField::new(ui.scope_id().with(&name), text)
        .hint(hint)
        .multiline();
    let shown = ui.vertical(|ui| {
        ui.set_width(width);
        field.show(ui)
    });
    look::name(&shown.inner.0, name);
    shown.inner.1
}
