//! Arithmetic, comparisons and logic.

use std::cmp::Ordering;

use ui_core::storyboard::script::{divide, remainder};

use super::Checker;
use crate::screens::script::{Ast, Expr, Form, Operator, RUNTIME, Type};
use crate::screens::text::{At, Value};

/// Numbers get the decimals of the one that has most. Other values stay.
pub fn aligned<const N: usize>(operands: [Expr; N]) -> [Expr; N] {
    let most = operands.iter().filter_map(|it| it.kind.decimals()).max();
    operands.map(|it| it.rescaled(most.unwrap_or(0)))
}

impl Checker<'_, '_> {
    /// Whether its type depends on what is beside it.
    fn is_open(&mut self, ast: &Ast) -> bool {
        match &ast.form {
            Form::Name(name) if name.starts_with("model.") || self.is_free(ast.at, name) => true,
            Form::Negate(operand) => self.is_open(operand),
            Form::Block(items) => matches!(items.as_slice(), [only] if self.is_open(only)),
            Form::Binary(Operator::Add | Operator::Subtract, left, right) => {
                self.is_open(left) && self.is_open(right)
            }
            _ => self
                .constant(ast)
                .is_some_and(|it| matches!(it.value, Value::String(_))),
        }
    }

    /// Checks operands that are to have one type. Those that have a type of their own go first, and are the hint for the rest.
    pub(super) fn alike<const N: usize>(
        &mut self,
        operands: [&Ast; N],
        hint: Option<&Type>,
        mut check: impl FnMut(&mut Self, &Ast, Option<&Type>) -> Option<Expr>,
    ) -> Option<[Expr; N]> {
        let mut order: Vec<_> = (0..N).map(|it| (self.is_open(operands[it]), it)).collect();
        order.sort();
        let (mut checked, mut hint, mut has_failed) = ([const { None }; N], hint.cloned(), false);
        for (is_open, index) in order {
            // Without its hint, an open one would only add an error that misleads.
            let expr = (!is_open || !has_failed)
                .then(|| check(self, operands[index], hint.as_ref()))
                .flatten();
            has_failed |= expr.is_none();
            hint = match (hint, expr.as_ref().map(|it| it.kind.clone())) {
                (Some(Type::Number(one)), Some(Type::Number(other))) => {
                    Some(Type::Number(one.max(other)))
                }
                (hint, own) => own.or(hint),
            };
            checked[index] = expr;
        }
        Vec::from_iter(checked.into_iter().flatten())
            .try_into()
            .ok()
    }

    pub(super) fn numbers<const N: usize>(
        &mut self,
        operands: [&Ast; N],
        hint: Option<&Type>,
    ) -> Option<[Expr; N]> {
        self.alike(operands, hint, |checker, ast, hint| {
            Some(checker.number(ast, hint)?.0)
        })
    }

    pub(super) fn binary(
        &mut self,
        at: At,
        operator: Operator,
        operands: [&Ast; 2],
        hint: Option<&Type>,
    ) -> Option<Expr> {
        let compare = |checker: &mut Self, sign, holds| {
            Some(Expr::compare(checker.numbers(operands, None)?, sign, holds))
        };
        match operator {
            Operator::And | Operator::Or => {
                let ([left, right], decides) = (
                    operands.map(|it| self.typed(it, &Type::Switch)),
                    operator == Operator::Or,
                );
                let decided = Expr::constant(Type::Switch, decides.to_string(), decides.into());
                Some(if decides {
                    Expr::branch(left?, decided, right?)
                } else {
                    Expr::branch(left?, right?, decided)
                })
            }
            Operator::Equal => self.equal(at, operands),
            Operator::Unequal => self.equal(at, operands).map(Expr::negated),
            Operator::Less => compare(self, "<", Ordering::is_lt),
            Operator::AtMost => compare(self, "<=", Ordering::is_le),
            Operator::Greater => compare(self, ">", Ordering::is_gt),
            Operator::AtLeast => compare(self, ">=", Ordering::is_ge),
            Operator::Add => self.add(operands, hint),
            Operator::Subtract => Some(Expr::calculate_exactly(
                self.numbers(operands, hint)?,
                ("i32::saturating_sub", |[a, b]| a.saturating_sub(b)),
                ("minus", |[a, b]| a.minus(b)),
            )),
            Operator::Remainder => Some(Expr::calculate_exactly(
                self.numbers(operands, None)?,
                (&format!("{RUNTIME}::remainder"), |[a, b]| remainder(a, b)),
                ("remainder", |[a, b]| a.remainder(b)),
            )),
            Operator::Multiply | Operator::Divide => self.scale(operator, operands),
        }
    }

