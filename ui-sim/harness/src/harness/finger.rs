//! A real [`Touchscreen`] under a simulated finger.

use ui_core::{Calibration, Instant, Millis, Point, Size, Touch, Touchscreen};

pub(super) struct Finger {
    /// In the upright picture.
    pub at: Option<Point>,
    touchscreen: Touchscreen,
}

impl Finger {
    pub fn new() -> Self {
        // It fits every rotation, since the harness has checked that a point is on the screen.
        let calibration = Calibration::identity(Size::new_equal(u32::MAX));
        let touchscreen = Touchscreen::capacitive(calibration).jitter(0);
        Self {
            at: None,
            touchscreen,
        }
    }

    /// Takes it off the glass without a Release.
    pub fn cancel(&mut self, now: Instant) {
        self.at = None;
        self.touchscreen.reject(now);
        self.scan(now);
    }

    pub fn scan(&mut self, now: Instant) {
        self.touchscreen.scan(now, self.at);
    }

    pub fn next_touch(&mut self) -> Option<Touch> {
        self.touchscreen.next_touch()
    }

    pub fn deadline(&self, now: Instant) -> Option<Millis> {
        self.touchscreen.deadline(now)
    }
}
