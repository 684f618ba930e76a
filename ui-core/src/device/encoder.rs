//! A rotary encoder on embedded-hal pins.

use embedded_hal::digital::{InputPin, PinState};

use crate::{Input, Instant, Key, Millis, Quadrature};

/// How long a click of [`Pulses::One`](crate::Pulses::One) must stand before it is known not to be a bounce.
const SETTLE: Millis = Millis::new(5);

/// Clicks that follow each other sooner than this are a spin, and not counted by the user.
const SPIN: Millis = Millis::new(40);

/// A rotary encoder on two pins, and a count of the clicks that wait. Its push switch is a
/// [`KeyPin`](crate::KeyPin).
///
/// ```
/// use embedded_hal::digital::InputPin;
/// use ui_core::{Encoder, Instant, Pulses, Quadrature, Ui};
///
/// fn knob<P: InputPin>(a: P, b: P) -> Encoder<P> {
///     Encoder::new(a, b, Quadrature::new(Pulses::Four))
/// }
///
/// fn serve<P: InputPin>(knob: &mut Encoder<P>, ui: &mut Ui, now: Instant) -> Result<(), P::Error> {
///     knob.scan(now)?;
///     while let Some(input) = knob.next_input() {
///         let _event = ui.input(input);
///     }
///     Ok(())
/// }
/// ```
#[derive(Debug)]
pub struct Encoder<P> {
    /// Each with the level that it read last.
    pins: [(P, PinState); 2],
    decoder: Quadrature,
    /// Next counts up, and Prev down.
    waiting: i8,
    /// The newest click, while a bounce may still take it back.
    unsettled: i8,
    clicked_at: Instant,
    /// What was taken last, unless the knob has paused since.
    spinning: Option<Key>,
}

impl<P: InputPin> Encoder<P> {
    /// An encoder with its contacts A and B on these pins.
    pub const fn new(a: P, b: P, decoder: Quadrature) -> Self {
        Self {
            pins: [(a, PinState::High), (b, PinState::High)],
            decoder,
            waiting: 0,
            unsettled: 0,
            clicked_at: Instant::from_millis(0),
            spinning: None,
        }
    }

    /// Reads the pins, and returns whether an input waits. Call it every millisecond, or when a pin
    /// changes and at each [`deadline`](Self::deadline); during a frame, call it between strips.
    ///
    /// Up to 127 clicks wait, and one the other way takes back one of them.
    pub fn scan(&mut self, now: Instant) -> Result<bool, P::Error> {
        for (pin, level) in &mut self.pins {
            *level = pin.is_high()?.into();
        }
        if self.settles_in(now) == Some(Millis::ZERO) {
            self.settle();
        }
        let [(_, a), (_, b)] = self.pins;
        if let Some(key) = self.decoder.update(a, b) {
            let step = if key == Key::Next { 1 } else { -1 };
            // The knob has gone on, so the click before this one was no bounce.
            if self.unsettled == step {
                self.settle();
            }
            self.unsettled += step;
            if now.since(self.clicked_at) >= SPIN {
                self.spinning = None;
            }
            self.clicked_at = now;
            if !self.decoder.clicks_on_bounce() {
                self.settle();
            }
        }
        Ok(self.waiting != 0)
    }

    /// Takes a click that waits, as a press of Next or Prev. In a spin, with less than 40 ms between
    /// clicks, all but the first are repeats: numbers and lists then go in growing strides.
    pub fn next_input(&mut self) -> Option<Input> {
        let key = match self.waiting {
            0 => return None,
            1.. => Key::Next,
            _ => Key::Prev,
        };
        self.waiting -= self.waiting.signum();
        Some(match self.spinning.replace(key) == Some(key) {
            true => Input::Repeat(key),
            false => Input::Press(key),
        })
    }

    /// How soon the next scan is needed if no pin changes. It is zero while an input waits, and
    /// otherwise `None`, except for the 5 ms that a click of [`Pulses::One`](crate::Pulses::One) takes to settle.
    pub fn deadline(&self, now: Instant) -> Option<Millis> {
        match self.waiting {
            0 => self.settles_in(now),
            _ => Some(Millis::ZERO),
        }
    }

    /// Each pin, and the level that it does not have as of the last scan. Sleep until one has it.
    pub fn awaited_levels(&mut self) -> [(&mut P, PinState); 2] {
        let [(a, a_level), (b, b_level)] = &mut self.pins;
        [(a, !*a_level), (b, !*b_level)]
    }

    fn settles_in(&self, now: Instant) -> Option<Millis> {
        (self.unsettled != 0).then(|| SETTLE.saturating_sub(now.since(self.clicked_at)))
    }

    fn settle(&mut self) {
        let step = core::mem::take(&mut self.unsettled);
        self.waiting = self.waiting.saturating_add(step).max(-i8::MAX);
    }
}
