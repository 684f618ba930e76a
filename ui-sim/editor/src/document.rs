//! A screen file that is being edited. Its text is the only state, so that undoing is exact, and
//! what an edit does not touch stays as the user wrote it.

mod change;
mod clipboard;
mod draft;
mod edit;
mod follow;
mod history;
mod links;
mod parsed;
mod paths;
mod place;
mod prefab;
mod rename;
mod structure;
mod translate;

use std::path::PathBuf;

use ui_build::Host;
use ui_harness::Panel;

use self::{draft::Draft, history::History};
pub use self::{
    draft::id_from,
    edit::{Change, Edit, EditError, InsertionPoint},
    history::Gesture,
    links::Side,
    parsed::ParsedFile,
    paths::{FileRequest, FileUse},
    place::Place,
};

const BOM: &str = "\u{FEFF}";

pub struct Document {
    path: PathBuf,
    host: Host,
    /// What a new file is made for.
    panel: Panel,
    text: String,
    parsed: ParsedFile,
    history: History,
    selection: Vec<Place>,
    /// The elements that have been cut. They stay until a paste moves them, so that their links do.
    pub cut: Vec<Place>,
    revision: Revision,
}

/// A counter that changes whenever the document is parsed again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

impl Document {
    pub fn new(path: PathBuf, text: String, host: Host, panel: Panel) -> Self {
        Self {
            parsed: ParsedFile::new(&path, without_bom(&text), &host, panel),
            path,
            panel,
            host,
            text,
            history: History::default(),
            selection: Vec::new(),
            cut: Vec::new(),
            revision: Revision::default(),
        }
    }

    /// What another file is to be opened with.
    pub fn setting(&self) -> (Host, Panel) {
        (self.host.clone(), self.panel)
    }

    /// A text with the byte-order mark that the document has.
    fn with_mark(&self, text: &str) -> String {
        let mark = if self.text.starts_with(BOM) { BOM } else { "" };
        format!("{mark}{text}")
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn parsed(&self) -> &ParsedFile {
        &self.parsed
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// The selection. The property grid shows its last item.
    pub fn selection(&self) -> &[Place] {
        &self.selection
    }

    pub fn select(&mut self, places: Vec<Place>) {
        self.selection = places;
    }

    /// Edits with the same gesture are one step of undo. A refused edit changes nothing.
    pub fn apply(&mut self, edit: Edit, gesture: Option<Gesture>) -> Result<(), EditError> {
        let may_break = edit.may_break();
        let mut draft = Draft::new(self)?;
        let selection = draft.apply(edit)?.unwrap_or_else(|| self.selection.clone());
        let source = draft.into_source();
        if Some(source.text()) == self.parsed.source().map(|it| it.text()) {
            self.selection = selection;
            return Ok(());
        }
        let text = self.with_mark(source.text());
        let parsed = ParsedFile::of(&self.path, source, &self.host);
        if !may_break && let Some(problem) = parsed.new_error_since(&self.parsed) {
            return Err(EditError::WouldBreak(problem.message().to_owned()));
        }
        self.history
            .record((&self.text, &self.selection), (&text, &selection), gesture);
        (self.text, self.selection) = (text, selection);
        self.take(parsed);
        Ok(())
    }

    /// Replaces the whole text, as one step of undo. The same elements stay selected.
    pub fn replace(&mut self, text: String) {
        let parsed = ParsedFile::new(&self.path, without_bom(&text), &self.host, self.panel);
        let follow = |it| follow::follow(it, &self.parsed, &parsed);
        let mut selection: Vec<_> = self.selection.iter().filter_map(follow).collect();
        selection.retain(|it| parsed.has(it));
        self.history
            .record((&self.text, &self.selection), (&text, &selection), None);
        (self.text, self.selection) = (text, selection);
        self.take(parsed);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        if let Some(selection) = self.history.undo(&mut self.text) {
            self.selection = selection;
            self.reparse();
        }
    }

    pub fn redo(&mut self) {
        if let Some(selection) = self.history.redo(&mut self.text) {
            self.selection = selection;
            self.reparse();
        }
    }

    /// Parses the text again, after a file that it refers to has changed.
    pub fn reparse(&mut self) {
        self.take(ParsedFile::new(
            &self.path,
            without_bom(&self.text),
            &self.host,
            self.panel,
        ));
    }

    fn take(&mut self, parsed: ParsedFile) {
        self.selection.retain(|it| parsed.has(it));
        self.cut = self
            .cut
            .iter()
            .filter_map(|it| follow::follow(it, &self.parsed, &parsed))
            .collect();
        self.parsed = parsed;
        self.revision.0 += 1;
    }
}

pub fn without_bom(text: &str) -> &str {
    text.strip_prefix(BOM).unwrap_or(text)
}
