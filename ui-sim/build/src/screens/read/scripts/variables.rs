//! The file's variables.

use std::rc::Rc;

use super::super::definitions::DefinitionKind;
use super::super::values::Decimal;
use super::super::{LocalizedText, Props, Reader};
use crate::screens::dual::lend_str;
use crate::screens::limits;
use crate::screens::plan::Named;
use crate::screens::problem::Finding;
use crate::screens::rust::{Case, Namer};
use crate::screens::script::{self, Options, Type, Variable};
use crate::screens::table::{Shows, Traits, VARIABLE};
use crate::screens::text::{Entry, Json, Value};

/// What a text variable holds without `bytes`, unless its first value is longer.
const USUAL_BYTES: usize = 32;

impl Reader {
    pub(in super::super) fn define_variables(&mut self) -> Option<()> {
        let entries = self.definitions.entries(DefinitionKind::Variable);
        if let Some(extra) = entries.get(limits::VARIABLES) {
            return self.give_up(
                extra.at,
                format!("more variables than the limit of {}", limits::VARIABLES),
            );
        }
        let (mut fields, mut enums) = (Namer::default(), Namer::default());
        for entry in &entries {
            let variable = self.variable(entry, &mut fields, &mut enums);
            self.program.variables.extend(variable);
        }
        Some(())
    }

