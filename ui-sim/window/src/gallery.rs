//! The window of `ui-sim gallery`: a list of the widgets, one of them live, and its code.

mod code;
mod panel_pair;
#[cfg(test)]
mod tests;

use std::time::Duration;

use eframe::egui::{self, Align, CentralPanel, Frame, Layout, RichText, ScrollArea, Ui};
use ui_gallery::{ALL, BASELINE_BYTES, Exhibit};
use ui_harness::HarnessError;

use self::panel_pair::{PanelPair, ThemeChoice};
use super::{
    WindowError,
    keypad::{self, Keypad},
    look, open,
};

/// Room for the colour panel at twice its size, and for a hundred columns of code.
const SIZE: [f32; 2] = [1440.0, 760.0];
const LIST_WIDTH: f32 = 160.0;
const PANELS_WIDTH: f32 = 530.0;

/// Opens the gallery on `first`, and returns when it is closed.
pub fn open_gallery(first: &'static Exhibit) -> Result<(), WindowError> {
    open("ui-sim gallery", SIZE, Gallery::new(first)?)
}

struct Gallery {
    exhibit: &'static Exhibit,
    panel_pair: PanelPair,
    keypad: Keypad,
    /// Why the last exhibit that was chosen did not start.
    refusal: Option<HarnessError>,
}

impl Gallery {
    fn new(exhibit: &'static Exhibit) -> Result<Self, HarnessError> {
        Ok(Self {
            exhibit,
            panel_pair: PanelPair::new(exhibit, ThemeChoice::Dark)?,
            keypad: Keypad::default(),
            refusal: None,
        })
    }

    fn show(&mut self, ui: &mut Ui) {
        self.panel_pair
            .tick(Duration::from_secs_f64(ui.input(|input| input.time)));
        self.keypad.read_keyboard(ui.ctx(), &mut self.panel_pair);

        let side = |name, width| egui::Panel::left(name).resizable(false).exact_size(width);
        side("list", LIST_WIDTH)
            .frame(look::bar(12))
            .show(ui, |ui| self.list(ui));
        let backdrop = Frame::new().fill(look::BACKDROP).inner_margin(12);
        side("stand", PANELS_WIDTH).frame(backdrop).show(ui, |ui| {
            ui.horizontal(|ui| self.toolbar(ui));
            if let Some(error) = self.refusal.as_ref().or(self.panel_pair.failure()) {
                ui.colored_label(look::ALERT, format!("The exhibit has stopped. {error}"));
            }
            self.panel_pair
                .show(ui, ui.available_height() - keypad::HEIGHT);
            ui.vertical(|ui| self.keypad.show(ui, &mut self.panel_pair));
        });
        CentralPanel::default()
            .frame(look::bar(12))
            .show(ui, |ui| self.details(ui));
        self.keypad.end_pass(ui.ctx());
        self.panel_pair.end_pass(ui.ctx());
    }

    fn list(&mut self, ui: &mut Ui) {
        ui.label(look::heading("Widgets"));
        let spacing = ui.spacing_mut();
        (spacing.item_spacing.y, spacing.interact_size.y) = (0.0, 24.0);
        ScrollArea::vertical().show(ui, |ui| {
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                for exhibit in ALL {
                    let is_shown = exhibit.name() == self.exhibit.name();
                    if ui.selectable_label(is_shown, exhibit.name()).clicked() {
                        self.start(exhibit);
                    }
                }
            });
        });
    }

    fn toolbar(&mut self, ui: &mut Ui) {
        for (theme_choice, name) in [(ThemeChoice::Dark, "Dark"), (ThemeChoice::Light, "Light")] {
            if ui
                .selectable_label(self.panel_pair.theme_choice() == theme_choice, name)
                .clicked()
            {
                self.panel_pair.set_shade(theme_choice);
            }
        }
        ui.add_space(8.0);
        ui.checkbox(&mut self.panel_pair.flashes, "Flash repaints");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button("Restart").clicked() {
                self.start(self.exhibit);
            }
        });
    }

    fn details(&self, ui: &mut Ui) {
        let bytes = |bytes: u32| look::count(bytes as usize);
        ui.horizontal(|ui| {
            ui.label(RichText::new(self.exhibit.name()).size(22.0));
            if let Some(added) = self.exhibit.flash_bytes() {
                let cost = format!("+{} bytes of flash", bytes(added));
                ui.label(RichText::new(cost).color(look::ACCENT));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.button("Copy code").clicked() {
                    ui.ctx().copy_text(self.exhibit.source().to_owned());
                }
            });
        });
        ui.label(look::muted(format!(
            "What this code adds on a Cortex-M4 to a baseline of {} bytes: a main loop, a panel, a text and a font.",
            bytes(BASELINE_BYTES)
        )));
        ui.separator();
        let area = ScrollArea::both()
            .id_salt(self.exhibit.name())
            .auto_shrink(false);
        area.show(ui, |ui| code::show(ui, self.exhibit.source()));
    }

    fn start(&mut self, exhibit: &'static Exhibit) {
        self.refusal = self.panel_pair.replace(exhibit).err();
        self.exhibit = exhibit;
    }
}

impl eframe::App for Gallery {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
