//! The two contacts of a rotary encoder, decoded into clicks.
//!
//! No crate was fit for this. rotary-encoder-embedded 0.5 counts pulses with no regard to the
//! detent, so after a lost pulse it swallows the first click back, and its other mode takes each
//! bounce for a step. rotary-encoder-hal 0.6 owns its pins, and gives a step for each pulse or, with
//! its table, none for a click that lost one of its last pulses.

use embedded_hal::digital::PinState;

use crate::Key;

/// How often the contacts of an encoder change between two detents: four times its pulses per
/// revolution, divided by its detents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Pulses {
    /// Every change is a click.
    One = 1,
    /// At rest, both contacts are open and both are closed by turns.
    Two = 2,
    /// The contacts are the same at every detent.
    Four = 4,
}

/// Turns the levels of an encoder's pins into [`Key::Next`] and [`Key::Prev`]. It needs neither pins
/// nor a clock, so it suits an interrupt; [`Encoder`](crate::Encoder) is one on pins.
///
/// A click counts when the knob reaches a detent, and counting starts afresh there. So bounce and
/// half a turn count for nothing, and a lost pulse does not affect the next click. With
/// [`Pulses::One`], a bounce cannot be told from a turn: it gives a step and then its opposite.
///
/// ```
/// use ui_core::{Key, Pulses, Quadrature};
///
/// let mut knob = Quadrature::new(Pulses::Four);
/// let levels = [(true, true), (false, true), (false, false), (true, false), (true, true)];
/// let keys = levels.map(|(a, b)| knob.update(a.into(), b.into()));
/// assert_eq!(keys, [None, None, None, None, Some(Key::Next)]);
/// ```
#[derive(Clone, Debug)]
pub struct Quadrature {
    pulses: Pulses,
    is_reversed: bool,
    counts_only_a: bool,
    /// The phase at a detent.
    rest: u8,
    phase: Option<u8>,
    /// Pulses since the last detent, always fewer than a click has.
    travel: i8,
}

impl Quadrature {
    /// A decoder for which it is Next when A changes before B, and both pins are high at a detent.
    pub const fn new(pulses: Pulses) -> Self {
        Self {
            pulses,
            is_reversed: false,
            counts_only_a: false,
            rest: phase(PinState::High, PinState::High),
            phase: None,
            travel: 0,
        }
    }

    /// Exchanges Next and Prev.
    #[must_use]
    pub const fn reversed(mut self) -> Self {
        self.is_reversed = !self.is_reversed;
        self
    }

    /// Sets the levels of the pins at a detent. With pull-downs, both are usually low.
    #[must_use]
    pub const fn resting_at(mut self, a: PinState, b: PinState) -> Self {
        self.rest = phase(a, b);
        self
    }

    /// For an encoder whose B changes right at a detent, so that it may have either level there, as the
    /// data sheets of some say. Only the changes of A then count, and B tells their direction. If it is
    /// A that is undefined, exchange the pins.
    #[must_use]
    pub const fn undefined_b(mut self) -> Self {
        self.counts_only_a = true;
        self
    }

    /// Takes the levels of the pins, and returns the click that they complete. Call it once at the
    /// start, and then at least whenever one changes.
    pub fn update(&mut self, a: PinState, b: PinState) -> Option<Key> {
        let (phase, pulses) = (phase(a, b), self.pulses as i8);
        let before = self.phase.replace(phase)?;
        if self.counts_only_a {
            return self.count_a(before, phase);
        }
        self.travel += match phase.wrapping_sub(before) % 4 {
            1 => 1,
            3 => -1,
            // Both changed, so a pulse was lost. A knob that is well on its way has gone on.
            2 if self.travel.abs() >= 2 => 2 * self.travel.signum(),
            _ => 0,
        };
        let travel = self.travel;
        if phase.wrapping_sub(self.rest) & (self.pulses as u8 - 1) == 0 {
            self.travel = 0;
            if 2 * travel.abs() < pulses {
                return None;
            }
        } else if travel.abs() >= pulses {
            // The detent itself went by unseen.
            self.travel -= pulses * travel.signum();
        } else {
            return None;
        }
        Some(self.key_for(travel))
    }

    /// A change of A is two pulses. With four to a click, A is the same at every detent.
    fn count_a(&mut self, before: u8, phase: u8) -> Option<Key> {
        if is_a_high(before) == is_a_high(phase) {
            return None;
        }
        self.travel += match phase % 2 {
            // B has changed too, so it cannot tell. A knob that is on its way has gone on.
            _ if phase ^ before == 2 && self.travel != 0 => self.travel,
            1 => 2,
            _ => -2,
        };
        if self.pulses == Pulses::Four && is_a_high(phase) != is_a_high(self.rest) {
            return None;
        }
        let travel = core::mem::take(&mut self.travel);
        (travel != 0).then(|| self.key_for(travel))
    }

    fn key_for(&self, travel: i8) -> Key {
        match (travel > 0) != self.is_reversed {
            true => Key::Next,
            false => Key::Prev,
        }
    }

    /// Whether a single change of a pin is a click, so that a bounce is one too.
    pub(super) fn clicks_on_bounce(&self) -> bool {
        self.pulses == Pulses::One || self.counts_only_a && self.pulses == Pulses::Two
    }
}

/// The place of these levels in their cycle of four.
const fn phase(a: PinState, b: PinState) -> u8 {
    match (a, b) {
        (PinState::High, PinState::High) => 0,
        (PinState::Low, PinState::High) => 1,
        (PinState::Low, PinState::Low) => 2,
        (PinState::High, PinState::Low) => 3,
    }
}

const fn is_a_high(phase: u8) -> bool {
    matches!(phase, 0 | 3)
}
