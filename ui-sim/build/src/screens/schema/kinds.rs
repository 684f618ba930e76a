//! Each kind of value.

use std::ptr;

use serde_json::{Value, json};

use super::{Schema, any_of, map_of};
use crate::screens::table::{ACTION, BACKGROUND, LINKS, PARAMETER, Record, THEME, VARIABLE};
use crate::screens::table::{BASE_STYLES, BASE_THEMES, COLORS, Kind, MAX_PIXELS, SHIPPED_FONTS};

/// The name of a parameter or a constant. Not every editor has classes of Unicode letters.
const NAME: &str = r"([A-Za-z_]|[^\x00-\x7F])([A-Za-z0-9_-]|[^\x00-\x7F])*";

impl Schema {
    /// A value as it is, or by way of a parameter or a constant.
    pub(super) fn value(&mut self, kind: Kind) -> Value {
        let literal = self.literal(kind);
        match kind {
            Kind::Any | Kind::Text | Kind::Name | Kind::Property | Kind::Image => literal,
            Kind::Font | Kind::Style | Kind::Theme => literal,
            Kind::Element | Kind::Elements | Kind::Actions | Kind::Parameters => literal,
            Kind::Word(_) | Kind::Color | Kind::Length | Kind::RustPath => {
                any_of([literal, self.filled_string()])
            }
            _ => any_of([literal, self.parameter()]),
        }
    }

    pub(super) fn parameter(&mut self) -> Value {
        self.define(
            "filled value",
            |_| json!({ "type": "string", "pattern": format!(r"^\${NAME}$") }),
        )
    }

    /// A string of which some or all is filled in.
    pub(super) fn filled_string(&mut self) -> Value {
        self.define(
            "filled string",
            |_| json!({ "type": "string", "pattern": format!(r"^\${NAME}$|\$\{{") }),
        )
    }

    pub(super) fn literal(&mut self, kind: Kind) -> Value {
        match kind {
            Kind::Any => json!({}),
            Kind::Flag => json!({ "type": "boolean" }),
            Kind::Integer(min, max) => json!({ "type": "integer", "minimum": min, "maximum": max }),
            Kind::Decimal => json!({ "type": "number" }),
            Kind::Pair(min, max) => self.list_of(Kind::Integer(min, max), 2),
            Kind::Length => self.define("length", Self::length),
            Kind::Padding => self.define("padding", |it| {
                let byte = Kind::Integer(0, 255);
                any_of([it.literal(byte), it.list_of(byte, 2), it.list_of(byte, 4)])
            }),
            Kind::Color => self.define("color", |_| color()),
            Kind::Gradient => self.list_of(Kind::Color, 2),
            Kind::Text | Kind::Name | Kind::Image | Kind::Property => json!({ "type": "string" }),
            Kind::Texts => self.some(Kind::Text),
            Kind::Variable => any_of([
                json!({ "type": ["boolean", "number", "string"] }),
                self.record(&VARIABLE),
            ]),
            Kind::Forms | Kind::Script => any_of([self.literal(Kind::Name), self.some(Kind::Name)]),
            Kind::Names => json!({ "type": "array", "items": { "type": "string" } }),
            Kind::Word(words) => json!({ "enum": words }),
            Kind::Font => self.define("font name", |_| name_such_as(SHIPPED_FONTS)),
            Kind::Fonts => self.some(Kind::Font),
            Kind::Style => name_such_as(BASE_STYLES),
            Kind::Theme => any_of([name_such_as(BASE_THEMES), self.record(&THEME)]),
            Kind::Background => self.record(&BACKGROUND),
            Kind::RustPath => json!({ "type": "string", "pattern": r"^\w+(::\w+)+$" }),
            Kind::Links => self.record(&LINKS),
            Kind::Actions => self.spliced("actions", Self::action),
            Kind::Element => self.element(),
            Kind::Elements => self.spliced("elements", Self::element),
            Kind::Parameters => self.define("parameters", |it| {
                let names = json!({ "type": "string", "pattern": format!(r"^\$?{NAME}$") });
                let details = map_of(it.value(Kind::Record(&PARAMETER)));
                let list = json!({ "type": "array", "items": names });
                any_of([list, details, it.parameter()])
            }),
            Kind::Map(kind) => map_of(self.value(*kind)),
            Kind::Record(record) => self.record_or_name(record),
        }
    }

    fn record_or_name(&mut self, record: &'static Record) -> Value {
        match record.own.first().map(|it| it.kind) {
            Some(Kind::Name) => any_of([self.record(record), json!({ "type": "string" })]),
            _ if ptr::eq(record, &THEME) => self.literal(Kind::Theme),
            _ => self.record(record),
        }
    }

    fn list_of(&mut self, kind: Kind, count: usize) -> Value {
        json!({ "type": "array", "items": self.value(kind), "minItems": count, "maxItems": count })
    }

    fn some(&mut self, kind: Kind) -> Value {
        json!({ "type": "array", "items": self.value(kind), "minItems": 1 })
    }

    fn length(&mut self) -> Value {
        any_of([
            self.literal(Kind::Integer(0, MAX_PIXELS)),
            json!({ "enum": ["fit", "fill", "fill-8", "50%", "2fr"] }),
            json!({ "type": "string", "pattern": r"^(fill\s*-\s*\+?\d+\s*|\s*\+?\d+\s*(%|fr))$" }),
        ])
    }

    /// One item, or a list in which lists and `null`s may stand too.
    pub(super) fn spliced(&mut self, name: &str, item: fn(&mut Self) -> Value) -> Value {
        self.define(name, |it| {
            let items = super::or_null(it.spliced(name, item));
            json!({ "if": { "type": "array" }, "then": { "items": items }, "else": item(it) })
        })
    }

    fn action(&mut self) -> Value {
        let one_key = json!({ "minProperties": 1, "maxProperties": 1 });
        let object = json!({ "allOf": [self.record(&ACTION), one_key] });
        any_of([object, json!({ "enum": ["back"] }), self.filled_string()])
    }
}

/// The list is for completion.
fn name_such_as(built_in: &[&str]) -> Value {
    any_of([json!({ "enum": built_in }), json!({ "type": "string" })])
}

fn color() -> Value {
    let either_case = |letter: char| match letter.is_ascii_lowercase() {
        true => format!("[{letter}{}]", letter.to_ascii_uppercase()),
        false => letter.to_string(),
    };
    let names = COLORS
        .iter()
        .map(|it| it.chars().map(either_case).collect());
    let names = names.collect::<Vec<String>>().join("|");
    any_of([
        json!({ "enum": COLORS }),
        json!({ "type": "string", "pattern": "^#([0-9A-Fa-f]{3}){1,2}$", "format": "color-hex" }),
        json!({ "type": "string", "pattern": format!("^({names})$") }),
    ])
}
