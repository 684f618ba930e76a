//! The menu beside a text: translating it, and putting an icon, a variable or a translated text into it.

use eframe::egui::{Button, Image, ScrollArea, Ui, vec2};
use ui_core::font::icon;
use ui_window::look;

use super::{Edit, Field, PropertyGrid, Snippet};

const ICONS_PER_ROW: usize = 8;

impl PropertyGrid<'_> {
    pub(super) fn text_menu(&mut self, ui: &mut Ui, field: &Field<'_>) {
        let text = field.as_str().unwrap_or_default();
        let menu = ui.menu_button("…", |ui| {
            let can_move = !text.is_empty() && !text.contains("${text:");
            if ui
                .add_enabled(can_move, Button::new("Make translatable"))
                .clicked()
            {
                self.edits.push(Edit::MakeTranslatable(
                    self.catalog.place.clone(),
                    field.path.clone(),
                    text.to_owned(),
                ));
            }
            if let Some(name) = ui
                .menu_button("Insert an icon", |ui| self.icons(ui))
                .inner
                .flatten()
            {
                self.set(
                    field,
                    Snippet::string(format!("${{icon:{name}}} {text}").trim_end()),
                );
            }
            if let Some(name) = self.definitions(ui, "Insert a variable", "variables") {
                self.set(field, Snippet::string(&format!("{text}${{{name}}}")));
            }
            if let Some(name) = self.definitions(ui, "Use a translated text", "texts") {
                self.set(field, Snippet::string(&format!("${{text:{name}}}")));
            }
        });
        look::name(&menu.response, format!("More for {}", field.label));
    }

    fn definitions(&self, ui: &mut Ui, title: &str, section: &str) -> Option<String> {
        let names = Some(self.names(section, &[])).filter(|it| !it.is_empty())?;
        let list = |ui: &mut Ui| {
            names
                .into_iter()
                .filter(|it| ui.button(it).clicked())
                .last()
        };
        ui.menu_button(title, |ui| {
            ScrollArea::vertical()
                .max_height(320.0)
                .show(ui, list)
                .inner
        })
        .inner?
    }

    fn icons(&mut self, ui: &mut Ui) -> Option<String> {
        let mut chosen = None;
        for row in icon::ALL.chunks(ICONS_PER_ROW) {
            ui.horizontal(|ui| {
                for (name, glyph) in row {
                    let name = name.to_lowercase();
                    let button = match self.catalog.thumbnail(
                        ui.ctx(),
                        [("type", "text"), ("font", "sans_22"), ("text", glyph)],
                    ) {
                        Some(picture) => {
                            Button::new(Image::new(&picture).max_size(vec2(28.0, 28.0)))
                        }
                        None => Button::new(&name),
                    };
                    let response = ui.add(button);
                    look::name(&response, &name);
                    chosen = chosen
                        .take()
                        .or(response.on_hover_text(&name).clicked().then_some(name));
                }
            });
        }
        chosen
    }
}
