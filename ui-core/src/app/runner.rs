//! The main loop, without I/O.

#![allow(
    clippy::result_large_err,
    reason = "names are large only on a host, with `inspect`"
)]

mod failure;

pub use failure::{Failure, Stage};

use core::convert::Infallible;
use core::fmt;

use crate::base::Defined;
use crate::strip::Format;
use crate::widget::Settings;
use crate::{
    App, Data, Error, Event, Frame, Input, Instant, Key, Millis, Size, Strip, Theme, Touch, Ui,
};

type Store = Defined<'static, Settings>;

/// What a runner asks of a [`Store`](crate::model::Store), which is defined in a later layer.
pub(crate) trait Tended {
    fn handle(&mut self, ui: &mut Ui, event: Event) -> Result<Option<Event>, Error>;
    fn show(&mut self, ui: &mut Ui) -> Result<(), Error>;
    /// A number that is another after every change, also to the draft.
    fn changes(&self) -> u32;
}

/// Keeps an app's [settings](App::settings) while the power is off. [`Runner::saving`] makes one of a
/// [`Storage`](crate::model::Storage), and `()` keeps nothing.
pub trait Saver {
    /// Why settings were not loaded or saved.
    type Error;

    /// Reads the settings, before the app starts.
    fn load(&mut self, store: &mut Store) -> Result<(), Self::Error>;

    /// Lets time pass, and saves if that is due. Returns whether it wrote.
    fn update(&mut self, store: &mut Store, elapsed: Millis) -> Result<bool, Self::Error>;

    /// How soon the next update is needed, or `None` if all is saved.
    fn deadline(&self, store: &Store) -> Option<Millis>;
}

impl Saver for () {
    type Error = Infallible;

    fn load(&mut self, _: &mut Store) -> Result<(), Infallible> {
        Ok(())
    }

    fn update(&mut self, _: &mut Store, _: Millis) -> Result<bool, Infallible> {
        Ok(false)
    }

    fn deadline(&self, _: &Store) -> Option<Millis> {
        None
    }
}

/// What the user has done: a [`Key`], an [`Input`] or a [`Touch`] converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Stimulus {
    /// Of a button or an encoder.
    Key(Input),
    /// Of a finger.
    Touch(Touch),
}

impl From<Input> for Stimulus {
    fn from(input: Input) -> Self {
        Self::Key(input)
    }
}

impl From<Key> for Stimulus {
    fn from(key: Key) -> Self {
        Self::Key(key.into())
    }
}

impl From<Touch> for Stimulus {
    fn from(touch: Touch) -> Self {
        Self::Touch(touch)
    }
}

/// Runs an [`App`] on a `Ui`: a [`UiBuf`](crate::UiBuf), or a reference to one.
///
/// [`start`](Self::start) it once. Then give each [`turn`](Self::turn) the time and the inputs, draw
/// its [`frame`](Self::frame), and sleep until an input comes or its [`deadline`](Self::deadline).
/// None of these waits, so the loop can be a bare one, an RTIC task or an Embassy task.
pub struct Runner<U, A, S = ()> {
    ui: U,
    app: A,
    saver: S,
    /// The time of the last turn.
    turned_at: Option<Instant>,
    /// How soon a turn is needed for what neither the `Ui` nor the app knows of.
    pub(crate) due: Option<Millis>,
    watch: Option<fn(&Event)>,
    /// The first of this turn.
    failure: Option<(Stage, Error)>,
}

impl<U: AsRef<Ui> + AsMut<Ui>, A: App> Runner<U, A> {
    /// A runner that saves nothing.
    pub const fn new(ui: U, app: A) -> Self {
        Self::with_saver(ui, app, ())
    }
}

impl<U: AsRef<Ui> + AsMut<Ui>, A: App, S> Runner<U, A, S> {
    /// One that keeps the app's settings by a [`Saver`] of your own.
    pub const fn with_saver(ui: U, app: A, saver: S) -> Self {
        Self {
            ui,
            app,
            saver,
            turned_at: None,
            due: Some(Millis::ZERO),
            watch: None,
            failure: None,
        }
    }

