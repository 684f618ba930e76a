//! Assignments: to a local, a variable, a property of the model or a key of an element.

use ui_core::Id;

use super::super::actions::Step;
use super::super::tree::{SavedState, Wiring};
use super::Checker;
use super::names::{ElementKey, string};
use crate::screens::dual::Dual;
use crate::screens::limits::SHORT_TEXT_BYTES;
use crate::screens::script::{Ast, Expr, Form, Type};
use crate::screens::text::{At, Entry, Json, Value};

impl Wiring<'_> {
    /// An entry of a `set` action for a variable, or with an expression for the model.
    pub fn set_by_script(&mut self, target: &str, entry: &Entry) -> Option<Step> {
        let (target, value) = (
            Ast::new(entry.at, Form::Name(target.into())),
            self.reader.expression(&entry.value)?,
        );
        self.handler(entry.at, |checker| checker.assign(&target, &value))
    }

    /// A key of a `set` action whose value is an expression.
    pub fn set_key_by_script(&mut self, node: usize, name: Json, entry: &Entry) -> Option<Step> {
        let value = self.reader.expression(&entry.value)?;
        self.handler(entry.at, |checker| {
            checker.set_key(
                entry.at,
                &ElementKey {
                    node,
                    name,
                    key: &entry.key,
                },
                &value,
            )
        })
    }
}

/// `value` is a whole number, a switch or a choice.
pub fn set_value(Dual { value: id, code }: Dual<Id>, value: Expr) -> Expr {
    Expr::apply(
        Type::Nothing,
        [value.index()],
        format!("cx.set_value({}, a0)?", code.source),
        move |frame, [it]| frame.cx.set_value(id, it.number()),
    )
}

/// `levels` leads down to the label of a row, or the message of a dialog.
pub fn set_text(Dual { value: id, code }: Dual<Id>, levels: u8, text: Expr) -> Expr {
    Expr::apply(
        Type::Nothing,
        [text],
        format!("cx.set_text({}, {levels}, &a0)?", code.source),
        move |frame, [it]| frame.cx.set_text(id, levels, it),
    )
}

impl Checker<'_, '_> {
    pub(super) fn assign(&mut self, target: &Ast, value: &Ast) -> Option<Expr> {
        let Some(name) = target.as_name() else {
            return self.fail(
                target.at,
                "only a variable, model.property or element.key can be assigned",
            );
        };
        if let Some((slot, kind)) = self.local(name) {
            let kind = Some(kind).filter(|it| !matches!(it, Type::Nothing))?;
            return self
                .typed(value, &kind)
                .and_then(|it| self.short(value, it))
                .map(|it| Expr::set_local(slot, it));
        }
        self.note_effect(target.at)?;
        if let Some(path) = name.strip_prefix("model.") {
            return self.set_property(target.at, path, value);
        }
        if name.contains('.') {
            let key = self.element_key(target.at, name)?;
            return self.set_key(target.at, &key, value);
        }
        // A template's parameter may name the variable.
        let named = self
            .argument(target.at, name)
            .unwrap_or(string(target.at, name));
        let name = match &named.value {
            Value::Unknown => return None,
            Value::String(name) => name,
            _ => {
                return self.fail(
                    target.at,
                    format!("{name:?} is a parameter or a constant, which cannot be assigned"),
                );
            }
        };
        let index = self.variable(named.at, name)?;
        let kind = self.reader().program.variables[index].kind.clone();
        let checked = self.typed(value, &kind)?;
        if let (Type::Text(room), Type::Text(found), Some(_)) =
            (&kind, &checked.kind, self.constant(value))
            && found.bytes > room.bytes
        {
            return self.fail(
                value.at,
                format!(
                    "this text has {} bytes, and {name:?} holds {}",
                    found.bytes, room.bytes
                ),
            );
        }
        Some(self.reader().program.write(index, checked))
    }

    fn set_key(&mut self, at: At, target: &ElementKey<'_>, value: &Ast) -> Option<Expr> {
        let (node, key) = (target.node, target.key);
        let is_state = matches!(key, "value" | "text" | "visible" | "enabled");
        let word = value
            .as_name()
            .filter(|it| !is_state && self.is_free(value.at, it));
        if let Some(constant) = word
            .map(|it| string(value.at, it))
            .or_else(|| self.constant(value))
        {
            return self.set_constant(at, target, constant);
        }
        let props = self.wiring.node(node).props.clone()?;
        if !is_state || props.record.property(key).is_none_or(|it| !it.is_settable) {
            let help = props
                .record
                .property(key)
                .filter(|it| it.can_follow)
                .map(|_| "make the key an expression of a variable".to_owned());
            return self.fail_with_help(
                at,
                format!(
                    "a script cannot work out {key:?} of a {}",
                    props.record.name
                ),
                help,
            );
        }
        self.wiring.check_is_free(&props, key, at)?;
        match key {
            "value" => {
                let (id, kind) = self.value_of(at, node)?;
                self.wiring.keep(node, SavedState::Value);
                Some(set_value(id, self.widget_value(value, &kind)?))
            }
            "text" => {
                let text = self.shown(value).and_then(|it| self.short(value, it))?;
                let bytes = match &text.kind {
                    Type::Text(room) if room.of_model.is_empty() => room.bytes,
                    _ => SHORT_TEXT_BYTES,
                };
                let extra = &mut self.reader().nodes[node].part.as_mut()?.extra;
                extra.text_bytes = extra.text_bytes.max(bytes);
                self.wiring.keep(node, SavedState::Text);
                Some(set_text(self.wiring.id(node), 0, text))
            }
            _ => {
                let condition = self.typed(value, &Type::Switch)?;
                let [on, off] = [true, false].map(|it| {
                    self.set_constant(
                        at,
                        target,
                        Json {
                            at,
                            value: Value::Flag(it),
                        },
                    )
                });
                Some(Expr::branch(condition, on?, off?))
            }
        }
    }

    /// As a `set` action does.
    fn set_constant(&mut self, at: At, target: &ElementKey<'_>, value: Json) -> Option<Expr> {
        let keys = Json {
            at,
            value: Value::Object([Entry::new(target.key, at, value)].into()),
        };
        let steps =
            self.wiring
                .set_element(&Entry::new(target.name.as_str()?, target.name.at, keys))?;
        self.act(at, steps)
    }

    /// What a widget with values of this type is given. It rounds what it cannot show.
    pub(super) fn widget_value(&mut self, ast: &Ast, kind: &Type) -> Option<Expr> {
        let value = self.expr(ast, Some(kind))?;
        match (&value.kind, kind) {
            (Type::Number(_), &Type::Number(decimals)) => Some(value.rescaled(decimals)),
            (Type::Switch, Type::Switch) | (Type::Switch | Type::Choice(_), Type::Number(0)) => {
                Some(value)
            }
            (found, _) => self.mismatch(ast.at, kind, found),
        }
    }
}
