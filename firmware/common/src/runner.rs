//! Runs an app: gives it time and inputs, keeps its settings, and logs what comes of them.

use defmt::{Format, error, info};
use embedded_storage::nor_flash::NorFlash;
use static_cell::ConstStaticCell;
use ui_core::model::Value;
use ui_core::strip::Format as PixelFormat;
use ui_core::{App, Data, DrawError, Error, Event, Frame, Id, Instant, Millis, Pool, Strip, Ui};
use ui_core::{Key, Size, Theme};
use ui_demo::DemoUi;

use crate::{Controls, Saver, now};

/// The time between a frame that failed and the next try, unless a key comes.
const RETRY: Millis = Millis::new(500);

const POOLS: [Pool; 4] = [Pool::Elements, Pool::Text, Pool::Links, Pool::Motions];

// It starts as zeroes, so it takes no flash, and never passes through the stack.
static UI: ConstStaticCell<DemoUi> = ConstStaticCell::new(DemoUi::new());

/// An app and its `Ui`.
pub struct Runner<A, N> {
    ui: &'static mut Ui,
    app: A,
    saver: Saver<N>,
    updated_at: Instant,
    logged_peaks: [usize; POOLS.len()],
}

impl<A: App, N: NorFlash> Runner<A, N> {
    /// Loads the app's settings and builds its first screen.
    pub fn start(mut app: A, size: Size, theme: &'static Theme, mut saver: Saver<N>) -> Self {
        let ui = UI.take();
        ui.set_screen(size, theme);
        if let Some(store) = app.settings() {
            saver.load(store);
        }
        log_refusal(app.start(ui));
        info!("started");
        Self {
            ui,
            app,
            saver,
            updated_at: now(),
            logged_peaks: [0; POOLS.len()],
        }
    }

    /// The `Ui`.
    pub fn ui(&mut self) -> &mut Ui {
        self.ui
    }

    /// The committed value of the number at this path in the app's settings, if they have one.
    pub fn setting(&mut self, path: Id) -> Option<i32> {
        let store = self.app.settings()?;
        match store.value(store.root().find(path)?) {
            Ok(Value::Number(number)) => Some(number),
            _ => None,
        }
    }

    /// A frame of what has changed, with the app's data lent to it.
    pub fn frame<'a, F: PixelFormat>(
        &'a mut self,
        strip: &'a mut Strip<'_, F>,
    ) -> Frame<'a, F, impl FnMut() -> bool, &'a dyn Data> {
        self.ui.frame(strip).with_data(self.app.data())
    }

    /// Passes on the time since the last call and its events, and then the inputs that wait. Saves
    /// the settings once they have settled.
    pub fn update(&mut self, controls: &mut impl Controls) {
        // Time goes first, or what a key starts would be charged for the sleep before that key.
        let now = now();
        let elapsed = now.since(self.updated_at);
        self.updated_at = now;
        self.ui.update(elapsed);
        log_refusal(self.app.update(self.ui, elapsed));
        while let Some(event) = self.ui.next_event() {
            self.deliver(Some(event));
        }

        while let Some(input) = controls.next_input() {
            if input.key() == Key::None {
                self.ui.input(input);
                continue;
            }
            info!("input {}", input);
            match self.app.input(self.ui, input) {
                Ok(event) => self.deliver(event),
                Err(cause) => log_refusal(Err(cause)),
            }
        }
        if let Some(store) = self.app.settings() {
            self.saver.update(store, elapsed);
        }
        self.log_new_peaks();
    }

    /// How long the board may sleep after a frame that ended with `outcome`. An error is logged.
    pub fn rest_after<T, E: Format>(&self, outcome: &Result<T, DrawError<E>>) -> Option<Millis> {
        match outcome {
            Ok(_) => {
                let program = Millis::soonest(self.ui.deadline(), self.app.deadline());
                Millis::soonest(program, self.saver.deadline())
            }
            // What was not delivered is still due, so the deadline would retry without a break.
            Err(cause) => {
                error!("the frame failed: {}", cause);
                Some(RETRY)
            }
        }
    }

    fn deliver(&mut self, event: Option<Event>) {
        if let Some(event) = event {
            match event {
                Event::Failed(cause) => error!("a widget failed: {}", cause),
                _ => info!("event {}", event),
            }
            log_refusal(self.app.event(self.ui, event));
        }
        log_refusal(self.app.update(self.ui, Millis::ZERO));
    }

    /// The peaks tell which capacities the `UiBuf` needs.
    fn log_new_peaks(&mut self) {
        for (pool, logged) in POOLS.into_iter().zip(&mut self.logged_peaks) {
            let usage = self.ui.usage(pool);
            if usage.peak() > *logged {
                *logged = usage.peak();
                info!("peak {} {} of {}", pool, usage.peak(), usage.capacity());
            }
        }
    }
}

/// A refused call changes nothing, so the app can go on.
fn log_refusal(result: Result<(), Error>) {
    if let Err(cause) = result {
        error!("the app failed: {}", cause);
    }
}
