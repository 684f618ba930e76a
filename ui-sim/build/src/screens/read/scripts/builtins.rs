//! The functions that every script has: the actions, and a few for numbers and texts.

use ui_core::storyboard::script::clamp;

use super::texts::digits;
use super::{Checker, follow_now};
use crate::screens::dual::{Dual, call};
use crate::screens::limits::SCRIPT_DECIMALS;
use crate::screens::script::{Ast, Expr, RUNTIME, Type};
use crate::screens::text::{At, Entry};

/// The actions that take one name.
const ACTIONS: [&str; 10] = [
    "open", "show", "hide", "toggle", "focus", "send", "theme", "language", "start", "stop",
];

/// Each with how it is called.
const OTHERS: [(&str, &str); 8] = [
    ("back", "back()"),
    ("min", "min(number, number)"),
    ("max", "max(number, number)"),
    ("abs", "abs(number)"),
    ("clamp", "clamp(number, lowest, highest)"),
    ("round", "round(number) or round(number, decimals)"),
    ("digits", "digits(number, count)"),
    ("text", "text(name) or text(name, count)"),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    ACTIONS.into_iter().chain(OTHERS.map(|it| it.0))
}

impl Checker<'_, '_> {
    pub(super) fn built_in(
        &mut self,
        at: At,
        name: &str,
        arguments: &[Ast],
        hint: Option<&Type>,
    ) -> Option<Expr> {
        Some(match (name, arguments) {
            (_, [operand]) if ACTIONS.contains(&name) => {
                self.note_effect(at)?;
                let entry = Entry::new(name, at, self.word(operand)?);
                let step = self.wiring.simple_action(&entry)?.map(Some);
                let first = (name == "focus" && self.wiring.follows_state).then(follow_now);
                Expr::block(first.into_iter().chain([self.act(at, [step])?]).collect())
            }
            ("back", []) => self
                .note_effect(at)
                .and_then(|()| self.act(at, [call!(storyboard::Action::back()).map(Some)]))?,
            ("min", [one, other]) => Expr::calculate_exactly(
                self.numbers([one, other], hint)?,
                ("<i32 as Ord>::min", |[a, b]| a.min(b)),
                ("min", |[a, b]| a.min(b)),
            ),
            ("max", [one, other]) => Expr::calculate_exactly(
                self.numbers([one, other], hint)?,
                ("<i32 as Ord>::max", |[a, b]| a.max(b)),
                ("max", |[a, b]| a.max(b)),
            ),
            ("abs", [number]) => Expr::calculate_exactly(
                self.numbers([number], hint)?,
                ("i32::saturating_abs", |[it]| it.saturating_abs()),
                ("abs", |[it]| it.abs()),
            ),
            ("clamp", [number, low, high]) => Expr::calculate_exactly(
                self.numbers([number, low, high], hint)?,
                (&format!("{RUNTIME}::clamp"), |[it, low, high]| {
                    clamp(it, low, high)
                }),
                ("within", |[it, low, high]| it.within(low, high)),
            ),
            ("round", [number, rest @ ..]) if rest.len() <= 1 => {
                let decimals = rest
                    .first()
                    .map_or(Some(0), |it| self.count(it, 0, SCRIPT_DECIMALS))?;
                match number.as_name().and_then(|it| it.strip_prefix("model.")) {
                    Some(path) => self.rounded_property(number.at, path, decimals)?,
                    None => self.number(number, None)?.0.rescaled(decimals),
                }
            }
            ("digits", [number, count]) => {
                digits(self.number(number, None)?.0, self.count(count, 1, 10)?)
            }
            ("text", [name, rest @ ..]) if rest.len() <= 1 => {
                let name = self.word(name)?;
                let texts = self
                    .reader()
                    .defined(super::super::definitions::DefinitionKind::Text, &name)?;
                match rest.first() {
                    Some(count) => self
                        .typed(count, &Type::WHOLE)
                        .and_then(|it| self.counted(&texts, it))?,
                    None => self.json(&texts, None)?,
                }
            }
            _ => {
                let usage = OTHERS
                    .iter()
                    .find(|it| it.0 == name)
                    .map_or(format!("{name}(name)"), |it| it.1.to_owned());
                return self.fail(at, format!("this is written {usage}"));
            }
        })
    }

    /// A number of digits, which decides a type and so must be constant.
    fn count(&mut self, ast: &Ast, least: u8, most: u8) -> Option<u8> {
        let json = self
            .constant(ast)
            .or_else(|| self.fail(ast.at, "expected a constant number here"))?;
        self.reader()
            .integer(&json, least.into(), most.into())
            .map(|it| it as u8)
    }
}
