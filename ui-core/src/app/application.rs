use crate::base::Defined;
use crate::widget::Settings;
use crate::{Data, Error, Event, Input, Millis, Touch, Ui};

/// An application that a [`Runner`](crate::Runner) runs, on a board or in the simulator.
///
/// Implement it for an app of plain calls, fragments or screen files. For a view function, implement
/// [`ViewApp`](crate::ViewApp) instead.
pub trait App {
    /// Builds the first screen. [`Ui::set_screen`] has been called; for a theme of your own,
    /// call [`Ui::set_theme`].
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error>;

    /// Passes a key on to the `Ui`. Override it to see every key, also those that give no event: to
    /// restart an idle timer, to drop the key that wakes the display, or to tell a held key.
    ///
    /// It is called once for each press: [`Input::Begin`] and [`Input::End`] go straight to the `Ui`.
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
    /// event.
    fn update(&mut self, ui: &mut Ui, elapsed: Millis) -> Result<(), Error> {
        let _ = (ui, elapsed);
        Ok(())
    }

    /// Brings the `Ui` up to date, after each input and before each frame. Unlike
    /// [`update`](Self::update), it is not called before the inputs that were meant for the old screen.
    fn show(&mut self, ui: &mut Ui) -> Result<(), Error> {
        let _ = ui;
        Ok(())
    }

    /// The [screen](Ui::screen) has another size, as when the display was turned.
    fn resized(&mut self, ui: &mut Ui) -> Result<(), Error> {
        let _ = ui;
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

    /// Its [`Store`](crate::model::Store), if it has a [model](crate::model). The runner loads and saves it, and
    /// keeps menus and bound widgets in step with it.
    fn settings(&mut self) -> Option<&mut Defined<'static, Settings>> {
        None
    }
}
