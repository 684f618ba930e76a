//! The buttons, and sleeping until one of them moves.

use core::future::pending;

use embassy_futures::select::{select, select_array};
use embassy_rp::Peri;
use embassy_rp::gpio::{self, AnyPin, Pull};
use embassy_time::Timer;
use embedded_hal::digital::PinState;
use ui_core::{Input, Key, KeyPin, Keypad, Millis};

use crate::now;

const COUNT: usize = 6;

/// Push buttons between a pin and ground.
pub struct Buttons(Keypad<gpio::Input<'static>, COUNT>);

impl Buttons {
    pub(crate) fn new(wiring: [(Peri<'static, AnyPin>, Key); COUNT]) -> Self {
        let keys =
            wiring.map(|(pin, key)| KeyPin::active_low(gpio::Input::new(pin, Pull::Up), key));
        Self(Keypad::new(keys))
    }

    /// Reads the pins, and returns whether an input waits.
    pub fn scan(&mut self) -> bool {
        let Ok(has_input) = self.0.scan(now());
        has_input
    }

    pub(crate) fn next_input(&mut self) -> Option<Input> {
        self.0.next_input()
    }

    /// Sleeps until an input waits or `limit` has passed. With no limit and no button down, no timer
    /// runs: only a pin's interrupt wakes the core.
    pub async fn wait(&mut self, limit: Option<Millis>) {
        let start = now();
        while !self.scan() {
            let now = now();
            let left = limit.map(|limit| limit.saturating_sub(now.since(start)));
            if left == Some(Millis::ZERO) {
                return;
            }
            let timer = sleep(Millis::soonest(left, self.0.deadline(now)));
            let pins = select_array(self.0.keys_mut().each_mut().map(moved));
            select(timer, pins).await;
        }
    }
}

async fn moved(key: &mut KeyPin<gpio::Input<'static>>) {
    match key.awaited_level() {
        (pin, PinState::Low) => pin.wait_for_low().await,
        (pin, PinState::High) => pin.wait_for_high().await,
    }
}

async fn sleep(time: Option<Millis>) {
    match time {
        Some(time) => Timer::after_millis(time.get().into()).await,
        None => pending().await,
    }
}
