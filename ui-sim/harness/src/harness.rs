//! An app on a simulated board, and what a test can do to it and ask of it.

mod error;
mod finger;
mod keys;
mod knob;
#[cfg(feature = "screens")]
mod live;
mod main_loop;
mod saver;
mod settings;
mod user;

pub use self::error::HarnessError;

use std::{fmt, ops::DerefMut, path::Path, time::Duration};

use ui_core::{App, Id, Millis, Runner, Selector, Turn, Ui};

use self::{error::Cause, finger::Finger, keys::Keys, knob::Knob, saver::Saver};
use crate::{
    Board, Glass, Panel, Picture, Recording, RefreshPolicy, Rotation, Traffic,
    driver::{self, Driver},
    recording::Recorder,
    snapshot,
};

/// Runs an [`App`] on a [`Panel`], through the real display driver.
///
/// Every action draws what it changed, and starts a new [`traffic`](Self::traffic) account.
/// Time is simulated: it passes in a wait, a hold or a drag, and while an animation is played out.
///
/// ```
/// use ui_core::{App, Button, Error, Event, Id, Key, Ui, UiBuf};
/// # use ui_harness as ui_sim;
/// use ui_sim::{Harness, Panel};
///
/// const POWER: Id = Id::new("power");
///
/// struct Lamp;
///
/// impl App for Lamp {
///     fn start(&mut self, ui: &mut Ui) -> Result<(), Error> {
///         ui.add(Button::new("Off").id(POWER)).map(drop)
///     }
///
///     fn event(&mut self, ui: &mut Ui, event: Event) -> Result<(), Error> {
///         match event {
///             Event::Pressed(POWER) => ui.set_text(POWER, "On"),
///             _ => Ok(()),
///         }
///     }
/// }
///
/// let mut lamp = Harness::new(Panel::SSD1306_128X64, UiBuf::<4>::new(), Lamp)?;
/// lamp.press(Key::Ok)?;
/// assert_eq!(lamp.text(POWER), Some("On"));
/// assert!(lamp.traffic().bytes() < 100);
/// # Ok::<(), ui_sim::HarnessError>(())
/// ```
pub struct Harness<A> {
    runner: Runner<AnyUi, A, Saver>,
    glass: Glass,
    driver: Box<dyn Driver>,
    refresh_policy: RefreshPolicy,
    allows_missing_glyphs: bool,
    keys: Keys,
    knob: Knob,
    finger: Finger,
    elapsed: Duration,
    traffic: Traffic,
    recorder: Option<Recorder>,
}

/// A `UiBuf` of any capacity.
struct AnyUi(Box<dyn DerefMut<Target = Ui>>);

impl AsRef<Ui> for AnyUi {
    fn as_ref(&self) -> &Ui {
        &self.0
    }
}

impl AsMut<Ui> for AnyUi {
    fn as_mut(&mut self) -> &mut Ui {
        &mut self.0
    }
}

/// Starting, time, and what happens to the board.
impl<A: App> Harness<A> {
    /// Initialises the panel, starts `app` on `ui` (a [`UiBuf`](ui_core::UiBuf)), draws the first
    /// frame and plays out its animations. The theme is [the panel's](Panel::theme) until the
    /// app sets its own.
    ///
    /// `board` is a [`Panel`], or a [`Board`] with a flash that the settings are loaded from first.
    pub fn new(
        board: impl Into<Board>,
        ui: impl DerefMut<Target = Ui> + 'static,
        app: A,
    ) -> Result<Self, HarnessError> {
        let mut harness = Self::at_power_up(board, ui, app)?;
        harness.check_glyphs()?;
        harness.finish_animations()?;
        Ok(harness)
    }

    /// As [`new`](Self::new), but no time passes: an opening animation is still to come.
    pub fn at_power_up(
        board: impl Into<Board>,
        ui: impl DerefMut<Target = Ui> + 'static,
        app: A,
    ) -> Result<Self, HarnessError> {
        let Board {
            panel,
            flash,
            holds,
            refresh_policy,
            allows_missing_glyphs,
        } = board.into();
        let glass = Glass::new(panel);
        let (mut driver, mut ui) = (driver::connect(&glass, refresh_policy), AnyUi(Box::new(ui)));
        driver.prepare(ui.as_mut());
        driver
            .start(ui.as_mut(), Turn::None)
            .map_err(Cause::Start)?;
        glass.take_traffic();
        let mut runner = Runner::with_saver(ui, app, Saver::new(flash));
        runner
            .start(panel.size(), panel.theme())
            .map_err(Cause::from)?;
        let mut harness = Self {
            runner,
            glass,
            driver,
            refresh_policy,
            // The first frame is checked with the next, so that a window can allow them before that.
            allows_missing_glyphs: true,
            keys: Keys::new(holds),
            knob: Knob::new(),
            finger: Finger::new(),
            elapsed: Duration::ZERO,
            traffic: Traffic::default(),
            recorder: None,
        };
        harness.wake(Millis::ZERO, None)?;
        harness.allows_missing_glyphs = allows_missing_glyphs;
        Ok(harness)
    }

