//! A screen file that is being edited. Its text is the only state, so that undoing is exact, and
//! what an edit does not touch stays as the user wrote it.

mod change;
mod clipboard;
mod draft;
mod edit;
mod follow;
mod history;
mod links;
mod place;
mod prefab;
mod reading;
mod rename;
mod structure;

use std::path::PathBuf;

use ui_build::Host;

use self::{draft::Draft, history::History};
pub use self::{
    draft::id_from,
    edit::{Change, Edit, Refusal, Slot},
    history::Gesture,
    links::Side,
    place::Place,
    reading::Reading,
};

const BOM: &str = "\u{FEFF}";

pub struct Document {
    path: PathBuf,
    host: Host,
    text: String,
    reading: Reading,
    history: History,
    selection: Vec<Place>,
    revision: Revision,
}

/// A counter that changes whenever the document is parsed again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

impl Document {
    pub fn new(path: PathBuf, text: String, host: Host) -> Self {
        Self {
            reading: Reading::new(&path, without_bom(&text), &host),
            path,
            host,
            text,
            history: History::default(),
            selection: Vec::new(),
            revision: Revision::default(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn reading(&self) -> &Reading {
        &self.reading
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
    pub fn apply(&mut self, edit: Edit, gesture: Option<Gesture>) -> Result<(), Refusal> {
        let may_break = edit.may_break();
        let mut draft = Draft::new(self)?;
        let selection = draft.apply(edit)?.unwrap_or_else(|| self.selection.clone());
        let source = draft.into_source();
        if Some(source.text()) == self.reading.source().map(|it| it.text()) {
            self.selection = selection;
            return Ok(());
        }
        let bom = if self.text.starts_with(BOM) { BOM } else { "" };
        let text = format!("{bom}{}", source.text());
        let reading = Reading::of(&self.path, source, &self.host);
        if !may_break && let Some(problem) = reading.error_beyond(&self.reading) {
            return Err(Refusal::WouldBreak(problem.message().to_owned()));
        }
        self.history
            .record((&self.text, &self.selection), (&text, &selection), gesture);
        (self.text, self.selection) = (text, selection);
        self.take(reading);
        Ok(())
    }

    /// Replaces the whole text, as one step of undo. The same elements stay selected.
    pub fn replace(&mut self, text: String) {
        let reading = Reading::new(&self.path, without_bom(&text), &self.host);
        let follow = |it| follow::follow(it, &self.reading, &reading);
        let mut selection: Vec<_> = self.selection.iter().filter_map(follow).collect();
        selection.retain(|it| reading.has(it));
        self.history
            .record((&self.text, &self.selection), (&text, &selection), None);
        (self.text, self.selection) = (text, selection);
        self.take(reading);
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
            self.read_again();
        }
    }

    pub fn redo(&mut self) {
        if let Some(selection) = self.history.redo(&mut self.text) {
            self.selection = selection;
            self.read_again();
        }
    }

    /// Parses the text again, after a file that it refers to has changed.
    pub fn read_again(&mut self) {
        self.take(Reading::new(
            &self.path,
            without_bom(&self.text),
            &self.host,
        ));
    }

    fn take(&mut self, reading: Reading) {
        self.selection.retain(|it| reading.has(it));
        self.reading = reading;
        self.revision.0 += 1;
    }
}

pub fn without_bom(text: &str) -> &str {
    text.strip_prefix(BOM).unwrap_or(text)
}
