//! Texts: strings, `${…}`, and values as they are shown.

use std::rc::Rc;

use ui_core::Decimal;

use super::super::LocalizedText;
use super::Checker;
use crate::screens::dual::Dual;
use crate::screens::limits::SHORT_TEXT_BYTES;
use crate::screens::script::{Ast, Expr, Type, Value};
use crate::screens::text::{self, At, Json, Phrase, ScriptText};

/// Those of the longest `i32` with its sign and a point.
const NUMBER_BYTES: usize = 12;

impl LocalizedText {
    fn longest(&self) -> usize {
        self.0.iter().map(|it| it.len()).max().unwrap_or(0)
    }
}

/// A number with zeroes before it, up to that many digits before the point.
pub fn digits(number: Expr, least: u8) -> Expr {
    let decimals = number.kind.decimals().unwrap_or(0);
    let bytes = NUMBER_BYTES.max(usize::from(least + decimals) + "-.".len());
    let source = format!("::ui_core::Decimal::new(a0).digits({least}).decimals({decimals})");
    Expr::apply(Type::text(bytes), [number], source, move |_, [it]| {
        Ok(Value::Parts(Rc::new(
            Decimal::new(it.number()).digits(least).decimals(decimals),
        )))
    })
}

impl Checker<'_, '_> {
    pub(super) fn label(&mut self, json: &Json) -> Option<Expr> {
        let wording = self.reader().wording(json)?;
        if wording.0.iter().any(|it| it.contains('\0')) {
            return self.fail(json.at, "a text in a script cannot have a NUL character");
        }
        if wording
            .0
            .iter()
            .any(|it| it.contains(ui_core::format::BETWEEN_FORMS))
        {
            return self.fail(
                json.at,
                "this text has plural forms: write text(name, count)",
            );
        }
        let Dual { value, code } = wording.label();
        Some(Expr::constant(
            Type::text(wording.longest()),
            code.source,
            Value::Parts(Rc::new(value)),
        ))
    }

    /// The plural form of a text for a count, which takes the place of `{n}`.
    pub(super) fn counted(&mut self, json: &Json, count: Expr) -> Option<Expr> {
        let wording = self.reader().wording(json)?;
        let forms = wording
            .0
            .iter()
            .flat_map(|it| it.split(ui_core::format::BETWEEN_FORMS));
        let bytes = forms
            .map(|it| it.len() + NUMBER_BYTES * it.matches("{n}").count())
            .max()?;
        let Dual { value, code } = wording.label();
        Some(Expr::apply(
            Type::text(bytes),
            [count],
            format!("{}.count(a0.unsigned_abs())", code.source),
            move |_, [it]| {
                Ok(Value::Parts(Rc::new(
                    value.count(it.number().unsigned_abs()),
                )))
            },
        ))
    }

    /// Any value as a text.
    pub(super) fn shown(&mut self, ast: &Ast) -> Option<Expr> {
        if let Some(path) = ast.as_name().and_then(|it| it.strip_prefix("model.")) {
            return self.property_text(ast.at, path);
        }
        let expr = self.expr(ast, None)?;
        self.as_text(ast.at, expr)
    }

    pub(super) fn as_text(&mut self, at: At, expr: Expr) -> Option<Expr> {
        match expr.kind.clone() {
            Type::Text(_) => Some(expr),
            Type::Number(_) => Some(digits(expr, 1)),
            Type::Choice(options) => {
                options
                    .labels
                    .iter()
                    .flat_map(|it| &it.0)
                    .for_each(|it| self.reader().text.found.add_text(it));
                let kind = Type::text(options.labels.iter().map(LocalizedText::longest).max()?);
                let Dual { value, code } =
                    Dual::slice(options.labels.iter().map(LocalizedText::label));
                let source = format!(
                    "let labels: &[::ui_core::Label] = {}; labels.get(a0 as usize).copied().unwrap_or(::ui_core::Label::new(\"\"))",
                    code.source
                );
                Some(Expr::apply(kind, [expr], source, move |_, [it]| {
                    Ok(Value::Parts(Rc::new(value[it.number() as usize])))
                }))
            }
            Type::Switch => self.fail_with_help(
                at,
                "a switch has no text",
                "write if … { 'On' } else { 'Off' }".to_owned(),
            ),
            Type::Nothing => self.mismatch(at, "a value", &Type::Nothing),
        }
    }

    /// A value as it is kept in a local, passed or compared. A text is cut as in a variable, unless it is constant.
    pub(super) fn short(&mut self, ast: &Ast, expr: Expr) -> Option<Expr> {
        let kind = match &expr.kind {
            Type::Text(room) if room.bytes > SHORT_TEXT_BYTES && self.constant(ast).is_some() => {
                return self.fail(ast.at, format!("this text has {} bytes, and only {SHORT_TEXT_BYTES} can be kept, passed or compared", room.bytes));
            }
            Type::Text(room) if room.bytes > SHORT_TEXT_BYTES => Type::any_text(),
            kind => kind.clone(),
        };
        Some(Expr { kind, ..expr }.written_out())
    }

    /// A string with `${…}` in it. Each language may have its expressions in its own order.
    pub(super) fn phrases(&mut self, at: At, phrases: &[Phrase]) -> Option<Expr> {
        let mut parts = Vec::new();
        for place in 0..=phrases.iter().map(|it| it.holes.len()).max()? {
            let before = phrases.iter().map(|it| match it.holes.get(place) {
                Some(hole) => hole.0.clone(),
                None if place == it.holes.len() => it.end.clone(),
                None => String::new(),
            });
            let texts: Rc<[_]> = before.collect();
            if texts.iter().any(|it| !it.is_empty()) {
                parts.push(self.label(&Json {
                    at,
                    value: text::Value::Translated(texts),
                }));
            }
            let holes: Vec<_> = phrases
                .iter()
                .map(|it| Some(&*it.holes.get(place)?.1))
                .collect();
            if holes.iter().any(Option::is_some) {
                parts.push(self.hole_by_language(at, &holes));
            }
        }
        parts.into_iter().collect::<Option<_>>().map(Expr::joined)
    }

    /// One place of a phrase, with what each language has there. Any other language has what the first does.
    fn hole_by_language(&mut self, at: At, holes: &[Option<&ScriptText>]) -> Option<Expr> {
        let mut kinds = Vec::<(Vec<u8>, Option<Expr>)>::new();
        for (language, hole) in (0..=u8::MAX).zip(holes) {
            // Each is checked, so that an error and a renaming find every one.
            let expr = match hole {
                Some(hole) => self
                    .reader()
                    .parse_script(hole)
                    .and_then(|it| self.shown(&it)),
                None => Some(Expr::joined(Vec::new())),
            };
            let is_same = |it: &&mut (Vec<u8>, _)| {
                holes[usize::from(it.0[0])].map(|it| &it.text) == hole.map(|it| &it.text)
            };
            match kinds.iter_mut().find(is_same) {
                Some(kind) => kind.0.push(language),
                None => kinds.push((vec![language], expr)),
            }
        }
        self.spend(
            at,
            super::Cost {
                nesting: kinds.len() - 1,
                ..<_>::default()
            },
        )?;
        let mut kinds = kinds.into_iter();
        let first = kinds.next()?.1?;
        kinds.try_fold(first, |otherwise, (languages, expr)| {
            let source = format!("{languages:?}.contains(&cx.ui.language().number())");
            let is_spoken = Expr::apply(Type::Switch, [], source, move |frame, []| {
                Ok(languages.contains(&frame.cx.ui.language().number()))
            });
            Some(Expr::branch(is_spoken, expr?, otherwise))
        })
    }
}
