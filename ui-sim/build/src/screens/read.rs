//! From JSON to what can be played or written as Rust: constants and templates are written out,
//! values are checked against the table, and names are resolved.

mod actions;
mod cutting;
mod definitions;
mod effects;
mod expand;
mod files;
mod fonts;
mod images;
mod looks;
mod needs;
mod nodes;
mod parameters;
mod part;
mod props;
mod scripts;
mod set;
mod spelling;
mod substitute;
mod top;
mod tree;
mod values;
mod widgets;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use definitions::Definitions;
pub use part::{Part, Placement};
pub use props::Props;
pub use values::{LocalizedText, language};
pub use widgets::{NoModel, typeable};

use super::outline::{Index, Outline};
use super::plan::{Node, Plan};
use super::problem::{Finding, Problems, advice};
use super::scope::Scopes;
use super::script::Program;
use super::text::{At, Entry, Json, ScopeId, Sources, Span, Value};
use super::{Host, limits};
use crate::strings::Strings;

/// Reads the file at `path`, or `text` as if it were there.
pub fn read(
    path: &Path,
    text: Option<&str>,
    host: &Host,
    of_app: Strings,
    outline: Option<&mut Outline>,
) -> Result<Plan, Problems> {
    let (mut reader, mut plan) = once(
        path,
        text,
        host,
        cutting::Text {
            of_app,
            ..<_>::default()
        },
    );
    let first = &reader.text;
    if !reader.has_given_up
        && (first.is_needed
            || !first
                .beyond(&first.found, &ui_core::font::FIXED_8X13)
                .is_empty())
    {
        (reader, plan) = once(
            path,
            text,
            host,
            cutting::Text {
                whole: Some(first.found.clone()),
                ..first.clone()
            },
        );
    }
    if let Some(outline) = outline {
        let index = std::mem::take(&mut reader.index);
        *outline = Outline::new(index, &reader.nodes, &reader.scopes, reader.sources.clone());
    }
    match plan {
        Some(plan) if reader.findings.is_empty() => Ok(Plan {
            sources: reader.sources,
            scopes: reader.scopes,
            files: reader.files,
            nodes: reader.nodes,
            assets: reader.assets,
            program: reader.program,
            cuts_fonts: reader.text.is_needed,
            ..plan
        }),
        _ => Err(reader.into_problems()),
    }
}

fn once(
    path: &Path,
    source: Option<&str>,
    host: &Host,
    text: cutting::Text,
) -> (Reader, Option<Plan>) {
    let mut reader = Reader {
        host: host.clone(),
        text,
        ..Reader::default()
    };
    let plan = (reader.load(path, source)).and_then(|top| reader.plan(&top));
    reader.text.found.is_open |= reader.nodes.iter().any(Node::has_open_text);
    (reader, plan)
}

/// The text of a file, and the files that it was read from.
pub fn strings_of(path: &Path) -> (Strings, Vec<PathBuf>) {
    let (
        Reader {
            mut text, files, ..
        },
        _,
    ) = once(path, None, &Host::new(), cutting::Text::default());
    text.found.is_open &= text.declared.is_none();
    text.found
        .known
        .add_characters(&text.declared.unwrap_or_default());
    (text.found, files)
}

/// Its methods go on after an error, so that one run finds all. One that returns `None` has
/// reported why, or has met a value that is [unknown](Value::Unknown).
#[derive(Default)]
struct Reader {
    host: Host,
    sources: Sources,
    scopes: Scopes,
    files: Vec<PathBuf>,
    findings: Vec<Finding>,
    /// The causes of the errors at each place.
    reported: HashMap<Span, HashSet<String>>,
    /// For each unknown key, the key that it is probably a typo of.
    meanings: HashMap<Span, Option<&'static str>>,
    /// Past a limit, nothing more is read or reported.
    has_given_up: bool,
    values_written: usize,
    /// How far inside lists and objects the value is that is being filled in.
    brackets: usize,
    definitions: Definitions,
    model: Option<String>,
    languages: Vec<Json>,
    events: Vec<Json>,
    text: cutting::Text,
    /// The source of fonts and images.
    assets: BTreeSet<&'static str>,
    nodes: Vec<Node>,
    program: Program,
    /// The values of the parameters of each use of a template, which its scripts can name.
    arguments: HashMap<ScopeId, HashMap<Rc<str>, Json>>,
    index: Index,
}

