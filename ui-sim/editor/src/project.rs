//! A document and its file: applying intents.

mod files;

use std::path::{Path, PathBuf};

use eframe::egui::Context;
use ui_window::watch::Stamps;

use super::{
    disk::Disk,
    document::{Document, Edit, EditError, Gesture, Place},
    file_picker::{FileKind, FilePicker},
    intent::{Command, Intent},
    outliner::slot_at_selection,
    prompt::{Pick, Prompt},
    recovery::RecoveryCopy,
};

pub struct Project {
    pub document: Document,
    disk: Disk,
    /// The time stamps of the includes, fonts and pictures.
    stamps: Stamps,
    recovery_folder: PathBuf,
    recovery_copy: Option<RecoveryCopy>,
    /// What a cut has put on the clipboard. Pasting that is a move.
    cut_text: String,
    pub prompt: Option<Prompt>,
    pub notice: Option<Notice>,
    may_close: bool,
}

#[derive(Clone)]
pub enum Notice {
    Done(&'static str),
    Failed(String),
}

impl Project {
    pub fn path(&self) -> &Path {
        self.disk.path()
    }

    pub fn name(&self) -> String {
        self.path()
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string()
    }

    pub fn is_saved(&self) -> bool {
        self.document.text() == self.disk.base() && !self.disk.is_gone()
    }

    /// `screen` is the one that is shown.
    pub fn carry_out(&mut self, context: &Context, intent: Intent, gesture: Gesture, screen: &str) {
        self.notice = None;
        let (selection, document) = (self.document.selection().to_vec(), &mut self.document);
        let outcome = match intent {
            Intent::Edit(edit) => self.apply(edit),
            Intent::Adjust(edit) => document.apply(edit, Some(gesture)),
            Intent::Paste(text) => self.paste(text, screen),
            Intent::Select(places) => return document.select(places),
            Intent::ToggleSelected(place) => {
                let added = (!selection.contains(&place)).then(|| place.clone());
                let others = selection.into_iter().filter(|it| *it != place);
                return document.select(others.chain(added).collect());
            }
            Intent::PickFile(request) => {
                let picker = FilePicker::existing(request.kind, self.path());
                self.prompt = Some(Prompt::File(picker, Pick::Use(request)));
                return;
            }
            Intent::Command(command) => self.obey(context, command, selection),
        };
        self.report(outcome);
    }

    fn report(&mut self, outcome: Result<(), EditError>) {
        if let Err(error) = outcome {
            self.notice = Some(Notice::Failed(error.to_string()));
        }
    }

    fn obey(
        &mut self,
        context: &Context,
        command: Command,
        selection: Vec<Place>,
    ) -> Result<(), EditError> {
        match command {
            Command::Open => {
                let picker = FilePicker::existing(FileKind::Screens, self.path());
                self.prompt = Some(Prompt::File(picker, Pick::Open));
            }
            Command::Save => drop(self.save(None)),
            Command::SaveAs => self.ask_for_path(None, None),
            Command::Undo => self.document.undo(),
            Command::Redo => self.document.redo(),
            Command::Copy => {
                context.copy_text(self.document.copy(&selection)?);
                self.document.cut.clear();
            }
            Command::Cut => {
                self.cut_text = self.document.copy(&selection)?;
                context.copy_text(self.cut_text.clone());
                self.document.cut = selection;
                self.notice = Some(Notice::Done("Select where it is to go, and paste."));
            }
            Command::Duplicate => self.apply(Edit::Duplicate(selection))?,
            Command::Delete => self.apply(Edit::Delete(selection))?,
            Command::Prefab => {
                self.document.copy(&selection)?;
                self.prompt = Some(Prompt::PrefabName(String::new()));
            }
            // `EditorApp` handles these commands.
            Command::Rename | Command::SwitchMode => {}
        }
        Ok(())
    }

    fn paste(&mut self, text: String, screen: &str) -> Result<(), EditError> {
        let (slot, cut) = (
            slot_at_selection(&self.document, screen),
            &self.document.cut,
        );
        // A system's clipboard may change the ends of lines.
        if cut.is_empty() || !text.split_whitespace().eq(self.cut_text.split_whitespace()) {
            return self.apply(Edit::Paste(slot, text));
        }
        // Pasting with nothing else selected puts it back where it was.
        if cut != self.document.selection() {
            self.apply(Edit::Move(cut.clone(), slot))?;
        }
        self.document.cut.clear();
        Ok(())
    }

    fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        let drops_references = self.document.drops_references(&edit);
        let text = match edit {
            Edit::Move(..) => {
                "Links and actions cannot reach another screen, so those are gone. Undo brings them back."
            }
            _ => "The links and actions that named it are gone too. Undo brings them back.",
        };
        self.document.apply(edit, None)?;
        self.notice = drops_references.then_some(Notice::Done(text));
        Ok(())
    }
}
