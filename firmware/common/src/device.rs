//! The demo's [`Runner`], with a log of all that happens in it.

use core::iter;

use defmt::{Display2Format, Format, error, info};
use embedded_storage::nor_flash::NorFlash;
use static_cell::ConstStaticCell;
use ui_core::model::Value;
use ui_core::{App, DrawError, Event, Failure, Id, Key, Millis, Pool, Runner, Size, Theme};
use ui_demo::DemoUi;

use crate::{Controls, Saver, now};

/// The time between a frame that failed and the next try, unless a key comes.
const RETRY: Millis = Millis::new(500);

const POOLS: [Pool; 4] = [Pool::Elements, Pool::Text, Pool::Links, Pool::Motions];

// It starts as zeroes, so it takes no flash, and never passes through the stack.
static UI: ConstStaticCell<DemoUi> = ConstStaticCell::new(DemoUi::new());

pub struct Device<A, N> {
    pub runner: Runner<&'static mut DemoUi, A, Saver<N>>,
    logged_peaks: [usize; POOLS.len()],
}

impl<A: App, N: NorFlash> Device<A, N> {
    pub fn new(app: A, saver: Saver<N>) -> Self {
        Self {
            runner: Runner::with_saver(UI.take(), app, saver),
            logged_peaks: [0; POOLS.len()],
        }
    }

    /// Loads the app's settings and builds its first screen.
    pub fn start(&mut self, size: Size, theme: &'static Theme) {
        self.runner.watch(|event| {
            if !matches!(event, Event::Failed(_)) {
                info!("event {}", event);
            }
        });
        log_failure(self.runner.start(size, theme));
        info!("started");
    }

    /// The committed value of the number at this path in the app's settings, if they have one.
    pub fn setting(&mut self, path: Id) -> Option<i32> {
        let store = self.runner.settings()?;
        match store.value(store.root().find(path)?) {
            Ok(Value::Number(number)) => Some(number),
            _ => None,
        }
    }

    /// A turn with the inputs that wait.
    pub fn turn(&mut self, controls: &mut impl Controls) {
        let inputs = iter::from_fn(|| controls.next_input()).inspect(|input| {
            if input.key() != Key::None {
                info!("input {}", input);
            }
        });
        log_failure(self.runner.turn(now(), inputs));
        self.log_new_peaks();
    }

    /// How long the board may sleep after a frame that ended with `outcome`. An error is logged.
    pub fn rest_after<T, E: Format>(&self, outcome: &Result<T, DrawError<E>>) -> Option<Millis> {
        match outcome {
            Ok(_) => self.runner.deadline(),
            // What was not delivered is still due, so the deadline would retry without a break.
            Err(cause) => {
                error!("the frame failed: {}", cause);
                Some(RETRY)
            }
        }
    }

    /// The peaks tell which capacities the `UiBuf` needs.
    fn log_new_peaks(&mut self) {
        for (pool, logged) in POOLS.into_iter().zip(&mut self.logged_peaks) {
            let usage = self.runner.ui().usage(pool);
            if usage.peak() > *logged {
                *logged = usage.peak();
                info!("peak {} {} of {}", pool, usage.peak(), usage.capacity());
            }
        }
    }
}

/// A refused call changes nothing, so the app can go on.
fn log_failure(outcome: Result<(), Failure<impl core::fmt::Display>>) {
    match outcome {
        Ok(()) => {}
        Err(Failure::Refused(stage, cause)) => error!("{} failed: {}", stage, cause),
        Err(Failure::Storage(cause)) => error!("the storage failed: {}", Display2Format(&cause)),
    }
}