    /// Has `watch` see each event that the app gets, as for a log.
    pub fn watch(&mut self, watch: fn(&Event)) {
        self.watch = Some(watch);
    }

    /// Gives the `Ui` another size, as after turning the display, and [tells the app](App::resized).
    pub fn resize(&mut self, size: Size) -> Result<(), Error> {
        let (ui, app) = self.parts();
        if let Some(theme) = ui.theme() {
            ui.set_screen(size, theme);
        }
        app.resized(ui)
    }

    /// A frame of what has changed, with the app's [data](App::data) lent to it.
    pub fn frame<'a, F: Format>(
        &'a mut self,
        strip: &'a mut Strip<'_, F>,
    ) -> Frame<'a, F, impl FnMut() -> bool + use<U, A, S, F>, &'a dyn Data> {
        let (ui, data) = self.scene();
        ui.frame(strip).with_data(data)
    }

    /// What a frame is made from, for a function that draws one.
    pub fn scene(&mut self) -> (&mut Ui, &dyn Data) {
        (self.ui.as_mut(), self.app.data())
    }

    /// How soon the next turn is needed if no input comes. With `None`, sleep until one does.
    pub fn deadline(&self) -> Option<Millis> {
        Millis::soonest(
            Millis::soonest(self.ui().deadline(), self.app.deadline()),
            self.due,
        )
    }

    /// The app.
    pub const fn app(&self) -> &A {
        &self.app
    }

    /// The `Ui`.
    pub fn ui(&self) -> &Ui {
        self.ui.as_ref()
    }

    /// Both, to change them between two turns, as for a new reading. A turn is then due.
    pub fn parts(&mut self) -> (&mut Ui, &mut A) {
        self.due = Some(Millis::ZERO);
        (self.ui.as_mut(), &mut self.app)
    }

    /// Goes on with another `Ui`, into which the app has built its screen, and returns the old one.
    pub fn replace_ui(&mut self, ui: U) -> U {
        self.due = Some(Millis::ZERO);
        core::mem::replace(&mut self.ui, ui)
    }

    /// The app's settings, if it has any.
    pub fn settings(&mut self) -> Option<&Store> {
        Some(self.app.settings()?)
    }

    /// What keeps the settings.
    pub const fn saver(&self) -> &S {
        &self.saver
    }

    /// The same with the app's settings, as to save them before a shutdown.
    pub fn saver_and_settings(&mut self) -> Option<(&mut S, &mut Store)> {
        Some((&mut self.saver, self.app.settings()?))
    }

    /// Takes it apart.
    pub fn into_parts(self) -> (U, A, S) {
        (self.ui, self.app, self.saver)
    }

    /// All of a start that comes after loading.
    pub(crate) fn begin<E>(&mut self, size: Size, theme: &'static Theme) -> Result<(), Failure<E>> {
        self.ui.as_mut().set_screen(size, theme);
        let started = self.app.start(self.ui.as_mut());
        self.note(Stage::Start, started);
        if started.is_ok() {
            self.show();
        }
        self.outcome()
    }

    /// All of a turn that comes before saving. Returns the time that has passed.
    pub(crate) fn step(
        &mut self,
        now: Instant,
        inputs: &mut dyn Iterator<Item = Stimulus>,
    ) -> Millis {
        // Time goes first, or what a key starts would be charged for the sleep before that key.
        let elapsed = now.since(self.turned_at.replace(now).unwrap_or(now));
        self.due = None;
        self.ui.as_mut().update(elapsed);
        self.update(elapsed);
        loop {
            while let Some(event) = self.ui.as_mut().next_event() {
                self.deliver(event);
                self.update(Millis::ZERO);
            }
            let Some(stimulus) = inputs.next() else {
                break;
            };
            let (ui, app) = (self.ui.as_mut(), &mut self.app);
            let (stage, event) = match stimulus {
                Stimulus::Key(input) if input.key() == Key::None => {
                    ui.input(input);
                    continue;
                }
                Stimulus::Key(input) => (Stage::Input, app.input(ui, input)),
                Stimulus::Touch(touch) => (Stage::Touch, app.touch(ui, touch)),
            };
            if let Some(event) = self.note(stage, event).flatten() {
                self.deliver(event);
            }
            self.update(Millis::ZERO);
            self.show();
        }
        self.show();
        // Widgets that have just changed say when they next need time.
        if self.ui().deadline() == Some(Millis::ZERO) {
            self.ui.as_mut().update(Millis::ZERO);
        }
        elapsed
    }

    pub(crate) fn outcome<E>(&mut self) -> Result<(), Failure<E>> {
        self.failure
            .take()
            .map_or(Ok(()), |(stage, cause)| Err(Failure::Refused(stage, cause)))
    }

    fn update(&mut self, elapsed: Millis) {
        let updated = self.app.update(self.ui.as_mut(), elapsed);
        self.note(Stage::Update, updated);
    }

    fn deliver(&mut self, event: Event) {
        let left = match self.app.settings() {
            Some(store) => Tended::handle(store, self.ui.as_mut(), event),
            None => Ok(Some(event)),
        };
        let Some(event) = left.unwrap_or_else(|cause| Some(Event::Failed(cause))) else {
            return;
        };
        if let Some(watch) = self.watch {
            watch(&event);
        }
        let handled = self.app.event(self.ui.as_mut(), event);
        self.note(Stage::Event(event), handled);
        // An app may well ignore the event, but its log and its test must not.
        if let Event::Failed(cause) = event {
            self.note::<()>(Stage::Widget, Err(cause));
        }
    }

    fn show(&mut self) {
        let shown = self.app.show(self.ui.as_mut());
        self.note(Stage::Show, shown);
        if let Some(store) = self.app.settings() {
            let shown = Tended::show(store, self.ui.as_mut());
            self.note(Stage::Widget, shown);
        }
    }

    fn note<T>(&mut self, stage: Stage, outcome: Result<T, Error>) -> Option<T> {
        outcome
            .inspect_err(|&cause| _ = self.failure.get_or_insert((stage, cause)))
            .ok()
    }
}

