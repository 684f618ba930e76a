//! Makes the tutorial's changes to the starter, and requires what the page says will happen.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

use super::{UPDATE, test};
use crate::{paths::in_repo, process};

pub const PAGE: &str = "docs/tutorial.md";

/// The page's `diff` blocks in their order, each with what `cargo test` then fails with.
const STEPS: [Option<&str>; 4] = [Some("the panel differs from"), None, None, None];

pub fn follow(project: &Path) -> Result<()> {
    eprintln!("following the tutorial");
    let page = fs::read_to_string(in_repo(PAGE))?;
    let blocks: Vec<_> = page.split("```diff\n").skip(1).collect();
    ensure!(blocks.len() == STEPS.len(), "it has other steps");
    for (block, failure) in blocks.into_iter().zip(STEPS) {
        let (diff, _) = block.split_once("```").context("a block has no end")?;
        apply(diff, project)?;
        if let Some(failure) = failure {
            let run = test(project)?.output()?;
            let said = String::from_utf8([run.stdout, run.stderr].concat())?;
            let has_failed = !run.status.success() && said.contains(failure);
            ensure!(has_failed, "no test fails with {failure:?}:\n{said}");
            ensure!(page.contains(failure), "it does not say {failure:?}");
        }
    }
    process::stdout(test(project)?.env(UPDATE, "1"))?;
    process::stdout(&mut test(project)?).map(drop)
}

/// The first line is `--- FILE`, and a line of `@@` parts two changes.
fn apply(diff: &str, project: &Path) -> Result<()> {
    let (head, lines) = diff.split_once('\n').unwrap_or_default();
    let file = head.strip_prefix("--- ").context("a block names no file")?;
    let mut changes = lines.split("@@\n");
    changes.try_for_each(|lines| change(&project.join(file), lines))
}

/// What the lines keep or remove must be in the file once.
fn change(file: &Path, lines: &str) -> Result<()> {
    let without = |sign: char| -> String {
        let lines = lines.lines().filter(|line| !line.starts_with(sign));
        lines
            .flat_map(|line| [line.get(1..).unwrap_or_default(), "\n"])
            .collect()
    };
    let (old, new) = (without('+'), without('-'));
    let text = fs::read_to_string(file)?;
    let count = text.matches(&old).count();
    ensure!(count == 1, "{file:?} has this {count} times:\n{old}");
    Ok(fs::write(file, text.replace(&old, &new))?)
}
