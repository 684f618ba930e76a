//! Push buttons on embedded-hal pins.

use embedded_hal::digital::{InputPin, PinState};

use crate::{Input, Instant, Key, Millis};

/// How many inputs wait for the app before scanning stops.
const QUEUE: usize = 8;

/// The times of a [`Keypad`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct KeyTiming {
    debounce: Millis,
    long_press: Millis,
    repeat_delay: Millis,
    repeat_interval: Millis,
}

impl KeyTiming {
    /// 10 ms of debounce, a long press after 600 ms, and a repeat after 400 ms, then every 100 ms.
    pub const DEFAULT: Self = Self {
        debounce: Millis::new(10),
        long_press: Millis::new(600),
        repeat_delay: Millis::new(400),
        repeat_interval: Millis::new(100),
    };

    /// Sets how long a pin must keep a level for it to count.
    #[must_use]
    pub const fn debounce(mut self, time: Millis) -> Self {
        self.debounce = time;
        self
    }

    /// Sets how long OK is held for a long press.
    #[must_use]
    pub const fn long_press(mut self, time: Millis) -> Self {
        self.long_press = time;
        self
    }

    /// Sets how long a key is held before it repeats, and the time between repeats.
    #[must_use]
    pub const fn repeat(mut self, delay: Millis, interval: Millis) -> Self {
        self.repeat_delay = delay;
        self.repeat_interval = interval;
        self
    }
}

impl Default for KeyTiming {
    fn default() -> Self {
        Self::DEFAULT
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Up,
    Down,
    Repeating,
    /// Still down, with nothing more to send.
    Spent,
}

/// One push button of a [`Keypad`].
#[derive(Debug)]
pub struct KeyPin<P> {
    pin: P,
    key: Key,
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
            pressed_level,
            is_closed: false,
            level_since: Instant::from_millis(0),
            phase: Phase::Up,
            phase_since: Instant::from_millis(0),
        }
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
    fn deadline(&self, now: Instant, timing: &KeyTiming) -> Option<Millis> {
        if self.is_bouncing() {
            return Some(timing.debounce.saturating_sub(now.since(self.level_since)));
        }
        let wait = match self.phase {
            Phase::Up | Phase::Spent => return None,
            Phase::Down if self.key == Key::Ok => timing.long_press,
            Phase::Down => timing.repeat_delay,
            Phase::Repeating => timing.repeat_interval,
        };
        Some(wait.saturating_sub(now.since(self.phase_since)))
    }

    fn scan(&mut self, now: Instant, timing: &KeyTiming) -> Result<Option<Input>, P::Error> {
        let is_closed = PinState::from(self.pin.is_high()?) == self.pressed_level;
        if is_closed != self.is_closed {
            (self.is_closed, self.level_since) = (is_closed, now);
        }
        if self.deadline(now, timing) != Some(Millis::ZERO) {
            return Ok(None);
        }
        let key = self.key;
        let (phase, input) = match (self.phase, is_closed, key) {
            // Only its release tells a press of OK from a long one.
            (Phase::Up, _, Key::Ok) => (Phase::Down, None),
            (Phase::Down, false, Key::Ok) => (Phase::Up, Some(Input::Press(key))),
            (Phase::Down, true, Key::Ok) => (Phase::Spent, Some(Input::LongPress(key))),
            (Phase::Up, _, Key::Back) => (Phase::Spent, Some(Input::Press(key))),
            (Phase::Up, ..) => (Phase::Down, Some(Input::Press(key))),
            (_, true, _) => (Phase::Repeating, Some(Input::Repeat(key))),
            (_, false, _) => (Phase::Up, None),
        };
        (self.phase, self.phase_since) = (phase, now);
        Ok(input)
    }
}

/// Debounced push buttons, and a queue of what they did.
///
/// The arrows, Next and Prev act when pressed and repeat while held. Back acts when pressed. OK is a
/// press when released, or a long press while held.
///
/// Pins of different types fit one keypad as `&mut dyn InputPin<Error = E>`.
#[derive(Debug)]
pub struct Keypad<P, const N: usize> {
    keys: [KeyPin<P>; N],
    timing: KeyTiming,
    queue: [Option<Input>; QUEUE],
}

impl<P: InputPin, const N: usize> Keypad<P, N> {
    /// A keypad with [`KeyTiming::DEFAULT`].
    pub const fn new(keys: [KeyPin<P>; N]) -> Self {
        Self {
            keys,
            timing: KeyTiming::DEFAULT,
            queue: [None; QUEUE],
        }
    }

    /// Sets the times.
    #[must_use]
    pub const fn timing(mut self, timing: KeyTiming) -> Self {
        self.timing = timing;
        self
    }

    /// Reads the pins, and returns whether an input waits. Call it every few milliseconds, or when a
    /// pin changes and at each [`deadline`](Self::deadline); during a frame, call it between strips.
    ///
    /// Up to 8 inputs wait. A repeat is dropped while another input does, so that a slow frame
    /// does not make the focus run on after the key is released.
    pub fn scan(&mut self, now: Instant) -> Result<bool, P::Error> {
        for key in &mut self.keys {
            let is_backed_up = matches!(self.queue, [Some(_), ..]);
            let Some(free) = self.queue.iter_mut().find(|place| place.is_none()) else {
                break;
            };
            *free = key
                .scan(now, &self.timing)?
                .filter(|input| !(is_backed_up && matches!(input, Input::Repeat(_))));
        }
        Ok(matches!(self.queue, [Some(_), ..]))
    }

    /// Takes the oldest input that waits.
    pub fn next_input(&mut self) -> Option<Input> {
        // Each place takes what the one after it held.
        let places = self.queue.iter_mut().rev();
        places.fold(None, |after, place| core::mem::replace(place, after))
    }

    /// How soon the next scan is needed if no pin changes. It is zero while an input waits, and
    /// `None` while no key is busy.
    pub fn deadline(&self, now: Instant) -> Option<Millis> {
        let deadlines = self.keys.iter().map(|key| key.deadline(now, &self.timing));
        let [oldest, ..] = self.queue;
        deadlines.fold(oldest.map(|_| Millis::ZERO), Millis::soonest)
    }

    /// The buttons, to wait on their [pins](KeyPin::awaited_level).
    pub const fn keys_mut(&mut self) -> &mut [KeyPin<P>; N] {
        &mut self.keys
    }
}
