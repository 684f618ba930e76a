//! A real [`Keypad`] on simulated pins.

use std::{cell::Cell, convert::Infallible, rc::Rc};

use embedded_hal::digital::{ErrorType, InputPin};
use ui_core::{Input, Instant, Key, KeyPin, KeyTiming, Keypad, Millis};

use crate::board::Holds;
use crate::script::KEYS;

/// A button for every key.
pub(super) struct Keys {
    pub holds: Holds,
    buttons: [(Key, Button); KEYS.len()],
    keypad: Keypad<Button, { KEYS.len() }>,
}

impl Keys {
    pub fn new(holds: Holds) -> Self {
        let buttons = KEYS.map(|(_, key)| (key, Button::default()));
        let pins = (buttons.clone()).map(|(key, button)| match KeyPin::active_high(button, key) {
            pin if Some(key) == holds.for_back => pin.hold_for_back(),
            pin if holds.repeating.contains(&key) => pin.repeating(),
            pin => pin,
        });
        // These buttons do not bounce, and a debounce would lose a press that takes no time.
        let keypad = Keypad::new(pins).timing(KeyTiming::DEFAULT.debounce(Millis::ZERO));
        Self {
            holds,
            buttons,
            keypad,
        }
    }

    pub fn push(&mut self, key: Key) {
        self.set(key, true);
    }

    pub fn release(&mut self, key: Key) {
        self.set(key, false);
    }

    pub fn scan(&mut self, now: Instant) {
        let Ok(_) = self.keypad.scan(now);
    }

    pub fn next_input(&mut self) -> Option<Input> {
        self.keypad.next_input()
    }

    pub fn deadline(&self, now: Instant) -> Option<Millis> {
        self.keypad.deadline(now)
    }

    fn set(&self, key: Key, is_down: bool) {
        if let Some((_, button)) = self.buttons.iter().find(|(wired, _)| *wired == key) {
            button.set(is_down);
        }
    }
}

/// A pin that is high while its button is down. Clones are the same pin.
#[derive(Clone, Default)]
pub(super) struct Button(Rc<Cell<bool>>);

impl Button {
    pub fn set(&self, is_high: bool) {
        self.0.set(is_high);
    }
}

impl ErrorType for Button {
    type Error = Infallible;
}

impl InputPin for Button {
    fn is_high(&mut self) -> Result<bool, Infallible> {
        Ok(self.0.get())
    }

    fn is_low(&mut self) -> Result<bool, Infallible> {
        Ok(!self.0.get())
    }
}