    /// Lets exactly `time` pass, with a frame at each [`deadline`](Self::deadline) and at the end.
    ///
    /// After 4,096 frames it goes in large steps, but still stops for each of the `Ui`'s timers. After 25,000 the
    /// rest comes in at most 64 steps, and a repeating timer runs out once in each.
    pub fn wait(&mut self, time: Millis) -> Result<(), HarnessError> {
        self.begin().sleep(time)
    }

    /// Changes the app or its `Ui`, as a sensor or a message would on the board.
    pub fn edit<T>(
        &mut self,
        change: impl FnOnce(&mut A, &mut Ui) -> Result<T, ui_core::Error>,
    ) -> Result<T, HarnessError> {
        self.begin();
        let (ui, app) = self.runner.parts();
        let value = change(app, ui).map_err(Cause::Edit)?;
        self.wake(Millis::ZERO, None)?;
        Ok(value)
    }

    /// Rotates the running display, gives the `Ui` its new size and tells the app. Pictures and touches stay
    /// upright, and a finger that is down is cancelled.
    pub fn rotate_to(&mut self, rotation: Rotation) -> Result<(), HarnessError> {
        let ui = self.runner.parts().0;
        self.driver
            .start(ui, rotation.to_turn())
            .map_err(Cause::Start)?;
        self.glass.turn_to(rotation);
        self.glass.take_traffic();
        self.finger.cancel(self.now());
        let size = rotation.turn_size(self.panel().size());
        self.runner.resize(size).map_err(Cause::Resize)?;
        self.begin().wake(Millis::ZERO, None)
    }

    /// Starts to record what the panel shows, in simulated time. A recording in progress is lost.
    pub fn start_recording(&mut self) {
        self.recorder = Some(Recorder::new(self.picture(), self.elapsed));
    }

    /// Ends the recording, if one was started.
    pub fn finish_recording(&mut self) -> Option<Recording> {
        Some(self.recorder.take()?.finish(self.elapsed))
    }
}

/// Questions.
impl<A: App> Harness<A> {
    /// The panel that the app runs on.
    pub fn panel(&self) -> Panel {
        self.glass.panel()
    }

    /// The screen as it is turned now, for [`ScreenFile::warnings`](ui_build::ScreenFile::warnings).
    #[cfg(feature = "screens")]
    pub fn screen_shape(&self) -> ui_build::ScreenShape {
        match self.panel().is_round() {
            true => self.panel().into(),
            false => self.size().into(),
        }
    }

    /// The module itself, as to [break its bus](Glass::fail_after).
    pub fn glass(&self) -> &Glass {
        &self.glass
    }

    /// The app.
    pub fn app(&self) -> &A {
        self.runner.app()
    }

    /// The app's `Ui`, laid out as it was drawn.
    pub fn ui(&self) -> &Ui {
        self.runner.ui()
    }

    /// The name of the element that has the focus, which is [`Id::NONE`] if it has no name.
    pub fn focus(&self) -> Option<Id> {
        Some(self.ui().get(self.ui().focused()?).ok()?.id())
    }

    /// The whole text of an element, if it exists and has text.
    pub fn text(&self, element: impl Into<Selector>) -> Option<&str> {
        self.ui().get(element).ok()?.text()
    }

    /// What the panel shows.
    pub fn picture(&self) -> Picture {
        self.glass.picture()
    }

    /// What crossed the bus in all frames of the last action. The panel's initialisation is left out.
    pub fn traffic(&self) -> &Traffic {
        &self.traffic
    }

    /// The simulated time since the start.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// How soon the `Ui`, the app, a held key, a finger, the panel or a save of the settings needs a frame.
    /// With `None` a board would sleep.
    pub fn deadline(&self) -> Option<Millis> {
        let now = self.now();
        let user = Millis::soonest(self.keys.deadline(now), self.finger.deadline(now));
        Millis::soonest(
            Millis::soonest(self.runner.deadline(), self.driver.deadline(now)),
            user,
        )
    }

    /// Compares the panel with the PNG file at `path`. Under `cargo test`, a relative path starts at
    /// the package's folder. With `UI_SIM_UPDATE=1` in the environment, the file is written instead.
    ///
    /// # Panics
    /// If the file is missing or differs. The picture is then saved beside it as `<name>.new.png`,
    /// and the difference as `<name>.diff.png`.
    #[track_caller]
    pub fn assert_snapshot(&self, path: impl AsRef<Path>) {
        if let Err(error) = snapshot::check(&self.picture(), path.as_ref()) {
            panic!("{error}");
        }
    }
}

impl<A: App> fmt::Debug for Harness<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Harness")
            .field("panel", &self.glass.panel())
            .field("elapsed", &self.elapsed)
            .field("ui", &self.ui())
            .finish_non_exhaustive()
    }
}
