//! `model.path`. A build script cannot see the model, so a property has the type that its use says, and the
//! compiler checks that. With a host, it is checked at once. Without one, a loaded file reads zero and sets nothing.

use ui_core::model::script::{self, AnyText};
use ui_core::model::{Property, Wanted};

use super::super::values::Binding;
use super::Checker;
use super::names::{as_kind, string};
use crate::screens::dual::{Dual, lend_str};
use crate::screens::script::{Ast, Expr, MODEL, Room, Type};
use crate::screens::text::At;

/// What a text is given where there is no model.
const UNKNOWN_BYTES: usize = 64;

impl Checker<'_, '_> {
    fn binding(&mut self, at: At, path: &str) -> Option<Binding> {
        let is_used = !self.wiring.is_unused;
        self.reader().program.uses_model |= is_used;
        self.reader().binding(&string(at, path))
    }

    /// `source` is the same test in Rust, of a constant `it`.
    fn require(
        &mut self,
        at: At,
        property: &Binding,
        holds: impl Fn(Property) -> bool,
        source: &str,
        cause: String,
    ) -> Option<()> {
        if property.value.is_some_and(|it| !holds(it)) {
            return self.fail(at, cause);
        }
        let failure = format!("{}: {cause}", self.reader().sources.place(at.span));
        let check = format!(
            "{{ let it = {}; assert!({source}, \"{{}}\", {failure:?}) }}",
            property.code.source
        );
        self.reader().program.checks.push(check);
        Some(())
    }

    /// The property, if it can be read or set as this type.
    fn suiting(&mut self, at: At, path: &str, kind: &Type) -> Option<Binding> {
        let (wanted, words) = match kind {
            Type::Switch => (Wanted::Switch, "a bool"),
            Type::Number(_) => (Wanted::Value, "a number"),
            Type::Text(_) => (
                Wanted::Text,
                "a ShortText; an enum's variant is written without quotes",
            ),
            _ => {
                return self.fail(
                    at,
                    format!("a property of the model is never {}", kind.noun()),
                );
            }
        };
        let property = self.binding(at, path)?;
        let source = format!("it.is(::ui_core::model::Wanted::{wanted:?})");
        self.require(
            at,
            &property,
            |it| it.is(wanted),
            &source,
            format!("here, model.{path} must be {words}"),
        )?;
        Some(property)
    }

    pub(super) fn property(&mut self, at: At, path: &str, hint: Option<&Type>) -> Option<Expr> {
        let kind = hint
            .filter(|it| !matches!(it, Type::Nothing))
            .unwrap_or(&Type::WHOLE);
        let (property, decimals) = (self.suiting(at, path, kind)?, kind.decimals().unwrap_or(0));
        if let Type::Text(_) = kind {
            return self.property_text(at, path);
        }
        let cause = format!(
            "model.{path} has more decimals than {decimals}: say how many to use, as in round(model.{path}, 1)"
        );
        let source = format!("{MODEL}::decimals(it) < {}", decimals + 1);
        self.require(
            at,
            &property,
            |it| script::decimals(it) <= decimals,
            &source,
            cause,
        )?;
        Some(as_kind(read(property, decimals), kind.clone()))
    }

    /// A number of the model with that many decimals, whatever it has itself.
    pub(super) fn rounded_property(&mut self, at: At, path: &str, decimals: u8) -> Option<Expr> {
        Some(read(self.suiting(at, path, &Type::WHOLE)?, decimals))
    }

    pub(super) fn property_text(&mut self, at: At, path: &str) -> Option<Expr> {
        let (Dual { value, code }, root) = (
            self.binding(at, path)?,
            self.reader().model_root(&string(at, path))?,
        );
        let bytes = value
            .zip(root.value)
            .map_or(UNKNOWN_BYTES, |(it, root)| script::text_bytes(it, root));
        let bytes = Dual::new(
            bytes,
            format!("{MODEL}::text_bytes({}, {})", code.source, root.code.source),
        );
        self.reader().text.found.is_open = true;
        let source = format!(
            "{MODEL}::text(cx.ui, cx.store.as_deref(), {})?",
            code.source
        );
        Some(Expr::apply(
            Type::Text(Room {
                bytes: 0,
                of_model: vec![bytes],
            }),
            [],
            source,
            move |frame, []| match value.zip(frame.cx.store.as_deref()) {
                Some((property, store)) => script::text(frame.cx.ui, Some(store), property),
                None => Ok(AnyText::EMPTY),
            },
        ))
    }

    /// The index of a variant of an enum of the model.
    pub(super) fn variant(&mut self, at: At, path: &str, name: &str) -> Option<Expr> {
        let (property, name) = (self.binding(at, path)?, lend_str(name));
        let cause = format!("{name:?} is no variable, and no variant of model.{path}");
        self.require(
            at,
            &property,
            |it| script::variant(it, name).is_some(),
            &format!("{MODEL}::variant(it, {name:?}).is_some()"),
            cause,
        )?;
        let source = format!(
            "(const {{ match {MODEL}::variant({}, {name:?}) {{ Some(it) => it, None => 0 }} }})",
            property.code.source
        );
        let index = property.value.and_then(|it| script::variant(it, name));
        Some(Expr::constant(
            Type::WHOLE,
            source,
            index.unwrap_or(-1).into(),
        ))
    }

    pub(super) fn set_property(&mut self, at: At, path: &str, value: &Ast) -> Option<Expr> {
        let value = match value.as_name().filter(|it| self.is_free(value.at, it)) {
            Some(name) => self.variant(value.at, path, name)?,
            None => self
                .expr(value, None)
                .and_then(|it| self.short(value, it))?,
        };
        let (property, decimals) = (
            self.suiting(at, path, &value.kind)?,
            value.kind.decimals().unwrap_or(0),
        );
        let cause = format!("model.{path} has fewer decimals than {decimals}: round the number");
        if decimals > 0 {
            self.require(
                at,
                &property,
                |it| script::decimals(it) >= decimals,
                &format!("{MODEL}::decimals(it) >= {decimals}"),
                cause,
            )?;
        }
        let (
            is_text,
            Dual {
                value: property,
                code,
            },
        ) = (matches!(value.kind, Type::Text(_)), property);
        let source = match is_text {
            true => format!(
                "{MODEL}::set_text(cx.store.as_deref_mut(), {}, &a0)?",
                code.source
            ),
            false => format!(
                "{MODEL}::set_number(cx.store.as_deref_mut(), {}, a0 as i32, {decimals})?",
                code.source
            ),
        };
        Some(Expr::apply(
            Type::Nothing,
            [value],
            source,
            move |frame, [value]| match property.zip(frame.cx.store.as_deref_mut()) {
                Some((property, store)) if is_text => script::set_text(
                    Some(store),
                    property,
                    &AnyText::new(value.as_str()).unwrap_or_default(),
                ),
                Some((property, store)) => {
                    script::set_number(Some(store), property, value.number(), decimals)
                }
                None => Ok(()),
            },
        ))
    }
}

fn read(Dual { value, code }: Binding, decimals: u8) -> Expr {
    let source = format!(
        "{MODEL}::number(cx.store.as_deref(), {}, {decimals})?",
        code.source
    );
    Expr::apply(
        Type::Number(decimals),
        [],
        source,
        move |frame, []| match value.zip(frame.cx.store.as_deref()) {
            Some((property, store)) => script::number(Some(store), property, decimals),
            None => Ok(0),
        },
    )
}
