//! Functions: of the file, of a screen, and of the app. Each is checked when it is first called, so their order does not matter.

use std::collections::BTreeMap;
use std::rc::Rc;

use ui_core::Error;

use super::super::tree::Wiring;
use super::super::{Props, Reader};
use super::names::string;
use super::{Checker, Cost, builtins};
use crate::screens::dual::lend_str;
use crate::screens::limits;
use crate::screens::plan::Named;
use crate::screens::problem::{Finding, advice};
use crate::screens::rust::{Case, Namer};
use crate::screens::script::{
    Ast, Export, Expr, Frame, Function, Signature, Supplied, Type, Value,
};
use crate::screens::table::FUNCTION;
use crate::screens::text::{self, At, Entry, Json};

/// The functions in scope, by name.
#[derive(Clone, Default)]
pub struct Functions(BTreeMap<Rc<str>, (Entry, State)>);

#[derive(Clone)]
enum State {
    Unchecked,
    BeingChecked,
    /// `None` after an error.
    Checked(Option<(usize, Cost)>),
}

impl Functions {
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }
}

impl Reader {
    fn named(&mut self, namer: &mut Namer, json: &Json) -> Option<Named> {
        let name = lend_str(self.script_name(json)?);
        Some(Named {
            name,
            rust: self.rust_name(namer, Case::Module, name, json.at)?,
        })
    }

    /// `number`, `switch`, `text`, or a variable, whose type is meant.
    fn script_type(&mut self, json: &Json) -> Option<Type> {
        let variable = self.program.variable(json.as_str().unwrap_or_default());
        Some(
            match (
                self.name(json)?,
                variable.map(|it| self.program.variables[it].kind.clone()),
            ) {
                ("number", _) => Type::WHOLE,
                ("switch", _) => Type::Switch,
                ("text", _) | (_, Some(Type::Text(_))) => Type::any_text(),
                (_, Some(kind)) => {
                    self.index.used("variables", json);
                    kind
                }
                _ => {
                    return self.mismatch(
                        json,
                        r#""number", "switch", "text", or a variable whose type it has"#,
                    );
                }
            },
        )
    }

    fn signature(&mut self, props: &Props) -> Option<Signature> {
        let written: Vec<_> = match props.json("params") {
            None => Vec::new(),
            Some(json) => match &json.value {
                text::Value::Array(names) => names.iter().map(|it| (it.clone(), None)).collect(),
                text::Value::Object(entries) => entries
                    .iter()
                    .map(|it| (it.key_json(), Some(&it.value)))
                    .collect(),
                _ => {
                    return self
                        .mismatch(json, "a list of names, or an object with the type of each");
                }
            },
        };
        if written.len() > limits::PARAMETERS {
            return self.fail(
                props.at("params"),
                format!("more parameters than the limit of {}", limits::PARAMETERS),
            );
        }
        let mut namer = Namer::default();
        let parameters = written.iter().map(|(name, kind)| {
            let kind = kind.map_or(Some(Type::WHOLE), |it| self.script_type(it));
            self.named(&mut namer, name).zip(kind)
        });
        let parameters: Vec<_> = parameters.collect();
        let result = props
            .json("returns")
            .map_or(Some(Type::Nothing), |it| self.script_type(it));
        Some(Signature {
            parameters: parameters.into_iter().collect::<Option<_>>()?,
            result: result?,
        })
    }
}

impl Wiring<'_> {
    /// Brings the functions of the file or of a screen into scope, and checks them.
    pub fn define_functions(&mut self, entries: &[Entry]) {
        let mut namer = Namer::default();
        let mut own = Vec::new();
        for entry in entries {
            if let Some((first, _)) = self.functions.0.get(&entry.key) {
                let cause = format!("the file has a function {:?} too: rename one", entry.key);
                self.reader
                    .report(Finding::error(entry.at, cause).first_at(first.at));
                continue;
            }
            own.extend(
                self.reader
                    .named(&mut namer, &entry.key_json())
                    .map(|it| (it, entry)),
            );
            self.functions
                .0
                .insert(entry.key.clone(), (entry.clone(), State::Unchecked));
        }
        for (named, entry) in own {
            if let Some((function, _)) = self.function(&entry.key, entry.at, 0) {
                let screen = self.screen;
                self.reader.program.exports.push(Export {
                    named,
                    screen,
                    function,
                });
            }
        }
    }

    /// `depth` is that of the call, so that the reader's own stack has a limit.
    fn function(&mut self, name: &str, called_at: At, depth: usize) -> Option<(usize, Cost)> {
        let (entry, state) = self.functions.0.get_mut(name)?;
        let entry = match std::mem::replace(state, State::BeingChecked) {
            State::Unchecked => entry.clone(),
            State::BeingChecked => {
                return self.reader.fail(
                    called_at,
                    format!("{name:?} calls itself, and a script has no recursion"),
                );
            }
            State::Checked(known) => {
                *state = State::Checked(known);
                return known;
            }
        };
        let mut checker = self.checker();
        checker.depth = depth;
        let function = checker.definition(&entry);
        let cost = Cost {
            nesting: checker.cost.nesting.saturating_sub(depth),
            ..checker.cost
        };
        let functions = &mut self.reader.program.functions;
        let checked = function.map(|function| {
            functions.push(function);
            (functions.len() - 1, cost)
        });
        self.functions.0.get_mut(name)?.1 = State::Checked(checked);
        checked
    }
}

