//! The app's settings, and the flash that keeps them.

use std::ops::DerefMut;

use ui_core::{
    App, Millis, Ui,
    model::{Found, Store},
};

use super::{Cause, Harness, HarnessError};
use crate::{Action, Board, settings::SettingError};

/// The settings that [`App::settings`] gives. A change to them plays out its animations, as a key
/// does, and is an error for an app that has none.
impl<A: App> Harness<A> {
    /// Commits a value to the property at a dotted path, as one step of undo. A draft that the app
    /// has open stays a draft.
    ///
    /// The value is as a person types it: `on`, `off`, `true` or `false`; a number such as `-0.5`;
    /// the name of a variant; a text; or, for a reference, a path or `none`.
    pub fn set(&mut self, property: &str, value: &str) -> Result<(), HarnessError> {
        let action = Action::Set(property.to_owned(), value.to_owned());
        self.begin().carry_out(&action)
    }

    /// Takes back the last change of the settings, if there is one.
    pub fn undo(&mut self) -> Result<(), HarnessError> {
        self.begin().carry_out(&Action::Undo)
    }

    /// Makes the last change that was undone again, if there is one.
    pub fn redo(&mut self) -> Result<(), HarnessError> {
        self.begin().carry_out(&Action::Redo)
    }

    /// The app's settings.
    pub fn settings(&mut self) -> Option<&Store> {
        self.runner.settings()
    }

    /// What the flash held at the start, if there is one and the app has settings.
    pub fn found(&self) -> Option<Found> {
        self.runner.saver().found()
    }

    /// How soon the last change will be saved, or `None` if nothing waits for the flash.
    pub fn time_to_save(&self) -> Option<Millis> {
        self.runner.saver().deadline
    }

    /// Saves the settings now, as firmware does before a shutdown. Without a flash it does nothing.
    pub fn save(&mut self) -> Result<(), HarnessError> {
        if let Some((saver, store)) = self.runner.saver_and_settings() {
            saver.save(store)?;
        }
        // The runner learns that no save is due.
        self.wake(Millis::ZERO, None)
    }

    /// Cuts the power, and starts `app` on the same panel and flash as [`new`](Self::new) does. What
    /// was not saved is lost. Another type of app stands for an update of the firmware.
    pub fn power_cycle<B: App>(
        self,
        ui: impl DerefMut<Target = Ui> + 'static,
        app: B,
    ) -> Result<Harness<B>, HarnessError> {
        let board = Board {
            panel: self.panel(),
            holds: self.keys.holds.clone(),
            refresh_policy: self.refresh_policy,
            allows_missing_glyphs: self.allows_missing_glyphs,
            flash: self.runner.into_parts().2.into_flash(),
        };
        Harness::new(board, ui, app)
    }

    pub(super) fn store(&mut self) -> Result<&mut Store, Cause> {
        let store = self.runner.parts().1.settings();
        store.ok_or(Cause::Setting(SettingError::NoSettings))
    }

    /// Undoes or redoes, in no time.
    #[doc(hidden)]
    pub fn travel(&mut self, way: fn(&mut Store) -> bool) -> Result<(), HarnessError> {
        way(self.store()?);
        self.wake(Millis::ZERO, None)
    }
}
