//! The pane with the properties of the selection.

use eframe::egui::Ui;
use ui_build::table::{FILE, Kind, OWN_WIDGET, Property, TEMPLATE, WIDGETS};
use ui_window::{
    look,
    property_layout::{scrolled, sections, title},
};

use super::{
    catalog::Catalog,
    document::{Edit, ParsedFile, Place},
    intent::Intent,
    link_slots, parameters,
    property_grid::{Field, Json, Origin, PropertyGrid},
    source::Path,
    text_field::TextField,
};

struct Properties<'a> {
    grid: PropertyGrid<'a>,
    parsed: &'a ParsedFile,
    place: &'a Place,
    /// The place's own JSON object.
    object: Option<Json<'a>>,
    intents: Vec<Intent>,
}

pub fn show(ui: &mut Ui, catalog: Catalog<'_>) -> Vec<Intent> {
    let (parsed, place) = (catalog.document.parsed(), catalog.place);
    let object = parsed
        .source()
        .zip(parsed.node(&place.object()))
        .map(|(source, node)| Json { source, node });
    let mut this = Properties {
        grid: PropertyGrid::new(ui, catalog),
        parsed,
        place,
        object,
        intents: Vec::new(),
    };
    scrolled(ui, place, |ui| this.show(ui));
    this.intents.extend(this.grid.into_intents());
    this.intents
}

impl<'a> Properties<'a> {
    fn show(&mut self, ui: &mut Ui) {
        match self.place {
            Place::Entry(_) if *self.place == Place::file() => {
                title(ui, "File", "Its settings, and what it defines.");
                sections(ui, &FILE, |ui, it| self.property(ui, it));
            }
            Place::Entry(_) if self.place.is_in_template() => {
                title(ui, "Template", TEMPLATE.doc);
                self.name(ui, "name", self.place.object().key().unwrap_or_default());
                sections(ui, &TEMPLATE, |ui, it| self.property(ui, it));
            }
            Place::Entry(_) => {
                title(ui, "Screen", "Its root element is in the row below it.");
                self.place
                    .screen_name()
                    .into_iter()
                    .for_each(|it| self.name(ui, "name", &it));
            }
            _ => self.element(ui),
        }
    }

    fn word(&self, key: &str) -> Option<&'a str> {
        self.object?.node.word(key)
    }

    fn element(&mut self, ui: &mut Ui) {
        let element = self
            .parsed
            .element_of(self.place)
            .map(|it| &self.parsed.outline().elements[it]);
        let widget = self.word("type").or(element.and_then(|it| it.widget()));
        let built_in = WIDGETS.iter().find(|it| Some(it.name) == widget);
        let record = element
            .and_then(|it| it.record())
            .or(built_in)
            .unwrap_or(&OWN_WIDGET);
        match (self.word("use"), self.place) {
            (Some(template), _) => title(
                ui,
                template,
                "An instance. It follows its template in all that is not marked.",
            ),
            (_, Place::Inner { .. }) => title(
                ui,
                widget.unwrap_or_default(),
                "Inside an instance. What is changed here is an override.",
            ),
            _ => title(ui, widget.unwrap_or_default(), record.doc),
        }
        if let Some(template) = self.word("use") {
            self.arguments(ui, "templates", template);
        }
        let takes_focus = element.is_none_or(|it| it.is_focusable);
        let is_root = element.is_some_and(|it| it.parent.is_none());
        sections(ui, record, |ui, property| {
            match (property.name, property.kind) {
                ("id", _) if matches!(self.place, Place::Inner { .. }) => {}
                ("id", _) => self.name(ui, "id", self.word("id").unwrap_or_default()),
                ("type", _) if self.parsed.inherits(self.place) => {}
                ("type", _) => self.widget(ui, property),
                ("with", _) if !self.parsed.inherits(self.place) => {
                    self.arguments(ui, "widgets", widget.unwrap_or_default())
                }
                (_, Kind::Links) if takes_focus => {
                    self.intents
                        .extend(link_slots::show(ui, self.parsed, self.place))
                }
                (name @ ("on_open" | "functions" | "timers"), _)
                    if !is_root && self.object.is_none_or(|it| it.get(name).is_none()) => {}
                (name, Kind::Links) if self.object.is_none_or(|it| it.get(name).is_none()) => {}
                _ => self.property(ui, property),
            }
        });
    }

    fn property(&mut self, ui: &mut Ui, property: &'static Property) {
        let is_in_tree = matches!(property.name, "screens" | "templates" | "version");
        if is_in_tree || matches!(property.kind, Kind::Elements) || property.name == "body" {
            return;
        }
        let mut field = Field::of(property, &Path::default(), self.object);
        if matches!(property.kind, Kind::Element) {
            return self.root(ui, &field);
        }
        let inherited = field
            .value
            .is_none()
            .then(|| self.parsed.inherited(self.place, property.name))
            .flatten();
        if self.parsed.inherits(self.place) {
            field.origin = if field.value.is_some() {
                Origin::Override
            } else {
                Origin::Inherited
            };
            field.value = field.value.or(inherited.as_ref().map(Json::root));
        }
        self.grid.field(ui, &field);
    }

    /// An element that the file may have is edited in the tree.
    fn root(&mut self, ui: &mut Ui, field: &Field<'_>) {
        self.grid.line(ui, field, |grid, ui| match field.value {
            Some(_) => ui.label(look::muted("in the tree")),
            None => {
                let response = ui.button("Add");
                let change = super::document::Change::Set(
                    field.path.clone(),
                    super::property_grid::blank(field.kind),
                );
                grid.changes.extend(response.clicked().then_some(change));
                response
            }
        });
    }

    fn name(&mut self, ui: &mut Ui, label: &str, name: &str) {
        let doc = "Links and actions follow a new name.";
        let field = Field {
            doc,
            ..Field::new(Path::of(&[label]), label, Kind::Name, None)
        };
        self.grid.line(ui, &field, |_, ui| {
            ui.visuals_mut().override_text_color = None;
            let (response, typed) = TextField::new(ui.scope_id().with("name"), name).show(ui);
            self.intents
                .extend(typed.map(|it| Intent::Edit(Edit::Rename(self.place.clone(), it))));
            response
        });
    }

    fn widget(&mut self, ui: &mut Ui, property: &Property) {
        let field = Field {
            origin: Origin::Fixed,
            ..Field::of(property, &Path::default(), self.object)
        };
        let built_in: Vec<_> = WIDGETS.iter().map(|it| it.name).collect();
        self.grid.line(ui, &field, |grid, ui| {
            grid.choose(ui, &field, |it| it.names("widgets", &built_in))
        });
    }

    fn arguments(&mut self, ui: &mut Ui, section: &str, name: &str) {
        let with = self.object.and_then(|it| it.get("with"));
        for parameter in parameters::of(self.parsed, section, name) {
            let value = with.and_then(|it| it.get(&parameter.name));
            // Most parameters without a type are texts or names.
            let is_string = matches!(parameter.kind, Kind::Any)
                && value.is_some_and(|it| it.node.as_str().is_some());
            let kind = if is_string {
                Kind::Text
            } else {
                parameter.kind
            };
            let field = Field::new(
                Path::of(&["with", &parameter.name]),
                &parameter.name,
                kind,
                value,
            );
            let default = parameter.default.as_deref();
            self.grid.field(
                ui,
                &Field {
                    doc: "A parameter.",
                    default,
                    ..field
                },
            );
        }
    }
}
