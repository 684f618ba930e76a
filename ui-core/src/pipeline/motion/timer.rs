//! Timers: motions that move nothing.

use super::{Motion, Repeat, Track, Tween};
use crate::base::{Error, Handle, Id, Millis};
use crate::pipeline::Event;
use crate::ui::Ui;

impl Motion {
    pub(super) const fn timer(tween: Tween) -> Self {
        Self::new(Track::Timer, Handle::SCREEN, None, tween)
    }
}

impl Ui {
    /// Has [`next_event`](Self::next_event) give [`Event::Timer`] once, `after` that long. A timer
    /// of the same name starts over.
    ///
    /// ```
    /// use ui_core::{Event, Id, Millis, UiBuf};
    ///
    /// const DIM: Id = Id::new("dim");
    ///
    /// let mut ui: UiBuf<1> = UiBuf::new();
    /// ui.start_timer(DIM, Millis::new(30_000))?;
    /// ui.update(Millis::ZERO); // It counts from here.
    /// assert_eq!(ui.next_event(), None);
    /// ui.update(Millis::new(30_000));
    /// assert_eq!(ui.next_event(), Some(Event::Timer(DIM)));
    /// # Ok::<(), ui_core::Error>(())
    /// ```
    pub fn start_timer(&mut self, timer: Id, after: Millis) -> Result<(), Error> {
        self.begin_motion(Motion::timer(Tween::new(after).then(timer)))
    }

    /// The same again and again, without drift. Periods that were slept through give one event.
    /// A period is at least a millisecond.
    pub fn start_repeating_timer(&mut self, timer: Id, period: Millis) -> Result<(), Error> {
        let tween = Tween::new(period.max(Millis::new(1)));
        self.begin_motion(Motion::timer(tween.looping().then(timer)))
    }

    /// Stops the timer of this name, if there is one, also if it has run out and is not collected.
    pub fn stop_timer(&mut self, timer: Id) {
        self.for_each_motion(|ui, index, motion| {
            if motion.is_timer() && motion.tween.then == timer {
                ui.put_motion(index, Motion::FREE);
            }
        });
    }

    /// The event of the timer that ran out first, if any has.
    pub(super) fn timer_event(&mut self) -> Option<Event> {
        let late = |motion: &Motion| motion.elapsed.saturating_sub(motion.tween.duration);
        let places = self.pools.motions().iter().rev();
        // Not one that is fresh, or a handler that starts its own timer again might never end.
        let has_run_out =
            |motion: Motion| motion.is_timer() && motion.is_over() && !motion.is_fresh;
        let (mut latest, mut most) = (None, Millis::ZERO);
        for place in places.filter(|place| has_run_out(place.get())) {
            if late(&place.get()) >= most {
                (latest, most) = (Some(place), late(&place.get()));
            }
        }
        let tween = latest?.get().tween;
        let elapsed = tween.clock_after(Millis::ZERO, latest?.get().elapsed);
        // Made anew, as a changed copy would link `memmove`.
        latest?.set(match tween.repeat {
            Repeat::Once => Motion::FREE,
            _ => Motion {
                elapsed,
                is_fresh: false,
                ..Motion::timer(tween)
            },
        });
        Some(Event::Timer(tween.then))
    }
}