    /// Whole numbers do without the wide division, which is large on a Cortex-M0.
    fn scale(&mut self, operator: Operator, operands: [&Ast; 2]) -> Option<Expr> {
        let [left, right] = operands.map(|it| self.number(it, None));
        let ((left, first), (right, second)) = (left?, right?);
        let both = [left, right];
        Some(match (operator, first.max(second)) {
            (Operator::Divide, 0) => {
                Expr::calculate(0, &format!("{RUNTIME}::divide"), both, |[a, b]| {
                    divide(a, b)
                })
            }
            (Operator::Divide, _) => Expr::calculate_precisely("over", both, |[a, b]| a.over(b)),
            (_, 0) => Expr::calculate(0, "i32::saturating_mul", both, |[a, b]| a.saturating_mul(b)),
            _ => Expr::calculate_precisely("times", both, |[a, b]| a.times(b)),
        })
    }

    /// With a text on either side, it joins.
    fn add(&mut self, operands: [&Ast; 2], hint: Option<&Type>) -> Option<Expr> {
        let is_string = |it: Option<crate::screens::text::Json>| {
            it.is_some_and(|it| it.value.phrases().is_some())
        };
        if operands.iter().any(|it| is_string(self.constant(it))) {
            let [left, right] = operands.map(|it| self.shown(it));
            return Some(Expr::joined(vec![left?, right?]));
        }
        let hint = hint.filter(|it| it.decimals().is_some());
        let both = self.alike(operands, hint, |checker, ast, hint| {
            match (hint, ast.as_name()) {
                (Some(Type::Text(_)), Some(_)) => checker.shown(ast),
                _ => checker.expr(ast, hint.filter(|it| it.decimals().is_some())),
            }
        })?;
        if both.iter().any(|it| matches!(it.kind, Type::Text(_))) {
            let [left, right] = both;
            let (left, right) = (
                self.as_text(operands[0].at, left),
                self.as_text(operands[1].at, right),
            );
            return Some(Expr::joined(vec![left?, right?]));
        }
        if let Some((wrong, ast)) = both
            .iter()
            .zip(operands)
            .find(|it| it.0.kind.decimals().is_none())
        {
            return self.mismatch(ast.at, "a number or a text", &wrong.kind);
        }
        Some(Expr::calculate_exactly(
            both,
            ("i32::saturating_add", |[a, b]| a.saturating_add(b)),
            ("plus", |[a, b]| a.plus(b)),
        ))
    }

    fn equal(&mut self, at: At, operands: [&Ast; 2]) -> Option<Expr> {
        for [one, other] in [operands, [operands[1], operands[0]]] {
            let path = one.as_name().and_then(|it| it.strip_prefix("model."));
            if let Some((path, name)) =
                path.zip(other.as_name().filter(|it| self.is_free(other.at, it)))
            {
                let variant = self.variant(other.at, path, name)?;
                return Some(Expr::equal(self.property(one.at, path, None)?, variant));
            }
        }
        // A string is a text beside a property of the model, which has no type to give it.
        let is_text = operands.iter().all(|it| self.is_open(it))
            && operands.iter().any(|it| self.constant(it).is_some());
        let [left, right] =
            self.alike(operands, is_text.then(Type::any_text).as_ref(), Self::expr)?;
        if !left.kind.is_like(&right.kind) || matches!(left.kind, Type::Nothing) {
            return self.fail(
                at,
                format!(
                    "this compares {} with {}",
                    left.kind.noun(),
                    right.kind.noun()
                ),
            );
        }
        if left.kind.decimals().is_some() {
            return Some(Expr::compare([left, right], "==", Ordering::is_eq));
        }
        let (left, right) = (
            self.short(operands[0], left),
            self.short(operands[1], right),
        );
        Some(Expr::equal(left?, right?))
    }
}
