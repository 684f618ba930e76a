use crate::base::Defined;
use crate::widget::Settings;
use crate::{Data, Error, Event, Input, Millis, Touch, Ui};

/// An application that a board's main loop and the simulator can both run.
///
/// The library does not need this trait: firmware may call [`Ui`] directly. Implement it to get the
/// test harness and the window of `ui-sim`.
pub trait App {
    /// Builds the first screen. [`Ui::set_screen`] has been called; for a theme of your own,
    /// call [`Ui::set_theme`].
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error>;

    /// Passes a key on to the `Ui`. Override it to see every key, also those that give no event: to
    /// restart an idle timer, to drop the key that wakes the display, or to tell a held key.
    ///
    /// A main loop gives an input whose key is [`Key::None`](crate::Key::None) straight to the `Ui`, so that
    /// this is called once for each press.
    fn input(&mut self, ui: &mut Ui, input: Input) -> Result<Option<Event>, Error> {
        Ok(ui.input(input))
    }

    /// The same for a finger.
    fn touch(&mut self, ui: &mut Ui, touch: Touch) -> Result<Option<Event>, Error> {
        Ok(ui.touch(touch))
    }

    /// Acts on what [`input`](Self::input), [`touch`](Self::touch) or [`Ui::next_event`] returned.
    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error>;

    /// Lets time pass. It is called first in every frame, and with no time after every input and
    /// event: so this is the one place to bring the `Ui` up to date with the app's state.
    fn update(&mut self, ui: &mut Ui, elapsed: Millis) -> Result<(), Error> {
        let _ = (ui, elapsed);
        Ok(())
    }

    /// How soon [`update`](Self::update) is needed if no key comes, or `None` for never.
    fn deadline(&self) -> Option<Millis> {
        None
    }

    /// What it lends to each frame. An app that implements [`Data`] returns `self`.
    fn data(&self) -> &dyn Data {
        &()
    }

    /// Its [`Store`](crate::model::Store), if it has a [model](crate::model). Whatever runs the app loads them before
    /// [`start`](Self::start), saves them, and may change them before any [`update`](Self::update).
    fn settings(&mut self) -> Option<&mut Defined<'static, Settings>> {
        None
    }
}
