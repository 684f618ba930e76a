//! Each kind of value of the table.

use std::any::Any;
use std::rc::Rc;

use ui_core::model::Property;
use ui_core::{Color, Id, Label, Language, Length, Locale, Padding};

use super::Reader;
use super::definitions::DefinitionKind;
use crate::screens::dual::{Code, Dual, IntoDual, call, lend_str};
use crate::screens::problem::Finding;
use crate::screens::rust::is_path;
use crate::screens::table::{COLORS, Kind, LINKS, MAX_PIXELS, named_color};
use crate::screens::text::{Json, Value, nearest};

/// A text to show: one string, or one for each language.
#[derive(Clone, Debug)]
pub struct LocalizedText(pub Vec<&'static str>);

impl LocalizedText {
    pub fn label(&self) -> Dual<Label> {
        match self.0.as_slice() {
            [text] => call!(Label::new(*text)),
            texts => call!(Label::translated(Dual::slice(
                texts.iter().map(|it| it.into_dual())
            ))),
        }
    }
}

/// The language of this column and this name.
pub fn language(number: u8, name: &str) -> Dual<Language> {
    let language = call!(Language::new(number));
    match Locale::find(name) {
        None | Some(("en", _)) => language,
        Some((code, _)) => call!(language.with_locale(call!(Locale::named(code)).lent())),
    }
}

/// A number as its digits, and how many of them are after the point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decimal {
    pub digits: i64,
    pub decimals: u8,
}

/// A property of the model. It has a value only where a host has supplied the model.
pub type Binding = Dual<Option<Property>>;

fn any(value: impl Any) -> Rc<dyn Any> {
    Rc::new(value)
}

impl Reader {
    /// What its owner reads further stays JSON.
    pub(super) fn value(&mut self, kind: Kind, json: &Json) -> Option<Rc<dyn Any>> {
        let is_object = matches!(json.value, Value::Object(_));
        Some(match kind {
            Kind::Links if !is_object => {
                self.mismatch(json, r#"an object such as { "up": "id" }"#)?
            }
            Kind::Background if !is_object => {
                let expected = r#"a gradient, a shade or a picture (a plain colour is "fill")"#;
                self.mismatch(json, expected)?
            }
            Kind::Style if is_object => self.mismatch(json, r#"the name of one of "styles""#)?,
            Kind::Flag => any(self.flag(json)?),
            Kind::Integer(min, max) => any(self.integer(json, min, max)?),
            Kind::Decimal => any(self.decimal(json)?),
            Kind::Pair(min, max) => any(self.two(json, |r, it| r.integer(it, min, max))?),
            Kind::Length => any(self.length(json)?),
            Kind::Padding => any(self.padding(json)?),
            Kind::Color => any(self.color(json)?),
            Kind::Gradient => any(self.two(json, Self::color)?),
            Kind::Text => any(self.wording(json)?),
            Kind::Texts => any(self.some(json, Self::wording)?),
            Kind::Name => any(self.name(json)?.to_owned()),
            Kind::Word(words) => any(self.word(json, words)?),
            Kind::Font => any(self.font(json)?),
            Kind::Fonts => any(self.some(json, Self::font)?),
            Kind::Image => self.definition(DefinitionKind::Image, json)?,
            Kind::Style => any(self.style(json)?),
            Kind::Theme => any(self.theme(json)?),
            Kind::Background => any(self.background(json)?),
            Kind::Property => any(self.bound_property(json)?),
            Kind::RustPath => any(self.rust_path(json)?),
            Kind::Links => any(self.record(&LINKS, json)?),
            Kind::Record(record) => any(self.record(record, json)?),
            Kind::Names => self.list(json).map(|_| any(json.clone()))?,
            Kind::Map(_) => self.object(json).map(|_| any(json.clone()))?,
            Kind::Any
            | Kind::Forms
            | Kind::Script
            | Kind::Variable
            | Kind::Actions
            | Kind::Element
            | Kind::Elements
            | Kind::Parameters => any(json.clone()),
        })
    }

    pub(super) fn flag(&mut self, json: &Json) -> Option<bool> {
        match json.value {
            Value::Flag(flag) => Some(flag),
            _ => self.mismatch(json, "true or false"),
        }
    }

    pub(super) fn integer(&mut self, json: &Json, min: i64, max: i64) -> Option<i64> {
        match json.value {
            Value::Number(it) if it.fract() == 0.0 && (min as f64..=max as f64).contains(&it) => {
                Some(it as i64)
            }
            _ => self.mismatch(json, &format!("a whole number from {min} to {max}")),
        }
    }

    pub(super) fn decimal(&mut self, json: &Json) -> Option<Decimal> {
        if let Value::Number(number) = json.value
            && number.abs() <= f64::from(u32::MAX)
            && let written = number.to_string()
            && let (whole, fraction) = written.split_once('.').unwrap_or((&written, ""))
            && fraction.len() <= 9
            && let Ok(digits) = format!("{whole}{fraction}").parse()
        {
            let decimals = fraction.len() as u8;
            return Some(Decimal { digits, decimals });
        }
        self.mismatch(json, "a number of 32 bits, with at most 9 decimals")
    }

    fn word(&mut self, json: &Json, words: &'static [&'static str]) -> Option<&'static str> {
        let name = self.name(json)?;
        let found = words.iter().copied().find(|it| *it == name);
        found.or_else(|| match nearest(name, words.iter().copied()) {
            Some(meant) => self.unknown("value", json, [meant]),
            None => self.mismatch(json, &format!("one of \"{}\"", words.join("\", \""))),
        })
    }

