//! Generates the fonts that are checked in, so that building the library converts nothing.

mod fixed;

mod shipped;
mod specimen;

use std::fs;

use anyhow::{Context, Result, ensure};
use embedded_graphics::mono_font::iso_8859_1;

use crate::{bench::splice, paths::in_repo};
use shipped::Set;

const PAGE: &str = "docs/fonts.md";

#[derive(clap::Args)]
pub struct Args {
    /// Write nothing, and fail if a file is not as it would be written
    #[arg(long)]
    check: bool,
}

/// A generated file, by its path from the repository's root.
struct Output {
    path: String,
    contents: Vec<u8>,
}

impl Output {
    fn is_current(&self) -> bool {
        // Pictures go by their pixels, since another version of the encoder may write other bytes.
        let pixels = |bytes| image::load_from_memory(bytes).ok();
        let Ok(file) = fs::read(in_repo(&self.path)) else {
            return false;
        };
        file == self.contents || pixels(&file).is_some_and(|it| Some(it) == pixels(&self.contents))
    }
}

pub fn run(args: &Args) -> Result<()> {
    let set = Set::convert()?;
    let mut outputs = vec![
        fixed::cell_font(&iso_8859_1::FONT_8X13),
        fixed::cell_font(&iso_8859_1::FONT_6X10),
        page(&set)?,
        specimen::picture(&set)?,
    ];
    outputs.extend(set.files());
    outputs.retain(|output| !output.is_current());

    if args.check {
        let stale: Vec<_> = outputs.iter().map(|output| output.path.as_str()).collect();
        let list = stale.join(", ");
        ensure!(
            stale.is_empty(),
            "out of date: {list}; run `cargo xtask fonts`"
        );
    }
    for Output { path, contents } in outputs {
        fs::write(in_repo(&path), contents).with_context(|| format!("cannot write {path}"))?;
        println!("wrote {path}");
    }
    Ok(())
}

/// The manual's page, with the flash that each font takes.
fn page(set: &Set) -> Result<Output> {
    let page = fs::read_to_string(in_repo(PAGE)).with_context(|| format!("cannot read {PAGE}"))?;
    let page = splice(&page, "sizes", &set.tables());
    let page = page.with_context(|| format!("{PAGE} has no place for the sizes"))?;
    Ok(Output {
        path: PAGE.into(),
        contents: page.into_bytes(),
    })
}
