//! A document and its file: applying intents, saving, and merging outside changes.

use std::{
    io,
    path::{Path, PathBuf},
};

use eframe::egui::{Context, ViewportCommand};
use ui_build::Host;
use ui_window::watch::Stamps;

use super::{
    disk::{Disk, DiskChange},
    document::{Document, Edit, EditError, Gesture, Place},
    intent::{Command, Intent},
    outliner::slot_at_selection,
    prompt::{Answer, Prompt},
};

pub struct Project {
    pub document: Document,
    disk: Disk,
    /// The time stamps of the includes, fonts and pictures.
    stamps: Stamps,
    pub prompt: Option<Prompt>,
    pub notice: Option<Notice>,
    may_close: bool,
}

pub enum Notice {
    Done(&'static str),
    Failed(String),
}

impl Project {
    pub fn open(path: PathBuf, host: Host, panel: ui_harness::Panel) -> io::Result<Self> {
        let disk = Disk::open(path.clone())?;
        let document = Document::new(path, disk.base().to_owned(), host, panel);
        let stamps = stamps_of(&document, disk.path());
        Ok(Self {
            document,
            disk,
            stamps,
            prompt: None,
            notice: None,
            may_close: false,
        })
    }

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
            Intent::Edit(edit) => document.apply(edit, None),
            Intent::Adjust(edit) => document.apply(edit, Some(gesture)),
            Intent::Paste(text) => {
                document.apply(Edit::Paste(slot_at_selection(document, screen), text), None)
            }
            Intent::Select(place) => return document.select(vec![place]),
            Intent::ToggleSelected(place) => {
                let added = (!selection.contains(&place)).then(|| place.clone());
                let others = selection.into_iter().filter(|it| *it != place);
                return document.select(others.chain(added).collect());
            }
            Intent::Command(command) => self.obey(context, command, selection),
        };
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
            Command::Save => drop(self.save()),
            Command::Undo => self.document.undo(),
            Command::Redo => self.document.redo(),
            Command::Copy => context.copy_text(self.document.copy(&selection)?),
            Command::Cut => {
                let text = self.document.copy(&selection)?;
                self.delete(selection)?;
                context.copy_text(text);
            }
            Command::Duplicate => self.document.apply(Edit::Duplicate(selection), None)?,
            Command::Delete => self.delete(selection)?,
            Command::Prefab => {
                self.document.copy(&selection)?;
                self.prompt = Some(Prompt::PrefabName(String::new()));
            }
            // `EditorApp` handles these commands.
            Command::Rename | Command::SwitchMode => {}
        }
        Ok(())
    }

    fn delete(&mut self, places: Vec<Place>) -> Result<(), EditError> {
        let is_named = self.document.is_named_elsewhere(&places);
        self.document.apply(Edit::Delete(places), None)?;
        let text = "The links and actions that named it are gone too. Undo brings them back.";
        self.notice = is_named.then_some(Notice::Done(text));
        Ok(())
    }

    /// Returns whether the file was saved. Another program's changes are never overwritten unasked.
    fn save(&mut self) -> bool {
        let outcome = self.take_in().and_then(|()| match self.prompt {
            Some(Prompt::Conflict(_)) => Ok(false),
            _ => self.disk.save(self.document.text()).map(|()| true),
        });
        self.notice = match &outcome {
            Ok(is_saved) => is_saved.then_some(Notice::Done("Saved")),
            Err(error) => Some(Notice::Failed(format!(
                "Cannot save {}: {error}",
                self.path().display()
            ))),
        };
        outcome.unwrap_or(false)
    }

    /// Merges any change to the file on disk.
    pub fn poll_disk(&mut self) {
        if let Err(error) = self.take_in() {
            self.notice = Some(Notice::Failed(format!(
                "Cannot read {}: {error}",
                self.path().display()
            )));
        }
        if Stamps::of(self.stamps.paths()) != self.stamps {
            self.document.reparse();
        }
        self.stamps = stamps_of(&self.document, self.disk.path());
    }

    fn take_in(&mut self) -> io::Result<()> {
        let was_gone = self.disk.is_gone();
        let disk_change = self.disk.look(self.document.text())?;
        if self.disk.is_gone() != was_gone {
            let text = "The file has been removed or emptied. Save writes it again.";
            self.notice = (!was_gone).then(|| Notice::Failed(text.to_owned()));
        }
        match disk_change {
            DiskChange::Conflict(theirs) => self.prompt = Some(Prompt::Conflict(theirs)),
            disk_change => {
                self.prompt.take_if(|it| matches!(it, Prompt::Conflict(_)));
                if let DiskChange::Merged(text) = disk_change {
                    self.document.replace(text);
                    self.notice = Some(Notice::Done("Took in a change from outside"));
                }
            }
        }
        Ok(())
    }

    /// Holds the window open while there is unsaved work, and shows the question that is pending.
    pub fn ask(&mut self, context: &Context) {
        if context.input(|it| it.viewport().close_requested())
            && !self.is_saved()
            && !self.may_close
        {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            if !matches!(self.prompt, Some(Prompt::Conflict(_))) {
                self.prompt = Some(Prompt::Close);
            }
        }
        let name = self.name();
        let Some(answer) = self.prompt.as_mut().and_then(|it| it.ask(context, &name)) else {
            return;
        };
        context.request_repaint();
        match (answer, self.prompt.take()) {
            (Answer::SaveAndClose, _) => self.may_close = self.save(),
            (Answer::Discard, _) => self.may_close = true,
            (answer, Some(Prompt::Conflict(theirs))) => {
                // Both texts go into the history, with the chosen one on top.
                let ours = self.document.text().to_owned();
                let selection = self.document.selection().to_vec();
                self.document.replace(theirs.clone());
                if matches!(answer, Answer::KeepOurs) {
                    self.document.replace(ours);
                    self.document.select(selection);
                }
                self.disk.accept(theirs);
            }
            (Answer::MakePrefab, Some(Prompt::PrefabName(name))) => {
                let edit = Edit::Prefab(self.document.selection().to_vec(), name.trim().to_owned());
                self.notice = self
                    .document
                    .apply(edit, None)
                    .err()
                    .map(|it| Notice::Failed(it.to_string()));
            }
            _ => {}
        }
        if self.may_close {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}

fn stamps_of(document: &Document, own: &Path) -> Stamps {
    let files = document
        .parsed()
        .file()
        .map_or_else(|it| it.files(), |it| it.files());
    Stamps::of(files.iter().filter(|it| *it != own))
}
