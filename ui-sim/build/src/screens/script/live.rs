//! The scripts of a file that is loaded.

use std::fmt;

use ui_core::Error;
use ui_core::storyboard::script::{Built, Context, Scripts};

use super::{Expr, Frame, Type, Value};
use crate::screens::ScreenFile;
use crate::screens::limits::SHORT_TEXT_BYTES;
use crate::screens::plan::Tree;

/// The value of a variable, or of an argument or a result of a function, in a file that is loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScriptValue {
    /// The result of a function that has none.
    Nothing,
    /// `true` or `false`.
    Switch(bool),
    /// A number without its point: 21.5 with one decimal is 215.
    Number(i32),
    /// The name of one of a choice's options.
    Choice(&'static str),
    /// A text.
    Text(String),
}

/// The variables of a file that is loaded.
#[derive(Clone)]
pub struct LiveScripts {
    file: ScreenFile,
    pub(in crate::screens) values: Vec<Value>,
    /// The host's functions are not called, because what runs now has run before.
    pub is_muted: bool,
}

impl Type {
    pub(in crate::screens) fn export(&self, value: &Value) -> ScriptValue {
        match self {
            Self::Nothing => ScriptValue::Nothing,
            Self::Switch => ScriptValue::Switch(value.is_true()),
            Self::Number(_) => ScriptValue::Number(value.number()),
            Self::Choice(options) => {
                ScriptValue::Choice(options.names[value.number() as usize].name)
            }
            Self::Text(_) => ScriptValue::Text(value.as_str().to_owned()),
        }
    }

    /// `None` for a value of another type.
    pub(in crate::screens) fn import(&self, value: &ScriptValue) -> Option<Value> {
        Some(match (self, value) {
            (Self::Nothing, _) => Value::NOTHING,
            (Self::Switch, &ScriptValue::Switch(is_on)) => is_on.into(),
            (Self::Number(_), &ScriptValue::Number(number)) => number.into(),
            (Self::Choice(options), ScriptValue::Choice(name)) => {
                (options.names.iter().position(|it| it.name == *name)? as i32).into()
            }
            (Self::Text(room), ScriptValue::Text(text)) => {
                Value::cut(text, room.bytes.min(SHORT_TEXT_BYTES))
            }
            _ => return None,
        })
    }
}

impl LiveScripts {
    pub(in crate::screens) fn new(file: ScreenFile) -> Self {
        let values = file
            .0
            .program
            .variables
            .iter()
            .map(|it| it.first.clone())
            .collect();
        Self {
            file,
            values,
            is_muted: false,
        }
    }

    /// The value of the variable of this name.
    pub fn get(&self, name: &str) -> Option<ScriptValue> {
        let (program, index) = (&self.file.0.program, self.file.0.program.variable(name)?);
        Some(program.variables[index].kind.export(&self.values[index]))
    }

    /// Returns whether there is a variable of this name and this type.
    pub fn set(&mut self, name: &str, value: &ScriptValue) -> bool {
        let program = &self.file.0.program;
        let imported = program
            .variable(name)
            .and_then(|it| Some((it, program.variables[it].kind.import(value)?)));
        imported
            .map(|(index, value)| self.values[index] = value)
            .is_some()
    }

    /// The name of each variable, and its value as a script would write it.
    pub fn written(&self) -> impl Iterator<Item = (&'static str, String)> {
        (self.file.0.program.variables.iter().zip(&self.values)).filter_map(|(variable, value)| {
            let places = variable.kind.decimals().unwrap_or(0);
            let written = match variable.kind.export(value) {
                ScriptValue::Number(digits) => format!(
                    "{:.*}",
                    places.into(),
                    f64::from(digits) / 10_f64.powi(places.into())
                ),
                ScriptValue::Switch(is_on) => is_on.to_string(),
                ScriptValue::Choice(name) => name.to_owned(),
                _ => format!("{:?}", value.as_str()),
            };
            Some((variable.named.as_ref()?.name, written))
        })
    }

    /// Takes over the variables that have changed in an older version of the file, unless their definitions have.
    pub fn inherit(&mut self, old: &Self) {
        let program = self.file.clone();
        for (variable, value) in old.file.0.program.variables.iter().zip(&old.values) {
            let start = |it: &super::Variable| (it.kind.export(&it.first), it.kind.decimals());
            if let Some(named) = &variable.named
                && let Some(index) = program.0.program.variable(named.name)
                && start(&program.0.program.variables[index]) == start(variable)
            {
                self.set(named.name, &variable.kind.export(value));
            }
        }
    }

    /// Calls a function of the screen that is shown, or else of the file.
    pub fn call(
        &mut self,
        cx: &mut Context<'_, ScreenFile>,
        name: &'static str,
        arguments: &[ScriptValue],
    ) -> Result<ScriptValue, Error> {
        let (file, id) = (self.file.clone(), ui_core::Id::new(name));
        let program = &file.0.program;
        let export = (program.exports.iter())
            .rfind(|it| it.named.name == name && it.screen.is_none_or(|it| it == cx.screen));
        let function = &program.functions[export.ok_or(Error::NotFound(id))?.function];
        let parameters = &function.signature.parameters;
        let locals: Option<Vec<_>> = parameters
            .iter()
            .zip(arguments)
            .map(|(it, value)| it.1.import(value))
            .collect();
        let locals = locals
            .filter(|_| parameters.len() == arguments.len())
            .ok_or(Error::WrongType(id))?;
        let result = (function.body.run)(&mut Frame {
            scripts: self,
            cx,
            locals,
            is_new: false,
        })?;
        Ok(function.signature.result.export(&result))
    }

    fn run_all(
        &mut self,
        all: &[Expr],
        cx: &mut Context<'_, ScreenFile>,
        is_new: bool,
    ) -> Result<(), Error> {
        let mut frame = Frame {
            scripts: self,
            cx,
            locals: Vec::new(),
            is_new,
        };
        all.iter().try_for_each(|it| (it.run)(&mut frame).map(drop))
    }
}

impl ScreenFile {
    /// What is shared, and then the screen.
    fn trees_on(&self, cx: &Context<'_, Self>) -> [&Tree; 2] {
        [&self.0.common, &self.0.screens[cx.screen.number()]]
    }
}

#[doc(hidden)]
impl Scripts<ScreenFile> for LiveScripts {
    type Variables = Self;

    fn variables(&self) -> &Self {
        self
    }

    fn variables_mut(&mut self) -> &mut Self {
        self
    }

    fn run(&mut self, handler: u16, cx: &mut Context<'_, ScreenFile>) -> Result<(), Error> {
        let file = self.file.clone();
        self.run_all(
            std::slice::from_ref(&file.0.program.handlers[usize::from(handler)]),
            cx,
            false,
        )
    }

    fn take(&mut self, cx: &mut Context<'_, ScreenFile>) -> Result<(), Error> {
        let file = self.file.clone();
        file.trees_on(cx)
            .into_iter()
            .try_for_each(|tree| self.run_all(&tree.takes, cx, false))
    }

    fn follow(&mut self, cx: &mut Context<'_, ScreenFile>, built: Built) -> Result<(), Error> {
        let file = self.file.clone();
        let [shared, screen] = file.trees_on(cx);
        self.run_all(&shared.follows, cx, built == Built::ScreenAndShared)?;
        self.run_all(&screen.follows, cx, built != Built::Nothing)
    }
}

impl fmt::Debug for LiveScripts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.written()).finish()
    }
}
