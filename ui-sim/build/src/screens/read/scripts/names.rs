//! What a name or a value from the JSON stands for in a script.

use ui_core::Id;
use ui_core::model::script::{AnyText, text_of};

use super::super::Reader;
use super::super::definitions::DefinitionKind;
use super::super::substitute::Bindings;
use super::super::values::Decimal;
use super::Checker;
use crate::screens::dual::Dual;
use crate::screens::problem::advice;
use crate::screens::script::{Ast, Expr, Form, MODEL, Options, Type};
use crate::screens::table::{FOLLOWED, Kind};
use crate::screens::text::{At, Json, Value, nearest};

pub fn string(at: At, text: &str) -> Json {
    Json {
        at,
        value: Value::String(text.into()),
    }
}

/// A key of an element, such as `oil.bar.value`.
pub struct ElementKey<'n> {
    pub node: usize,
    /// The element's name.
    pub name: Json,
    pub key: &'n str,
}

impl Reader {
    /// A number with the decimals that are written, so that 21.0 has one.
    pub(super) fn written_number(&mut self, json: &Json) -> Option<Decimal> {
        let Decimal { digits, decimals } = self.decimal(json)?;
        let written = &self.sources.text(json.at.span.file)[json.at.span.start..json.at.span.end];
        let fraction = written.split_once('.').map_or("", |it| it.1);
        let zeroes = match fraction.bytes().all(|it| it.is_ascii_digit()) {
            true => fraction.len().min(9).saturating_sub(decimals.into()) as u8,
            false => 0,
        };
        Some(Decimal {
            digits: digits.saturating_mul(10_i64.pow(zeroes.into())),
            decimals: decimals + zeroes,
        })
    }

    /// The error for a name in `${…}` or after `$` that nothing has.
    pub(in super::super) fn unknown_value<T>(
        &mut self,
        name: &str,
        at: At,
        locals: &[&str],
    ) -> Option<T> {
        if self.is_reported(at) {
            return None;
        }
        let [constants, variables] = [DefinitionKind::Constant, DefinitionKind::Variable]
            .map(|it| self.definitions.entries(it));
        self.charge((constants.len() + variables.len()) / 16, at)?;
        let arguments = self
            .arguments
            .get(&at.scope)
            .into_iter()
            .flat_map(|it| it.keys());
        let known = arguments
            .chain(constants.iter().chain(&variables).map(|it| &it.key))
            .map(|it| &**it);
        let help = match nearest(name, known.chain(locals.iter().copied())) {
            Some(meant) => format!("did you mean {meant:?}?"),
            None if self.model.is_some() => {
                format!("a property of the model is written model.{name}")
            }
            None if self.is_after_dollar(at) && !variables.is_empty() => {
                "declare it in \"variables\", or write $$ for a dollar sign".into()
            }
            None if self.is_after_dollar(at) => "a dollar sign is written $$".into(),
            None => "declare it in \"variables\"".into(),
        };
        let what = if variables.is_empty() && self.is_after_dollar(at) {
            "parameter or constant"
        } else {
            "variable"
        };
        let cause = format!("unknown {what} {}", string(at, name).describe());
        self.report(crate::screens::problem::Finding::error(at, cause).help(help));
        None
    }

    fn is_after_dollar(&self, at: At) -> bool {
        let (before, from) = self.sources.text(at.span.file).split_at(at.span.start);
        before.ends_with("${") || from.starts_with('"')
    }
}

impl Checker<'_, '_> {
    pub(super) fn local(&self, name: &str) -> Option<(usize, Type)> {
        self.locals
            .iter()
            .rfind(|it| it.0 == name)
            .map(|it| (it.2, it.1.clone()))
    }

    /// The value of a template's parameter, of a constant, or of `text:name` or `icon:name`.
    pub(super) fn argument(&mut self, at: At, name: &str) -> Option<Json> {
        if self.local(name).is_some() {
            return None;
        }
        let reader = self.reader();
        let given = reader
            .arguments
            .get(&at.scope)
            .and_then(|it| it.get(name))
            .cloned();
        let is_defined =
            name.contains(':') || reader.definitions.has(DefinitionKind::Constant, name);
        let json = given.or_else(|| {
            is_defined.then(|| {
                reader
                    .look_up(name, at, &Bindings::default())
                    .unwrap_or(Json {
                        at,
                        value: Value::Unknown,
                    })
            })
        })?;
        Some(Json {
            at: At {
                trail: at.trail,
                ..json.at
            },
            ..json
        })
    }

