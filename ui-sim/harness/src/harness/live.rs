//! A harness on a screen file.

use ui_build::{LiveUi, ScreenFile, ScriptValue};
use ui_core::{Error, Failure, Id, Millis, Stage};

use super::{AnyUi, Cause, Harness, HarnessError};
use crate::{Board, LiveScreens};

/// On a screen file.
impl Harness<LiveScreens> {
    /// As [`new`](Self::new), with a `Ui` that is large enough for the file.
    pub fn live(board: impl Into<Board>, screens: LiveScreens) -> Result<Self, HarnessError> {
        Self::new(board, LiveUi::new(screens.file().needs()), screens)
    }

    /// Goes on with another version of the file, of any size, and plays out its animations.
    ///
    /// The screen, the way back and the focus are found again by their names, and so is what the
    /// user has opened: what actions have shown or hidden, the pages of tabs, and the language. The
    /// settings stay, and so do the variables whose first values are the same. All else is as the new file says, and no event is sent. If its screens cannot
    /// be built, the old file goes on.
    pub fn reload(&mut self, file: ScreenFile) -> Result<(), HarnessError> {
        let mut ui = LiveUi::new(file.needs());
        self.driver.prepare(&mut ui);
        let (old, app) = self.runner.parts();
        (app.replace(file, old, &mut ui))
            .map_err(|error| Cause::from(Failure::Refused(Stage::Start, error)))?;
        self.runner.replace_ui(AnyUi(Box::new(ui)));
        self.finger.cancel(self.now());
        self.begin().wake(Millis::ZERO, None)?;
        self.finish_animations()
    }

    /// Goes to the screen of this name, as an `open` action does.
    pub fn open(&mut self, screen: &str) -> Result<(), HarnessError> {
        let found = self.app().file().screen(screen);
        let screen = found.ok_or_else(|| Cause::NoScreen(screen.to_owned()))?;
        self.edit(|screens, ui| screens.open(ui, screen))?;
        self.finish_animations()
    }

    /// Changes to the file's language of this number.
    #[doc(hidden)]
    pub fn set_language(&mut self, number: u8) -> Result<(), HarnessError> {
        self.edit(|screens, ui| {
            ui.set_language(screens.file().language(number));
            screens.step(ui, |player, ui, store| {
                player.with_store(store).edit(ui, |_| {})
            })
        })
    }

    /// Sets one of the file's `variables`, as the app would. A name or a type that it lacks is an error.
    pub fn set_variable(
        &mut self,
        name: &'static str,
        value: &ScriptValue,
    ) -> Result<(), HarnessError> {
        self.edit(|screens, ui| {
            let (mut is_set, id) = (false, Id::new(name));
            screens.variable(name).ok_or(Error::NotFound(id))?;
            screens.step(ui, |player, ui, store| {
                player
                    .with_store(store)
                    .edit(ui, |it| is_set = it.set(name, value))
            })?;
            is_set.then_some(()).ok_or(Error::WrongType(id))
        })?;
        self.finish_animations()
    }

    /// Calls one of the `functions` of the file or of the screen that is shown, as the app would.
    pub fn call(
        &mut self,
        function: &'static str,
        arguments: &[ScriptValue],
    ) -> Result<ScriptValue, HarnessError> {
        let mut result = ScriptValue::Nothing;
        self.edit(|screens, ui| {
            screens.step(ui, |player, ui, store| {
                let sent;
                (result, sent) = player
                    .with_store(store)
                    .call(ui, |scripts, cx| scripts.call(cx, function, arguments))?;
                Ok(sent)
            })
        })?;
        self.finish_animations().map(|()| result)
    }
}
