//! Where each of the editor's parts is in the window.

use eframe::egui::{self, CentralPanel, DragAndDrop, Frame, Label, RichText, Ui};
use ui_build::ScreenFile;
use ui_window::{keypad, look, property_layout};

use super::{EditorApp, Previews};
use crate::{
    catalog::{Catalog, theme_name},
    document::Place,
    intent::{Dragged, Intent},
    palette,
    preview::{Mode, PreviewOptions},
    project::Notice,
    status,
    toolbar::{self, Settings},
};

const EVENTS_SHOWN: usize = 3;

impl EditorApp {
    pub(super) fn lay_out(&mut self, ui: &mut Ui) -> Vec<Intent> {
        let (mut intents, project) = (Vec::new(), &self.project);
        let document = &project.document;
        let side = |panel: egui::Panel| panel.frame(look::bar(10).inner_margin(10));
        side(egui::Panel::top("toolbar"))
            .resizable(false)
            .show(ui, |ui| {
                ui.horizontal(|ui| {
                    toolbar::show(
                        ui,
                        &mut self.settings,
                        document,
                        project.is_saved(),
                        &mut intents,
                    )
                })
            });
        side(egui::Panel::right("properties"))
            .default_size(340.0)
            .size_range(280.0..=760.0)
            .show(ui, |ui| {
                let file = Place::file();
                let catalog = Catalog {
                    document,
                    place: document.selection().last().unwrap_or(&file),
                    theme: self.previews[0]
                        .harness()
                        .and_then(|it| it.ui().theme())
                        .unwrap_or(self.settings.panel.theme()),
                    panel_theme: theme_name(self.settings.panel),
                    thumbnails: &mut self.thumbnails,
                };
                intents.extend(self.page.show(ui, catalog, &self.screen));
            });
        side(egui::Panel::left("tree"))
            .default_size(260.0)
            .size_range(180.0..=480.0)
            .show(ui, |ui| {
                let frame = Frame::new().inner_margin(egui::Margin {
                    top: 8,
                    ..Default::default()
                });
                let palette = egui::Panel::bottom("palette")
                    .frame(frame)
                    .resizable(true)
                    .default_size(250.0);
                palette.show(ui, |ui| palette::show(ui, document.parsed(), &mut intents));
                self.outliner.show(ui, document, &mut intents);
            });
        side(egui::Panel::bottom("status"))
            .resizable(true)
            .default_size(status::HEIGHT)
            .size_range(status::HEIGHT..=4.0 * status::HEIGHT)
            .show(ui, |ui| {
                let clicked = status::show(
                    ui,
                    &self.problems,
                    self.file.as_ref().map(ScreenFile::needs),
                    &self.previews,
                );
                let own = clicked.filter(|it| it.path() == project.path());
                intents.extend(own.map(|it| {
                    Intent::Select(vec![document.parsed().place_at(it.line(), it.column())])
                }));
            });
        let editor_app = Frame::new().fill(look::BACKDROP);
        let plain = |panel: egui::Panel| panel.resizable(false).show_separator_line(false);
        plain(egui::Panel::bottom("notice"))
            .frame(editor_app.inner_margin(6))
            .show(ui, |ui| {
                ui.vertical_centered(|ui| {
                    let sent = self.previews[0].harness().map(|it| it.app().events());
                    let text = notice(
                        project.notice().as_ref(),
                        self.settings.mode,
                        sent.unwrap_or_default(),
                    );
                    ui.add(Label::new(text).wrap())
                });
            });
        plain(egui::Panel::top("arrange"))
            .frame(editor_app.inner_margin(6))
            .show(ui, |ui| {
                property_layout::compact(ui);
                ui.horizontal(|ui| {
                    intents.extend(self.previews[0].arrange(ui, document).map(Intent::Edit));
                    toolbar::language(ui, &mut self.settings, self.file.as_ref());
                });
            });
        if self.settings.mode == Mode::Play {
            plain(egui::Panel::bottom("keypad"))
                .frame(editor_app)
                .exact_size(keypad::HEIGHT)
                .show(ui, |ui| {
                    ui.take_available_space();
                    self.keypad.show(ui, &mut Previews(&mut self.previews));
                });
        }
        CentralPanel::default()
            .frame(editor_app.inner_margin(8))
            .show(ui, |ui| {
                let Settings {
                    zoom,
                    snaps,
                    shows_links,
                    ..
                } = self.settings;
                ui.columns(self.previews.len(), |columns| {
                    for (index, (ui, preview)) in
                        columns.iter_mut().zip(&mut self.previews).enumerate()
                    {
                        let options = PreviewOptions {
                            snaps,
                            shows_links,
                            takes_keys: index == 0 && project.prompt.is_none(),
                        };
                        intents.extend(
                            ui.push_id(index, |ui| preview.show(ui, document, zoom, options))
                                .inner,
                        );
                    }
                });
            });
        if DragAndDrop::has_payload_of_type::<Dragged>(ui.ctx()) {
            ui.ctx().set_cursor_icon(egui::CursorIcon::Grabbing);
        }
        intents
    }
}

fn notice(notice: Option<&Notice>, mode: Mode, sent: &[&str]) -> RichText {
    match (notice, mode) {
        (Some(Notice::Done(text)), _) => RichText::new(*text),
        (Some(Notice::Failed(text)), _) => RichText::new(text).color(look::ALERT),
        (None, Mode::Edit) => look::muted("Click to select, drag to move or resize. F5 plays."),
        (None, Mode::Play) if !sent.is_empty() => {
            let latest = &sent[sent.len().saturating_sub(EVENTS_SHOWN)..];
            RichText::new(format!("Sent to the app: {}", latest.join(", ")))
        }
        (None, Mode::Play) => look::muted("Arrows move, Enter is OK, the mouse touches. F5 edits."),
    }
    .size(13.0)
}
