//! Arithmetic with decimals, which is rounded once, at the end of a formula.

use std::rc::Rc;

use ui_core::storyboard::script::Precise;

use super::{Expr, Frame, RUNTIME, Type, Value};

impl Value {
    fn precise(&self) -> Precise {
        match *self {
            Self::Precise(number) => number,
            _ => Precise::new(0, 0),
        }
    }
}

impl Expr {
    /// The same number as a [`Precise`], before any rounding.
    fn unrounded(self) -> Self {
        if let Some(precise) = self.precise {
            return Rc::unwrap_or_clone(precise);
        }
        let decimals = self.kind.decimals().unwrap_or(0);
        let source = format!("{RUNTIME}::Precise::new(a0, {decimals})");
        Self::apply(self.kind.clone(), [self], source, move |_, [it]| {
            Ok(Value::Precise(Precise::new(it.number(), decimals)))
        })
    }

    /// A [`Precise`] as a number with these decimals.
    pub(super) fn rounding(precise: Self, decimals: u8) -> Self {
        let source = format!("a0.round({decimals})");
        Self::apply(Type::Number(decimals), [precise], source, move |_, [it]| {
            Ok(it.precise().round(decimals))
        })
    }

    /// The method `name` of [`Precise`]. The result has the decimals of the operand that has most.
    pub fn calculate_precisely<const N: usize>(
        name: &str,
        operands: [Self; N],
        run: impl Fn([Precise; N]) -> Precise + 'static,
    ) -> Self {
        let decimals = operands
            .iter()
            .filter_map(|it| it.kind.decimals())
            .max()
            .unwrap_or(0);
        let names: Vec<_> = (0..N).map(|it| format!("a{it}")).collect();
        let source = format!("{RUNTIME}::Precise::{name}({})", names.join(", "));
        let run = move |_: &mut Frame<'_, '_>, values: &[Value; N]| {
            Ok(Value::Precise(run(values.each_ref().map(Value::precise))))
        };
        let precise = Self::apply(
            Type::Number(decimals),
            operands.map(Self::unrounded),
            source,
            run,
        );
        Self {
            precise: Some(precise.clone().into()),
            ..Self::rounding(precise, decimals)
        }
    }

    /// An operation that is exact on `i32`, and so needs a [`Precise`] only if an operand is one.
    pub fn calculate_exactly<const N: usize>(
        operands: [Self; N],
        (path, on_digits): (&str, impl Fn([i32; N]) -> i32 + 'static),
        (name, on_precise): (&str, impl Fn([Precise; N]) -> Precise + 'static),
    ) -> Self {
        if operands.iter().any(|it| it.precise.is_some()) {
            return Self::calculate_precisely(name, operands, on_precise);
        }
        let decimals = operands
            .iter()
            .filter_map(|it| it.kind.decimals())
            .max()
            .unwrap_or(0);
        Self::calculate(
            decimals,
            path,
            operands.map(|it| it.rescaled(decimals)),
            on_digits,
        )
    }

    /// Whether two numbers stand in the order that `sign` and `holds` both say.
    pub fn compare(operands: [Self; 2], sign: &str, holds: fn(std::cmp::Ordering) -> bool) -> Self {
        let source = format!("a0 {sign} a1");
        let [one, other] = &operands;
        if one.kind.decimals() == other.kind.decimals()
            && one.precise.is_none()
            && other.precise.is_none()
        {
            return Self::apply(Type::Switch, operands, source, move |_, [a, b]| {
                Ok(holds(a.number().cmp(&b.number())))
            });
        }
        Self::apply(
            Type::Switch,
            operands.map(Self::unrounded),
            source,
            move |_, [a, b]| Ok(holds(a.precise().cmp(&b.precise()))),
        )
    }
}
