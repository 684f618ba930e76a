//! The variables and the functions of a file: what `script/live.rs` does, as Rust.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use super::DERIVE;
use crate::screens::plan::{Plan, Tree};
use crate::screens::script::{Export, Expr, Program, RUNTIME, Signature, Type};

const CX: &str = "cx: &mut ::ui_core::storyboard::script::Context<'_, Screens>";

/// The parameter for the app's functions, as it is declared and as it is used. A file without any has neither.
pub fn generics(program: &Program) -> (&'static str, &'static str) {
    if program.supplied.is_empty() {
        ("", "")
    } else {
        ("<F: Functions>", "<F>")
    }
}

pub fn write(out: &mut String, plan: &Plan) -> fmt::Result {
    let program = &plan.program;
    write_choices(out, program)?;
    write_state(out, program)?;
    write_supplied(out, program)?;
    let (declared, used) = generics(program);
    writeln!(out, "impl{declared} Scripts{used} {{")?;
    for (number, function) in program.functions.iter().enumerate() {
        let parameters = function.signature.parameters.iter().enumerate();
        let parameters: String = parameters
            .map(|(slot, it)| format!(", mut l{slot}: {}", it.1.rust()))
            .collect();
        let (result, body) = (function.signature.result.rust(), &function.body.source);
        writeln!(
            out,
            "    fn f{number}(&mut self, {CX}{parameters}) -> Result<{result}, ::ui_core::Error> {{\n        Ok({body})\n    }}\n"
        )?;
    }
    out.write_str("}\n\n")?;
    write_trait(out, plan)?;
    write_exports(out, plan)?;
    program
        .checks
        .iter()
        .try_for_each(|it| writeln!(out, "const _: () = {it};\n"))
}

fn write_choices(out: &mut String, program: &Program) -> fmt::Result {
    out.write_str("/// An enum for each variable that is a choice. Those with the same options share the first one's.\npub mod choices {\n")?;
    let mut written = BTreeSet::new();
    for variable in &program.variables {
        if let Type::Choice(options) = &variable.kind
            && written.insert(&options.rust)
        {
            let (name, variants) = (&options.rust, super::variants(&options.names));
            let arms: String = options
                .names
                .iter()
                .enumerate()
                .map(|(index, it)| match index + 1 == options.names.len() {
                    true => format!("_ => Self::{}", it.rust),
                    false => format!("..={index} => Self::{}, ", it.rust),
                })
                .collect();
            writeln!(out, "{DERIVE}\npub enum {name} {{\n{variants}}}\n")?;
            writeln!(
                out,
                "impl {name} {{\n    pub(super) const fn nth(index: i32) -> Self {{\n        match index {{ {arms} }}\n    }}\n}}"
            )?;
        }
    }
    out.write_str("}\n\n")
}

fn write_state(out: &mut String, program: &Program) -> fmt::Result {
    let [
        mut public,
        mut public_values,
        mut private,
        mut private_values,
    ] = <[String; 4]>::default();
    for (index, variable) in program.variables.iter().enumerate() {
        let (kind, first) = (variable.kind.app_rust(), &variable.first_source);
        match &variable.named {
            Some(named) => {
                writeln!(public, "    pub {}: {kind},", named.rust)?;
                write!(public_values, "{}: {first}, ", named.rust)?;
            }
            None => {
                writeln!(private, "    m{index}: {kind},")?;
                write!(private_values, "m{index}: {first}, ")?;
            }
        }
    }
    let (declared, used) = generics(program);
    let (field, parameter, value) = match used {
        "" => ("", "", ""),
        _ => (
            "    /// What the app has supplied.\n    pub functions: F,\n",
            "functions: F",
            "functions",
        ),
    };
    write!(
        out,
        "/// The file's variables: `Player::variables` reads them, and `Player::edit` changes them.
{DERIVE}
pub struct Variables {{
{public}}}

/// The state of the file's scripts.
pub struct Scripts{used} {{
    variables: Variables,
{private}{field}}}

impl{declared} Scripts{used} {{
    const fn new({parameter}) -> Self {{
        Self {{ variables: Variables {{ {public_values}}}, {private_values}{value} }}
    }}
}}

"
    )
}

/// The parameters as the app has them. A text is lent.
fn app_parameters(signature: &Signature) -> Vec<String> {
    let rust = |kind: &Type| {
        if let Type::Text(_) = kind {
            "&'a str".into()
        } else {
            kind.app_rust()
        }
    };
    signature
        .parameters
        .iter()
        .map(|(named, kind)| format!("{}: {}", named.rust, rust(kind)))
        .collect()
}

fn write_supplied(out: &mut String, program: &Program) -> fmt::Result {
    if program.supplied.is_empty() {
        return Ok(());
    }
    out.write_str(
        "/// The functions that the file declares and the app supplies.\npub trait Functions {\n",
    )?;
    for function in &program.supplied {
        let (parameters, result) = (
            app_parameters(&function.signature)
                .join(", ")
                .replace("&'a ", "&"),
            function.signature.result.app_rust(),
        );
        writeln!(
            out,
            "    fn {}(&mut self, {parameters}) -> {result};",
            function.named.rust
        )?;
    }
    out.write_str("}\n\n")
}