    /// Whether a bare word is none of the names in scope, and so may be an option, a colour or the like.
    pub(super) fn is_free(&mut self, at: At, name: &str) -> bool {
        !name.contains('.')
            && self.local(name).is_none()
            && !self
                .reader()
                .definitions
                .has(DefinitionKind::Variable, name)
            && self.argument(at, name).is_none()
    }

    /// The JSON that an expression is, if it is constant.
    pub(super) fn constant(&mut self, ast: &Ast) -> Option<Json> {
        let json = match &ast.form {
            &Form::Number(digits, decimals) => Json {
                at: ast.at,
                value: Value::Number(digits as f64 / 10_f64.powi(decimals.into())),
            },
            Form::Json(json) => json.clone(),
            Form::Name(name) | Form::Dashed(name, _) => self.argument(ast.at, name)?,
            _ => return None,
        };
        (!json.is_expression()).then_some(json)
    }

    /// The name of a screen, an element or the like: a word, a string, or a parameter that is one.
    pub(super) fn word(&mut self, ast: &Ast) -> Option<Json> {
        let bare = || Some(string(ast.at, ast.as_name()?));
        self.constant(ast).or_else(bare).or_else(|| {
            self.fail(
                ast.at,
                "expected a name here, which cannot be worked out by the script",
            )
        })
    }

    pub(super) fn name(&mut self, at: At, name: &str, hint: Option<&Type>) -> Option<Expr> {
        if let Some((slot, kind)) = self.local(name) {
            return (!matches!(kind, Type::Nothing)).then(|| Expr::local(slot, kind));
        }
        if let Some(json) = self.argument(at, name) {
            return self.json(&json, hint);
        }
        if let Some(Type::Choice(options)) = hint
            && !self
                .reader()
                .definitions
                .has(DefinitionKind::Variable, name)
            && !name.contains('.')
        {
            return self.option(&string(at, name), options);
        }
        if let Some(path) = name.strip_prefix("model.") {
            return self.property(at, path, hint);
        }
        if name.contains('.') {
            let key = self.element_key(at, name)?;
            return self.read_key(at, &key);
        }
        let index = self.variable(at, name)?;
        Some(self.reader().program.read(index))
    }

    pub(super) fn variable(&mut self, at: At, name: &str) -> Option<usize> {
        let reader = &mut *self.wiring.reader;
        if reader.definitions.has(DefinitionKind::Variable, name) {
            reader.index.used("variables", &string(at, name));
            return reader.program.variable(name);
        }
        if self.wiring.functions.has(name) || name == "back" {
            return self.fail(at, format!("{name:?} is a function: write {name}()"));
        }
        let locals: Vec<_> = self.locals.iter().map(|it| it.0.as_str()).collect();
        self.wiring.reader.unknown_value(name, at, &locals)
    }

    fn option(&mut self, name: &Json, options: &std::rc::Rc<Options>) -> Option<Expr> {
        let index = self.reader().position(
            "option",
            name,
            options.names.iter().map(|it| it.name),
            false,
        )?;
        let source = format!("choices::{}::{}", options.rust, options.names[index].rust);
        Some(Expr::constant(
            Type::Choice(options.clone()),
            source,
            (index as i32).into(),
        ))
    }

    /// A value that is written in JSON. The expressions in it do not see the locals of this script.
    pub(super) fn json(&mut self, json: &Json, hint: Option<&Type>) -> Option<Expr> {
        match (&json.value, hint) {
            (&Value::Flag(flag), _) => {
                Some(Expr::constant(Type::Switch, flag.to_string(), flag.into()))
            }
            (Value::Number(_), _) => {
                let Decimal { digits, decimals } = self.reader().written_number(json)?;
                self.number_literal(json.at, digits, decimals)
            }
            (Value::String(_), Some(Type::Choice(options))) => self.option(json, options),
            (Value::String(_) | Value::Translated(_), _) => self.label(json),
            _ if json.is_expression() => {
                let locals = std::mem::take(&mut self.locals);
                let expr = match &json.value {
                    Value::Formatted(phrases) => self.phrases(json.at, phrases),
                    _ => self
                        .reader()
                        .expression(json)
                        .and_then(|ast| self.expr(&ast, hint)),
                };
                self.locals = locals;
                expr
            }
            _ => self
                .reader()
                .mismatch(json, "a number, true or false, or a text"),
        }
    }