    fn some<T>(
        &mut self,
        json: &Json,
        read: impl Fn(&mut Self, &Json) -> Option<T>,
    ) -> Option<Vec<T>> {
        let items = self.list(json)?;
        if items.is_empty() {
            return self.fail(json.at, "this list needs at least one item");
        }
        self.charge(items.len(), json.at)?;
        let all: Vec<_> = items.iter().map(|it| read(self, it)).collect();
        all.into_iter().collect()
    }

    fn two<T>(
        &mut self,
        json: &Json,
        read: impl Fn(&mut Self, &Json) -> Option<T>,
    ) -> Option<[T; 2]> {
        match &json.value {
            Value::Array(items) if items.len() == 2 => self.some(json, read)?.try_into().ok(),
            _ => self.mismatch(json, "a list of 2"),
        }
    }

    fn length(&mut self, json: &Json) -> Option<Dual<Length>> {
        let byte = |digits: Option<&str>| digits?.trim().parse::<u8>().ok();
        let text = match &json.value {
            Value::Number(_) => {
                let pixels = self.integer(json, 0, MAX_PIXELS)? as i32;
                return Some(call!(Length::Px(pixels)));
            }
            _ => json.as_str().unwrap_or_default(),
        };
        let less = text
            .strip_prefix("fill")
            .and_then(|it| it.trim().strip_prefix('-'));
        let less = less.and_then(|it| it.trim().parse::<u16>().ok());
        if let Some(less) = less.filter(|&it| i64::from(it) <= MAX_PIXELS) {
            Some(call!(Length::FillLess(i32::from(less))))
        } else if let Some(percent) = byte(text.strip_suffix('%')) {
            Some(call!(Length::Percent(percent)))
        } else if let Some(weight) = byte(text.strip_suffix("fr")) {
            Some(call!(Length::Weight(weight)))
        } else if text == "fit" {
            Some(call!(Length::Fit))
        } else if text == "fill" {
            Some(call!(Length::Fill))
        } else {
            let expected = r#"a number of pixels, "fit", "fill", "fill-8", "50%" or "2fr""#;
            self.mismatch(json, expected)
        }
    }

    fn padding(&mut self, json: &Json) -> Option<Dual<Padding>> {
        let byte = |reader: &mut Self, it: &Json| Some(reader.integer(it, 0, 255)? as u8);
        let edges = match &json.value {
            Value::Number(_) => vec![byte(self, json)?],
            Value::Array(items) if matches!(items.len(), 2 | 4) => self.some(json, byte)?,
            _ => return self.mismatch(json, "a number, [x, y] or [left, top, right, bottom]"),
        };
        let edge = |index: usize| edges[index % edges.len()];
        Some(call!(Padding::new(edge(0), edge(1), edge(2), edge(3))))
    }

