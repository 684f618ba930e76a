use super::{Easing, Part};
use crate::base::{Id, Millis};

/// The timing of a change that [`Ui::animate_offset`](crate::Ui::animate_offset) and its like
/// spread over time. A [`Millis`] converts into one.
///
/// ```
/// use ui_core::{Easing, Millis, Tween};
///
/// const PULSE: Tween = Tween::new(Millis::new(400)).easing(Easing::InOut).back_and_forth();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tween {
    pub(crate) duration: Millis,
    pub(crate) then: Id,
    easing: Easing,
    pub(crate) repeat: Repeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Repeat {
    Once,
    Loop,
    BackAndForth,
}

impl Tween {
    /// All zeroes.
    pub(crate) const AT_ONCE: Self = Self::new(Millis::ZERO).easing(Easing::Linear);

    /// Once, [easing out](Easing::Out). With no time, the change is made at once and never repeats.
    pub const fn new(duration: Millis) -> Self {
        Self {
            duration,
            then: Id::NONE,
            easing: Easing::Out,
            repeat: Repeat::Once,
        }
    }

    /// Sets how its speed changes.
    #[must_use]
    pub const fn easing(mut self, easing: Easing) -> Self {
        self.easing = easing;
        self
    }

    /// Has it start over at its end, until it is stopped.
    #[must_use]
    pub const fn looping(self) -> Self {
        self.repeating(Repeat::Loop)
    }

    /// Has it turn round at each end, until it is stopped.
    #[must_use]
    pub const fn back_and_forth(self) -> Self {
        self.repeating(Repeat::BackAndForth)
    }

    /// Has [`Event::Timer`](crate::Event::Timer) sent with this name when it reaches its end. One
    /// that is stopped, replaced or removed with its element sends nothing.
    #[must_use]
    pub const fn then(mut self, timer: Id) -> Self {
        self.then = timer;
        self
    }

    const fn repeating(mut self, repeat: Repeat) -> Self {
        if self.duration.get() > 0 {
            self.repeat = repeat;
        }
        self
    }

    /// The time until it ends or starts over.
    pub(crate) fn round(&self) -> Millis {
        match self.repeat {
            Repeat::BackAndForth => self.duration.saturating_add(self.duration),
            _ => self.duration,
        }
    }

    /// The time into the current round, once `elapsed` more has passed.
    pub(crate) fn clock_after(&self, clock: Millis, elapsed: Millis) -> Millis {
        if self.repeat == Repeat::Once {
            return clock.saturating_add(elapsed);
        }
        let round = self.round().get();
        let step = elapsed.get().checked_rem(round).unwrap_or(0);
        let left = round.saturating_sub(clock.get());
        Millis::new(step.checked_sub(left).unwrap_or_else(|| clock.get() + step))
    }

    pub(crate) fn part_at(&self, clock: Millis) -> Part {
        let (clock, duration) = (clock.get(), self.duration.get());
        let done = match self.repeat {
            Repeat::BackAndForth => duration.saturating_sub(clock.abs_diff(duration)),
            _ => clock,
        };
        Part::of(done, duration).eased(self.easing)
    }
}

impl From<Millis> for Tween {
    fn from(duration: Millis) -> Self {
        Self::new(duration)
    }
}