    pub(super) fn element_key<'n>(&mut self, mut at: At, path: &'n str) -> Option<ElementKey<'n>> {
        let (element, key) = path.rsplit_once('.')?;
        at.span.end = at.span.end.saturating_sub(key.len() + 1).max(at.span.start);
        let name = self.argument(at, element).unwrap_or(string(at, element));
        Some(ElementKey {
            node: self.wiring.find(&name)?,
            name,
            key,
        })
    }

    /// The type of an element's value, whose id is then fit to read and set that.
    pub(super) fn value_of(&mut self, at: At, node: usize) -> Option<(Dual<Id>, Type)> {
        let (props, part) = (
            self.wiring.node(node).props.as_ref()?,
            self.wiring.node(node).part.as_ref()?,
        );
        let kind = match props.record.property("value").map(|it| it.kind) {
            Some(Kind::Flag) => Type::Switch,
            None if part.values.is_none() => {
                return self.fail(at, format!("a {} has no value", props.record.name));
            }
            _ => Type::Number(part.values.as_ref().map_or(0, |it| it.decimals)),
        };
        self.reader().nodes[node].is_exposed = true;
        Some((self.wiring.id(node), kind))
    }

    fn read_key(&mut self, at: At, &ElementKey { node, key, .. }: &ElementKey<'_>) -> Option<Expr> {
        self.note_effect(at)?;
        let Dual { value: id, code } = self.wiring.id(node);
        let has_text = self
            .wiring
            .node(node)
            .props
            .as_ref()?
            .record
            .property("text")
            .is_some_and(|it| it.is_settable);
        let props = self.wiring.node(node).props.as_ref()?;
        // The script may just have changed a variable that the key follows.
        let first = (props.is_followed(key) || props.is_followed("bind")).then(super::follow_now);
        let read = match key {
            "value" => {
                let (id, kind) = self.value_of(at, node)?;
                as_kind(value_or(id, Expr::number(0, 0)), kind)
            }
            "text" if has_text => typed_text(Dual { value: id, code }),
            "visible" => Expr::apply(
                Type::Switch,
                [],
                format!("!cx.ui.get({})?.is_hidden()", code.source),
                move |frame, []| Ok(!frame.cx.ui.get(id)?.is_hidden()),
            ),
            "enabled" => Expr::apply(
                Type::Switch,
                [],
                format!("cx.ui.get({})?.is_enabled()", code.source),
                move |frame, []| Ok(frame.cx.ui.get(id)?.is_enabled()),
            ),
            _ => {
                let known = ["value", "visible", "enabled"]
                    .into_iter()
                    .chain(has_text.then_some("text"));
                return self.fail_with_help(
                    at,
                    format!("a script cannot read {key:?} of this element"),
                    advice(key, known),
                );
            }
        };
        Some(match first {
            Some(first) => Expr::block(vec![first, read]),
            None => read,
        })
    }
}

impl Reader {
    /// The script of `{ "expr": … }`, or else the value itself.
    pub(super) fn expression(&mut self, json: &Json) -> Option<Ast> {
        match json.value {
            Value::Object(_) => self
                .record(&FOLLOWED, json)
                .and_then(|it| self.script(it.json("expr")?)),
            _ => Some(Ast::of_json(json.clone())),
        }
    }
}

/// An element's value as a whole number.
pub fn value_or(Dual { value: id, code }: Dual<Id>, otherwise: Expr) -> Expr {
    Expr::apply(
        Type::WHOLE,
        [otherwise],
        format!("cx.value({}, a0)?", code.source),
        move |frame, [it]| frame.cx.value(id, it.number()),
    )
}

pub fn typed_text(Dual { value: id, code }: Dual<Id>) -> Expr {
    let source = format!(
        "{{ let text: {MODEL}::AnyText = {MODEL}::text_of(cx.ui, {})?; text }}",
        code.source
    );
    Expr::apply(
        Type::any_text(),
        [],
        source,
        move |frame, []| -> Result<AnyText, _> { text_of(frame.cx.ui, id) },
    )
}

/// The digits or the index that a widget has, as a value of this type.
pub fn as_kind(number: Expr, kind: Type) -> Expr {
    match &kind {
        Type::Switch => Expr::apply(kind, [number], "a0 != 0", |_, [it]| Ok(it.is_true())),
        Type::Choice(options) => {
            let (last, source) = (
                options.names.len() as i32 - 1,
                format!("{}::nth(a0)", kind.rust()),
            );
            Expr::apply(kind, [number], source, move |_, [it]| {
                Ok(it.number().clamp(0, last))
            })
        }
        _ => Expr { kind, ..number },
    }
}
