//! Timers: motions that move nothing.

use crate::base::{Error, Id, Millis};
use crate::pipeline::{Motion, Tween, Ui};

impl Ui {
    /// Has [`next_event`](Self::next_event) give [`Event::Timer`](crate::Event::Timer) once, `after` that long. A timer
    /// of the same name starts over. A time of 49.7 days or more is [`Error::TooLong`]: count the days
    /// with a repeating timer instead.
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
}
