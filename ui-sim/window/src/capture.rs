//! Screenshots and recordings, saved under names that overwrite nothing.

use std::path::{self, Path, PathBuf};

use ui_core::App;
use ui_harness::PictureError;

use super::session::Session;

pub(super) struct Capture {
    folder: PathBuf,
    is_recording: bool,
    outcome: Option<Result<PathBuf, PictureError>>,
}

impl Capture {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder: path::absolute(&folder).unwrap_or(folder),
            is_recording: false,
            outcome: None,
        }
    }

    pub fn is_recording(&self) -> bool {
        self.is_recording
    }

    /// Where the last file went, or why it did not.
    pub fn outcome(&self) -> Option<&Result<PathBuf, PictureError>> {
        self.outcome.as_ref()
    }

    pub fn screenshot(&mut self, session: &Session<impl App>) {
        self.save("png", |path| session.harness().picture().save(path));
    }

    pub fn start_recording(&mut self, session: &mut Session<impl App>) {
        session.harness_now().start_recording();
        self.is_recording = true;
    }

    /// Saves the recording, if one is in progress.
    pub fn finish_recording(&mut self, session: &mut Session<impl App>) {
        self.is_recording = false;
        if let Some(recording) = session.harness_now().finish_recording() {
            self.save("gif", |path| recording.save(path));
        }
    }

    fn save(&mut self, extension: &str, write: impl FnOnce(&Path) -> Result<(), PictureError>) {
        let path = (1_u32..)
            .map(|number| self.folder.join(format!("ui-sim-{number:03}.{extension}")))
            .find(|path| !path.exists());
        self.outcome = path.map(|path| write(&path).map(|()| path));
    }
}
