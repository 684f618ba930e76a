//! The row of controls along the top.

use eframe::egui::{Align, Button, Layout, Ui};
use ui_build::ScreenFile;
use ui_harness::Panel;
use ui_window::{look, screen::Zoom, toolbar::choose};

use super::{
    document::Document,
    intent::{Command, Intent},
    preview::Mode,
};

pub struct Settings {
    pub mode: Mode,
    pub panel: Panel,
    pub second_panel: Option<Panel>,
    pub zoom: Zoom,
    pub snaps: bool,
    pub shows_links: bool,
    pub focuses_selection: bool,
    /// The number of the language that the previews show.
    pub language: u8,
}

impl Settings {
    pub fn new(panel: Panel) -> Self {
        Self {
            mode: Mode::Edit,
            panel,
            second_panel: None,
            zoom: Zoom::Fit,
            snaps: true,
            shows_links: true,
            focuses_selection: false,
            language: 0,
        }
    }
}

pub fn show(
    ui: &mut Ui,
    settings: &mut Settings,
    document: &Document,
    is_saved: bool,
    intents: &mut Vec<Intent>,
) {
    let mut command = |ui: &mut Ui, button: Button<'_>, command: Command, is_enabled| {
        let hint = command.shortcut(ui.ctx());
        if ui
            .add_enabled(is_enabled, button)
            .on_hover_text(hint)
            .clicked()
        {
            intents.push(Intent::Command(command));
        }
    };
    command(ui, Button::new("Open…"), Command::Open, true);
    command(ui, Button::new("Save"), Command::Save, !is_saved);
    command(ui, Button::new("Save as…"), Command::SaveAs, true);
    command(ui, Button::new("Undo"), Command::Undo, document.can_undo());
    command(ui, Button::new("Redo"), Command::Redo, document.can_redo());
    ui.separator();
    for (name, mode) in [("Edit", Mode::Edit), ("Play", Mode::Play)] {
        match settings.mode == mode {
            true => drop(ui.add(Button::new(name).selected(true))),
            false => command(ui, Button::new(name), Command::SwitchMode, true),
        }
    }
    ui.separator();
    let panels = || Panel::known().into_iter();
    settings.panel = choose(ui, "Panel", 140.0, settings.panel, panels(), |it| {
        it.to_string()
    })
    .unwrap_or(settings.panel);
    let name = |it: Option<Panel>| it.map_or("No second panel".to_owned(), |it| it.to_string());
    let second = choose(
        ui,
        "Second panel",
        140.0,
        settings.second_panel,
        [None].into_iter().chain(panels().map(Some)),
        name,
    );
    settings.second_panel = second.unwrap_or(settings.second_panel);
    settings.zoom = choose(ui, "Zoom", 104.0, settings.zoom, Zoom::choices(), |it| {
        it.to_string()
    })
    .unwrap_or(settings.zoom);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.checkbox(&mut settings.focuses_selection, "Focus")
            .on_hover_text("Shows the selection as it looks with the focus");
        ui.checkbox(&mut settings.shows_links, "Links");
        ui.checkbox(&mut settings.snaps, "Snap")
            .on_hover_text("Hold Alt to drag freely");
    });
}

/// The choice of the previews' language, if the file has several.
pub fn language(ui: &mut Ui, settings: &mut Settings, file: Option<&ScreenFile>) {
    let names: Vec<_> = file.into_iter().flat_map(ScreenFile::languages).collect();
    let last = u8::try_from(names.len().saturating_sub(1)).unwrap_or(u8::MAX);
    settings.language = settings.language.min(last);
    if last > 0 {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let chosen = choose(ui, "Language", 64.0, settings.language, 0..=last, |it| {
                names[usize::from(it)].to_owned()
            });
            settings.language = chosen.unwrap_or(settings.language);
            ui.label(look::muted("Language"));
        });
    }
}
