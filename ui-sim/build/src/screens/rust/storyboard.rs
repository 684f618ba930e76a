//! The `Storyboard` of a file: the calls that `play.rs` makes, in the same order.

use std::fmt::{self, Write};

use super::runs;
use crate::screens::dual::Code;
use crate::screens::plan::{Node, Plan, Tree};

const UI: &str = "ui: &mut ::ui_core::Ui";
const PARENT: &str = "parent: Option<::ui_core::Selector>";
const RULES: &str = "&[::ui_core::storyboard::Rule<Event, Screen>]";

pub fn write(out: &mut String, plan: &Plan) -> fmt::Result {
    let first = &plan.screens[plan.first.number()].named.rust;
    write!(
        out,
        "/// The file's screens and rules.
#[derive(Clone, Copy, Debug)]
pub struct Screens;

impl ::ui_core::storyboard::Storyboard for Screens {{
    type Screen = Screen;
    type Message = Event;

    fn first(&self) -> Screen {{
        Screen::{first}
    }}

    fn prepare(&self, {UI}) {{
"
    )?;
    for statement in &plan.preparations {
        writeln!(out, "        {}", statement.code.source)?;
    }
    out.write_str("    }\n")?;
    if let Some(shared) = &plan.shared {
        let returned = "Result<Option<::ui_core::Handle>, ::ui_core::Error>";
        writeln!(
            out,
            "\n    fn add_shared(&self, {UI}, {PARENT}) -> {returned} {{"
        )?;
        writeln!(
            out,
            "        let root = {}?.untyped();",
            add(plan, shared.nodes.start)
        )?;
        fill(out, plan, shared, "        ")?;
        out.write_str("        Ok(Some(root))\n    }\n")?;
    }
    if !plan.common.rule_codes.is_empty() {
        writeln!(out, "\n    fn shared_rules(&self) -> {RULES} {{")?;
        writeln!(
            out,
            "        {}\n    }}",
            table(&plan.common.rule_codes, "        ")
        )?;
    }

    let returned = "Result<::ui_core::Handle, ::ui_core::Error>";
    let signature = format!("add_root(&self, screen: Screen, {UI}, {PARENT}) -> {returned}");
    by_screen(out, plan, &signature, |out, tree| {
        write!(out, "Ok({}?.untyped()),", add(plan, tree.nodes.start))
    })?;
    let returned = "Result<(), ::ui_core::Error>";
    let signature =
        format!("fill(&self, screen: Screen, {UI}, root: ::ui_core::Handle) -> {returned}");
    by_screen(out, plan, &signature, |out, tree| {
        out.write_str("{\n")?;
        fill(out, plan, tree, "                ")?;
        out.write_str("                Ok(())\n            }")
    })?;
    by_screen(
        out,
        plan,
        &format!("rules(&self, screen: Screen) -> {RULES}"),
        |out, tree| write!(out, "{},", table(&tree.rule_codes, "            ")),
    )?;
    writeln!(
        out,
        "\n    fn kept(&self) -> &[::ui_core::storyboard::Kept<Screen>] {{"
    )?;
    writeln!(
        out,
        "        {}\n    }}\n}}\n",
        table(&plan.kept_codes, "        ")
    )
}

/// A method that matches on the screen.
fn by_screen(
    out: &mut String,
    plan: &Plan,
    signature: &str,
    arm: impl Fn(&mut String, &Tree) -> fmt::Result,
) -> fmt::Result {
    writeln!(out, "\n    fn {signature} {{\n        match screen {{")?;
    for tree in &plan.screens {
        write!(out, "            Screen::{} => ", tree.named.rust)?;
        arm(out, tree)?;
        out.write_char('\n')?;
    }
    out.write_str("        }\n    }\n")
}

fn table(rows: &[Code], indent: &str) -> String {
    let rows: String = rows
        .iter()
        .map(|it| format!("{indent}    {},\n", it.source))
        .collect();
    format!("const {{ &[\n{rows}{indent}] }}")
}

/// The expression that adds a node.
fn add(plan: &Plan, index: usize) -> String {
    let node = &plan.nodes[index];
    add_as(node, &node.part().source, &node.id.code.source)
}

fn add_as(node: &Node, (before, after): &(String, String), id: &str) -> String {
    let id = match node.needs_id {
        true => format!(".id({id})"),
        false => String::new(),
    };
    let exposed = if node.is_exposed { ".exposed()" } else { "" };
    let parent = match node.parent {
        Some(parent) => format!(".parent(in_{parent})"),
        None => ".within(::ui_core::Id::NONE, parent)".into(),
    };
    format!("{before}{id}{exposed}{parent}{after}")
}

fn fill(out: &mut String, plan: &Plan, tree: &Tree, indent: &str) -> fmt::Result {
    let mut indices = tree.nodes.clone();
    while let Some(index) = indices.next() {
        let node = &plan.nodes[index];
        if let Some(run) = runs::starting_at(plan, index) {
            let row = if node.needs_id {
                "(text, id)"
            } else {
                "(text,)"
            };
            let (table, added) = (run.table, add_as(node, &run.source, "id"));
            writeln!(out, "{indent}for &{row} in const {{ &{table} }} {{")?;
            writeln!(out, "{indent}    {added}?;\n{indent}}}")?;
            indices.start = index + run.length;
            continue;
        }
        let added = match node.parent {
            Some(_) => add(plan, index) + "?",
            None => "root".into(),
        };
        let is_parent = |next: &Node| next.parent == Some(index);
        if plan.nodes.get(index + 1).is_some_and(is_parent) {
            writeln!(out, "{indent}let in_{index} = {added}.untyped();")?;
            if node.part().extra.holds_answers {
                let last = format!("ui.get(in_{index})?.children().last()");
                writeln!(
                    out,
                    "{indent}let in_{index} = {last}.map_or(in_{index}, |it| it.handle());"
                )?;
            }
        } else if node.parent.is_some() {
            writeln!(out, "{indent}{added};")?;
        }
    }
    (tree.last_steps.iter()).try_for_each(|it| writeln!(out, "{indent}{}", it.code.source))
}