impl Reader {
    fn report(&mut self, finding: Finding) {
        let causes = self.reported.entry(finding.at.span).or_default();
        if self.has_given_up || !causes.insert(finding.cause.clone()) {
            return;
        }
        let at = finding.at;
        self.findings.push(finding);
        if self.findings.len() == limits::PROBLEMS {
            let cause = format!("stopped after {} errors", limits::PROBLEMS);
            self.give_up::<()>(at, cause);
        }
    }

    fn fail<T>(&mut self, at: At, cause: impl Into<String>) -> Option<T> {
        self.report(Finding::error(at, cause));
        None
    }

    /// For what is missing at the top level, which is one error however much needs it.
    fn fail_once<T>(&mut self, at: At, cause: &str) -> Option<T> {
        if !self.findings.iter().any(|it| it.cause == cause) {
            self.report(Finding::error(at, cause));
        }
        None
    }

    /// A template may come by a place thousands of times, and finding advice is slow.
    fn is_reported(&self, at: At) -> bool {
        self.has_given_up || self.reported.contains_key(&at.span)
    }

    fn give_up<T>(&mut self, at: At, cause: String) -> Option<T> {
        if !std::mem::replace(&mut self.has_given_up, true) {
            self.findings.push(Finding::error(at, cause));
        }
        None
    }

    /// Counts values that templates and constants have made.
    fn charge(&mut self, values: usize, at: At) -> Option<()> {
        self.values_written += values;
        if self.values_written > limits::VALUES {
            let most = limits::VALUES;
            let cause = format!("the file expands past the limit of {most} values");
            return self.give_up(at, cause);
        }
        (!self.has_given_up).then_some(())
    }

    fn mismatch<T>(&mut self, json: &Json, expected: &str) -> Option<T> {
        if let Value::Unknown = json.value {
            return None;
        }
        self.check_holes(json)?;
        let found = json.describe();
        let is_expression =
            matches!(&json.value, Value::Object(entries) if Entry::find(entries, "expr").is_some());
        let help = is_expression.then(|| "this key cannot follow an expression".to_owned());
        self.report(
            Finding::error(json.at, format!("expected {expected}, found {found}")).help(help),
        );
        None
    }

    /// Reports a name that is none of `known`.
    fn unknown<'a, T>(
        &mut self,
        what: &str,
        name: &Json,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Option<T> {
        if !self.is_reported(name.at) {
            let cause = format!("unknown {what} {}", name.describe());
            let help = advice(name.as_str()?, known);
            self.report(Finding::error(name.at, cause).help(help));
        }
        None
    }

    fn object<'a>(&mut self, json: &'a Json) -> Option<&'a [Entry]> {
        match &json.value {
            Value::Object(entries) => Some(entries),
            _ => self.mismatch(json, "an object"),
        }
    }

    fn list<'a>(&mut self, json: &'a Json) -> Option<&'a [Json]> {
        match &json.value {
            Value::Array(items) => Some(items),
            _ => self.mismatch(json, "a list"),
        }
    }

    fn name<'a>(&mut self, json: &'a Json) -> Option<&'a str> {
        json.as_str().or_else(|| self.mismatch(json, "a string"))
    }

    /// The items of a list, with those of lists inside it in their place, and without `null`s.
    /// A value that is not a list counts as a list of one.
    fn spliced(&mut self, json: &Json) -> Vec<Json> {
        let (mut items, mut pending) = (Vec::new(), vec![json.clone()]);
        while let Some(next) = pending.pop() {
            match &next.value {
                Value::Array(inner) if self.charge(inner.len(), next.at).is_none() => break,
                Value::Array(inner) => pending.extend(inner.iter().rev().cloned()),
                Value::Null => {}
                _ => items.push(next),
            }
        }
        items
    }

    fn into_problems(mut self) -> Problems {
        self.findings.sort_by_key(|it| it.at.span);
        let located = (self.findings.iter()).map(|it| it.locate(&self.sources, &self.scopes));
        Problems {
            list: located.collect(),
            files: self.files,
        }
    }
}
