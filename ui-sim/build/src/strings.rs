//! The text in an app's sources, which its fonts must cover.

pub mod rust;

use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

use crate::font::Repertoire;
use crate::{CompileError, screens};

/// The names in `ui-core` of what writes more than digits by itself, and the characters that it needs.
const WRITERS: [(&[&str], &str); 4] = [
    (&["Time", "TimeField"], ":AMP"),
    (&["Date", "DateField"], "/"),
    (&["SpinBox", "by_digit"], "+"),
    (
        &["Keyboard"],
        <ui_core::charset::Ascii as ui_core::charset::Charset>::CHARACTERS,
    ),
];

#[derive(Clone, Debug, Default, Hash)]
pub struct Strings {
    pub known: Repertoire,
    /// There are signs of text that no source has, because it is typed, formatted freely or received.
    pub is_open: bool,
    paths: Vec<PathBuf>,
}

impl Strings {
    /// Those of the Rust of the package that is being built.
    pub fn of_source() -> Result<Self, CompileError> {
        Self::of([package().join("src")].iter().filter(|it| it.is_dir()))
    }

    /// The same with the screen files at its top.
    pub fn of_package() -> Result<Self, CompileError> {
        let mut strings = Self::of_source()?;
        let top = WalkDir::new(package()).max_depth(1).sort_by_file_name();
        for entry in top
            .into_iter()
            .flatten()
            .filter(|it| has_extension(it.path(), "json"))
        {
            strings.add_screens(entry.path());
        }
        Ok(strings)
    }

    pub fn of(sources: impl IntoIterator<Item: AsRef<Path>>) -> Result<Self, CompileError> {
        let mut strings = Self::default();
        for source in sources {
            let source = source.as_ref();
            strings.paths.push(source.to_owned());
            // An editor's lock and backup files are hidden, and may be links that lead nowhere.
            let walk = WalkDir::new(source)
                .follow_links(false)
                .sort_by_file_name()
                .into_iter();
            for entry in walk.filter_entry(|it| {
                it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".")
            }) {
                let entry =
                    entry.map_err(|cause| CompileError::Read(source.to_owned(), cause.into()))?;
                let path = entry.path();
                let read = || {
                    fs::read_to_string(path)
                        .map_err(|cause| CompileError::Read(path.to_owned(), cause))
                };
                match () {
                    () if path.is_dir() => {}
                    () if has_extension(path, "rs") => rust::scan(&read()?, &mut strings),
                    () if has_extension(path, "json") => strings.add_screens(path),
                    () if entry.depth() == 0 => {
                        read()?.lines().for_each(|line| strings.add_text(line))
                    }
                    () => {}
                }
            }
        }
        Ok(strings)
    }

    /// Any other JSON has no text of this kind, and adds none.
    fn add_screens(&mut self, path: &Path) {
        let (found, files) = screens::strings_of(path);
        self.add(&found);
        self.paths.extend(files);
    }

    pub fn add(&mut self, other: &Self) {
        self.known.add(&other.known);
        self.is_open |= other.is_open;
    }

    /// Without its places for arguments.
    pub fn add_text(&mut self, mut text: &str) {
        let is_place = |(at, _): &(usize, &str), text: &str| {
            matches!(text.as_bytes()[at + 1..], [b'0'..=b'9' | b'n', b'}', ..])
        };
        while let Some((at, _)) = text.match_indices('{').find(|it| is_place(it, text)) {
            self.known.add_text(&text[..at]);
            text = &text[at + "{0}".len()..];
        }
        self.known.add_text(text);
    }

    /// Adds what the type or the method of `ui-core` with this name writes, if anything.
    pub fn add_written_by(&mut self, name: &str) {
        for (_, characters) in WRITERS.iter().filter(|it| it.0.contains(&name)) {
            self.known.add_characters(characters);
        }
    }

    /// What a font must keep. If it `is_declared` what comes at run time, nothing is assumed of that.
    pub fn repertoire(&self, is_declared: bool) -> Repertoire {
        let mut needed = self.known.clone();
        needed.add_numbers();
        if self.is_open && !is_declared {
            needed.add_ascii();
        }
        needed
    }

    /// Has Cargo run the build script again when any of its sources changes.
    pub fn watch(&self) {
        self.paths.iter().for_each(|path| screens::watch(path));
    }
}

fn package() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR")
        .unwrap_or(".".into())
        .into()
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case(extension))
}
