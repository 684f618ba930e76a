//! One push button: its debounce, and what a click and a hold of it mean.

use embedded_hal::digital::{InputPin, PinState};

use super::KeyTiming;
use crate::{Input, Instant, Key, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hold {
    Repeats,
    Nothing,
    LongPress,
    Back,
    OkThenBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Up,
    Down,
    Repeating,
    /// A lone button is past its long press: OK if it is released now.
    Armed,
    /// Still down, with nothing more to send.
    Spent,
}

/// What a button did in one scan, in the order of the inputs that tell it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stroke {
    pub begin: Option<Key>,
    pub end: Option<Key>,
    pub input: Option<Input>,
}

/// One push button of a [`Keypad`](crate::Keypad).
#[derive(Debug)]
pub struct KeyPin<P> {
    pin: P,
    key: Key,
    hold: Hold,
    pressed_level: PinState,
    /// What the pin read last, and since when.
    is_closed: bool,
    level_since: Instant,
    phase: Phase,
    phase_since: Instant,
}

impl<P: InputPin> KeyPin<P> {
    /// A button to ground, on a pin with a pull-up.
    pub const fn active_low(pin: P, key: Key) -> Self {
        Self::new(pin, key, PinState::Low)
    }

    /// A button to the supply, on a pin with a pull-down.
    pub const fn active_high(pin: P, key: Key) -> Self {
        Self::new(pin, key, PinState::High)
    }

    const fn new(pin: P, key: Key, pressed_level: PinState) -> Self {
        Self {
            pin,
            key,
            hold: match key {
                Key::Ok => Hold::LongPress,
                _ if key.is_own() => Hold::LongPress,
                Key::Back => Hold::Nothing,
                Key::Cycle => Hold::OkThenBack,
                _ => Hold::Repeats,
            },
            pressed_level,
            is_closed: false,
            level_since: Instant::from_millis(0),
            phase: Phase::Up,
            phase_since: Instant::from_millis(0),
        }
    }

    /// Makes a long press of the button Back, for a device with no button to spare, such as an
    /// encoder with its push switch. Its own key then acts when released, and only so.
    #[must_use]
    pub const fn hold_for_back(mut self) -> Self {
        self.hold = Hold::Back;
        self
    }

    /// Makes the button act when pressed and repeat while held, as the arrows do. A key of the app's own
    /// is otherwise like OK: a press when released, or a long press while held.
    #[must_use]
    pub const fn repeating(mut self) -> Self {
        self.hold = Hold::Repeats;
        self
    }

    /// The pin, and the level that it does not have as of the last scan.
    ///
    /// Sleep until some pin has that level. Waiting for an edge instead would miss one that came
    /// after the scan.
    pub fn awaited_level(&mut self) -> (&mut P, PinState) {
        let level = match self.is_closed {
            true => !self.pressed_level,
            false => self.pressed_level,
        };
        (&mut self.pin, level)
    }

    fn is_bouncing(&self) -> bool {
        self.is_closed == (self.phase == Phase::Up)
    }

    /// How long until the state changes if the pin does not.
    pub(super) fn deadline(&self, now: Instant, timing: &KeyTiming) -> Option<Millis> {
        if self.is_bouncing() {
            return Some(timing.debounce.saturating_sub(now.since(self.level_since)));
        }
        let wait = match self.phase {
            Phase::Up | Phase::Spent => return None,
            Phase::Down if self.hold == Hold::Repeats => timing.repeat_delay,
            Phase::Down => timing.long_press,
            Phase::Armed => timing.longer_press.saturating_sub(timing.long_press),
            Phase::Repeating => timing.repeat_interval,
        };
        Some(wait.saturating_sub(now.since(self.phase_since)))
    }

    pub(super) fn scan(&mut self, now: Instant, timing: &KeyTiming) -> Result<Stroke, P::Error> {
        let is_closed = PinState::from(self.pin.is_high()?) == self.pressed_level;
        if is_closed != self.is_closed {
            (self.is_closed, self.level_since) = (is_closed, now);
        }
        if self.deadline(now, timing) != Some(Millis::ZERO) {
            return Ok(Stroke::default());
        }
        let key = self.key;
        let press = |key| Some(Input::Press(key));
        let (phase, input) = match (self.phase, is_closed, self.hold) {
            (Phase::Up, _, Hold::Repeats) => (Phase::Down, press(key)),
            (Phase::Up, _, Hold::Nothing) => (Phase::Spent, press(key)),
            // Only its release tells a click from a long press.
            (Phase::Up, ..) => (Phase::Down, None),
            (_, true, Hold::Repeats) => (Phase::Repeating, Some(Input::Repeat(key))),
            (_, true, Hold::LongPress) => (Phase::Spent, Some(Input::LongPress(key))),
            // OK waits for the release, or it would come before every Back.
            (Phase::Down, true, Hold::OkThenBack) => (Phase::Armed, None),
            (_, true, _) => (Phase::Spent, press(Key::Back)),
            (Phase::Armed, false, _) => (Phase::Up, press(Key::Ok)),
            (Phase::Down, false, hold) if hold != Hold::Repeats => (Phase::Up, press(key)),
            (_, false, _) => (Phase::Up, None),
        };
        let acts_late = !matches!(self.hold, Hold::Repeats | Hold::Nothing);
        let stroke = Stroke {
            begin: (acts_late && self.phase == Phase::Up).then_some(key),
            end: (acts_late && input.is_some()).then_some(key),
            input,
        };
        (self.phase, self.phase_since) = (phase, now);
        Ok(stroke)
    }
}
