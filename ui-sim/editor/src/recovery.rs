//! Copies of unsaved work, which outlast a process that is killed.

use std::{
    fs::{self, File},
    io,
    path::{self, Path, PathBuf},
};

use serde::{Deserialize, Serialize};

/// The user's folder for the copies. It is not the file's own, which may be read-only or under version control.
pub fn default_folder() -> PathBuf {
    let state = dirs::state_dir().or_else(dirs::data_local_dir);
    state
        .unwrap_or_else(std::env::temp_dir)
        .join("ui-sim")
        .join("recovery")
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub file: PathBuf,
    /// The text on disk that the edits were made to, so that later changes there can be merged.
    pub base: String,
    pub text: String,
}

/// A copy on disk. It is locked while this lives, so that another editor does not take it for an orphan.
pub struct RecoveryCopy {
    path: PathBuf,
    _lock: File,
    pub work: Work,
}

impl RecoveryCopy {
    pub fn create(folder: &Path, work: Work) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (lock, path) = tempfile::Builder::new()
            .prefix("work-")
            .suffix(".lock")
            .tempfile_in(folder)?
            .keep()?;
        lock.lock()?;
        let this = Self {
            path: path.with_extension("json"),
            _lock: lock,
            work,
        };
        match write(&this.path, &this.work) {
            Ok(()) => Ok(this),
            Err(error) => {
                this.remove();
                Err(error)
            }
        }
    }

    /// The newest copy of this file whose editor has ended.
    pub fn orphan(folder: &Path, file: &Path) -> Option<Self> {
        let mut entries: Vec<_> = fs::read_dir(folder).ok()?.flatten().collect();
        entries.sort_by_cached_key(|it| it.metadata().and_then(|it| it.modified()).ok());
        let paths = entries.iter().rev().map(fs::DirEntry::path);
        paths
            .filter(|it| it.extension().is_some_and(|it| it == "json"))
            .find_map(|path| {
                let work: Work = serde_json::from_slice(&fs::read(&path).ok()?).ok()?;
                (resolved(&work.file) == resolved(file)).then_some(())?;
                let lock = File::create(path.with_extension("lock")).ok()?;
                lock.try_lock().ok()?;
                Some(Self {
                    path,
                    _lock: lock,
                    work,
                })
            })
    }

    pub fn update(&mut self, work: Work) -> io::Result<()> {
        if work != self.work {
            write(&self.path, &work)?;
            self.work = work;
        }
        Ok(())
    }

    /// A copy that cannot be removed is offered once more, which loses nothing.
    pub fn remove(self) {
        fs::remove_file(&self.path).ok();
        fs::remove_file(self.path.with_extension("lock")).ok();
    }
}

fn write(path: &Path, work: &Work) -> io::Result<()> {
    ui_harness::replace_file(path, &serde_json::to_vec(work)?)
}

/// One name for all the ways in which a path can be written.
pub fn resolved(path: &Path) -> PathBuf {
    let absolute = || path::absolute(path).unwrap_or_else(|_| path.to_owned());
    fs::canonicalize(path).unwrap_or_else(|_| absolute())
}
