//! Checks the library's source against the rules of `docs/architecture.md`.

mod imports;

use std::{
    fs,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, anyhow, ensure};
use proc_macro2::{TokenStream, TokenTree};

use crate::paths::in_repo;

/// The library must have fewer than this.
const FORCED_INLINES: usize = 100;

/// A Rust file of the library.
struct Source {
    /// From the folder of `lib.rs`.
    path: PathBuf,
    tokens: TokenStream,
}

impl Source {
    fn new(path: impl Into<PathBuf>, text: &str) -> Result<Self> {
        let path = path.into();
        let tokens = TokenStream::from_str(text)
            .map_err(|error| anyhow!("{} is not Rust: {error}", path.display()))?;
        Ok(Self { path, tokens })
    }
}

pub fn run() -> Result<()> {
    let sources = read(&in_repo("ui-core/src"))?;
    let wrong = imports::wrong_way(&sources)?;
    ensure!(
        wrong.is_empty(),
        "these imports go against the order in docs/architecture.md:\n{}",
        wrong.join("\n")
    );
    let forced: usize = (sources.iter())
        .map(|source| forced_inlines(source.tokens.clone()))
        .sum();
    ensure!(
        forced < FORCED_INLINES,
        "{forced} functions are `inline(always)` or `inline(never)`; there must be under {FORCED_INLINES}"
    );
    println!(
        "{} files import the right way, and {forced} functions are forced in or out of line",
        sources.len()
    );
    Ok(())
}

fn read(root: &Path) -> Result<Vec<Source>> {
    let mut sources = Vec::new();
    for entry in walkdir::WalkDir::new(root).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|it| it == "rs") {
            let text = fs::read_to_string(&path)
                .with_context(|| format!("cannot read {}", path.display()))?;
            sources.push(Source::new(path.strip_prefix(root)?, &text)?);
        }
    }
    Ok(sources)
}

fn forced_inlines(tokens: TokenStream) -> usize {
    let (mut count, mut follows_inline) = (0, false);
    for token in tokens {
        if let TokenTree::Group(group) = &token {
            count += usize::from(follows_inline) + forced_inlines(group.stream());
        }
        follows_inline = matches!(token, TokenTree::Ident(name) if name == "inline");
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_attributes_that_force_are_counted() {
        let text = "#[inline] fn a() {} // #[inline(never)]
            impl A { #[inline(never)] fn b() {} #[cfg_attr(all(), inline(always))] fn c() {} }";
        let source = Source::new("a.rs", text).unwrap();
        assert_eq!(forced_inlines(source.tokens), 2);
    }
}
