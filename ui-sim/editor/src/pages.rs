//! The pages of the right-hand pane.

mod scripts;
mod texts;
mod theme;

use eframe::egui::Ui;
use ui_window::property_layout::scrolled;

use super::{
    catalog::Catalog, document::Place, intent::Intent, properties, property_grid::PropertyGrid,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Properties,
    Theme,
    Texts,
    Scripts,
}

impl Page {
    /// Shows a tab for each page, and then the chosen one. `screen` is the one in the preview.
    pub fn show(&mut self, ui: &mut Ui, catalog: Catalog<'_>, screen: &str) -> Vec<Intent> {
        ui.horizontal(|ui| {
            for page in [Self::Properties, Self::Theme, Self::Texts, Self::Scripts] {
                ui.selectable_value(self, page, format!("{page:?}"));
            }
        });
        ui.separator();
        let content = match self {
            Self::Properties => return properties::show(ui, catalog),
            Self::Theme => {
                |ui: &mut Ui, grid: &mut PropertyGrid<'_>, _: &str| theme::show(ui, grid)
            }
            Self::Texts => {
                |ui: &mut Ui, grid: &mut PropertyGrid<'_>, _: &str| texts::show(ui, grid)
            }
            Self::Scripts => scripts::show,
        };
        let place = &Place::file();
        let mut grid = PropertyGrid::new(ui, Catalog { place, ..catalog });
        scrolled(ui, *self, |ui| content(ui, &mut grid, screen));
        grid.into_intents()
    }
}
