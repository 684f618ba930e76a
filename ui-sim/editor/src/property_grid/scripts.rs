//! Controls for scripts, expressions and variables.

use eframe::egui::{Response, Ui};
use ui_build::table::{FOLLOWED, Kind, Traits, VARIABLE};
use ui_window::look;

use super::{Change, Field, Json, Origin, PropertyGrid, Snippet, TextField, Value, small_button};

/// The types of a variable, each with a first value.
const TYPES: [(&str, &str); 4] = [
    ("number", "0"),
    ("switch", "false"),
    ("text", r#""""#),
    ("choice", r#"{ "options": ["one", "two"] }"#),
];

impl PropertyGrid<'_> {
    /// A script gets the whole width, under its name.
    pub(super) fn script(&mut self, ui: &mut Ui, field: &Field<'_>) {
        self.line(ui, field, |_, ui| {
            ui.label(look::muted("Shift+Enter adds a line"))
        });
        let response = self.script_field(ui, field);
        look::name(&response, format!("Script of {}", field.label));
    }

    fn script_field(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        let written = field.value.map(|it| it.joined("\n")).unwrap_or_default();
        let (response, typed) = TextField::new(field.id(ui), &written)
            .monospace()
            .multiline()
            .show(ui);
        match typed {
            Some(typed) if typed.contains('\n') => {
                self.set(field, Snippet::list(typed.lines().map(Snippet::string)))
            }
            Some(typed) => self.set(field, Snippet::string(&typed)),
            None => {}
        }
        response
    }

    /// The button that turns a value into an expression which has that value.
    pub(super) fn follow_button(&mut self, ui: &mut Ui, field: &Field<'_>) {
        let name = format!("Expression for {}", field.label);
        if small_button(ui, "ƒ", name, "Make it follow an expression").clicked() {
            let written = field.value.map(Json::text).or(field.default);
            let expression = match field.kind {
                Kind::Flag => written.unwrap_or("true"),
                Kind::Length => written
                    .filter(|it| it.parse::<u32>().is_ok())
                    .unwrap_or("64"),
                _ => written.unwrap_or("0"),
            };
            self.set(
                field,
                Snippet::object([("expr", Snippet::string(expression))]),
            );
        }
    }

    pub(super) fn expression(&mut self, ui: &mut Ui, field: &Field<'_>) {
        let is_number = !matches!(field.kind, Kind::Flag | Kind::Text);
        for property in FOLLOWED.properties() {
            let part = Field::of(property, &field.path, field.value).within(field);
            match property.kind {
                Kind::Script => self.line(
                    ui,
                    &Field {
                        can_follow: false,
                        ..field.clone()
                    },
                    |grid, ui| grid.script_field(ui, &part),
                ),
                Kind::Word(_) if field.value.is_none_or(|it| it.get("duration").is_none()) => {}
                _ if is_number => drop(ui.indent(&part.path, |ui| self.field(ui, &part))),
                _ => {}
            }
        }
    }

    /// The type and the first value of a variable.
    pub(super) fn variable(&mut self, ui: &mut Ui, field: &Field<'_>) {
        let Some(whole) = field.value else { return };
        let first = whole.get("value").unwrap_or(whole);
        let (index, kind) = match first.node.value {
            _ if whole.get("options").is_some() => (3, Kind::Name),
            Value::Flag(_) => (1, Kind::Flag),
            Value::Text(_) => (2, Kind::Text),
            _ => (0, Kind::Any),
        };
        let label = Field {
            default: Some(TYPES[index].0),
            ..Field::new(field.path.join("type"), "type", Kind::Name, None)
        };
        self.line(ui, &label, |grid, ui| {
            ui.visuals_mut().override_text_color = None;
            super::named::list(ui, &label, |ui| {
                for (number, (name, json)) in TYPES.into_iter().enumerate() {
                    if ui.selectable_label(number == index, name).clicked() && number != index {
                        grid.changes
                            .push(Change::Set(field.path.clone(), Snippet::raw(json)));
                    }
                }
            })
        });
        if !whole.node.is_object() {
            // It has no button that removes it, since the value is the variable.
            return self.field(
                ui,
                &Field {
                    label: "value",
                    kind,
                    origin: Origin::Fixed,
                    ..field.clone()
                },
            );
        }
        let keys: &[_] = [
            &["value", "decimals"][..],
            &["value"],
            &["value", "bytes"],
            &["options", "labels", "value"],
        ][index];
        for property in keys.iter().filter_map(|it| VARIABLE.property(it)) {
            let part = Field::of(property, &field.path, field.value);
            self.field(
                ui,
                &Field {
                    kind: if property.name == "value" {
                        kind
                    } else {
                        part.kind
                    },
                    ..part
                },
            );
        }
    }

    /// A `bind`: a variable from the list, or a typed path of the model.
    pub(super) fn binding(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        let variables = self.names("variables", &[]);
        let first = self.changes.len();
        if field.label == "bind" && !variables.is_empty() {
            let menu = ui.menu_button("…", |ui| self.entries(ui, field, variables.clone()));
            look::name(&menu.response, "Variables for bind");
        }
        let response = self.name(ui, field);
        // A variable brings its own first value.
        if matches!(self.changes.get(first), Some(Change::Set(_, name)) if variables.iter().any(|it| Snippet::name(it) == *name))
        {
            let element = self
                .catalog
                .document
                .parsed()
                .node(&self.catalog.place.object());
            let is_text = Traits::named(element.and_then(|it| it.word("type")))
                .shows
                .is_text();
            self.changes
                .push(Change::Remove(field.path.parent().join(if is_text {
                    "text"
                } else {
                    "value"
                })));
        }
        response
    }
}
