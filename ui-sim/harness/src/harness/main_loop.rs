//! The turns of the runner, on a clock that the harness owns.

use std::{iter, time::Duration};

use ui_core::{App, Instant, Millis, Size, Stimulus};

use super::{Cause, Harness, HarnessError};
use crate::Traffic;

/// How long animations are played out after a key. An app may start one after another forever.
const LONGEST_ANIMATION: Millis = Millis::new(10_000);

/// How many deadlines one wait meets exactly: over an hour of a clock that shows seconds.
const EXACT_FRAMES: u32 = 4096;

/// Up to this many frames, it still meets those of timers, and skips the frames of animations.
const TIMER_FRAMES: u32 = 25_000;

/// How many frames the rest of a longer wait is spread over.
const COARSE_FRAMES: u32 = 64;

/// How often a deadline of zero is met before time moves on. An app may ask for it forever.
const INSTANT_FRAMES: u32 = 8;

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
        self.ui().screen().size()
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
        while self.ui().is_animating() && left > Millis::ZERO {
            let sleep = self.deadline().unwrap_or(left).clamp(Millis::new(1), left);
            self.wake(sleep, None)?;
            left = left.saturating_sub(sleep);
        }
        Ok(())
    }

    /// Meets the deadlines that come before the end of `time`, and returns what is left of it.
    pub(super) fn approach(&mut self, time: Millis) -> Result<Millis, HarnessError> {
        let mut left = time;
        let mut coarse = Millis::ZERO;
        for frame in 0.. {
            if [EXACT_FRAMES, TIMER_FRAMES].contains(&frame) {
                coarse = Millis::new(left.get().div_ceil(COARSE_FRAMES));
            }
            let timer = self.ui().next_timer().filter(|_| frame < TIMER_FRAMES);
            let shortest = timer
                .map_or(coarse, |it| it.min(coarse))
                .max(Millis::new(1));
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

    fn frame(&mut self, slept: Millis, extra: Option<Stimulus>) -> Result<(), Cause> {
        self.elapsed += Duration::from_millis(slept.get().into());
        let now = self.now();
        self.keys.scan(now);
        self.finger.scan(now);
        let keys = iter::from_fn(|| self.keys.next_input()).map(Stimulus::Key);
        let touches = iter::from_fn(|| self.finger.next_touch()).map(Stimulus::Touch);
        let turned = self.runner.turn(now, keys.chain(touches).chain(extra));
        self.driver
            .draw(self.runner.scene(), now)
            .map_err(Cause::Draw)?;

        let traffic = self.glass.take_traffic();
        if let Some(recorder) = self.recorder.as_mut().filter(|_| traffic.bytes() > 0) {
            recorder.show(self.glass.picture(), self.elapsed);
        }
        self.traffic.append(traffic);
        turned?;
        self.check_glyphs()
    }

    pub(super) fn check_glyphs(&mut self) -> Result<(), Cause> {
        if self.allows_missing_glyphs {
            return Ok(());
        }
        let missing = self.runner.scene().0.take_missing_glyph();
        missing.map_or(Ok(()), |it| Err(Cause::MissingGlyph(it)))
    }

    /// From now on, as [`Board::allow_missing_glyphs`](crate::Board::allow_missing_glyphs).
    pub fn allow_missing_glyphs(&mut self) {
        self.allows_missing_glyphs = true;
    }
}