impl Checker<'_, '_> {
    fn definition(&mut self, entry: &Entry) -> Option<Function> {
        let props = self.reader().record(&FUNCTION, &entry.value)?;
        let mut signature = self.reader().signature(&props)?;
        for (named, kind) in &signature.parameters {
            self.add_local(named.name, kind.clone());
        }
        let body = match (props.json("body"), props.flag("rust")) {
            (Some(body), false) => {
                let ast = self.reader().script(body)?;
                let body = match props.has("returns") {
                    true => self.typed(&ast, &signature.result)?,
                    false => self.expr(&ast, None)?,
                };
                signature.result = body.kind.clone();
                self.short(&ast, body)?
            }
            (None, true) => self.supplied(entry, &signature)?,
            _ => {
                return self.fail(
                    entry.at,
                    r#"a function needs either "body", or "rust": true if the app supplies it"#,
                );
            }
        };
        Some(Function { signature, body })
    }

    /// The body of a function of the app. Where the host lacks it, a loaded file gets zero, false or an empty text.
    fn supplied(&mut self, entry: &Entry, signature: &Signature) -> Option<Expr> {
        self.note_effect(entry.at)?;
        let mut named = self
            .reader()
            .named(&mut Namer::default(), &entry.key_json())?;
        if self.wiring.screen.is_some() {
            named.rust = format!("{}_{}", self.wiring.tree.module, named.rust);
        }
        if self
            .reader()
            .program
            .supplied
            .iter()
            .any(|it| it.named.rust == named.rust)
        {
            return self.fail(
                entry.at,
                format!(
                    "two functions of the app are `{}` in Rust: rename one",
                    named.rust
                ),
            );
        }
        self.reader().text.found.is_open |= matches!(signature.result, Type::Text(_));
        let arguments: String = (signature.parameters.iter().enumerate())
            .map(|(slot, (_, kind))| match kind {
                Type::Text(_) => format!(", l{slot}.as_str()"),
                _ => format!(", {}", kind.for_app(&format!("l{slot}"))),
            })
            .collect();
        let source = signature.result.of_app(&format!(
            "Functions::{}(&mut self.functions{arguments})",
            named.rust
        ));
        let (own, id, types) = (
            self.reader().host.function_named(named.name),
            ui_core::Id::new(named.name),
            signature.clone(),
        );
        self.reader().program.supplied.push(Supplied {
            named,
            signature: signature.clone(),
        });
        let run = move |frame: &mut Frame<'_, '_>| {
            let Some(own) = own.as_ref().filter(|_| !frame.scripts.is_muted) else {
                return Ok(Value::NOTHING);
            };
            let arguments: Vec<_> = types
                .parameters
                .iter()
                .zip(&frame.locals)
                .map(|(it, value)| it.1.export(value))
                .collect();
            types
                .result
                .import(&own(&arguments))
                .ok_or(Error::WrongType(id))
        };
        Some(Expr::new(signature.result.clone(), source, run))
    }

    /// A function of the file takes the place of a built-in one of its name, so that a later release can add some.
    pub(super) fn call(
        &mut self,
        at: At,
        function: &Ast,
        arguments: &[Ast],
        hint: Option<&Type>,
    ) -> Option<Expr> {
        let name = function.as_name()?;
        let is_built_in = builtins::names().any(|it| it == name);
        match self.wiring.functions.0.get(name) {
            None | Some((_, State::BeingChecked)) if is_built_in => {
                return self.built_in(at, name, arguments, hint);
            }
            None if self.wiring.is_unused || self.wiring.reader.is_reported(function.at) => {
                return None;
            }
            None => {
                let known = self
                    .wiring
                    .functions
                    .0
                    .keys()
                    .map(|it| &**it)
                    .chain(builtins::names().map(|it| it as &str));
                let help = advice(name, known).unwrap_or(
                    r#"declare it in "functions", of the file or of this screen"#.into(),
                );
                return self.fail_with_help(
                    function.at,
                    format!("unknown function {name:?}"),
                    help,
                );
            }
            Some(_) => self
                .reader()
                .index
                .used("functions", &string(function.at, name)),
        }
        let (number, cost) = self.wiring.function(name, function.at, self.depth)?;
        let Function { signature, body } = &self.reader().program.functions[number];
        let (Signature { parameters, result }, run) = (signature.clone(), body.run.clone());
        if parameters.len() != arguments.len() {
            let names: Vec<_> = parameters.iter().map(|it| it.0.name).collect();
            return self.fail(at, format!("this is written {name}({})", names.join(", ")));
        }
        let mut kinds = parameters.iter().map(|it| &it.1);
        let operands = self.each(arguments, |checker, ast| {
            checker
                .typed(ast, kinds.next()?)
                .and_then(|it| checker.short(ast, it))
        });
        self.spend(at, cost)?;
        let names: String = (0..arguments.len()).map(|it| format!(", a{it}")).collect();
        let call = Expr::apply_to_list(
            result,
            operands?,
            &format!("self.f{number}(cx{names})?"),
            move |frame, locals| {
                run(&mut Frame {
                    scripts: frame.scripts,
                    cx: frame.cx,
                    locals,
                    is_new: false,
                })
            },
        );
        Some(Expr {
            is_statement: cost.has_effects || call.is_statement,
            ..call
        })
    }
}
