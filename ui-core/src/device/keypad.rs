//! Push buttons on embedded-hal pins.

use embedded_hal::digital::InputPin;

use super::{KeyPin, key_pin::Stroke, queue::Queue};
use crate::{Input, Instant, Millis};

/// The times of a [`Keypad`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct KeyTiming {
    pub(super) debounce: Millis,
    pub(super) long_press: Millis,
    pub(super) longer_press: Millis,
    pub(super) repeat_delay: Millis,
    pub(super) repeat_interval: Millis,
}

impl KeyTiming {
    /// 10 ms of debounce, a long press after 600 ms, a longer one after 1.5 s, and a repeat after
    /// 400 ms, then every 100 ms.
    pub const DEFAULT: Self = Self {
        debounce: Millis::new(10),
        long_press: Millis::new(600),
        longer_press: Millis::new(1500),
        repeat_delay: Millis::new(400),
        repeat_interval: Millis::new(100),
    };

    /// Sets how long a pin must keep a level for it to count.
    #[must_use]
    pub const fn debounce(mut self, time: Millis) -> Self {
        self.debounce = time;
        self
    }

    /// Sets how long a button is held for a long press.
    #[must_use]
    pub const fn long_press(mut self, time: Millis) -> Self {
        self.long_press = time;
        self
    }

    /// Sets how long a lone button is held for Back, counted from when it went down. It is never
    /// less than the time of a [long press](Self::long_press).
    #[must_use]
    pub const fn longer_press(mut self, time: Millis) -> Self {
        self.longer_press = time;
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

/// Debounced push buttons, and a queue of what they did.
///
/// The arrows, Next and Prev act when pressed and repeat while held. Back acts when pressed. OK is a
/// press when released, or a long press while held.
///
/// A button for [`Key::Cycle`](crate::Key::Cycle) works a device alone: a click is Cycle, a long
/// press is OK when released, and a longer one is Back while held.
///
/// A button that acts later than it goes down also gives [`Input::Begin`] then, and [`Input::End`] just
/// before it acts. By those the `Ui` keeps a press from reaching what has appeared in between.
///
/// Pins of different types fit one keypad as `&mut dyn InputPin<Error = E>`.
#[derive(Debug)]
pub struct Keypad<P, const N: usize> {
    keys: [KeyPin<P>; N],
    timing: KeyTiming,
    queue: Queue<Stroke>,
}

impl<P: InputPin, const N: usize> Keypad<P, N> {
    /// A keypad with [`KeyTiming::DEFAULT`].
    pub const fn new(keys: [KeyPin<P>; N]) -> Self {
        Self {
            keys,
            timing: KeyTiming::DEFAULT,
            queue: Queue::new(),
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
    /// Up to 8 presses wait. A repeat is dropped while another input does, so that a slow frame
    /// does not make the focus run on after the key is released.
    pub fn scan(&mut self, now: Instant) -> Result<bool, P::Error> {
        for key in &mut self.keys {
            if self.queue.free_place().is_none() {
                break;
            }
            let stroke = key.scan(now, &self.timing)?;
            match self.queue.newest() {
                _ if stroke == Stroke::default() => {}
                Some(_) if matches!(stroke.input, Some(Input::Repeat(_))) => {}
                // A whole click takes one place.
                Some(last) if last.input.is_none() && last.begin == stroke.end => {
                    *last = Stroke {
                        begin: last.begin,
                        ..stroke
                    };
                }
                _ => self.queue.push(stroke),
            }
        }
        Ok(!self.queue.is_empty())
    }

    /// Takes the oldest input that waits.
    pub fn next_input(&mut self) -> Option<Input> {
        let stroke = self.queue.oldest()?;
        let input = (stroke.begin.take().map(Input::Begin))
            .or_else(|| stroke.end.take().map(Input::End))
            .or_else(|| stroke.input.take());
        if *stroke == Stroke::default() {
            self.queue.pop();
        }
        input
    }

    /// How soon the next scan is needed if no pin changes. It is zero while an input waits, and
    /// `None` while no key is busy.
    pub fn deadline(&self, now: Instant) -> Option<Millis> {
        let deadlines = self.keys.iter().map(|key| key.deadline(now, &self.timing));
        let waiting = (!self.queue.is_empty()).then_some(Millis::ZERO);
        deadlines.fold(waiting, Millis::soonest)
    }

    /// The buttons, to wait on their [pins](KeyPin::awaited_level).
    pub const fn keys_mut(&mut self) -> &mut [KeyPin<P>; N] {
        &mut self.keys
    }
}
