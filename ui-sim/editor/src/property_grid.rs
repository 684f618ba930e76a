//! The property grid: a control for each kind of value in the format's table.

mod actions;
mod color;
mod compound;
mod named;
mod new_entry;
mod scripts;
mod simple;
mod text_menu;

use eframe::egui::{Align, Button, Id, Layout, Response, RichText, Role, Ui, WidgetInfo, vec2};
use ui_build::table::{Kind, Property};
use ui_window::{
    look,
    property_layout::{self, LINE_HEIGHT},
};

use super::{
    catalog::Catalog,
    document::{Change, Edit, FileRequest, Place},
    intent::Intent,
    source::{Node, Path, Snippet, Source, Value},
    text_field::TextField,
};

const RESET_WIDTH: f32 = 20.0;

/// A JSON value with its source text.
#[derive(Clone, Copy)]
pub struct Json<'a> {
    pub source: &'a Source,
    pub node: &'a Node,
}

impl<'a> Json<'a> {
    pub fn root(source: &'a Source) -> Self {
        Self {
            source,
            node: source.root(),
        }
    }

    pub fn get(self, key: &str) -> Option<Self> {
        Some(Self {
            node: self.node.get(key)?,
            ..self
        })
    }

    pub fn items(self) -> impl Iterator<Item = Self> {
        self.node
            .items()
            .iter()
            .map(move |node| Self { node, ..self })
    }

    /// A string, or the strings of a list with this between them.
    pub fn joined(self, between: &str) -> String {
        let parts = self
            .node
            .items()
            .iter()
            .chain([self.node])
            .filter_map(Node::as_str);
        parts.collect::<Vec<_>>().join(between)
    }

    fn text(self) -> &'a str {
        self.source.text_of(self.node)
    }
}

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Own,
    /// The value is written here, and overrides a template's.
    Override,
    /// The value comes from a template, or is a default.
    Inherited,
    /// The value is written here, and cannot be removed.
    Fixed,
}

#[derive(Clone)]
pub struct Field<'a> {
    pub path: Path,
    pub label: &'a str,
    pub doc: &'a str,
    pub kind: Kind,
    pub value: Option<Json<'a>>,
    pub origin: Origin,
    /// The default value, as JSON.
    pub default: Option<&'a str>,
    /// Whether it can be an expression.
    pub can_follow: bool,
    /// Whether what is inside it is shown at first.
    pub starts_open: bool,
}

impl<'a> Field<'a> {
    pub fn new(path: Path, label: &'a str, kind: Kind, value: Option<Json<'a>>) -> Self {
        Self {
            path,
            label,
            doc: "",
            kind,
            value,
            origin: Origin::Own,
            default: None,
            can_follow: false,
            starts_open: value.is_some_and(|it| it.node.is_list()),
        }
    }

    /// The field for a property of the object at `path`.
    pub fn of(property: &Property, path: &Path, object: Option<Json<'a>>) -> Self {
        let value = object.and_then(|it| it.get(property.name));
        let field = Self::new(
            path.join(property.name),
            property.name,
            property.kind,
            value,
        );
        Self {
            doc: property.doc,
            default: property.default,
            can_follow: property.can_follow,
            ..field
        }
    }

    fn as_str(&self) -> Option<&'a str> {
        self.value?.node.as_str()
    }

    fn id(&self, ui: &Ui) -> Id {
        ui.scope_id().with(&self.path)
    }
}

pub struct PropertyGrid<'a> {
    pub catalog: Catalog<'a>,
    pub changes: Vec<Change>,
    /// Edits outside the shown object. They are applied before `changes`.
    pub edits: Vec<Edit>,
    file_request: Option<FileRequest>,
}

impl<'a> PropertyGrid<'a> {
    pub fn new(ui: &mut Ui, catalog: Catalog<'a>) -> Self {
        property_layout::compact(ui);
        Self {
            catalog,
            changes: Vec::new(),
            edits: Vec::new(),
            file_request: None,
        }
    }

