//! The main loop.

use core::{fmt, iter};

use defmt::{error, info};
use embassy_futures::select::select;
use embassy_time::Delay;
use embedded_hal::digital::OutputPin;
use embedded_hal::pwm::SetDutyCycle;
use ui_core::{App, Millis, Progress, Runner, Saver, Turn, Ui};
use ui_display::{Bus, Display, Module, Wires};

use crate::{Brightness, Controls, Link, Memory, NoPin, Switched, backlight, controls, log, now};

/// The time between a frame that failed and the next try, unless a key comes.
const RETRY: Millis = Millis::new(500);

/// The hardware that an app `A` runs on.
#[must_use = "a board does nothing until it runs"]
pub struct Board<A, M, B, R, C, L = Switched<NoPin>, S = (), K = ()> {
    display: Display<M, B, R, Delay>,
    controls: C,
    backlight: L,
    brightness: Brightness<A>,
    saver: S,
    link: K,
}

impl<A, M: Module, B: Bus, R: OutputPin, C: Controls> Board<A, M, B, R, C> {
    /// A display and its controls. For several controls, give a pair, or pairs of pairs.
    pub const fn new(module: M, bus: B, reset: R, controls: C) -> Self {
        Self {
            display: Display::new(module, Wires::new(bus, reset, Delay)),
            controls,
            backlight: Switched(NoPin),
            brightness: Brightness::Full,
            saver: (),
            link: (),
        }
    }
}

impl<A, M: Module, B: Bus, R: OutputPin, C: Controls, L: SetDutyCycle, S, K>
    Board<A, M, B, R, C, L, S, K>
{
    /// Turns the picture clockwise from the module's usual mounting.
    pub fn turned(mut self, turn: Turn) -> Self {
        self.display.set_turn(turn);
        self
    }

    /// Adds a backlight, which must start dark. It comes on when the first frame is complete.
    pub fn backlight<P: SetDutyCycle>(self, pwm: P) -> Board<A, M, B, R, C, P, S, K> {
        let Self {
            display,
            controls,
            brightness,
            saver,
            link,
            ..
        } = self;
        Board {
            display,
            controls,
            backlight: pwm,
            brightness,
            saver,
            link,
        }
    }

    /// Sets what dims the backlight, and puts the display to sleep.
    pub fn brightness(self, brightness: Brightness<A>) -> Self {
        Self { brightness, ..self }
    }

    /// Adds what keeps the app's settings, such as a [`Saver`](crate::Saver).
    pub fn saver<T: Saver>(self, saver: T) -> Board<A, M, B, R, C, L, T, K> {
        let Self {
            display,
            controls,
            backlight,
            brightness,
            link,
            ..
        } = self;
        Board {
            display,
            controls,
            backlight,
            brightness,
            saver,
            link,
        }
    }

    /// Adds what shares the app's settings, such as a [`SerialLink`](crate::SerialLink).
    pub fn link<T: Link>(self, link: T) -> Board<A, M, B, R, C, L, S, T> {
        let Self {
            display,
            controls,
            backlight,
            brightness,
            saver,
            ..
        } = self;
        Board {
            display,
            controls,
            backlight,
            brightness,
            saver,
            link,
        }
    }

    /// Runs `app` for ever. An error of the app, the flash or the display is logged, and the loop goes on.
    pub fn run<U: AsRef<Ui> + AsMut<Ui>, const STRIP: usize>(
        self,
        memory: &'static Memory<U, STRIP>,
        app: A,
    ) -> impl Future<Output = ()>
    where
        A: App,
        S: Saver<Error: fmt::Display>,
        K: Link,
    {
        let Self {
            mut display,
            mut controls,
            mut backlight,
            brightness,
            saver,
            mut link,
        } = self;
        let (ui, strip) = memory.take();
        display.prepare(ui.as_mut());
        let (mut runner, mut peaks) = (Runner::with_saver(ui, app, saver), log::Peaks::default());
        // An `async fn` would keep a second copy of the app and the board.
        async move {
            if let Err(cause) = display.start(runner.parts().0).await {
                error!("the display did not start: {}", cause);
            }
            runner.watch(log::event);
            log::failure(runner.start(display.size(), display.theme()));
            if let Some(store) = runner.settings() {
                link.start(store);
            }
            info!("started");
            loop {
                if let Some((_, store)) = runner.saver_and_settings() {
                    link.exchange(store);
                }
                let inputs = iter::from_fn(|| controls.next_input()).inspect(log::stimulus);
                log::failure(runner.turn(now(), inputs));
                peaks.log_new(runner.ui());

                let level = brightness.level(&mut runner);
                display.set_on(level > 0);
                let outcome = display
                    .draw(runner.scene(), strip, now(), || controls.scan())
                    .await;
                // The panel holds noise until the first frame is complete.
                if outcome == Ok(Progress::Done) {
                    backlight::set(&mut backlight, level);
                }
                let rest = match outcome {
                    Ok(_) => Millis::soonest(runner.deadline(), display.deadline(now())),
                    // The frame is still due, so the deadline would retry without a break.
                    Err(cause) => {
                        error!("the frame failed: {}", cause);
                        Some(RETRY)
                    }
                };
                let rest =
                    Millis::soonest(rest, runner.settings().and_then(|it| link.deadline(it)));
                select(controls::wait(&mut controls, rest), link.arrival()).await;
            }
        }
    }
}
