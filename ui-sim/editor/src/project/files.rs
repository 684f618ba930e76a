//! Opening, saving, merging outside changes, and recovering unsaved work.

use std::{
    io,
    path::{Path, PathBuf},
};

use eframe::egui::{Context, ViewportCommand};
use ui_build::Host;
use ui_harness::Panel;
use ui_window::watch::Stamps;

use super::{Notice, Project};
use crate::{
    disk::{Disk, DiskChange},
    document::{Document, Edit},
    file_picker::FilePicker,
    prompt::{Answer, Leaving, Pick, Prompt},
    recovery::{RecoveryCopy, Work, resolved},
};

impl Project {
    pub fn open(
        path: PathBuf,
        host: Host,
        panel: Panel,
        recovery_folder: PathBuf,
    ) -> io::Result<Self> {
        let disk = Disk::open(path.clone())?;
        let document = Document::new(path, disk.base().to_owned(), host, panel);
        let mut this = Self {
            stamps: stamps_of(&document, disk.path()),
            document,
            disk,
            recovery_folder,
            recovery_copy: None,
            cut_text: String::new(),
            prompt: None,
            notice: None,
            may_close: false,
        };
        this.offer_recovery();
        Ok(this)
    }

    fn offer_recovery(&mut self) {
        self.prompt = RecoveryCopy::orphan(&self.recovery_folder, self.path()).map(Prompt::Recover);
    }

    fn recover(&mut self, copy: RecoveryCopy) {
        self.document.replace(copy.work.text.clone());
        self.disk.accept(copy.work.base.clone());
        self.recovery_copy = Some(copy);
        self.notice = Some(Notice::Done("Recovered. It is not saved yet."));
        self.poll_disk();
    }

    /// Writes the recovery copy if the unsaved work has changed, or removes it if there is none.
    pub fn keep_recovery_copy(&mut self) {
        if self.is_saved() || self.may_close {
            return self.recovery_copy.take().map_or((), RecoveryCopy::remove);
        }
        let work = Work {
            file: resolved(self.path()),
            base: self.disk.base().to_owned(),
            text: self.document.text().to_owned(),
        };
        let outcome = match &mut self.recovery_copy {
            Some(copy) => copy.update(work),
            none => RecoveryCopy::create(&self.recovery_folder, work).map(|it| *none = Some(it)),
        };
        if let Err(error) = outcome {
            let text = format!(
                "Cannot keep a recovery copy in {}: {error}",
                self.recovery_folder.display()
            );
            self.notice.get_or_insert(Notice::Failed(text));
        }
    }

    /// What to tell the user now.
    pub fn notice(&self) -> Option<Notice> {
        let broken = |cause| {
            format!(
                "Another program has written {}, and it is {cause}. Your edits stay, and its changes are taken in once it is mended.",
                self.name()
            )
        };
        self.notice
            .clone()
            .or(self.disk.fault().map(|it| Notice::Failed(broken(it))))
    }

    /// Returns whether the file was saved. Another program's changes are never overwritten unasked.
    pub(super) fn save(&mut self, then: Option<Leaving>) -> bool {
        let outcome = self.take_in().and_then(|change| match change {
            DiskChange::Conflict(_) => Ok(false),
            DiskChange::Broken(theirs) => {
                self.prompt = Some(Prompt::Overwrite(theirs, then.clone()));
                Ok(false)
            }
            _ => self.disk.save(self.document.text()).map(|()| true),
        });
        match &outcome {
            Ok(is_saved) => self.notice = is_saved.then_some(Notice::Done("Saved")),
            Err(error) => self.ask_for_path(Some(cannot("save", self.path(), error)), then),
        }
        outcome.unwrap_or(false)
    }

    pub(super) fn ask_for_path(&mut self, remark: Option<String>, then: Option<Leaving>) {
        self.prompt = Some(Prompt::File(
            FilePicker::for_saving(self.path(), remark),
            Pick::SaveAs(then),
        ));
    }

    fn save_as(&mut self, path: PathBuf, then: Option<Leaving>) -> bool {
        let text = self.document.text_at(&path);
        match Disk::create(path.clone(), &text) {
            Ok(disk) => {
                self.disk = disk;
                self.document.move_to(path, text);
                self.notice = Some(Notice::Done("Saved"));
                true
            }
            Err(error) => {
                self.ask_for_path(Some(cannot("save", &path, &error)), then);
                false
            }
        }
    }

    /// Merges any change to the file on disk.
    pub fn poll_disk(&mut self) {
        if let Err(error) = self.take_in() {
            self.notice = Some(Notice::Failed(cannot("read", self.path(), &error)));
        }
        if Stamps::of(self.stamps.paths()) != self.stamps {
            self.document.reparse();
        }
        self.stamps = stamps_of(&self.document, self.disk.path());
    }