    /// The top level of the file.
    pub fn top(&self) -> Option<Json<'a>> {
        self.catalog.document.parsed().source().map(Json::root)
    }

    /// Whether a control has asked for a change of the shown object, or for the file to make one with.
    pub fn is_changing(&self) -> bool {
        !self.changes.is_empty() || self.file_request.is_some()
    }

    pub fn into_intents(self) -> Vec<Intent> {
        let change = (!self.changes.is_empty())
            .then(|| Edit::Change(self.catalog.place.clone(), self.changes));
        let edits = self.edits.into_iter().chain(change).map(Intent::Adjust);
        edits
            .chain(self.file_request.map(Intent::PickFile))
            .collect()
    }

    pub fn field(&mut self, ui: &mut Ui, field: &Field<'_>) {
        let is_raw = ui.data(|it| it.get_temp::<()>(field.id(ui).with(RAW)).is_some());
        if !is_raw && field.can_follow && field.value.is_some_and(|it| it.get("expr").is_some()) {
            return self.expression(ui, field);
        } else if is_raw || field.value.is_some_and(|it| !suits(field.kind, it.node)) {
            return self.line(ui, field, |grid, ui| grid.raw(ui, field));
        }
        let is_object = field.value.is_some_and(|it| it.node.is_object());
        let control = match field.kind {
            Kind::Flag => Self::flag,
            Kind::Integer(..) | Kind::Decimal => Self::number,
            Kind::Pair(..) => Self::pair,
            Kind::Length => Self::length,
            Kind::Padding => Self::padding,
            Kind::Text => Self::text,
            Kind::Name | Kind::Forms | Kind::RustPath => Self::name,
            Kind::Property => Self::binding,
            Kind::Color => Self::color,
            Kind::Font => Self::font,
            Kind::Image => Self::image,
            Kind::Word(_) | Kind::Style => Self::word,
            Kind::Theme if !is_object => Self::word,
            Kind::Any | Kind::Element | Kind::Elements => Self::raw,
            Kind::Actions => return self.actions(ui, field),
            Kind::Script => return self.script(ui, field),
            _ => return self.compound(ui, field),
        };
        self.line(ui, field, |grid, ui| control(grid, ui, field));
    }

    /// Shows the label, the control, and a button that removes the value.
    pub fn line(
        &mut self,
        ui: &mut Ui,
        field: &Field<'_>,
        control: impl FnOnce(&mut Self, &mut Ui) -> Response,
    ) {
        let is_written = field.value.is_some() && field.origin != Origin::Inherited;
        ui.horizontal(|ui| {
            let label = self.label(ui, field, is_written);
            // A text takes an expression between its words.
            let can_follow = field.can_follow && !matches!(field.kind, Kind::Text);
            let buttons = (RESET_WIDTH + 4.0) * if can_follow { 2.0 } else { 1.0 };
            let size = vec2((ui.available_width() - buttons).max(0.0), LINE_HEIGHT);
            ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                ui.set_min_width(size.x);
                if !is_written {
                    ui.visuals_mut().override_text_color = Some(look::MUTED);
                }
                control(self, ui).labelled_by(label.id);
            });
            if can_follow {
                self.follow_button(ui, field);
            }
            let hint = if field.origin == Origin::Override {
                "Follow the template again"
            } else {
                "Take it out"
            };
            if is_written
                && field.origin != Origin::Fixed
                && small_button(ui, "×", format!("Reset {}", field.label), hint).clicked()
            {
                self.changes.push(Change::Remove(field.path.clone()));
            }
        });
    }

    fn label(&mut self, ui: &mut Ui, field: &Field<'_>, is_written: bool) -> Response {
        let color = match field.origin {
            Origin::Override => look::INSTANCE,
            _ if is_written => look::TEXT,
            _ => look::MUTED,
        };
        let (response, text) = property_layout::label(ui, field.label, color);
        if field.origin == Origin::Override {
            ui.painter_at(response.rect).circle_filled(
                text.right_center() + vec2(7.0, 1.0),
                2.5,
                color,
            );
        }
        let id = field.id(ui).with(RAW);
        response.context_menu(|ui| {
            let mut is_raw = ui.data(|it| it.get_temp::<()>(id).is_some());
            ui.checkbox(&mut is_raw, "Edit as JSON");
            ui.data_mut(|it| {
                if is_raw {
                    it.insert_temp(id, ());
                } else {
                    it.remove::<()>(id)
                }
            });
        });
        if field.doc.is_empty() {
            response
        } else {
            response.on_hover_text(field.doc)
        }
    }

    fn shows_file(&self) -> bool {
        *self.catalog.place == Place::file()
    }

    fn set(&mut self, field: &Field<'_>, value: Snippet) {
        self.changes.push(Change::Set(field.path.clone(), value));
    }

    /// Edits a value as JSON. Invalid JSON is taken as a string, so that `$name` needs no quotes.
    fn raw(&mut self, ui: &mut Ui, field: &Field<'_>) -> Response {
        let written = field.value.map(Json::text).unwrap_or_default();
        let control = TextField::new(field.id(ui), written)
            .monospace()
            .hint(field.default.unwrap_or_default());
        let (response, typed) = control.show(ui);
        match typed.as_deref().map(str::trim) {
            Some("") => self.changes.push(Change::Remove(field.path.clone())),
            Some(typed) => match Source::parse(typed.replace('\r', "")) {
                Ok(json) => self.set(field, Snippet::raw(json.text_of(json.root()))),
                Err(_) => self.set(field, Snippet::string(typed)),
            },
            None => {}
        }
        response
    }
}

