//! Writing a file as Rust. What the user wrote goes into it only as string literals, as numbers,
//! and as names and paths that have been checked.

mod names;
mod runs;
mod scripts;
mod storyboard;

use std::fmt::{self, Write};

pub use names::{Case, Namer, is_path};

use super::plan::{Named, Node, Plan, Tree};

const DERIVE: &str = "#[derive(Clone, Copy, Debug, PartialEq, Eq)]";

pub fn write(plan: &Plan) -> String {
    let mut out = String::new();
    write_module(&mut out, plan).expect("a string takes all that is written");
    out
}

/// One module around it all is what the attributes can go on, wherever the file is included.
fn write_module(out: &mut String, plan: &Plan) -> fmt::Result {
    out.write_str(
        "// Made by `ui-build` from a screen file.

#[allow(unused_imports)]
pub use self::generated::*;

#[rustfmt::skip]
#[allow(unused, missing_docs, nonstandard_style, private_interfaces, unreachable_pub, unused_qualifications, unused_results)]
#[allow(clippy::all, clippy::nursery, clippy::pedantic, clippy::restriction)]
mod generated {
",
    )?;
    write_enums(out, plan)?;
    write_player(out, plan)?;
    if let Some(theme) = &plan.theme {
        out.write_str(
            "/// The file's theme. Give it to `Ui::set_screen`, and no other is linked.\n",
        )?;
        writeln!(
            out,
            "pub static THEME: ::ui_core::Theme = {};\n",
            theme.source
        )?;
    }
    storyboard::write(out, plan)?;
    if !plan.program.is_empty() {
        scripts::write(out, plan)?;
    }
    write_ids(out, plan)?;
    for check in plan.nodes.iter().flat_map(|it| &it.part().checks) {
        writeln!(out, "const _: () = {check};\n")?;
    }
    for exports in plan.exports.iter().filter(|it| !it.constants.is_empty()) {
        let (module, rust_type) = (exports.module, exports.rust_type);
        writeln!(
            out,
            "/// The file's `{module}`.\npub mod {module} {{\n    use super::assets;"
        )?;
        for (name, code) in &exports.constants {
            writeln!(out, "    pub const {name}: {rust_type} = {};", code.source)?;
        }
        out.write_str("}\n\n")?;
    }
    out.write_str("mod assets {\n")?;
    plan.assets.iter().try_for_each(|it| out.write_str(it))?;
    out.write_str("}\n\n}\n")
}

fn variants<'a>(names: impl IntoIterator<Item = &'a Named>) -> String {
    names
        .into_iter()
        .map(|it| format!("    {},\n", it.rust))
        .collect()
}