fn write_trait(out: &mut String, plan: &Plan) -> fmt::Result {
    let program = &plan.program;
    let ((declared, used), needs_store) = (generics(program), program.uses_model);
    let handlers: String = (program.handlers.iter().enumerate())
        .map(|(number, it)| format!("            {number} => {{ {}; }}\n", it.source))
        .collect();
    let statements = |all: &[Expr]| {
        all.iter()
            .map(|it| format!("            {};\n", it.source))
            .collect::<String>()
    };
    let by_screen = |part: fn(&Tree) -> &[Expr]| {
        let arms = plan.screens.iter().map(|it| {
            format!(
                "          Screen::{} => {{\n{}          }}\n",
                it.named.rust,
                statements(part(it))
            )
        });
        format!("match cx.screen {{\n{}        }}", arms.collect::<String>())
    };
    let (shared_takes, takes) = (statements(&plan.common.takes), by_screen(|it| &it.takes));
    let (shared_follows, follows) = (
        statements(&plan.common.follows),
        by_screen(|it| &it.follows),
    );
    write!(
        out,
        "impl{declared} {RUNTIME}::Scripts<Screens> for Scripts{used} {{
    const NEED_STORE: bool = {needs_store};

    type Variables = Variables;

    fn variables(&self) -> &Variables {{
        &self.variables
    }}

    fn variables_mut(&mut self) -> &mut Variables {{
        &mut self.variables
    }}

    fn run(&mut self, handler: u16, {CX}) -> Result<(), ::ui_core::Error> {{
        match handler {{
{handlers}            _ => {{}}
        }}
        Ok(())
    }}

    fn take(&mut self, {CX}) -> Result<(), ::ui_core::Error> {{
{shared_takes}        {takes}
        Ok(())
    }}

    fn follow(&mut self, {CX}, built: {RUNTIME}::Built) -> Result<(), ::ui_core::Error> {{
        let is_new = built == {RUNTIME}::Built::ScreenAndShared;
{shared_follows}        let is_new = built != {RUNTIME}::Built::Nothing;
        {follows}
        Ok(())
    }}
}}

"
    )
}

fn write_exports(out: &mut String, plan: &Plan) -> fmt::Result {
    let exports = |screen: Option<usize>| {
        plan.program
            .exports
            .iter()
            .filter(move |it| it.screen.map(|it| it.number()) == screen)
    };
    out.write_str("/// The file's functions, and a module of those of each screen. Give a call of one to `Player::call`.\npub mod functions {\n    use super::*;\n\n")?;
    exports(None).try_for_each(|it| write_export(out, plan, it))?;
    for (number, screen) in plan
        .screens
        .iter()
        .enumerate()
        .filter(|it| exports(Some(it.0)).next().is_some())
    {
        writeln!(
            out,
            "    pub mod {} {{\n    use super::super::*;\n",
            screen.module
        )?;
        exports(Some(number)).try_for_each(|it| write_export(out, plan, it))?;
        out.write_str("    }\n")?;
    }
    out.write_str("}\n\n")
}

fn write_export(out: &mut String, plan: &Plan, export: &Export) -> fmt::Result {
    let (signature, used) = (
        &plan.program.functions[export.function].signature,
        generics(&plan.program).1,
    );
    let declared = if used.is_empty() {
        ""
    } else {
        ", F: Functions"
    };
    let (name, parameters, result) = (
        &export.named.rust,
        app_parameters(signature).join(", "),
        signature.result.app_rust(),
    );
    // The parameters are moved into a tuple first, so that none of their names can hide `cx`.
    let given: String = signature
        .parameters
        .iter()
        .map(|it| format!("{}, ", it.0.rust))
        .collect();
    let (mut texts, mut arguments) = (String::new(), String::new());
    for (index, (_, kind)) in signature.parameters.iter().enumerate() {
        let value = match kind {
            Type::Text(_) => kind.for_app(&format!("given.{index}")),
            _ => kind.of_app(&format!("given.{index}")),
        };
        write!(texts, "let a{index} = {value}; ")?;
        write!(arguments, ", a{index}")?;
    }
    let guard = export.screen.map_or(String::new(), |screen| {
        let (screen, name) = (&plan.screens[screen.number()].named.rust, export.named.name);
        format!("cx.require(Screen::{screen}, const {{ ::ui_core::Id::new({name:?}) }})?; ")
    });
    let call = signature
        .result
        .for_app(&format!("scripts.f{}(cx{arguments})?", export.function));
    writeln!(
        out,
        "    pub fn {name}<'a{declared}>({parameters}) -> impl FnOnce(&mut Scripts{used}, &mut {RUNTIME}::Context<'_, Screens>) -> Result<{result}, ::ui_core::Error> + use<'a{}> {{
        let given = ({given});
        move |scripts, cx| {{ {guard}{texts}Ok({call}) }}
    }}
",
        if used.is_empty() { "" } else { ", F" }
    )
}
