//! That every widget of the library has an exhibit.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use ui_gallery::ALL;

use crate::paths::in_repo;

pub fn ensure_complete() -> Result<()> {
    let mut widgets = exported_widgets()?;
    widgets.retain(|name| ALL.iter().all(|exhibit| exhibit.name() != name));
    ensure!(
        widgets.is_empty(),
        "ui-sim/gallery has no exhibit of {}",
        widgets.join(", ")
    );
    Ok(())
}

fn exported_widgets() -> Result<Vec<String>> {
    let exports = fs::read_to_string(in_repo("ui-core/src/lib.rs"))?;
    let mut widgets = Vec::new();
    // Each in its own module, since a private widget elsewhere may have the same name.
    for export in exports.split("\npub use ").skip(1) {
        let module = words_of(export).next().unwrap_or_default();
        let folder = in_repo("ui-core/src").join(module);
        let paths = [folder.with_extension("rs"), folder];
        let parts = paths.iter().filter(|it| it.exists());
        let code: String = parts.map(|it| code_under(it)).collect::<Result<_>>()?;
        widgets.extend(widgets_among(&format!("\npub use {export}"), &code));
    }
    Ok(widgets)
}

fn code_under(path: &Path) -> Result<String> {
    match path.is_dir() {
        true => fs::read_dir(path)?
            .map(|entry| code_under(&entry?.path()))
            .collect(),
        false => Ok(fs::read_to_string(path)?),
    }
}

/// The exported names that `code` implements `Widget` for. A macro hides that, so a type that comes
/// from the module of widgets and has no declaration in plain sight counts too.
fn widgets_among(exports: &str, code: &str) -> Vec<String> {
    let lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let words: Vec<_> = lines.flat_map(words_of).collect();
    let has = |phrase: &[&str]| words.windows(phrase.len()).any(|it| it == phrase);
    let is_declared = |name| {
        ["struct", "enum", "trait", "type"]
            .iter()
            .any(|it| has(&[it, name]))
    };

    let mut widgets = Vec::new();
    for export in exports.split("\npub use ").skip(1) {
        let (export, _) = export.split_once(';').unwrap_or_default();
        for name in words_of(export).filter(|it| it.starts_with(char::is_uppercase)) {
            if has(&["Widget", "for", name]) || export.starts_with("widgets") && !is_declared(name)
            {
                widgets.push(name.to_owned());
            }
        }
    }
    widgets
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
    words.filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exhibits_are_exactly_the_exported_widgets() {
        let mut widgets = exported_widgets().unwrap();
        let mut exhibits: Vec<_> = ALL.iter().map(|it| it.name()).collect();
        widgets.sort();
        exhibits.sort();
        assert_eq!(exhibits, widgets);
    }

    #[test]
    fn a_new_widget_is_found_however_it_is_declared() {
        let exports = "\npub use widgets::{Dial, Knob,\n    Mode};\npub use map::Map;";
        let code = "pub struct Dial<C>; impl<C> Widget for Dial<C> {} switch!(Knob);\n\
                    pub enum Mode {} pub struct Map; impl Widget for Map {}\n\
                    /// impl Widget for Mode {}\n\
                    struct Hidden; impl Widget for Hidden {}";
        assert_eq!(widgets_among(exports, code), ["Dial", "Knob", "Map"]);
    }
}
