use crate::model::Store;
use crate::{Data, Error, Event, Millis, Ui};

/// An application that a board's main loop and the simulator can both run.
///
/// The library does not need this trait: firmware may call [`Ui`] directly. Implement it to get the
/// test harness and the window of `ui-sim`.
pub trait App {
    /// Builds the first screen. [`Ui::set_screen`] has been called.
    fn start(&mut self, ui: &mut Ui) -> Result<(), Error>;

    /// Acts on what [`Ui::input`], [`Ui::touch`] or [`Ui::next_event`] returned.
    fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error>;

    /// Lets time pass. It is called first in every frame, and with no time after every event: so
    /// this is the one place to bring the `Ui` up to date with the app's state.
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

    /// Its settings, if it has a [model](crate::model). Whatever runs the app loads them before
    /// [`start`](Self::start), saves them, and may change them before any [`update`](Self::update).
    fn settings(&mut self) -> Option<&mut Store> {
        None
    }
}
