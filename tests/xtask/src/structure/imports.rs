//! Which folder of the library names which.
//!
//! It reads tokens, so a path counts wherever it stands: in a `use`, an expression or a macro.

use std::collections::HashMap;

use anyhow::{Context, Result};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::Source;

/// A folder imports only from those before it.
const ORDER: [&str; 10] = [
    "base", "graphics", "widget", "tree", "pipeline", "ui", "widgets", "device", "app", "model",
];

/// A widget's `react` acts on the whole `Ui`, so the contract has to name that type.
const EXCEPTION: (&str, &str) = ("widget", "Ui");

/// A folder's place in [`ORDER`].
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Layer(usize);

impl Layer {
    fn named(name: &str) -> Option<Self> {
        ORDER.iter().position(|&it| it == name).map(Self)
    }

    fn name(self) -> &'static str {
        ORDER[self.0]
    }
}

/// The segments of a path, from the crate's root.
type Segments = Vec<String>;

/// A line for each path that leads to a later folder than its own.
pub fn wrong_way(sources: &[Source]) -> Result<Vec<String>> {
    let (roots, others): (Vec<_>, Vec<_>) = sources
        .iter()
        .partition(|it| it.path.as_os_str() == "lib.rs");
    let mut exports = exports(roots.first().context("there is no lib.rs")?);
    exports.extend(others.iter().flat_map(|it| macros(it)));
    let mut wrong = Vec::new();
    for Source { path, tokens } in others {
        let (file, module) = (path.display(), path.with_extension(""));
        let folder = module.iter().next().unwrap_or_default().to_string_lossy();
        let own = Layer::named(&folder)
            .with_context(|| format!("{file} is in no folder of docs/architecture.md"))?;
        for segments in paths_from_root(tokens.clone(), module.iter().count()) {
            let shown = segments.join("::");
            let head = segments.first().map_or("", String::as_str);
            let named =
                (Layer::named(head).or_else(|| exports.get(head).copied())).with_context(|| {
                    format!("{file}: cannot tell which folder has `crate::{shown}`")
                })?;
            let is_excepted =
                segments.last().map(|last| (own.name(), last.as_str())) == Some(EXCEPTION);
            if named > own && !is_excepted {
                wrong.push(format!("{file}: `crate::{shown}` is in {}", named.name()));
            }
        }
    }
    Ok(wrong)
}

/// The folder of each name that `lib.rs` re-exports.
fn exports(root: &Source) -> HashMap<String, Layer> {
    let tokens: Vec<_> = root.tokens.clone().into_iter().collect();
    let uses = (1..=tokens.len()).filter(|&after| is_word(&tokens[after - 1], "use"));
    uses.flat_map(|after| expand(&tokens[after..]))
        .filter_map(|path| Some((path.last()?.clone(), Layer::named(path.first()?)?)))
        .collect()
}

/// The macros that a file defines, which are named from the crate's root, and their folder.
fn macros(source: &Source) -> Vec<(String, Layer)> {
    let module = source.path.with_extension("");
    let layer = module
        .iter()
        .next()
        .and_then(|it| Layer::named(&it.to_string_lossy()));
    let tokens: Vec<_> = source.tokens.clone().into_iter().collect();
    let definitions = tokens
        .windows(3)
        .filter(|it| is_word(&it[0], "macro_rules"));
    definitions
        .filter_map(|it| Some((it[2].to_string(), layer?)))
        .collect()
}

/// The paths that start at `crate`, or climb there with `super` from a module that is `depth` deep.
fn paths_from_root(tokens: TokenStream, depth: usize) -> Vec<Segments> {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let mut paths = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            let is_module = index >= 2 && is_word(&tokens[index - 2], "mod");
            paths.extend(paths_from_root(
                group.stream(),
                depth + usize::from(is_module),
            ));
        } else if is_word(token, "crate") || is_word(token, "super") {
            for path in expand(&tokens[index..]) {
                let climbs = path.iter().take_while(|it| *it == "super").count();
                if path.len() > 1 && (climbs == 0 || climbs == depth) {
                    paths.push(path[climbs.max(1)..].to_vec());
                }
            }
        }
    }
    paths
}

/// The path at the start of `tokens`, or all of them if it ends in braces.
fn expand(tokens: &[TokenTree]) -> Vec<Segments> {
    match tokens {
        [TokenTree::Ident(name), one, other, rest @ ..]
            if is_mark(one, ':') && is_mark(other, ':') =>
        {
            let mut tails = expand(rest);
            if tails.is_empty() {
                tails.push(Vec::new());
            }
            tails
                .iter_mut()
                .for_each(|it| it.insert(0, name.to_string()));
            tails
        }
        [TokenTree::Ident(name), ..] => vec![vec![name.to_string()]],
        [TokenTree::Group(group), ..] if group.delimiter() == Delimiter::Brace => {
            let inside: Vec<_> = group.stream().into_iter().collect();
            inside
                .split(|it| is_mark(it, ','))
                .flat_map(expand)
                .collect()
        }
        [star, ..] if is_mark(star, '*') => vec![vec!["*".to_owned()]],
        _ => Vec::new(),
    }
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(name) if name == word)
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(it) if it.as_char() == mark)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(path: &str, text: &str) -> Result<Vec<String>> {
        let root = "pub use base::{Rect, Size}; pub use pipeline::Ui; pub use widgets::Button;";
        wrong_way(&[Source::new("lib.rs", root)?, Source::new(path, text)?])
    }

    #[test]
    fn a_later_folder_is_found_however_it_is_named() {
        for text in [
            "use crate::widgets::Button;",
            "use crate::{Rect, Button as Key};",
            "use crate::{base::{Rect, Size}, widgets::*};",
            "use super::super::widgets;",
            "mod inner { use super::super::super::Button; }",
            "fn f() { crate::Button::new(); }",
            "macro_rules! m { () => { $crate::widgets::Button } }",
        ] {
            let wrong = check("tree/focus.rs", text).unwrap();
            assert_eq!(wrong.len(), 1, "{text}: {wrong:?}");
            assert!(wrong[0].starts_with("tree/focus.rs: ") && wrong[0].ends_with("in widgets"));
        }
    }

    #[test]
    fn earlier_folders_its_own_and_comments_pass() {
        let text = "//! See [`crate::Button`].
            use crate::{Rect, tree::Node, widget::Flow};
            use super::widgets; // crate::widgets
            pub(crate) fn f() {}";
        assert_eq!(check("tree/focus.rs", text).unwrap(), [""; 0]);
    }

    #[test]
    fn only_the_widget_contract_may_name_the_ui_early() {
        let wrong = |path, text| check(path, text).unwrap().len();
        assert_eq!(wrong("widget.rs", "use crate::pipeline::Ui;"), 0);
        assert_eq!(wrong("widget.rs", "use crate::pipeline::TreeMut;"), 1);
        assert_eq!(wrong("tree.rs", "use crate::Ui;"), 1);
    }

    #[test]
    fn what_cannot_be_placed_is_an_error() {
        assert!(check("tree.rs", "use crate::*;").is_err());
        assert!(check("helpers.rs", "").is_err());
    }

    #[test]
    fn the_architecture_page_lists_the_folders_in_this_order() {
        let page = std::fs::read_to_string(crate::paths::in_repo("docs/architecture.md")).unwrap();
        let section = page
            .split("\n## ")
            .find(|it| it.starts_with("The library's folders"));
        let listed: Vec<_> = (section.unwrap().lines())
            .filter_map(|line| Some(line.strip_prefix("| `")?.split_once("/` |")?.0))
            .collect();
        assert_eq!(listed, ORDER);
    }
}
