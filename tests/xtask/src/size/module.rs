//! Names a module after a source file or a symbol.

use std::fmt;

/// The crates that come with the compiler.
const TOOLCHAIN: [&str; 3] = ["core", "alloc", "compiler_builtins"];

/// A crate, and the modules below it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Module(Vec<String>);

impl Module {
    /// Stands for the bytes that no file or symbol accounts for.
    pub fn unnamed() -> Self {
        Self(vec!["(unnamed)".to_owned()])
    }

    /// The crate is the folder that holds `src`, or else the file's own folder.
    pub fn of_file(path: &str) -> Self {
        let path = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
        let parts: Vec<_> = path.split(['/', '\\']).collect();
        let (outer, modules) = match parts.iter().rposition(|&part| part == "src") {
            Some(src) => (&parts[..src], &parts[src + 1..]),
            None => parts.split_at(parts.len() - 1),
        };
        let name = outer.last().map(|folder| without_version(folder));
        let is_module = |part: &&str| !["lib", "main", "mod"].contains(part);
        let path = name
            .into_iter()
            .chain(modules.iter().copied().filter(is_module));
        Self(path.map(|part| part.replace('-', "_")).collect())
    }

    /// The start of a demangled name, up to its first type or its last part.
    pub fn of_symbol(name: &str) -> Self {
        let path = name.trim_start_matches(['<', '&']);
        let Some((path, _)) = path.rsplit_once("::") else {
            return Self::unnamed();
        };
        let is_snake = |it: char| it.is_ascii_lowercase() || it.is_ascii_digit() || it == '_';
        let modules = path
            .split("::")
            .take_while(|part| part.chars().all(is_snake));
        let modules: Vec<_> = modules.map(str::to_owned).collect();
        match modules.is_empty() {
            true => Self::unnamed(),
            false => Self(modules),
        }
    }

    /// Keeps the crate and `depth` levels below it.
    pub fn cut(mut self, depth: usize) -> Self {
        self.0.truncate(depth.saturating_add(1));
        self
    }

    pub fn is_of_toolchain(&self) -> bool {
        self.0
            .first()
            .is_some_and(|name| TOOLCHAIN.contains(&name.as_str()))
    }
}

/// Cargo unpacks a crate into a folder such as `heapless-0.9.4`.
fn without_version(folder: &str) -> &str {
    let before_dot = folder.split_once('.').map(|(start, _)| start);
    let name = before_dot.and_then(|start| start.rsplit_once('-'));
    name.map_or(folder, |(name, _)| name)
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("::"))
    }
}
