//! A checked expression: a closure for the simulator, and the Rust that does the same.
//!
//! In that Rust, `self` has the variables and `cx` is the [`Context`].

use std::rc::Rc;

use ui_core::Error;
use ui_core::format::{TextPart, TextWriter};
use ui_core::model::script::{AnyText, short};
use ui_core::storyboard::script::{Context, Precise, rescale};

use super::{LiveScripts, Type};
use crate::screens::ScreenFile;

/// The paths of the two modules that compiled scripts call.
pub const RUNTIME: &str = "::ui_core::storyboard::script";
pub const MODEL: &str = "::ui_core::model::script";

#[derive(Clone)]
pub enum Value {
    /// Also a switch, the index of a choice, and the result of a statement.
    Number(i32),
    Precise(Precise),
    Short(Rc<AnyText>),
    /// A text that is written when it is needed, in the language of that time.
    Parts(Rc<dyn TextPart>),
}

/// One call of a script in the simulator.
pub struct Frame<'a, 'c> {
    pub scripts: &'a mut LiveScripts,
    pub cx: &'a mut Context<'c, ScreenFile>,
    pub locals: Vec<Value>,
    /// The elements whose keys are being followed have just been built.
    pub is_new: bool,
}

pub type Outcome = Result<Value, Error>;
type Run = Rc<dyn Fn(&mut Frame<'_, '_>) -> Outcome>;

#[derive(Clone)]
pub struct Expr {
    pub kind: Type,
    pub run: Run,
    pub source: String,
    /// It does something, so its value need not be used.
    pub is_statement: bool,
    /// The value that this number was rounded from, for the arithmetic around it.
    pub precise: Option<Rc<Self>>,
}

impl Value {
    pub const NOTHING: Self = Self::Number(0);

    pub fn number(&self) -> i32 {
        match *self {
            Self::Number(number) => number,
            _ => 0,
        }
    }

    pub fn is_true(&self) -> bool {
        self.number() != 0
    }

    /// For a text that has been [written out](Expr::written_out).
    pub fn as_str(&self) -> &str {
        match self {
            Self::Short(text) => text.as_str(),
            _ => "",
        }
    }

    /// As many whole characters as fit, and none from a NUL on.
    pub fn cut(text: &str, bytes: usize) -> Self {
        Self::Short(
            AnyText::new(&text[..text.floor_char_boundary(bytes)])
                .unwrap_or_default()
                .into(),
        )
    }
}

