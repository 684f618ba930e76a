//! The page of the file's theme.

use eframe::egui::Ui;
use ui_build::table::{Kind, THEME};
use ui_window::property_layout::title;

use crate::{
    document::Change,
    property_grid::{Field, PropertyGrid},
    source::{Path, Snippet},
};

pub fn show(ui: &mut Ui, grid: &mut PropertyGrid<'_>) {
    title(
        ui,
        "Theme",
        "The colours, the font and the measures of all screens.",
    );
    let top = grid.top();
    let written = top.and_then(|it| it.get("theme"));
    let name = written.and_then(|it| it.node.as_str());
    let named = top
        .and_then(|it| it.get("themes")?.get(name?))
        .filter(|it| it.node.is_object());
    let (path, theme) = match name.zip(named) {
        Some((name, theme)) => (Path::of(&["themes", name]), Some(theme)),
        None => (
            Path::of(&["theme"]),
            written.filter(|it| it.node.is_object()),
        ),
    };
    // A theme that is not written out here becomes the base of one that is.
    let base = theme
        .is_none()
        .then(|| name.unwrap_or(grid.catalog.panel_theme));
    for property in THEME.properties() {
        let field = Field::of(property, &path, theme);
        let default = match property.kind {
            Kind::Color => Some(property.name),
            Kind::Theme => base.or(field.default),
            _ => field.default,
        };
        grid.field(ui, &Field { default, ..field });
    }
    if let Some(base) = base.filter(|_| grid.is_changing()) {
        grid.changes.insert(
            0,
            Change::Set(path, Snippet::object([("base", Snippet::string(base))])),
        );
    }
}