fn write_enums(out: &mut String, plan: &Plan) -> fmt::Result {
    let screens = variants(plan.screens.iter().map(|it| &it.named));
    let mut events = variants(&plan.events);
    if plan.assigns {
        events += "    /// A `set` of a property of the model: apply it to the store.
    Assign(&'static ::ui_core::model::Assignment),\n";
    }
    write!(
        out,
        "
/// The file's screens.
{DERIVE}
pub enum Screen {{
{screens}}}

/// What the file's actions send to the app.
{DERIVE}
pub enum Event {{
{events}}}

"
    )?;
    if plan.languages.is_empty() {
        return Ok(());
    }
    let languages = variants(&plan.languages);
    let arm = |(named, number): (&Named, u8)| {
        format!(
            "            Language::{} => {},\n",
            named.rust,
            super::read::language(number, named.name).code.source
        )
    };
    let arms: String = plan.languages.iter().zip(0..=u8::MAX).map(arm).collect();
    write!(
        out,
        "/// The file's languages, for `Ui::set_language`.
{DERIVE}
pub enum Language {{
{languages}}}

impl From<Language> for ::ui_core::Language {{
    fn from(language: Language) -> Self {{
        match language {{
{arms}        }}
    }}
}}

"
    )
}

/// The sum that `Needs::text` is, left to the compiler where it depends on the model.
fn text_bytes(plan: &Plan) -> String {
    if plan.nodes.iter().all(|it| it.part().text_source.is_none()) {
        return plan.needs.text.to_string();
    }
    let mut source = String::from("{\n    let mut most = 0;\n");
    for screen in &plan.screens {
        source += "    let (mut sum, mut longest) = (0, 0);\n";
        let trees = plan.shared.iter().chain([screen]);
        for part in trees
            .flat_map(|it| &plan.nodes[it.nodes.clone()])
            .map(Node::part)
        {
            let fixed = Some(part.extra.text_bytes).filter(|&it| it > 0);
            if let Some(bytes) = part.text_source.clone().or(fixed.map(|it| it.to_string())) {
                source += &format!("    let bytes = {bytes};\n");
                source += "    sum += bytes;\n    if bytes > longest { longest = bytes }\n";
            }
        }
        source += "    if sum + longest > most { most = sum + longest }\n";
    }
    source + &format!("    {} * most\n}}", plan.screens_at_once())
}

fn write_player(out: &mut String, plan: &Plan) -> fmt::Result {
    let (elements, text, links) = (plan.needs.elements, text_bytes(plan), plan.needs.links);
    let (history, kept) = (plan.history(), plan.kept_places());
    let history = if plan.screens.len() > 1 { history } else { 0 };
    let (motions, used) = (plan.needs.motions, scripts::generics(&plan.program).1);
    let (more, parameter, argument) = if used.is_empty() {
        ("", "", "")
    } else {
        (", F: Functions", "functions: F", "functions")
    };
    let (scripts, mut new) = match plan.program.is_empty() {
        true => (String::new(), "Player::new(Screens)".to_owned()),
        false => (
            format!(", Scripts{used}"),
            format!("Player::with_scripts(Screens, Scripts::new({argument}))"),
        ),
    };
    if let Some([forth, back]) = &plan.transitions {
        new += &format!(".transitions({}, {})", forth.code.source, back.code.source);
    }
    write!(
        out,
        r#"/// The elements that the largest screen takes.
pub const ELEMENTS: usize = {elements};
/// The bytes of formatted text that any screen takes at most.
pub const TEXT: usize = {text};
/// The links that any screen takes at most.
pub const LINKS: usize = {links};
/// The timers and tweens that run at one time.
pub const MOTIONS: usize = {motions};

/// A `UiBuf` with room for these screens, and nothing else.
pub type Ui = ::ui_core::UiBuf<ELEMENTS, TEXT, LINKS, MOTIONS>;

/// Plays these screens.
pub type Player{used} = ::ui_core::storyboard::Player<Screens, {history}, {kept}{scripts}>;

/// A player for a `UiBuf` of the type `U`. If that is too small, the app does not build.
#[inline(always)]
pub const fn player<U: ::ui_core::Capacity{more}>({parameter}) -> Player{used} {{
    const {{
        assert!(U::ELEMENTS >= ELEMENTS, "the UiBuf is too small: these screens need {elements} ELEMENTS");
        assert!(U::TEXT >= TEXT, "the UiBuf is too small: these screens need more bytes of TEXT, as many as their constant `TEXT`");
        assert!(U::LINKS >= LINKS, "the UiBuf is too small: these screens need {links} LINKS");
        assert!(U::MOTIONS >= MOTIONS, "the UiBuf is too small: these screens need {motions} MOTIONS");
    }}
    {new}
}}

"#
    )
}

fn write_ids(out: &mut String, plan: &Plan) -> fmt::Result {
    let constants = |out: &mut String, tree: &Tree, indent: &str| {
        plan.nodes[tree.nodes.clone()].iter().try_for_each(|node| {
            let Some(name) = &node.constant else {
                return Ok(());
            };
            let (path, widget) = ("::ui_core::storyboard::Name", &node.part().rust_type);
            let id = &node.id.code.source;
            writeln!(
                out,
                "{indent}pub const {name}: {path}<{widget}> = {path}::new({id});"
            )
        })
    };
    out.write_str("/// The shared ids, and a module of ids for each screen.\npub mod ids {\n")?;
    plan.shared
        .iter()
        .try_for_each(|it| constants(out, it, "    "))?;
    for screen in &plan.screens {
        writeln!(out, "    pub mod {} {{", screen.module)?;
        constants(out, screen, "        ")?;
        out.write_str("    }\n")?;
    }
    out.write_str("}\n\n")
}
