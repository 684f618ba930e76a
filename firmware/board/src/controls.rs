//! Buttons, a knob and a touch panel, and sleeping until one of them moves.

use core::convert::Infallible;
use core::future::pending;

use embassy_futures::select::{select, select_array};
use embassy_time::Timer;
use embedded_hal::digital::{InputPin, PinState};
use embedded_hal_async::digital::Wait;
use ui_core::{
    Calibration, Encoder, Instant, Key, KeyPin, Keypad, Millis, Quadrature, Stimulus, Touchscreen,
};
use ui_display::touch::TouchController;

use crate::now;

/// What the user works the board with. A pair of controls is one too.
pub trait Controls {
    /// Reads the pins, and returns whether an input waits.
    fn scan(&mut self) -> bool;

    /// Takes an input that waits.
    fn next_input(&mut self) -> Option<Stimulus>;

    /// How soon the next scan is needed if no pin changes.
    fn deadline(&self, now: Instant) -> Option<Millis>;

    /// Ends when a pin differs from the last scan.
    fn moved(&mut self) -> impl Future<Output = ()>;
}

/// Sleeps until an input waits or `limit` has passed. With no limit and no button down, no timer
/// runs: only a pin's interrupt wakes the core.
pub async fn wait(controls: &mut impl Controls, limit: Option<Millis>) {
    let start = now();
    while !controls.scan() {
        let now = now();
        let left = limit.map(|limit| limit.saturating_sub(now.since(start)));
        if left == Some(Millis::ZERO) {
            return;
        }
        let timer = sleep(Millis::soonest(left, controls.deadline(now)));
        select(timer, controls.moved()).await;
    }
}

impl<A: Controls, B: Controls> Controls for (A, B) {
    fn scan(&mut self) -> bool {
        self.0.scan() | self.1.scan()
    }

    fn next_input(&mut self) -> Option<Stimulus> {
        self.0.next_input().or_else(|| self.1.next_input())
    }

    fn deadline(&self, now: Instant) -> Option<Millis> {
        Millis::soonest(self.0.deadline(now), self.1.deadline(now))
    }

    async fn moved(&mut self) {
        select(self.0.moved(), self.1.moved()).await;
    }
}

/// Push buttons between a pin and ground. The pins need pull-ups.
pub struct Buttons<P, const N: usize>(Keypad<P, N>);

impl<P: InputPin, const N: usize> Buttons<P, N> {
    /// Each pin with the key that it gives.
    pub fn new(wiring: [(P, Key); N]) -> Self {
        let keys = wiring.map(|(pin, key)| KeyPin::active_low(pin, key));
        Self(Keypad::new(keys))
    }
}

/// For buttons with another wiring or timing.
impl<P, const N: usize> From<Keypad<P, N>> for Buttons<P, N> {
    fn from(keypad: Keypad<P, N>) -> Self {
        Self(keypad)
    }
}

impl<P: InputPin<Error = Infallible> + Wait, const N: usize> Controls for Buttons<P, N> {
    fn scan(&mut self) -> bool {
        let Ok(has_input) = self.0.scan(now());
        has_input
    }

    fn next_input(&mut self) -> Option<Stimulus> {
        self.0.next_input().map(Stimulus::Key)
    }

    fn deadline(&self, now: Instant) -> Option<Millis> {
        self.0.deadline(now)
    }

    async fn moved(&mut self) {
        let keys = self.0.keys_mut().each_mut();
        select_array(keys.map(|key| reach(key.awaited_level()))).await;
    }
}

/// A rotary encoder and its push switch, which is OK, and Back when held. The pins need pull-ups.
pub struct Knob<P> {
    encoder: Encoder<P>,
    switch: Buttons<P, 1>,
}

impl<P: InputPin> Knob<P> {
    /// The contacts and the switch each close to ground.
    pub fn new(a: P, b: P, decoder: Quadrature, switch: P) -> Self {
        let switch = KeyPin::active_low(switch, Key::Ok).hold_for_back();
        Self {
            encoder: Encoder::new(a, b, decoder),
            switch: Buttons(Keypad::new([switch])),
        }
    }
}

impl<P: InputPin<Error = Infallible> + Wait> Controls for Knob<P> {
    fn scan(&mut self) -> bool {
        let Ok(has_click) = self.encoder.scan(now());
        self.switch.scan() || has_click
    }

    // The switch acts when it is released, so the clicks that wait with it came first.
    fn next_input(&mut self) -> Option<Stimulus> {
        let click = self.encoder.next_input().map(Stimulus::Key);
        click.or_else(|| self.switch.next_input())
    }

    fn deadline(&self, now: Instant) -> Option<Millis> {
        Millis::soonest(self.encoder.deadline(now), self.switch.deadline(now))
    }

    async fn moved(&mut self) {
        let turned = select_array(self.encoder.awaited_levels().map(reach));
        select(turned, self.switch.moved()).await;
    }
}

/// A touch controller and its interrupt line, which goes low at a touch and needs a pull-up.
pub struct TouchPanel<T, P> {
    controller: T,
    interrupt: P,
    glass: Touchscreen,
    read_at: Instant,
}

impl<T: TouchController, P> TouchPanel<T, P> {
    /// A read takes the bus, so the scans between the strips of a frame do not each make one.
    const INTERVAL: Millis = Millis::new(10);

    /// `calibration` takes its readings to the pixels of the screen, as that is turned.
    pub fn new(controller: T, interrupt: P, calibration: Calibration) -> Self {
        Self {
            controller,
            interrupt,
            glass: T::touchscreen(calibration).interval(Self::INTERVAL),
            read_at: now(),
        }
    }

    fn until_next_read(&self) -> Millis {
        Self::INTERVAL.saturating_sub(now().since(self.read_at))
    }
}

impl<T: TouchController, P: Wait<Error = Infallible>> Controls for TouchPanel<T, P> {
    fn scan(&mut self) -> bool {
        if self.until_next_read() > Millis::ZERO {
            return self.glass.deadline(self.read_at) == Some(Millis::ZERO);
        }
        self.read_at = now();
        self.controller.scan(&mut self.glass, self.read_at)
    }

    fn next_input(&mut self) -> Option<Stimulus> {
        self.glass.next_touch().map(Stimulus::Touch)
    }

    fn deadline(&self, now: Instant) -> Option<Millis> {
        self.glass.deadline(now).map(|_| self.until_next_read())
    }

    // The line stays low under a touch too light to count, which must not keep the core awake.
    async fn moved(&mut self) {
        let Ok(()) = self.interrupt.wait_for_low().await;
        sleep(Some(self.until_next_read())).await;
    }
}

async fn reach(awaited: (&mut impl Wait<Error = Infallible>, PinState)) {
    let Ok(()) = match awaited {
        (pin, PinState::Low) => pin.wait_for_low().await,
        (pin, PinState::High) => pin.wait_for_high().await,
    };
}

async fn sleep(time: Option<Millis>) {
    match time {
        Some(time) => Timer::after_millis(time.get().into()).await,
        None => pending().await,
    }
}
