//! What a package must hold, and what it may.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::{outside, paths::in_repo};

const METADATA: [&str; 6] = [
    "categories",
    "description",
    "keywords",
    "license",
    "readme",
    "rust-version",
];
const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];
const FONT_LICENCES: [&str; 3] = [
    "fonts/LICENSE-ICONS.txt",
    "fonts/OFL.txt",
    "fonts/README.md",
];

/// How the names of the files may end. Recordings and logs are not among them.
const ENDINGS: [&str; 17] = [
    ".bdf",
    ".bin",
    ".csv",
    ".in",
    ".json",
    ".md",
    ".png",
    ".rs",
    ".svg",
    ".stderr",
    ".toml",
    ".ttf",
    ".txt",
    "Cargo.lock",
    "Cargo.toml.orig",
    "gitignore",
    "memory.x",
];

/// Checks an unpacked package, and returns the number of its files.
pub fn check(name: &str, dir: &Path) -> Result<usize> {
    let read = |file: &str| fs::read_to_string(dir.join(file)).context(format!("no {file}"));
    let manifest = outside::manifest(dir)?;
    for key in METADATA {
        // Cargo writes `readme = false` where there is none.
        let value = manifest["package"].get(key);
        ensure!(value.is_some_and(|it| !it.is_bool()), "it has no `{key}`");
    }
    for file in LICENCES {
        // Where Git cannot make a link, it leaves a file with the link's target.
        let text = fs::read_to_string(in_repo(file))?;
        ensure!(read(file)? == text, "{file} is not the licence's text");
    }
    if name == "ui-core" {
        for file in FONT_LICENCES {
            read(file)?;
        }
    }

    let files = files_in(dir)?;
    for file in &files {
        let file = file.strip_prefix(dir)?.to_string_lossy();
        let is_known = LICENCES.iter().chain(&ENDINGS).any(|it| file.ends_with(it));
        ensure!(is_known, "{file} is not of a kind that is published");
    }
    Ok(files.len())
}

fn files_in(dir: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(dir)? {
        match entry?.path() {
            path if path.is_dir() => files.extend(files_in(&path)?),
            path => files.push(path),
        }
    }
    Ok(files)
}
