//! The document's file, which other programs may write too.

use std::{
    io,
    path::{Path, PathBuf},
};

use ui_build::outline::{FILE_BYTES, read_bytes};

use super::{
    document::without_bom,
    source::{Source, SyntaxError},
};

pub struct Disk {
    path: PathBuf,
    /// The file's text when it last matched the document. A missing file counts as empty.
    base: String,
    /// The file was removed or emptied, so the document is the only copy.
    is_gone: bool,
    /// Why the file's new text cannot be merged with the unsaved work.
    fault: Option<SyntaxError>,
}

/// How the file has changed since it was last read or written.
pub enum DiskChange {
    None,
    /// The text with both the file's changes and the document's.
    Merged(String),
    /// The file's text, which changed in the same lines as the document.
    Conflict(String),
    /// The file's text, which is not JSON.
    Broken(String),
}

impl Disk {
    pub fn open(path: PathBuf) -> io::Result<Self> {
        Ok(Self {
            base: read(&path)?.unwrap_or_default(),
            is_gone: false,
            fault: None,
            path,
        })
    }

    /// Writes a file, in place of any that is there.
    pub fn create(path: PathBuf, text: &str) -> io::Result<Self> {
        ui_harness::replace_file(&path, text.as_bytes())?;
        Self::open(path)
    }

    pub fn fault(&self) -> Option<&SyntaxError> {
        self.fault.as_ref()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn base(&self) -> &str {
        &self.base
    }

    pub fn is_gone(&self) -> bool {
        self.is_gone
    }

    /// Settles a conflict: `theirs` has been seen, whichever text goes on.
    pub fn accept(&mut self, theirs: String) {
        self.base = theirs;
    }

    pub fn look(&mut self, ours: &str) -> io::Result<DiskChange> {
        // Some editors remove a file or empty it for a moment as they save.
        let theirs = read(&self.path)?.filter(|it| !it.is_empty());
        self.is_gone = theirs.is_none() && !self.base.is_empty();
        self.fault = None;
        let Some(theirs) = theirs.filter(|it| *it != self.base) else {
            return Ok(DiskChange::None);
        };
        let merged = if ours == self.base || ours == theirs {
            Some(theirs.clone())
        } else if let Some(fault) = fault_of(&theirs) {
            self.fault = Some(fault);
            return Ok(DiskChange::Broken(theirs));
        } else {
            diffy::merge(&self.base, ours, &theirs)
                .ok()
                .filter(|it| fault_of(it).is_none())
        };
        Ok(match merged {
            Some(merged) => {
                self.base = theirs;
                DiskChange::Merged(merged)
            }
            None => DiskChange::Conflict(theirs),
        })
    }

    /// Writes a temporary file and renames it, so that the file is never half written.
    pub fn save(&mut self, text: &str) -> io::Result<()> {
        if read(&self.path)?.as_deref() != Some(text) {
            ui_harness::replace_file(&self.path, text.as_bytes())?;
        }
        text.clone_into(&mut self.base);
        self.is_gone = false;
        Ok(())
    }
}

fn fault_of(text: &str) -> Option<SyntaxError> {
    Source::parse(without_bom(text)).err()
}

fn read(path: &Path) -> io::Result<Option<String>> {
    match read_bytes(path, FILE_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => io::read_to_string(other?.as_slice()).map(Some),
    }
}