impl From<bool> for Value {
    fn from(is_true: bool) -> Self {
        Self::Number(is_true.into())
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<()> for Value {
    fn from((): ()) -> Self {
        Self::NOTHING
    }
}

impl From<AnyText> for Value {
    fn from(text: AnyText) -> Self {
        Self::Short(text.into())
    }
}

impl TextPart for Value {
    fn write_to(&self, writer: &mut TextWriter<'_>) {
        match self {
            Self::Number(_) | Self::Precise(_) => {}
            Self::Short(text) => text.write_to(writer),
            Self::Parts(parts) => parts.write_to(writer),
        }
    }
}

impl Expr {
    pub fn new(
        kind: Type,
        source: impl Into<String>,
        run: impl Fn(&mut Frame<'_, '_>) -> Outcome + 'static,
    ) -> Self {
        let is_statement = matches!(kind, Type::Nothing);
        Self {
            kind,
            run: Rc::new(run),
            source: source.into(),
            is_statement,
            precise: None,
        }
    }

    pub fn constant(kind: Type, source: impl Into<String>, value: Value) -> Self {
        Self::new(kind, source, move |_| Ok(value.clone()))
    }

    pub fn number(digits: i32, decimals: u8) -> Self {
        Self::constant(
            Type::Number(decimals),
            format!("({digits}_i32)"),
            digits.into(),
        )
    }

    /// An operation on the values of `operands`, which `source` has as `a0`, `a1` and so on.
    pub fn apply<const N: usize, T: Into<Value>>(
        kind: Type,
        operands: [Self; N],
        source: impl AsRef<str>,
        run: impl Fn(&mut Frame<'_, '_>, &[Value; N]) -> Result<T, Error> + 'static,
    ) -> Self {
        Self::apply_to_list(
            kind,
            operands.into(),
            source.as_ref(),
            move |frame, values| {
                let values = values
                    .as_slice()
                    .try_into()
                    .expect("there is a value for each operand");
                run(frame, values).map(T::into)
            },
        )
    }

    pub fn apply_to_list(
        kind: Type,
        operands: Vec<Self>,
        source: &str,
        run: impl Fn(&mut Frame<'_, '_>, Vec<Value>) -> Outcome + 'static,
    ) -> Self {
        let names: String = (0..operands.len()).map(|it| format!("a{it}, ")).collect();
        let values: String = operands
            .iter()
            .map(|it| format!("{}, ", it.source))
            .collect();
        let source = match operands.len() {
            0 => format!("({source})"),
            _ => format!("({{ let ({names}) = ({values}); {source} }})"),
        };
        let runs: Vec<_> = operands.into_iter().map(|it| it.run).collect();
        Self::new(kind, source, move |frame| {
            let values = runs.iter().map(|it| it(frame)).collect::<Result<_, _>>()?;
            run(frame, values)
        })
    }

    /// A function of numbers, whose Rust name is `path`.
    pub fn calculate<const N: usize>(
        decimals: u8,
        path: &str,
        operands: [Self; N],
        run: impl Fn([i32; N]) -> i32 + 'static,
    ) -> Self {
        let sources = operands.each_ref().map(|it| it.source.as_str()).join(", ");
        let source = format!("{path}({sources})");
        let run = move |_: &mut Frame<'_, '_>, values: &[Value; N]| {
            Ok(run(values.each_ref().map(Value::number)))
        };
        Self {
            source,
            ..Self::apply(Type::Number(decimals), operands, "", run)
        }
    }

    /// A number with other decimals, rounded if those are fewer.
    pub fn rescaled(self, to: u8) -> Self {
        if let Some(precise) = self.precise {
            return Self::rounding(Rc::unwrap_or_clone(precise), to);
        }
        match self.kind.decimals().filter(|&it| it != to) {
            Some(from) => Self::apply(
                Type::Number(to),
                [self],
                format!("{RUNTIME}::rescale(a0, {from}, {to})"),
                move |_, [it]| Ok(rescale(it.number(), from, to)),
            ),
            None => self,
        }
    }

    /// A switch or a choice as a number.
    pub fn index(self) -> Self {
        Self {
            kind: Type::WHOLE,
            source: format!("({} as i32)", self.source),
            ..self
        }
    }

    /// A text as an `AnyText`, which is one type whatever its parts. Any other value stays as it is.
    pub fn written_out(self) -> Self {
        if !matches!(self.kind, Type::Text(_)) {
            return self;
        }
        let source = format!("let text: {MODEL}::AnyText = {MODEL}::short(cx.ui, &a0); text");
        Self::apply(
            self.kind.clone(),
            [self],
            source,
            |frame, [text]| -> Result<AnyText, _> { Ok(short(frame.cx.ui, text)) },
        )
    }

    /// One after another. The value is that of the last.
    pub fn block(items: Vec<Self>) -> Self {
        let (kind, is_statement) = items.last().map_or((Type::Nothing, true), |it| {
            (it.kind.clone(), it.is_statement)
        });
        let sources: Vec<_> = items.iter().map(|it| it.source.as_str()).collect();
        let source = format!("({{ {} }})", sources.join(";\n            "));
        let runs: Vec<_> = items.into_iter().map(|it| it.run).collect();
        let run = move |frame: &mut Frame<'_, '_>| {
            runs.iter().try_fold(Value::NOTHING, |_, run| run(frame))
        };
        Self {
            is_statement,
            ..Self::new(kind, source, run)
        }
    }

    pub fn nothing() -> Self {
        Self::constant(Type::Nothing, "()", Value::NOTHING)
    }

    /// Without its value.
    pub fn discarded(self) -> Self {
        match self.kind {
            Type::Nothing => self,
            _ => Self::block(vec![self, Self::nothing()]),
        }
    }

    /// The branches have the same type, or are both texts.
    pub fn branch(condition: Self, then: Self, otherwise: Self) -> Self {
        let (kind, sources) = match (&then.kind, &otherwise.kind) {
            (Type::Text(one), Type::Text(other)) => (
                Type::Text(one.either(other)),
                [("Then", &then), ("Else", &otherwise)]
                    .map(|(arm, it)| format!("{RUNTIME}::Branch::{arm}({})", it.source)),
            ),
            (kind, _) => (
                kind.clone(),
                [then.source.clone(), otherwise.source.clone()],
            ),
        };
        let source = format!(
            "(if {} {{ {} }} else {{ {} }})",
            condition.source, sources[0], sources[1]
        );
        let is_statement = then.is_statement && otherwise.is_statement;
        let runs = [condition.run, then.run, otherwise.run];
        let run = move |frame: &mut Frame<'_, '_>| {
            runs[if runs[0](frame)?.is_true() { 1 } else { 2 }](frame)
        };
        Self {
            is_statement,
            ..Self::new(kind, source, run)
        }
    }

    /// Texts one after another. Halving keeps the Rust type shallow.
    pub fn joined(mut parts: Vec<Self>) -> Self {
        if parts.len() < 2 {
            return parts
                .pop()
                .unwrap_or(Self::constant(Type::text(0), "\"\"", Value::cut("", 0)));
        }
        let later = Self::joined(parts.split_off(parts.len() / 2));
        let earlier = Self::joined(parts);
        let kind = match (&earlier.kind, &later.kind) {
            (Type::Text(one), Type::Text(other)) => Type::Text(one.plus(other)),
            _ => Type::Nothing,
        };
        let source = format!("({}, {})", earlier.source, later.source);
        let run = |_: &mut Frame<'_, '_>, [one, other]: &[Value; 2]| {
            Ok(Value::Parts(Rc::new((one.clone(), other.clone()))))
        };
        Self {
            source,
            ..Self::apply(kind, [earlier, later], "", run)
        }
    }

    /// Whether two values of one type are equal. Texts have been [written out](Self::written_out).
    pub fn equal(one: Self, other: Self) -> Self {
        match one.kind {
            Type::Text(_) => Self::apply(
                Type::Switch,
                [one, other],
                "a0.as_str() == a1.as_str()",
                |_, [a, b]| Ok(a.as_str() == b.as_str()),
            ),
            _ => Self::apply(Type::Switch, [one, other], "a0 == a1", |_, [a, b]| {
                Ok(a.number() == b.number())
            }),
        }
    }

    pub fn negated(self) -> Self {
        Self::apply(Type::Switch, [self], "!a0", |_, [it]| Ok(!it.is_true()))
    }

    pub fn local(slot: usize, kind: Type) -> Self {
        Self::new(kind, format!("l{slot}"), move |frame| {
            Ok(frame.locals[slot].clone())
        })
    }

    /// Gives a local a value. The first such statement [declares](Self::declaring) it.
    pub fn set_local(slot: usize, value: Self) -> Self {
        let source = format!("l{slot} = {}", value.source);
        let run = move |frame: &mut Frame<'_, '_>, [value]: &[Value; 1]| {
            frame
                .locals
                .resize(frame.locals.len().max(slot + 1), Value::NOTHING);
            frame.locals[slot] = value.clone();
            Ok(())
        };
        Self {
            source,
            ..Self::apply(Type::Nothing, [value], "", run)
        }
    }

    pub fn declaring(slot: usize, value: Self) -> Self {
        let assignment = Self::set_local(slot, value);
        Self {
            source: format!("let mut {}", assignment.source),
            ..assignment
        }
    }
}
