//! The loop that firmware would run, on a clock that the harness owns.

use std::time::Duration;

use ui_core::{App, Input, Instant, Millis, Ui};

use super::{Cause, Harness, HarnessError};
use crate::{Step, Traffic, script::Action};

/// How long [`Harness::hold`] keeps a key down.
const HOLD: Millis = Millis::new(1000);

/// How many deadlines one wait meets exactly: over an hour of a clock that shows seconds.
const EXACT_FRAMES: u32 = 4096;

/// How many frames the rest of a longer wait is spread over.
const COARSE_FRAMES: u32 = 64;

/// How often a deadline of zero is met before time moves on. An app may ask for it forever.
const INSTANT_FRAMES: u32 = 8;

impl<A: App> Harness<A> {
    pub(super) fn begin(&mut self) -> &mut Self {
        self.traffic = Traffic::default();
        self
    }

    pub(super) fn now(&self) -> Instant {
        // It wraps, as a board's clock does.
        Instant::from_millis(self.elapsed.as_millis() as u32)
    }

    pub(super) fn follow(&mut self, step: &Step) -> Result<(), HarnessError> {
        self.carry_out(step.action())
            .map_err(|error| error.at(step))
    }

    pub(super) fn carry_out(&mut self, action: Action) -> Result<(), HarnessError> {
        match action {
            Action::Press(key) => self.wake(Millis::ZERO, Some(key.into())),
            Action::Hold(key) => {
                self.keys.push(key);
                let held = self.wake(Millis::ZERO, None);
                let rest = held.and_then(|()| self.approach(HOLD));
                self.keys.release(key);
                self.wake(rest?, None)
            }
            Action::Wait(time) => {
                let rest = self.approach(time)?;
                self.wake(rest, None)
            }
        }
    }

    /// Meets the deadlines that come before the end of `time`, and returns what is left of it.
    fn approach(&mut self, time: Millis) -> Result<Millis, HarnessError> {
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
    pub(super) fn wake(&mut self, slept: Millis, input: Option<Input>) -> Result<(), HarnessError> {
        self.frame(slept, input)?;
        for _ in 0..INSTANT_FRAMES {
            if self.deadline() != Some(Millis::ZERO) {
                break;
            }
            self.frame(Millis::ZERO, None)?;
        }
        Ok(())
    }

    fn frame(&mut self, slept: Millis, mut input: Option<Input>) -> Result<(), Cause> {
        self.elapsed += Duration::from_millis(slept.get().into());
        let now = self.now();
        let ui: &mut Ui = &mut self.ui;
        // Time comes first, so that what an input starts is not given the time before it.
        ui.update(slept);
        self.app.update(ui, slept).map_err(Cause::Update)?;
        self.keys.scan(now);
        while let Some(input) = self.keys.next_input().or_else(|| input.take()) {
            if let Some(event) = ui.input(input) {
                let outcome = self.app.event(ui, event);
                outcome.map_err(|error| Cause::Event(event, error))?;
            }
        }
        // Widgets that have just changed say when they next need time.
        ui.update(Millis::ZERO);
        self.driver.draw(ui).map_err(Cause::Draw)?;

        let traffic = self.glass.take_traffic();
        if let Some(recorder) = self.recorder.as_mut().filter(|_| traffic.bytes() > 0) {
            recorder.show(self.glass.picture(), self.elapsed);
        }
        self.traffic.append(traffic);
        Ok(())
    }
}
