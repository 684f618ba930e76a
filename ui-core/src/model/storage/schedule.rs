//! When to save.

use crate::Millis;

const FIRST_RETRY: Millis = Millis::new(1000);
const RAREST_RETRY: Millis = Millis::new(300_000);

pub struct Schedule {
    pub settle: Millis,
    pub at_latest: Millis,
    wait: Wait,
}

#[derive(Clone, Copy)]
enum Wait {
    Idle,
    /// The times that are left of `settle` and `at_latest`.
    Settling {
        quiet: Millis,
        limit: Millis,
    },
    /// Changes do not move it.
    Retry {
        left: Millis,
        pause: Millis,
    },
}

impl Schedule {
    pub const DEFAULT: Self = Self {
        settle: Millis::new(2000),
        at_latest: Millis::new(30_000),
        wait: Wait::Idle,
    };

    pub fn deadline(&self) -> Option<Millis> {
        match self.wait {
            Wait::Idle => None,
            Wait::Settling { quiet, limit } => Some(quiet.min(limit)),
            Wait::Retry { left, .. } => Some(left),
        }
    }

    pub fn advance(&mut self, elapsed: Millis) {
        match &mut self.wait {
            Wait::Idle => {}
            Wait::Settling { quiet, limit } => {
                *quiet = quiet.saturating_sub(elapsed);
                *limit = limit.saturating_sub(elapsed);
            }
            Wait::Retry { left, .. } => *left = left.saturating_sub(elapsed),
        }
    }

    pub fn note_change(&mut self) {
        let limit = match self.wait {
            Wait::Idle => self.at_latest.max(self.settle),
            Wait::Settling { limit, .. } => limit,
            Wait::Retry { .. } => return,
        };
        let quiet = self.settle;
        self.wait = Wait::Settling { quiet, limit };
    }

    pub fn plan_retry(&mut self) {
        let pause = match self.wait {
            Wait::Retry { pause, .. } => pause.saturating_add(pause).min(RAREST_RETRY),
            _ => FIRST_RETRY,
        };
        self.wait = Wait::Retry { left: pause, pause };
    }

    pub fn finish(&mut self) {
        self.wait = Wait::Idle;
    }
}
