//! The loop that firmware would run, on a clock that the harness owns.

use std::time::Duration;

use ui_core::{App, Event, Input, Instant, Key, Millis, Size, Touch, Ui};

use super::{Cause, Harness, HarnessError};
use crate::Traffic;

/// How long animations are played out after a key. An app may start one after another forever.
const LONGEST_ANIMATION: Millis = Millis::new(10_000);

/// How many deadlines one wait meets exactly: over an hour of a clock that shows seconds.
const EXACT_FRAMES: u32 = 4096;

/// How many frames the rest of a longer wait is spread over.
const COARSE_FRAMES: u32 = 64;

/// How often a deadline of zero is met before time moves on. An app may ask for it forever.
const INSTANT_FRAMES: u32 = 8;

#[derive(Clone, Copy)]
pub(super) enum Stimulus {
    Key(Input),
    Touch(Touch),
}

impl<A: App> Harness<A> {
    #[doc(hidden)]
    pub fn begin(&mut self) -> &mut Self {
        self.traffic = Traffic::default();
        self
    }

    pub(super) fn now(&self) -> Instant {
        // It wraps, as a board's clock does.
        Instant::from_millis(self.elapsed.as_millis() as u32)
    }

    pub(super) fn size(&self) -> Size {
        self.ui.screen().size()
    }

    pub(super) fn sleep(&mut self, time: Millis) -> Result<(), HarnessError> {
        self.knob.wait(time);
        let rest = self.approach(time)?;
        self.wake(rest, None)
    }

    /// Lets `time` pass in one frame, as a board does that is too slow for its deadlines.
    #[doc(hidden)]
    pub fn oversleep(&mut self, time: Millis) -> Result<(), HarnessError> {
        self.knob.wait(time);
        self.begin().wake(time, None)
    }

    #[doc(hidden)]
    pub fn finish_animations(&mut self) -> Result<(), HarnessError> {
        let mut left = LONGEST_ANIMATION;
        while self.ui.is_animating() && left > Millis::ZERO {
            let sleep = self.deadline().unwrap_or(left).clamp(Millis::new(1), left);
            self.wake(sleep, None)?;
            left = left.saturating_sub(sleep);
        }
        Ok(())
    }

    /// Meets the deadlines that come before the end of `time`, and returns what is left of it.
    pub(super) fn approach(&mut self, time: Millis) -> Result<Millis, HarnessError> {
        let mut left = time;
        let mut shortest = Millis::new(1);
        for frame in 0.. {
            if frame == EXACT_FRAMES {
                shortest = Millis::new(left.get().div_ceil(COARSE_FRAMES));
            }
            let sleep = self.deadline().map_or(left, |due| due.max(shortest));
            if sleep >= left {
                break;
            }
            self.wake(sleep, None)?;
            left = left.saturating_sub(sleep);
        }
        Ok(left)
    }

    /// Does all that a board would between two sleeps, of which the first took `slept`.
    pub(super) fn wake(
        &mut self,
        slept: Millis,
        extra: Option<Stimulus>,
    ) -> Result<(), HarnessError> {
        self.frame(slept, extra)?;
        for _ in 0..INSTANT_FRAMES {
            if self.deadline() != Some(Millis::ZERO) {
                break;
            }
            self.frame(Millis::ZERO, None)?;
        }
        Ok(())
    }

    fn frame(&mut self, slept: Millis, mut extra: Option<Stimulus>) -> Result<(), Cause> {
        self.elapsed += Duration::from_millis(slept.get().into());
        let now = self.now();
        let ui: &mut Ui = &mut self.ui;
        // Time comes first, so that what an input starts is not given the time before it.
        ui.update(slept);
        self.app.update(ui, slept).map_err(Cause::Update)?;
        self.keys.scan(now);
        self.finger.scan(now);
        let mut failure = None;
        loop {
            let mut next = || {
                let key = self.keys.next_input().map(Stimulus::Key);
                key.or_else(|| self.finger.next_touch().map(Stimulus::Touch))
                    .or_else(|| extra.take())
            };
            let event = match ui.next_event() {
                Some(event) => Some(event),
                None => match next() {
                    Some(Stimulus::Key(input)) if input.key() == Key::None => ui.input(input),
                    Some(Stimulus::Key(input)) => {
                        self.app.input(ui, input).map_err(Cause::Input)?
                    }
                    Some(Stimulus::Touch(touch)) => {
                        self.app.touch(ui, touch).map_err(Cause::Touch)?
                    }
                    None => break,
                },
            };
            if let Some(event) = event {
                let outcome = self.app.event(ui, event);
                outcome.map_err(|error| Cause::Event(event.into(), error))?;
                if let Event::Failed(error) = event {
                    failure = failure.or(Some(error));
                }
            }
            self.app.update(ui, Millis::ZERO).map_err(Cause::Update)?;
        }
        // Widgets that have just changed say when they next need time.
        ui.update(Millis::ZERO);
        self.driver.draw(ui, self.app.data()).map_err(Cause::Draw)?;

        let traffic = self.glass.take_traffic();
        if let Some(recorder) = self.recorder.as_mut().filter(|_| traffic.bytes() > 0) {
            recorder.show(self.glass.picture(), self.elapsed);
        }
        self.traffic.append(traffic);
        if let Some((saver, store)) = self.saver.as_mut().zip(self.app.settings()) {
            saver.update(store, slept)?;
        }
        // An app may well ignore the event, but its test must not pass.
        failure.map_or(Ok(()), |error| Err(Cause::Widget(error)))
    }
}
