//! A file's errors and warnings, and how they are shown to the user.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::scope::Scopes;
use super::text::{At, Sources, Span, nearest};

/// Whether a [`Problem`] keeps the file from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// It does.
    Error,
    /// It does not, but is hardly what was meant.
    Warning,
}

/// A problem before its place is put into words.
#[derive(Clone, Debug)]
pub struct Finding {
    severity: Severity,
    pub at: At,
    pub cause: String,
    help: Option<String>,
    first: Option<At>,
}

impl Finding {
    pub fn error(at: At, cause: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            at,
            cause: cause.into(),
            help: None,
            first: None,
        }
    }

    pub fn warning(at: At, cause: impl Into<String>) -> Self {
        let severity = Severity::Warning;
        Self {
            severity,
            ..Self::error(at, cause)
        }
    }

    pub fn help(mut self, help: impl Into<Option<String>>) -> Self {
        self.help = help.into();
        self
    }

    /// Where the other of two duplicates is.
    pub fn first_at(mut self, at: At) -> Self {
        self.first = Some(at);
        self
    }

    pub fn locate(&self, sources: &Sources, scopes: &Scopes) -> Problem {
        let span = self.at.span;
        let (line, column) = sources.position(span);
        let first = self
            .first
            .map(|it| format!("the first is at {}", sources.place(it.span)));
        let uses = scopes.uses(self.at.trail).map(|(template, used_at)| {
            format!(
                "in template {template:?}, used at {}",
                sources.place(used_at)
            )
        });
        Problem {
            severity: self.severity,
            path: sources.path(span.file).to_owned(),
            line,
            column,
            message: match &self.help {
                Some(help) => format!("{}; {help}", self.cause),
                None => self.cause.clone(),
            },
            excerpt: Excerpt::new(sources, span),
            notes: first.into_iter().chain(uses).collect(),
        }
    }
}

/// A line of a file, with a part of it marked.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    text: String,
    marked: Range<usize>,
}

impl Excerpt {
    /// The line on which `span` starts.
    fn new(sources: &Sources, span: Span) -> Option<Self> {
        /// Of a file that is all on one line, only this much on either side is of interest.
        const REACH: usize = 200;
        let text = sources.text(span.file);
        let start = text.floor_char_boundary(span.start);
        let from = text[..start].rfind(['\r', '\n']).map_or(0, |at| at + 1);
        let to = (text[start..].find(['\r', '\n'])).map_or(text.len(), |at| start + at);
        let from = from.max(text.floor_char_boundary(start.saturating_sub(REACH)));
        let to = to.min(text.floor_char_boundary(start + REACH));
        (from < to).then(|| Self {
            text: text[from..to].to_owned(),
            marked: start - from..text.floor_char_boundary(span.end).clamp(start, to) - from,
        })
    }

    fn render(&self, line: usize, columns: usize) -> String {
        let snippet = Snippet::source(&self.text).line_start(line);
        let snippet = snippet.annotation(AnnotationKind::Primary.span(self.marked.clone()));
        let group = Group::with_level(Level::ERROR).element(snippet);
        Renderer::plain().term_width(columns).render(&[group])
    }
}

/// One thing that is wrong with a screen file.
///
/// It is displayed as `file:line:column: error: cause`, over an excerpt and the uses of templates
/// that led there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    severity: Severity,
    path: PathBuf,
    line: usize,
    column: usize,
    message: String,
    excerpt: Option<Excerpt>,
    notes: Vec<String>,
}

impl Problem {
    /// Whether it keeps the file from being used.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// The file that it is in.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Its column in characters, from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// Its cause in one line, with the nearest valid name after a typo.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Its line with the place marked, cut to about `columns` around that, unless the line is empty.
    pub fn excerpt(&self, columns: usize) -> Option<String> {
        const FEWEST_COLUMNS: usize = 30;
        Some(
            self.excerpt
                .as_ref()?
                .render(self.line, columns.max(FEWEST_COLUMNS)),
        )
    }

    /// Other places that it has to do with, such as the uses of templates that led there.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.notes.iter().map(String::as_str)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, line, column) = (self.path.display(), self.line, self.column);
        let severity = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        let message = &self.message;
        write!(f, "{path}:{line}:{column}: {severity}: {message}")?;
        if let Some(excerpt) = self.excerpt(120) {
            write!(f, "\n{excerpt}")?;
        }
        self.notes()
            .try_for_each(|note| write!(f, "\n  = note: {note}"))
    }
}

/// Why a screen file cannot be used: all its errors, in the order of the text.
#[derive(Clone, PartialEq, Eq)]
pub struct Problems {
    pub(super) list: Vec<Problem>,
    pub(super) files: Vec<PathBuf>,
}

impl Problems {
    /// Each of them.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Problem> {
        self.list.iter()
    }

    /// The files that were read or looked for. A change to any of them may mend it.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for problem in &self.list {
            write!(f, "{}{problem}", std::mem::replace(&mut separator, "\n\n"))?;
        }
        Ok(())
    }
}

/// As they are displayed, since this is what `main` of a build script prints.
impl fmt::Debug for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Problems {}

/// The hint that follows a name that is not among `known`.
pub fn advice<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const FEW: usize = 12;
    let known: Vec<_> = known.into_iter().collect();
    match nearest(name, known.iter().copied()) {
        Some(nearest) => Some(format!("did you mean {nearest:?}?")),
        None if known.is_empty() || known.len() > FEW => None,
        None => {
            let quoted: Vec<_> = known.iter().map(|it| format!("{it:?}")).collect();
            Some(format!("expected one of {}", quoted.join(", ")))
        }
    }
}
