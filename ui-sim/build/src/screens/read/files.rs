//! The file and those that it includes.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use ui_core::font::icon;

use super::Reader;
use super::definitions::DefinitionKind;
use crate::screens::limits;
use crate::screens::table::FILE;
use crate::screens::text::{At, Entry, Json, Span, Value, parse, read_text};

impl Reader {
    /// Takes in the definitions of all files, and returns the top level of the first.
    pub(super) fn load(&mut self, path: &Path, text: Option<&str>) -> Option<Json> {
        let mut seen = HashSet::from([identity(path)]);
        let top = self.load_one(path, text, None)?;
        let (mut pending, mut is_whole) = (VecDeque::from([top.clone()]), true);
        while let Some(file) = pending.pop_front() {
            let entries = self.object(&file)?;
            self.take_definitions(entries);
            for name in self.names_under(entries, "include") {
                let path = self.sources.beside(name.at.span.file, name.as_str()?);
                if !seen.insert(identity(&path)) {
                    continue;
                }
                if self.sources.count() >= limits::FILES {
                    let cause = format!("more files than the limit of {}", limits::FILES);
                    return self.give_up(name.at, cause);
                }
                match self.load_one(&path, None, Some(name.at)) {
                    Some(included) => pending.push_back(included),
                    None => is_whole = false,
                }
            }
        }
        // Otherwise each use of what was to be included would be one more error.
        is_whole.then_some(top)
    }

    fn load_one(&mut self, path: &Path, text: Option<&str>, by: Option<At>) -> Option<Json> {
        self.files.push(path.to_owned());
        let (text, failure) = match text.map_or_else(|| read_text(path), |it| Ok(it.to_owned())) {
            Ok(text) if text.len() <= limits::FILE_BYTES => (text, None),
            Ok(_) => {
                let most = limits::FILE_BYTES >> 20;
                let cause = format!("the file is larger than the limit of {most} MiB");
                (String::new(), Some(cause))
            }
            Err((valid, cause)) => (valid, Some(cause)),
        };
        let file = self.sources.add(path, &text);
        if let Some(cause) = failure {
            let end = self.sources.text(file).len();
            return match by.filter(|_| end == 0) {
                Some(by) => self.fail(by, format!("{}: {cause}", path.display())),
                None => {
                    let span = Span {
                        file,
                        start: end,
                        end,
                    };
                    self.fail(
                        At {
                            span,
                            ..At::default()
                        },
                        cause,
                    )
                }
            };
        }
        let (json, findings) = parse(self.sources.text(file), file);
        findings.into_iter().for_each(|it| self.report(it));
        let json = json?;
        let entries = self.object(&json)?;
        self.refuse_newer(entries)?;
        let entries = self.respell_top_level(entries);
        self.check_version(json.at, &entries);
        self.check_keys(&FILE, &entries);

        Some(json.with(Value::Object(entries.into())))
    }

    /// Reports only the version of a newer file, since other errors would mislead.
    fn refuse_newer(&mut self, entries: &[Entry]) -> Option<()> {
        if let Some(Entry { value: json, .. }) = Entry::find(entries, "version")
            && let Value::Number(version) = json.value
            && version.fract() == 0.0
            && version > limits::VERSION as f64
        {
            let (version, known) = (json.describe(), limits::VERSION);
            let cause = format!(
                "version {version} is newer than {known}, which this tool reads: update the tool"
            );
            return self.fail(json.at, cause);
        }
        Some(())
    }

    fn check_version(&mut self, top: At, entries: &[Entry]) -> Option<()> {
        let known = limits::VERSION;
        match Entry::find(entries, "version").map(|it| &it.value) {
            Some(json) if matches!(json.value, Value::Number(it) if it == known as f64) => Some(()),
            Some(json) => self.mismatch(json, &format!("the version {known}")),
            None => self.fail(top, format!("the file needs \"version\": {known}")),
        }
    }

    fn take_definitions(&mut self, entries: &[Entry]) {
        for sort in DefinitionKind::ALL {
            let section = Entry::find(entries, sort.section());
            for entry in (section.and_then(|it| self.object(&it.value))).unwrap_or_default() {
                self.declare(sort, entry);
            }
        }
        let mut events = self.names_under(entries, "events");
        let mut languages = self.names_under(entries, "languages");
        // Files may agree on these, but one file says each once.
        for (new, known) in [
            (&mut events, &mut self.events),
            (&mut languages, &mut self.languages),
        ] {
            let names: HashSet<_> = known.iter().filter_map(Json::as_str).collect();
            new.retain(|it| it.as_str().is_some_and(|name| !names.contains(name)));
            known.append(new);
        }
    }

    fn names_under(&mut self, entries: &[Entry], key: &str) -> Vec<Json> {
        let list = Entry::find(entries, key).and_then(|it| self.list(&it.value));
        let items = list.unwrap_or_default().iter();
        items
            .filter(|it| self.name(it).is_some())
            .cloned()
            .collect()
    }
}

pub fn named_icon(name: &str) -> Option<&'static str> {
    let found = icon::ALL.iter().find(|it| it.0.eq_ignore_ascii_case(name));
    found.map(|it| it.1)
}

fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}
