//! The page of variables, functions and timers.

use eframe::egui::Ui;
use ui_build::table::{FILE, Record, STATE};
use ui_window::{look, property_layout::title};

use crate::{
    property_grid::{Field, Json, PropertyGrid},
    source::Path,
};

pub fn show(ui: &mut Ui, grid: &mut PropertyGrid<'_>, screen: &str) {
    title(
        ui,
        "Scripts",
        "The action run calls a function. The ƒ beside a property makes it follow an expression.",
    );
    let top = grid.top();
    sections(ui, grid, &FILE, &Path::default(), top);
    // The root of an instance has them from its template.
    if let Some(root) = top
        .and_then(|it| it.get("screens")?.get(screen))
        .filter(|it| it.get("type").is_some())
    {
        ui.add_space(10.0);
        ui.label(look::heading(&format!("Only in {screen}")));
        sections(
            ui,
            grid,
            &STATE,
            &Path::of(&["screens", screen]),
            Some(root),
        );
    }
}

fn sections(
    ui: &mut Ui,
    grid: &mut PropertyGrid<'_>,
    record: &Record,
    path: &Path,
    object: Option<Json<'_>>,
) {
    for property in ["variables", "functions", "timers"]
        .into_iter()
        .filter_map(|it| record.property(it))
    {
        grid.field(
            ui,
            &Field {
                starts_open: true,
                ..Field::of(property, path, object)
            },
        );
    }
}