    fn take_in(&mut self) -> io::Result<DiskChange> {
        let was_gone = self.disk.is_gone();
        let change = self.disk.look(self.document.text())?;
        if self.disk.is_gone() != was_gone {
            let text = "The file has been removed or emptied. Save writes it again.";
            self.notice = (!was_gone).then(|| Notice::Failed(text.to_owned()));
        }
        self.prompt.take_if(|it| matches!(it, Prompt::Conflict(_)));
        match &change {
            DiskChange::Conflict(theirs) => self.prompt = Some(Prompt::Conflict(theirs.clone())),
            DiskChange::Merged(text) => {
                self.document.replace(text.clone());
                self.notice = Some(Notice::Done("Took in a change from outside"));
            }
            DiskChange::None | DiskChange::Broken(_) => {}
        }
        Ok(change)
    }

    /// Puts both texts into the history, with the chosen one on top.
    fn settle(&mut self, theirs: String, keeps_ours: bool) {
        let (ours, selection) = (
            self.document.text().to_owned(),
            self.document.selection().to_vec(),
        );
        self.document.replace(theirs.clone());
        if keeps_ours {
            self.document.replace(ours);
            self.document.select(selection);
        }
        self.disk.accept(theirs);
    }

    /// Holds the window open while there is unsaved work, and shows the question that is pending.
    /// Returns the project that is to take this one's place.
    pub fn ask(&mut self, context: &Context) -> Option<Self> {
        if context.input(|it| it.viewport().close_requested()) {
            self.keep_recovery_copy();
            if !self.is_saved() && !self.may_close {
                context.send_viewport_cmd(ViewportCommand::CancelClose);
                if !matches!(self.prompt, Some(Prompt::Conflict(_))) {
                    self.prompt = Some(Prompt::Unsaved(Leaving::Close));
                }
            }
        }
        let name = self.name();
        let answer = self.prompt.as_mut()?.ask(context, &name)?;
        context.request_repaint();
        let prompt = self.prompt.take()?;
        let next = match self.act_on(answer, prompt)? {
            Leaving::Close => {
                context.send_viewport_cmd(ViewportCommand::Close);
                None
            }
            Leaving::Open(path) => Some(self.open_other(path)?),
        };
        self.may_close = true;
        self.keep_recovery_copy();
        next
    }

    /// Returns the way in which the project is now left, if it is.
    fn act_on(&mut self, answer: Answer, prompt: Prompt) -> Option<Leaving> {
        match (answer, prompt) {
            (Answer::Yes, Prompt::Unsaved(then)) => {
                return self.save(Some(then.clone())).then_some(then);
            }
            (Answer::No, Prompt::Unsaved(then)) => return Some(then),
            (answer, Prompt::Conflict(theirs)) => self.settle(theirs, answer == Answer::Yes),
            (Answer::Yes, Prompt::Overwrite(theirs, then)) => {
                self.settle(theirs, true);
                return self.save(then.clone()).then_some(then)?;
            }
            (Answer::No, Prompt::Overwrite(_, then)) => self.ask_for_path(None, then),
            (Answer::Yes, Prompt::Recover(copy)) => self.recover(copy),
            (Answer::No, Prompt::Recover(copy)) => {
                copy.remove();
                self.offer_recovery();
            }
            (Answer::Yes, Prompt::PrefabName(name)) => {
                let outcome = self.apply(Edit::Prefab(
                    self.document.selection().to_vec(),
                    name.trim().to_owned(),
                ));
                self.report(outcome);
            }
            (Answer::File(path), Prompt::File(_, pick)) => match pick {
                Pick::Open if self.is_saved() => return Some(Leaving::Open(path)),
                Pick::Open => self.prompt = Some(Prompt::Unsaved(Leaving::Open(path))),
                Pick::SaveAs(then) => return self.save_as(path, then.clone()).then_some(then)?,
                Pick::Use(request) => {
                    let outcome = self.apply(self.document.use_of(request, &path));
                    self.report(outcome);
                }
            },
            _ => {}
        }
        None
    }

    fn open_other(&mut self, path: PathBuf) -> Option<Self> {
        let (host, panel) = self.document.setting();
        let other = Self::open(path.clone(), host, panel, self.recovery_folder.clone());
        other
            .map_err(|error| self.notice = Some(Notice::Failed(cannot("open", &path, &error))))
            .ok()
    }
}

fn cannot(verb: &str, path: &Path, error: &io::Error) -> String {
    format!("Cannot {verb} {}: {error}", path.display())
}

fn stamps_of(document: &Document, own: &Path) -> Stamps {
    let files = document
        .parsed()
        .file()
        .map_or_else(|it| it.files(), |it| it.files());
    Stamps::of(files.iter().filter(|it| *it != own))
}