    fn variable(
        &mut self,
        entry: &Entry,
        fields: &mut Namer,
        enums: &mut Namer,
    ) -> Option<Variable> {
        let name = lend_str(self.script_name(&entry.key_json())?);
        if let Some(constant) = self.definitions.entry(DefinitionKind::Constant, name) {
            let finding =
                Finding::error(entry.at, format!("{name:?} is a constant too: rename one"))
                    .first_at(constant.at);
            self.report(finding);
        }
        let named = Some(Named {
            name,
            rust: self.rust_name(fields, Case::Module, name, entry.at)?,
        });
        let json = self.with_constants(&entry.value);
        let props = match json.value {
            Value::Object(_) => self.record(&VARIABLE, &json)?,
            _ => self.props(
                &VARIABLE,
                json.at,
                &[Entry::new("value", json.at, json.clone())],
            ),
        };
        let (kind, first, first_source) = match (props.json("options"), props.json("value")) {
            (Some(options), value) => {
                self.refuse(
                    &props,
                    &["decimals", "bytes"],
                    "a variable without \"options\"",
                );
                let options = self.choice_options(entry, options, &props, enums)?;
                let index = value.map_or(Some(0), |it| {
                    self.position("option", it, options.names.iter().map(|it| it.name), false)
                })?;
                let source = format!("choices::{}::{}", options.rust, options.names[index].rust);
                (Type::Choice(options), (index as i32).into(), source)
            }
            (None, Some(value)) => self.first_value_of_variable(value, &props)?,
            (None, None) => {
                return self.fail(json.at, r#"a variable needs a first "value", or "options""#);
            }
        };
        Some(Variable {
            named,
            kind,
            first,
            first_source,
        })
    }

    fn first_value_of_variable(
        &mut self,
        json: &Json,
        props: &Props,
    ) -> Option<(Type, script::Value, String)> {
        self.refuse(props, &["labels"], "\"options\"");
        if !matches!(json.value, Value::Number(_)) {
            self.refuse(props, &["decimals"], "a number");
        }
        if json.as_str().is_none() {
            self.refuse(props, &["bytes"], "a text");
        }
        Some(match &json.value {
            &Value::Flag(flag) => (Type::Switch, flag.into(), flag.to_string()),
            Value::Number(_) => {
                let wanted = props.integer::<u8>("decimals");
                let Decimal { digits, decimals } = if wanted.is_some() {
                    self.decimal(json)?
                } else {
                    self.written_number(json)?
                };
                let places = wanted.unwrap_or(decimals).min(limits::SCRIPT_DECIMALS);
                let scaled = places
                    .checked_sub(decimals)
                    .and_then(|it| digits.checked_mul(10_i64.pow(it.into()))?.try_into().ok());
                let expected = format!(
                    "a number with at most {places} decimals that fits 32 bits without its point"
                );
                let (digits, kind): (i32, _) = (
                    scaled.or_else(|| self.mismatch(json, &expected))?,
                    Type::Number(places),
                );
                let source = kind.for_app(&digits.to_string());
                (kind, digits.into(), source)
            }
            Value::String(text) => {
                let bytes = props
                    .integer("bytes")
                    .unwrap_or(text.len().clamp(USUAL_BYTES, limits::SHORT_TEXT_BYTES));
                if text.len() > bytes || text.contains('\0') {
                    return self.mismatch(
                        json,
                        &format!("a text of at most {bytes} bytes, without a NUL character"),
                    );
                }
                self.text.found.add_text(text);
                self.text.found.is_open = true;
                let short = "::ui_core::model::ShortText";
                let source = format!(
                    "const {{ match {short}::new({text:?}) {{ Some(it) => it, None => {short}::EMPTY }} }}"
                );
                (Type::text(bytes), script::Value::cut(text, bytes), source)
            }
            _ => {
                return self.mismatch(
                    json,
                    r#"a number, true or false, a text in one language, or { "options": […] }"#,
                );
            }
        })
    }

    fn choice_options(
        &mut self,
        entry: &Entry,
        json: &Json,
        props: &Props,
        enums: &mut Namer,
    ) -> Option<Rc<Options>> {
        let written = self.list(json)?;
        if !(1..=limits::OPTIONS).contains(&written.len()) {
            return self.fail(
                json.at,
                format!("a choice has 1 to {} options", limits::OPTIONS),
            );
        }
        for option in written {
            let name = self.script_name(option)?;
            if [DefinitionKind::Variable, DefinitionKind::Constant]
                .iter()
                .any(|&it| self.definitions.has(it, name))
            {
                return self.fail(
                    option.at,
                    format!("{name:?} is a variable or a constant too: rename one"),
                );
            }
        }
        let names = self.variants(written);
        let labels: Vec<_> = props.get("labels").unwrap_or_else(|| {
            names
                .iter()
                .map(|it| LocalizedText(vec![it.name]))
                .collect()
        });
        if labels.len() != names.len() {
            return self.fail(
                props.at("labels"),
                format!(
                    "there must be a label for each of the {} options",
                    names.len()
                ),
            );
        }
        let alike = self.program.variables.iter().find_map(|it| match &it.kind {
            Type::Choice(other)
                if other
                    .names
                    .iter()
                    .map(|it| it.name)
                    .eq(names.iter().map(|it| it.name)) =>
            {
                Some(other.rust.clone())
            }
            _ => None,
        });
        let rust = alike.or_else(|| self.rust_name(enums, Case::Variant, &entry.key, entry.at))?;
        Some(
            Options {
                rust,
                names,
                labels,
            }
            .into(),
        )
    }

    /// An element that is bound to a variable takes its options, its decimals and its length from that.
    pub(in super::super) fn adopt_variable(&self, entries: &mut Vec<Entry>) -> Option<()> {
        let bound = Entry::find(entries, "bind")?.value.clone();
        let kind = &self.program.variables[self.program.variable(bound.as_str()?)?].kind;
        let widget = Entry::find(entries, "type")?.value.as_str();
        let (key, value) = match kind {
            Type::Choice(options) => {
                let label = |it: &LocalizedText| {
                    bound.with(Value::Translated(
                        it.0.iter().map(|it| it.to_string()).collect(),
                    ))
                };
                (
                    "options",
                    Value::Array(options.labels.iter().map(label).collect()),
                )
            }
            &Type::Number(decimals) => ("decimals", Value::Number(decimals.into())),
            Type::Text(room) if Traits::named(widget).shows == Shows::Typing => {
                ("max_length", Value::Number(room.bytes.min(64) as f64))
            }
            _ => return None,
        };
        crate::screens::table::WIDGETS
            .iter()
            .find(|it| Some(it.name) == widget)?
            .property(key)?;
        if Entry::find(entries, key).is_none() {
            entries.retain(|it| &*it.key != key);
            entries.push(Entry::new(key, bound.at, bound.with(value)));
        }
        Some(())
    }
}
