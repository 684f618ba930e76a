use embedded_hal::digital::OutputPin;
use embedded_hal_async::delay::DelayNs;
use ui_core::{Data, DrawError, Instant, Millis, Progress, Size, Theme, Turn, Ui};

use crate::{Bus, Error, Job, Module, Wires};

/// A module on its wires.
#[derive(Debug)]
pub struct Display<M, B, R, D> {
    module: M,
    wires: Wires<B, R, D>,
    /// From the module's usual mounting.
    turn: Turn,
    wants_on: bool,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// Before the start, and after anything that may have left half a command behind.
    Unknown,
    On,
    Off,
}

impl<M: Module, B: Bus, R: OutputPin, D: DelayNs> Display<M, B, R, D> {
    /// It touches no wire until it is started.
    pub const fn new(module: M, wires: Wires<B, R, D>) -> Self {
        Self {
            module,
            wires,
            turn: Turn::None,
            wants_on: true,
            state: State::Unknown,
        }
    }

    /// The size of the screen, as it is turned.
    pub fn size(&self) -> Size {
        self.whole_turn().size(self.module.spec().native_size)
    }

    /// The theme that suits the module.
    pub fn theme(&self) -> &'static Theme {
        self.module.spec().theme
    }

    /// Gives `ui` the size, the theme and the safe margin of the display, and makes it still for
    /// e-paper. Call it before the app starts.
    pub fn prepare(&self, ui: &mut Ui) {
        let spec = self.module.spec();
        ui.set_screen(self.size(), spec.theme);
        ui.set_safe_margin(spec.safe_margin());
        ui.set_still(spec.is_still);
    }

    /// Turns the picture clockwise from the module's usual mounting, from the next frame on. Give the
    /// `Ui` the new [`size`](Self::size) too.
    pub fn set_turn(&mut self, turn: Turn) {
        if core::mem::replace(&mut self.turn, turn) != turn {
            self.state = State::Unknown;
        }
    }

    /// Puts the controller to sleep or wakes it, with the next frame. Frames go on while it sleeps, so
    /// it wakes with the right picture. E-paper sleeps after each refresh anyway.
    pub fn set_on(&mut self, is_on: bool) {
        self.wants_on = is_on;
    }

    /// Resets and sets up the controller, which takes up to 400 ms, and has all of `ui` repainted.
    /// [`draw`](Self::draw) does this when it has to.
    pub async fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.state = State::Unknown;
        ui.repaint_all();
        let turn = self.whole_turn();
        self.module.start(&mut self.wires, turn).await?;
        self.state = State::On;
        Ok(())
    }

    /// Draws what has changed, and does what else is due at `now`. `scene` is the `Ui` and the app's data,
    /// as [`Runner::scene`](ui_core::Runner::scene) gives them.
    ///
    /// `pause` is asked between strips whether to stop there. E-paper cannot stop, but calls it each
    /// millisecond of a refresh, so that no key is lost.
    ///
    /// After an error, or if the future is dropped, the next call starts the controller again.
    pub async fn draw(
        &mut self,
        (ui, data): (&mut Ui, &dyn Data),
        strip: &mut [u16],
        now: Instant,
        pause: impl FnMut() -> bool,
    ) -> Result<Progress, DrawError<Error>> {
        if self.state == State::Unknown {
            self.start(ui).await.map_err(DrawError::Display)?;
        }
        let was_on = core::mem::replace(&mut self.state, State::Unknown) == State::On;
        let turn = self.whole_turn();
        let job = Job {
            ui,
            data,
            strip,
            turn,
            now,
            pause,
        };
        let progress = self.module.draw(&mut self.wires, job).await?;
        if was_on != self.wants_on {
            let switched = self.module.set_on(&mut self.wires, self.wants_on).await;
            switched.map_err(DrawError::Display)?;
        }
        self.state = if self.wants_on { State::On } else { State::Off };
        Ok(progress)
    }

    /// How soon [`draw`](Self::draw) is needed although the `Ui` has not changed: for the VCOM of a memory
    /// LCD, or a full refresh of e-paper.
    pub fn deadline(&self, now: Instant) -> Option<Millis> {
        match (self.state, self.wants_on) {
            (State::On, true) | (State::Off, false) => self.module.deadline(now),
            _ => Some(Millis::ZERO),
        }
    }

    fn whole_turn(&self) -> Turn {
        Turn::from_word(self.module.spec().mounting.to_word() + self.turn.to_word())
    }
}
