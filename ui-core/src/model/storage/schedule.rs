//! When to save.

use crate::Millis;

const FIRST_RETRY: Millis = Millis::new(1000);
const RAREST_RETRY: Millis = Millis::new(300_000);

pub struct Schedule {
    pub settle: Millis,
    pub at_latest: Millis,
    is_waiting: bool,
    /// The times that are left of `settle` and `at_latest`, or both of `pause`.
    quiet: Millis,
    limit: Millis,
    /// The time between retries, which changes do not move. It is zero while none has failed.
    pause: Millis,
}

impl Schedule {
    pub const DEFAULT: Self = Self {
        settle: Millis::new(2000),
        at_latest: Millis::new(30_000),
        is_waiting: false,
        quiet: Millis::ZERO,
        limit: Millis::ZERO,
        pause: Millis::ZERO,
    };

    pub fn deadline(&self) -> Option<Millis> {
        self.is_waiting.then_some(self.quiet.min(self.limit))
    }

    pub fn advance(&mut self, elapsed: Millis) {
        self.quiet = self.quiet.saturating_sub(elapsed);
        self.limit = self.limit.saturating_sub(elapsed);
    }

    pub fn note_change(&mut self) {
        if !self.is_waiting {
            self.is_waiting = true;
            self.limit = self.at_latest.max(self.settle);
        }
        if self.pause == Millis::ZERO {
            self.quiet = self.settle;
        }
    }

    pub fn plan_retry(&mut self) {
        let pause = Millis::new(2 * self.pause.get())
            .max(FIRST_RETRY)
            .min(RAREST_RETRY);
        (self.is_waiting, self.quiet, self.limit, self.pause) = (true, pause, pause, pause);
    }

    pub fn finish(&mut self) {
        (self.is_waiting, self.pause) = (false, Millis::ZERO);
    }
}
