//! The palette of widgets and templates. Each is inserted as an element that is visible at once.

use eframe::egui::{
    Align, Button, Layout, RichText, ScrollArea, Sense, Ui, scroll_area::ScrollSource, vec2,
};
use ui_build::table::{Kind, Record, WIDGETS};
use ui_window::look;

use super::{
    catalog,
    document::{Edit, ParsedFile, id_from},
    intent::{Dragged, Intent},
    parameters,
    property_grid::blank,
    source::Snippet,
};

pub fn show(ui: &mut Ui, parsed: &ParsedFile, intents: &mut Vec<Intent>) {
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    ui.spacing_mut().button_padding = vec2(7.0, 2.0);
    ui.spacing_mut().interact_size.y = 22.0;
    ui.horizontal(|ui| {
        ui.label(look::heading("Add"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button(RichText::new("New screen").size(12.5)).clicked() {
                intents.push(Intent::Edit(Edit::AddScreen));
            }
        });
    });
    let area = ScrollArea::vertical().auto_shrink(false);
    area.scroll_source(ScrollSource::SCROLL_BAR | ScrollSource::MOUSE_WHEEL)
        .show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for (name, _) in parsed.outline().definitions("templates") {
                    let text = RichText::new(name).color(look::INSTANCE);
                    chip(ui, text, "An instance of this template.", intents, || {
                        instance(parsed, "templates", name)
                    });
                }
                for (name, _) in parsed.outline().definitions("widgets") {
                    chip(
                        ui,
                        name.into(),
                        "One of the app's widgets.",
                        intents,
                        || instance(parsed, "widgets", name),
                    );
                }
                for record in WIDGETS {
                    chip(ui, title(record.name).into(), record.doc, intents, || {
                        widget(parsed, record)
                    });
                }
            });
        });
}

fn chip(
    ui: &mut Ui,
    text: RichText,
    doc: &str,
    intents: &mut Vec<Intent>,
    element: impl Fn() -> Snippet,
) {
    let response = ui.add(Button::new(text.size(12.5)).sense(Sense::CLICK | Sense::DRAG));
    if response.clicked() {
        intents.push(Intent::Paste(element().json().to_owned()));
    } else if response.drag_started() {
        response.dnd_set_drag_payload(Dragged::New(element().json().to_owned()));
    }
    response.on_hover_text(format!(
        "{doc}\nClick to add it at the selection, or drag it."
    ));
}

/// `number_field` as `Number field`.
pub fn title(name: &str) -> String {
    let mut characters = name.chars().map(|it| if it == '_' { ' ' } else { it });
    characters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(characters)
        .collect()
}

pub fn widget(parsed: &ParsedFile, record: &Record) -> Snippet {
    let mut keys = vec![
        ("type", Snippet::string(record.name)),
        ("id", Snippet::string(record.name)),
    ];
    for property in record.own {
        let value = match property.kind {
            _ if record.traits.starter.iter().any(|it| it.0 == property.name) => continue,
            Kind::Text if property.name == "text" => Snippet::string(&title(record.name)),
            Kind::Texts => blank(property.kind),
            Kind::Image => match catalog::defined(parsed, "images").first() {
                Some(first) => Snippet::name(first),
                None => continue,
            },
            kind if property.is_required => blank(kind),
            _ => continue,
        };
        keys.push((property.name, value));
    }
    let more = record.traits.starter;
    Snippet::object(
        keys.into_iter()
            .chain(more.iter().map(|&(key, json)| (key, Snippet::raw(json)))),
    )
}

fn instance(parsed: &ParsedFile, section: &str, name: &str) -> Snippet {
    let key = if section == "templates" {
        "use"
    } else {
        "type"
    };
    let id = id_from(name);
    let mut keys = vec![(key, Snippet::name(name)), ("id", Snippet::string(&id))];
    let mut required = parameters::of(parsed, section, name);
    required.retain(|it| it.default.is_none());
    let arguments = required.iter().map(|it| match it.kind {
        Kind::Any | Kind::Text | Kind::Name => (it.name.as_str(), Snippet::string(&it.name)),
        kind => (it.name.as_str(), blank(kind)),
    });
    if !required.is_empty() {
        keys.push(("with", Snippet::object(arguments)));
    }
    Snippet::object(keys)
}
