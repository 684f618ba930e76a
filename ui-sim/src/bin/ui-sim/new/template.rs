//! The starter's files, which are in `ui-sim/starter`.
//!
//! None of them is named `Cargo.toml` there: `cargo package` would leave its folder out, and
//! `cargo install --git` would try to parse it.

use std::borrow::Cow;

use super::source::{Crate, Source};

macro_rules! stored {
    ($include:ident, $path:literal) => {
        $include!(concat!(env!("CARGO_MANIFEST_DIR"), "/starter/", $path))
    };
}

macro_rules! same_name {
    ($path:literal) => {
        ($path, stored!(include_bytes, $path))
    };
}

/// These have `{{name}}` for the package's name, and such as `{{ui-core}}` for where that crate is.
const FILLED: [(&str, &str); 3] = [
    ("Cargo.toml", stored!(include_str, "Cargo.toml.in")),
    ("README.md", stored!(include_str, "README.md")),
    (
        "firmware/Cargo.toml",
        stored!(include_str, "firmware/Cargo.toml.in"),
    ),
];

const COPIED: &[(&str, &[u8])] = &[
    (".gitignore", stored!(include_bytes, "gitignore")),
    same_name!("src/bin/simulator.rs"),
    same_name!("src/lib.rs"),
    same_name!("tests/snapshots/home.png"),
    same_name!("tests/snapshots/oled.png"),
    same_name!("tests/snapshots/ready.png"),
    same_name!("tests/snapshots/running.png"),
    same_name!("tests/timer.rs"),
    (
        "firmware/.cargo/config.toml",
        stored!(include_bytes, "firmware/config.toml"),
    ),
    same_name!("firmware/memory.x"),
    same_name!("firmware/src/main.rs"),
];

/// The path and the contents of each.
pub fn files(name: &str, source: &Source) -> Vec<(&'static str, Cow<'static, [u8]>)> {
    let filled = FILLED.map(|(path, text)| (path, fill(text, name, source).into_bytes().into()));
    let copied = COPIED.iter().map(|&(path, bytes)| (path, bytes.into()));
    filled.into_iter().chain(copied).collect()
}

/// In one pass, so that braces in a value are not taken for another blank.
fn fill(template: &str, name: &str, source: &Source) -> String {
    let mut pieces = template.split("{{");
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (blank, rest) = piece.split_once("}}").expect("each blank has an end");
        match Crate::ALL.iter().find(|it| it.name == blank) {
            Some(it) => text += &source.to_toml(it),
            None if blank == "name" => text += name,
            None => unreachable!("the starter has an unknown blank, `{blank}`"),
        }
        text += rest;
    }
    text
}