impl<U: AsRef<Ui> + AsMut<Ui>, A: App, S: Saver> Runner<U, A, S> {
    /// Loads the settings, sets the screen, and starts the app. If they cannot be loaded, it starts
    /// with the defaults.
    pub fn start(&mut self, size: Size, theme: &'static Theme) -> Result<(), Failure<S::Error>> {
        let loaded = self
            .app
            .settings()
            .map_or(Ok(()), |store| self.saver.load(store));
        self.begin(size, theme)
            .and(loaded.map_err(Failure::Storage))
    }

    /// Does all that is due at `now`: time, timers, each of `inputs` with its event, the screen, and
    /// saving. The clock may wrap.
    ///
    /// A refused call changes nothing, so the turn goes on to its end, and then returns the first failure.
    pub fn turn(
        &mut self,
        now: Instant,
        inputs: impl IntoIterator<Item: Into<Stimulus>>,
    ) -> Result<(), Failure<S::Error>> {
        let elapsed = self.step(now, &mut inputs.into_iter().map(Into::into));
        let mut saved = Ok(());
        if let Some(store) = self.app.settings() {
            let shown = Tended::changes(store);
            saved = self.saver.update(store, elapsed).map(drop);
            // What a late load has brought is yet to be shown.
            self.due = if Tended::changes(store) == shown {
                self.saver.deadline(store)
            } else {
                Some(Millis::ZERO)
            };
        }
        self.outcome().and(saved.map_err(Failure::Storage))
    }
}

impl<U, A, S> fmt::Debug for Runner<U, A, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Runner")
            .field("turned_at", &self.turned_at)
            .finish_non_exhaustive()
    }
}
