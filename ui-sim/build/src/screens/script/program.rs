//! All the scripts of a file.

use super::{Expr, Type, Value};
use crate::screens::plan::Named;
use crate::screens::play::Screen;

#[derive(Default)]
pub struct Program {
    pub variables: Vec<Variable>,
    pub functions: Vec<Function>,
    pub supplied: Vec<Supplied>,
    pub exports: Vec<Export>,
    /// What `run` actions run, by their numbers.
    pub handlers: Vec<Expr>,
    pub uses_model: bool,
    /// Constant assertions of what only the compiler can see.
    pub checks: Vec<String>,
    /// A key is an expression, or there is a timer.
    pub is_active: bool,
}

#[derive(Clone)]
pub struct Variable {
    /// Without one, it is what a followed key last had.
    pub named: Option<Named>,
    pub kind: Type,
    pub first: Value,
    /// The source of that, in the app's type.
    pub first_source: String,
}

#[derive(Clone, Default)]
pub struct Signature {
    pub parameters: Vec<(Named, Type)>,
    pub result: Type,
}

/// A function with a body. Its parameters are its first locals.
pub struct Function {
    pub signature: Signature,
    pub body: Expr,
}

/// A function that the app supplies.
pub struct Supplied {
    pub named: Named,
    pub signature: Signature,
}

/// The name by which the app calls one of the [functions](Program::functions).
pub struct Export {
    pub named: Named,
    pub screen: Option<Screen>,
    pub function: usize,
}

impl Program {
    /// Without any script, a player has none of their code or state.
    pub fn is_empty(&self) -> bool {
        !self.is_active
            && self.variables.is_empty()
            && self.functions.is_empty()
            && self.handlers.is_empty()
    }

    /// How much it has, to [drop](Self::truncate) what a template that no screen uses has added.
    pub fn lengths(&self) -> [usize; 6] {
        [
            self.variables.len(),
            self.functions.len(),
            self.supplied.len(),
            self.exports.len(),
            self.handlers.len(),
            self.checks.len(),
        ]
    }

    pub fn truncate(
        &mut self,
        [variables, functions, supplied, exports, handlers, checks]: [usize; 6],
    ) {
        self.variables.truncate(variables);
        self.functions.truncate(functions);
        self.supplied.truncate(supplied);
        self.exports.truncate(exports);
        self.handlers.truncate(handlers);
        self.checks.truncate(checks);
    }

    pub fn variable(&self, name: &str) -> Option<usize> {
        self.variables
            .iter()
            .position(|it| it.named.as_ref().is_some_and(|it| it.name == name))
    }

    /// Adds a variable without a name.
    pub fn remember(&mut self, kind: Type) -> usize {
        let (first, first_source) = match kind {
            Type::Text(_) => (Value::cut("", 0), "::ui_core::model::ShortText::EMPTY"),
            Type::Switch => (false.into(), "false"),
            _ => (0.into(), "0"),
        };
        self.variables.push(Variable {
            named: None,
            kind,
            first,
            first_source: first_source.into(),
        });
        self.variables.len() - 1
    }

    pub fn read(&self, index: usize) -> Expr {
        let kind = self.variables[index].kind.clone();
        let source = kind.of_app(&self.field(index));
        Expr::new(kind, source, move |frame| {
            Ok(frame.scripts.values[index].clone())
        })
    }

    /// `value` has the variable's type. A text is cut to its size.
    pub fn write(&self, index: usize, value: Expr) -> Expr {
        let kind = self.variables[index].kind.clone();
        let source = format!("{} = {}", self.field(index), kind.for_app(&value.source));
        let assignment = Expr::apply(
            Type::Nothing,
            [value.written_out()],
            "",
            move |frame, [value]| {
                frame.scripts.values[index] = match &kind {
                    Type::Text(room) => Value::cut(value.as_str(), room.bytes),
                    _ => value.clone(),
                };
                Ok(())
            },
        );
        Expr {
            source,
            ..assignment
        }
    }

    fn field(&self, index: usize) -> String {
        match &self.variables[index].named {
            Some(named) => format!("self.variables.{}", named.rust),
            None => format!("self.m{index}"),
        }
    }
}
