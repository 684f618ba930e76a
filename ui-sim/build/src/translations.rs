//! Sending an app's texts to a translator as gettext PO or CSV, and taking them back.

mod po;
mod screen_file;
mod sheet;
mod text_table;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fmt, io};

use ui_core::{Locale, Plural};
use unicode_normalization::UnicodeNormalization;

use crate::screens::read_bytes;

/// Of the file with the texts, and of one from a translator.
const MOST_BYTES: usize = 4 << 20;

/// A text in one language: one string, or its plural forms.
type Forms = Vec<String>;

/// The texts of a screen file, or of the `text_table!` in a Rust file.
#[derive(Clone, Debug)]
pub struct Translations {
    path: PathBuf,
    source: String,
    table: Table,
}

#[derive(Clone, Debug, Default)]
struct Table {
    languages: Vec<String>,
    rows: Vec<Row>,
}

#[derive(Clone, Debug)]
struct Row {
    name: String,
    /// For each language. It is empty where there is no translation.
    texts: Vec<Forms>,
    is_plural: bool,
}

/// A translation that has come back.
struct Entry {
    name: String,
    language: usize,
    forms: Forms,
    /// The text in the first language that the translator saw.
    original: Option<String>,
}

/// New texts, by their rows and languages.
type Edits = BTreeMap<(usize, usize), Forms>;

/// What an [import](Translations::import) has made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The texts with the new translations. Nothing has been saved.
    pub translations: Translations,
    /// How many differ from before.
    pub changed: usize,
    /// What was passed over or should be looked at, in sentences.
    pub notes: Vec<String>,
}

/// Why texts could not be read, sent or taken back. It names the file and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct TranslationError {
    path: PathBuf,
    cause: String,
}

fn at(path: &Path) -> impl Fn(String) -> TranslationError {
    move |cause| TranslationError {
        path: path.to_owned(),
        cause,
    }
}

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn read(path: &Path) -> Result<Vec<u8>, TranslationError> {
    read_bytes(path, MOST_BYTES)
        .map_err(|cause: io::Error| at(path)(format!("cannot read it: {cause}")))
}

const NOT_UTF_8: &str = "it is not UTF-8: save it in that encoding";
const NO_FORMAT: &str = "its name must end in .po or .csv";

impl Translations {
    /// Reads a file whose name ends in `.rs`, or else a screen file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, TranslationError> {
        let path = path.as_ref();
        let source = String::from_utf8(read(path)?).map_err(|_| at(path)(NOT_UTF_8.into()))?;
        Self::new(path, source).map_err(at(path))
    }

    fn new(path: &Path, source: String) -> Result<Self, String> {
        let table = match &*extension(path) {
            "rs" => text_table::read(&source),
            _ => screen_file::read(&source),
        }?;
        let mut names = BTreeSet::new();
        match table.rows.iter().find(|row| !names.insert(&row.name)) {
            Some(row) => Err(format!("it has two texts named {:?}", row.name)),
            None => Ok(Self {
                path: path.to_owned(),
                source,
                table,
            }),
        }
    }

    /// The whole file.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// For each language after the first, the names of the texts that it lacks, or of which it lacks a plural form.
    pub fn missing(&self) -> Vec<(&str, Vec<&str>)> {
        let of = |language: usize| {
            let lacks = |row: &&Row| {
                row.texts[language].len() < self.table.forms_needed(row, language)
                    && row.texts[0].iter().any(|it| !it.is_empty())
            };

            (
                &*self.table.languages[language],
                self.table
                    .rows
                    .iter()
                    .filter(lacks)
                    .map(|row| &*row.name)
                    .collect(),
            )
        };
        (1..self.table.languages.len()).map(of).collect()
    }

    /// The contents for a file of this name. A PO file has one `language`, and a CSV file that one or all.
    pub fn export(
        &self,
        path: impl AsRef<Path>,
        language: Option<&str>,
    ) -> Result<Vec<u8>, TranslationError> {
        let (path, table) = (path.as_ref(), &self.table);
        let contents = || match &*extension(path) {
            "po" => po::write(table, table.one_language(language, None, path)?),
            "csv" => sheet::write(
                table,
                language.map(|it| table.known_language(it)).transpose()?,
            ),
            _ => Err(NO_FORMAT.into()),
        };
        contents().map_err(at(path))
    }

    /// Takes the translations of a PO or a CSV file, of one `language` or of all that it has. One that is empty
    /// or marked as fuzzy changes nothing.
    pub fn import(
        &self,
        path: impl AsRef<Path>,
        language: Option<&str>,
    ) -> Result<Imported, TranslationError> {
        let (path, table, mut notes) = (path.as_ref(), &self.table, Vec::new());
        let bytes = read(path)?;
        let mut edits = || {
            let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
            let mut entries = match &*extension(path) {
                _ if has_errors => return Err(NOT_UTF_8.to_owned()),
                "po" => po::read(&text, |declared| {
                    table.one_language(language, declared, path)
                }),
                "csv" => sheet::read(&text, table, &mut notes),
                _ => Err(NO_FORMAT.into()),
            }?;
            let only = language.map(|it| table.known_language(it)).transpose()?;
            entries.retain(|it| only.is_none_or(|only| only == it.language));
            table.edits(entries, &mut notes)
        };
        let edits = edits().map_err(at(path))?;
        let source = match &*extension(&self.path) {
            _ if edits.is_empty() => Ok(self.source.clone()),
            "rs" => text_table::write(&self.source, table, &edits),
            _ => screen_file::write(&self.path, &self.source, table, &edits),
        };
        let translations = source
            .and_then(|it| Self::new(&self.path, it))
            .map_err(at(path))?;
        Ok(Imported {
            translations,
            changed: edits.len(),
            notes,
        })
    }
}