    pub(super) fn color(&mut self, json: &Json) -> Option<Dual<Color>> {
        let name = json.as_str();
        name.and_then(named_color).or_else(|| match name {
            Some(name) if !name.starts_with('#') => {
                let help = match nearest(name, COLORS.iter().copied()) {
                    Some(meant) => format!("did you mean {meant:?}?"),
                    None => r##"write "#rrggbb", or a role of the theme such as "accent""##.into(),
                };
                let cause = format!("unknown colour {}", json.describe());
                self.report(Finding::error(json.at, cause).help(help));
                None
            }
            _ => self.mismatch(json, r##"a colour such as "#f80", "#ff8800" or "accent""##),
        })
    }

    pub(super) fn wording(&mut self, json: &Json) -> Option<LocalizedText> {
        let texts = match &json.value {
            Value::String(text) => vec![&**text],
            Value::Translated(texts) => texts.iter().map(String::as_str).collect(),
            _ => return self.mismatch(json, "a text in quotes"),
        };
        self.charge(texts.iter().map(|it| it.len() / 16).sum(), json.at)?;
        texts.iter().for_each(|text| self.text.found.add_text(text));
        Some(LocalizedText(texts.into_iter().map(lend_str).collect()))
    }

    fn rust_path(&mut self, json: &Json) -> Option<String> {
        match json.as_str().filter(|it| is_path(it)) {
            Some(path) if path.starts_with("crate::") => Some(path.to_owned()),
            // Or a module of the generated code, such as `fonts`, could hide a crate of that name.
            Some(path) => Some(format!("::{path}")),
            None => self.mismatch(json, r#"a Rust path such as "crate::Name""#),
        }
    }

    pub(super) fn model_root(&mut self, json: &Json) -> Option<Binding> {
        let Some(model) = &self.model else {
            return self.fail_once(json.at, "this needs \"model\" at the top level");
        };
        let code = Code {
            source: format!("::ui_core::model::Property::root::<{model}>()"),
            mark: self.host.model_mark(),
        };
        let value = self.host.model_root();
        Some(Dual { value, code })
    }

    /// In a file with variables and no model, a name that is no variable is a misspelt one.
    fn bound_property(&mut self, json: &Json) -> Option<Binding> {
        let variables = self.definitions.entries(DefinitionKind::Variable);
        if self.model.is_none() && !variables.is_empty() {
            self.name(json)?;
            return self.unknown("variable", json, variables.iter().map(|it| &*it.key));
        }
        self.binding(json)
    }

    /// Without a host, it is the compiler that finds a wrong path, and says where that is.
    pub(super) fn binding(&mut self, json: &Json) -> Option<Binding> {
        let (path, root) = (self.name(json)?, self.model_root(json)?);
        let value = root.value.and_then(|it| it.find(Id::new(lend_str(path))));
        if let (Some(root), None) = (root.value, value) {
            let paths = paths_inside(root);
            return self.unknown("property", json, paths.iter().map(String::as_str));
        }
        let place = self.sources.place(json.at.span);
        let failure = format!("{place}: the model has no property {path:?}");
        let source = format!(
            "const {{ {}.find(::ui_core::Id::new({path:?})).expect({failure:?}) }}",
            root.code.source
        );
        let code = Code {
            source,
            ..root.code
        };
        Some(Dual { value, code })
    }
}

/// An `Id` shows its path, in quotes, only where `ui-core` has the feature `inspect`.
fn paths_inside(group: Property) -> Vec<String> {
    let mut paths = Vec::new();
    for child in group.children() {
        let shown = child.id().to_string();
        paths.extend(
            shown
                .strip_prefix('"')
                .map(|it| it.trim_end_matches('"').to_owned()),
        );
        paths.append(&mut paths_inside(child));
    }
    paths
}