const RAW: &str = "as JSON";

pub fn small_button(ui: &mut Ui, face: &str, name: String, hint: &str) -> Response {
    let button = Button::new(RichText::new(face).color(look::MUTED)).frame_when_inactive(false);
    let response = ui.add(button.min_size(vec2(RESET_WIDTH, LINE_HEIGHT)));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    response.on_hover_text(hint)
}

/// Whether the control of a kind can show a value. A parameter or a constant stays as it is typed.
fn suits(kind: Kind, node: &Node) -> bool {
    let are_numbers = |counts: &[usize]| {
        counts.contains(&node.items().len())
            && node.items().iter().all(|it| it.as_number().is_some())
    };
    match (&node.value, kind) {
        (Value::Text(_), Kind::Text | Kind::Name | Kind::Forms | Kind::Script) => true,
        (Value::Text(text), _) if text.starts_with('$') => false,
        (Value::Flag(_), Kind::Flag)
        | (Value::Number(_), Kind::Integer(..) | Kind::Decimal | Kind::Length | Kind::Padding) => {
            true
        }
        (Value::List(_), Kind::Pair(..)) => are_numbers(&[2]),
        (Value::List(_), Kind::Padding) => are_numbers(&[2, 4]),
        (Value::List(_), _) => matches!(
            kind,
            Kind::Gradient
                | Kind::Texts
                | Kind::Names
                | Kind::Fonts
                | Kind::Script
                | Kind::Actions
                | Kind::Parameters
        ),
        (Value::Object(_), _) => matches!(
            kind,
            Kind::Theme
                | Kind::Background
                | Kind::Links
                | Kind::Actions
                | Kind::Parameters
                | Kind::Map(_)
                | Kind::Record(_)
        ),
        (Value::Text(_), _) => matches!(
            kind,
            Kind::Length
                | Kind::Color
                | Kind::Word(_)
                | Kind::Font
                | Kind::Image
                | Kind::Style
                | Kind::Theme
                | Kind::Property
                | Kind::RustPath
                | Kind::Actions
        ),
        _ => false,
    }
}

/// A value to start from.
pub fn blank(kind: Kind) -> Snippet {
    Snippet::raw(match kind {
        Kind::Integer(min, max) => return Snippet::raw(0.clamp(min, max)),
        Kind::Pair(min, max) => {
            return Snippet::list([min, min].map(|_| blank(Kind::Integer(min, max))));
        }
        Kind::Word(words) => return Snippet::string(words.first().unwrap_or(&"")),
        Kind::Record(record) => {
            let required = record.properties().filter(|it| it.is_required);
            return Snippet::object(required.map(|it| (it.name, blank(it.kind))));
        }
        Kind::Flag => "true",
        Kind::Any | Kind::Variable | Kind::Decimal | Kind::Padding => "0",
        Kind::Length => r#""fit""#,
        Kind::Color => r#""accent""#,
        Kind::Gradient => r#"["surface", "background"]"#,
        Kind::Texts => r#"["One", "Two", "Three"]"#,
        Kind::Font => r#""sans_12""#,
        Kind::Fonts => r#"["sans_12"]"#,
        Kind::Style => r#""plain""#,
        Kind::Element => r#"{ "type": "panel" }"#,
        Kind::Names | Kind::Actions | Kind::Elements => "[]",
        Kind::Theme | Kind::Background | Kind::Links | Kind::Parameters | Kind::Map(_) => "{}",
        Kind::Text
        | Kind::Script
        | Kind::Name
        | Kind::Forms
        | Kind::Image
        | Kind::Property
        | Kind::RustPath => r#""""#,
    })
}