impl Table {
    fn plural(&self, language: usize) -> Plural {
        Locale::named(&self.languages[language]).plural_rule()
    }

    fn forms_needed(&self, row: &Row, language: usize) -> usize {
        let forms = (0..200).map(|count| self.plural(language).form(count) + 1);
        forms.max().filter(|_| row.is_plural).unwrap_or(1)
    }

    /// By its name in any letter case, or by another name of the same language.
    fn language(&self, name: &str) -> Option<usize> {
        let (name, code) = (name.trim(), |name: &str| Locale::find(name).map(|it| it.0));
        let mut alike = (0..self.languages.len())
            .filter(|&it| code(name).is_some() && code(&self.languages[it]) == code(name));
        let named = self.languages.iter().position(|it| {
            it.replace('_', "-")
                .eq_ignore_ascii_case(&name.replace('_', "-"))
        });
        named.or(alike.next().filter(|_| alike.next().is_none()))
    }

    fn known_language(&self, name: &str) -> Result<usize, String> {
        self.language(name).ok_or_else(|| {
            format!(
                "the texts have no language {name:?}, but {}: add it there first",
                self.languages.join(", ")
            )
        })
    }

    /// That of a PO file: the one that was asked for, or else that it declares, or else that it is named after.
    fn one_language(
        &self,
        asked: Option<&str>,
        declared: Option<&str>,
        path: &Path,
    ) -> Result<usize, String> {
        let named = path
            .file_stem()
            .and_then(|it| self.language(&it.to_string_lossy()));
        match (
            asked.map(|it| self.known_language(it)).transpose()?,
            declared.and_then(|it| self.language(it)),
        ) {
            (Some(asked), Some(other)) if asked != other => {
                Err(format!("it is in {}", self.languages[other]))
            }
            (Some(language), _) | (None, Some(language)) => Ok(language),
            (None, None) => match declared {
                Some(name) => self.known_language(name),
                None => named
                    .ok_or_else(|| "say which language it is for, or name it after that".into()),
            },
        }
    }

    fn edits(&self, entries: Vec<Entry>, notes: &mut Vec<String>) -> Result<Edits, String> {
        let rows: BTreeMap<_, _> = self
            .rows
            .iter()
            .enumerate()
            .map(|(index, row)| (&*row.name, index))
            .collect();
        let (mut edits, mut unknown) = (Edits::new(), BTreeSet::new());
        for Entry {
            name,
            language,
            forms,
            original,
        } in entries.into_iter().filter(|it| it.language > 0)
        {
            let Some(&index) = rows.get(&*name) else {
                unknown.insert(name);
                continue;
            };
            let (row, place) = (
                &self.rows[index],
                format!("{name:?} in {}", self.languages[language]),
            );
            let mut forms: Forms = forms
                .iter()
                .map(|it| it.replace("\r\n", "\n").nfc().collect())
                .collect();
            forms.truncate(
                forms
                    .iter()
                    .rposition(|it| !it.trim().is_empty())
                    .map_or(0, |last| last + 1),
            );
            if forms.is_empty() {
                continue;
            }
            if forms.len() > self.forms_needed(row, language)
                || forms.iter().any(|it| it.trim().is_empty())
            {
                return Err(format!(
                    "{place} must have {} plural forms, and none may be empty",
                    self.forms_needed(row, language)
                ));
            }
            let [wanted, found] = [&row.texts[0], &forms].map(|it| Places::of(it));
            if wanted != found {
                return Err(format!(
                    "{place} has {found} where the original has {wanted}"
                ));
            }
            if original.is_some_and(|it| {
                row.texts[0]
                    .first()
                    .is_none_or(|own| own.trim().nfc().ne(it.replace("\r\n", "\n").trim().nfc()))
            }) {
                notes.push(format!(
                    "{place} was translated from an original that has changed since."
                ));
            }
            if edits
                .insert((index, language), forms.clone())
                .is_some_and(|other| other != forms)
            {
                return Err(format!("it has two translations of {place}"));
            }
        }
        notes.extend(
            unknown
                .iter()
                .map(|name| format!("There is no text {name:?}, so it was passed over.")),
        );
        edits.retain(|&(row, language), forms| self.rows[row].texts[language] != *forms);
        Ok(edits)
    }
}

/// The places for arguments in a text, and what a screen file fills in. A form may spell its count out.
#[derive(PartialEq)]
struct Places(BTreeSet<String>);

impl Places {
    fn of(forms: &[String]) -> Self {
        let in_form = |form: &String| {
            let pieces = form.match_indices('{').filter_map(|(at, _)| {
                let inside = form[at + 1..].split_once('}')?.0;
                match form[..at].ends_with('$') && !form[..at].ends_with("$$") {
                    true => Some(format!("${{{inside}}}")),
                    false => {
                        matches!(inside.as_bytes(), [b'0'..=b'9']).then(|| format!("{{{inside}}}"))
                    }
                }
            });
            pieces.collect::<Vec<_>>()
        };
        Self(forms.iter().flat_map(in_form).collect())
    }
}

impl fmt::Display for Places {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.is_empty() {
            true => f.write_str("no places for arguments"),
            false => f.write_str(&Vec::from_iter(self.0.iter().cloned()).join(" ")),
        }
    }
}
