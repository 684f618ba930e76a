//! Why an action of the harness failed.

use std::fmt;

use ui_core::{DrawError, Error, Event, model::StorageError};

use crate::{
    BusError, FlashError, ScriptError, Step, flash::Misuse, script::OffScreen,
    settings::SettingError,
};

/// The app or a widget returned an error, the settings were not saved, or a key script, a point or a setting is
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
    #[error("App::start failed: {0}")]
    Start(Error),
    #[error("App::input failed: {0}")]
    Input(Error),
    #[error("App::touch failed: {0}")]
    Touch(Error),
    #[error("App::event failed on {0:?}: {1}")]
    Event(Box<Event>, Error),
    #[error("App::update failed: {0}")]
    Update(Error),
    #[error("a widget failed: {0}")]
    Widget(Error),
    #[error("the edit failed: {0}")]
    Edit(Error),
    #[error("{0}")]
    Draw(DrawError<BusError>),
    #[error("{0}")]
    Bus(BusError),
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
        match *self.cause {
            Cause::Start(error)
            | Cause::Input(error)
            | Cause::Touch(error)
            | Cause::Event(_, error)
            | Cause::Update(error)
            | Cause::Widget(error)
            | Cause::Edit(error) => Some(error),
            _ => None,
        }
    }

    pub(super) fn at(self, step: &Step) -> Self {
        let step = Some(Box::new(step.clone()));
        Self { step, ..self }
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
