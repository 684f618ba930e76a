//! Why an action of the harness failed.

use std::fmt;

use ui_core::{DrawError, Error, Failure, model::StorageError};

use crate::{
    FlashError, ScriptError, Step, flash::Misuse, script::OffScreen, settings::SettingError,
};

/// The app or a widget returned an error, a glyph was missing, the settings were not saved, or a key script, a point or a setting is
/// not valid.
///
/// The message names the key of the script, the app's method and the cause. `Debug` prints it too,
/// since that is what a test shows when it fails by `?` or `unwrap`.
#[derive(Clone)]
pub struct HarnessError {
    step: Option<Box<Step>>,
    cause: Box<Cause>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("{0}")]
    Refused(Box<Failure>),
    #[error("App::resized failed: {0}")]
    Resize(Error),
    #[error("the edit failed: {0}")]
    Edit(Error),
    #[error("{0}")]
    Draw(DrawError<ui_display::Error>),
    #[error("the display did not start: {0}")]
    Start(ui_display::Error),
    #[error("{0:?} (U+{code:04X}) was painted as a box, since its font lacks it: add it to the font, or call `Board::allow_missing_glyphs`", code = u32::from(*.0))]
    MissingGlyph(char),
    #[error("{0}")]
    Script(ScriptError),
    #[error("{0}")]
    OffScreen(OffScreen),
    #[error("{0}")]
    Setting(SettingError),
    #[error("the storage of the settings failed: {0}")]
    Storage(StorageError<Misuse>),
    #[error("{0}")]
    File(FlashError),
    #[cfg(feature = "screens")]
    #[error("the file has no screen {0:?}")]
    NoScreen(String),
}

impl HarnessError {
    /// What the app, a widget, or the closure of [`edit`](crate::Harness::edit), returned.
    pub fn app_error(&self) -> Option<Error> {
        match &*self.cause {
            Cause::Refused(failure) => match **failure {
                Failure::Refused(_, error) => Some(error),
                _ => None,
            },
            Cause::Resize(error) | Cause::Edit(error) => Some(*error),
            _ => None,
        }
    }

    pub(super) fn at(self, step: &Step) -> Self {
        let step = Some(Box::new(step.clone()));
        Self { step, ..self }
    }
}

impl From<Failure<Cause>> for Cause {
    fn from(failure: Failure<Self>) -> Self {
        match failure {
            Failure::Refused(stage, error) => {
                Self::Refused(Box::new(Failure::Refused(stage, error)))
            }
            Failure::Storage(cause) => cause,
        }
    }
}

impl From<Cause> for HarnessError {
    fn from(cause: Cause) -> Self {
        let cause = Box::new(cause);
        Self { step: None, cause }
    }
}

impl fmt::Display for HarnessError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(step) = &self.step {
            write!(f, "{}: ", step.word())?;
        }
        self.cause.fmt(f)
    }
}

impl fmt::Debug for HarnessError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for HarnessError {}
