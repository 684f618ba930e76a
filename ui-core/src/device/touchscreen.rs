//! From the samples of any touch controller to what a finger did.

use super::{Calibration, queue::Queue};
use crate::{Instant, Millis, Point, Touch};

/// How many pixels a finger may roll from where it came down, and still have rested.
const REST: u32 = 8;
/// A controller that has given no position for this long has gone to sleep, so the finger is gone.
const SILENCE: Millis = Millis::new(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Up,
    /// In contact, with no position to trust yet.
    Landing,
    /// Pressed, and a Hold may come.
    Resting,
    /// Pressed, and it has moved away or had its Hold.
    Down,
    /// Ignored until it is lifted.
    Cancelled,
}

/// Turns the samples of a touch controller into [`Touch`]es, and queues them. It reads no bus, so it
/// works with any driver.
///
/// Every Press is followed by one Release or Cancel. A finger that stays within 8 pixels of where it
/// came down gives one Hold.
///
/// ```
/// use ui_core::{Calibration, Instant, Point, Size, Touch, Touchscreen};
///
/// let mut glass = Touchscreen::capacitive(Calibration::identity(Size::new(320, 240)));
/// glass.scan(Instant::from_millis(0), Some(Point::new(40, 30)));
/// glass.scan(Instant::from_millis(80), None);
/// assert_eq!(glass.next_touch(), Some(Touch::Press(Point::new(40, 30))));
/// assert_eq!(glass.next_touch(), Some(Touch::Release));
/// ```
#[derive(Debug)]
pub struct Touchscreen {
    calibration: Calibration,
    is_resistive: bool,
    jitter: u8,
    interval: Millis,
    debounce: Millis,
    long_press: Millis,

    phase: Phase,
    /// The two samples before this one, if the contact has lasted that long.
    recent: [Option<Point>; 2],
    sampled_at: Instant,
    /// When the controller last told of a finger.
    seen_at: Instant,
    lifted_at: Option<Instant>,
    pressed_at: Instant,
    origin: Point,
    position: Point,
    queue: Queue<Touch>,
}

impl Touchscreen {
    /// For a controller that filters its own samples, such as an FT6x36 or a CST816: the first
    /// sample is a Press, and the first without a finger a Release. The jitter is 1 pixel.
    pub const fn capacitive(calibration: Calibration) -> Self {
        let never = Instant::from_millis(0);
        Self {
            calibration,
            is_resistive: false,
            jitter: 1,
            interval: Millis::new(10),
            debounce: Millis::ZERO,
            long_press: super::KeyTiming::DEFAULT.long_press,
            phase: Phase::Up,
            recent: [None; 2],
            sampled_at: never,
            seen_at: never,
            lifted_at: None,
            pressed_at: never,
            origin: Point::zero(),
            position: Point::zero(),
            queue: Queue::new(),
        }
    }

    /// For a controller that gives bare readings, such as an XPT2046. A position is the median of
    /// three samples in a row, which drops the wild first and last one of a contact, and spikes.
    /// The debounce is 30 ms, and the jitter 3 pixels.
    pub const fn resistive(calibration: Calibration) -> Self {
        let mut this = Self::capacitive(calibration);
        this.is_resistive = true;
        this.debounce(Millis::new(30)).jitter(3)
    }

    /// Sets the time between samples while a finger is down. It is 10 ms at first, and at least 1.
    #[must_use]
    pub const fn interval(mut self, time: Millis) -> Self {
        self.interval = if time.get() == 0 {
            Millis::new(1)
        } else {
            time
        };
        self
    }

    /// Sets how long the finger must be gone for a Release.
    #[must_use]
    pub const fn debounce(mut self, time: Millis) -> Self {
        self.debounce = time;
        self
    }

    /// Sets how long the finger rests for a Hold. It is 600 ms at first.
    #[must_use]
    pub const fn long_press(mut self, time: Millis) -> Self {
        self.long_press = time;
        self
    }

    /// Sets how many pixels a sample may stray without a Drag. A drag trails the finger by as many.
    #[must_use]
    pub const fn jitter(mut self, pixels: u8) -> Self {
        self.jitter = pixels;
        self
    }

    /// Changes the calibration, as after turning the display. A touch in progress is cancelled.
    pub fn set_calibration(&mut self, calibration: Calibration) {
        self.calibration = calibration;
        if self.phase != Phase::Up {
            self.end(Touch::Cancel, Phase::Cancelled);
        }
    }

    /// Takes the controller's own coordinates of the finger, or `None` if there is none, and returns
    /// whether a touch waits. Call it every few milliseconds, or on the controller's interrupt and
    /// at each [`deadline`](Self::deadline).
    ///
    /// Up to 8 touches wait, and a Drag replaces one that is the newest of them.
    pub fn scan(&mut self, now: Instant, raw: Option<Point>) -> bool {
        match raw {
            Some(raw) => self.contact(now, raw),
            None => {
                (self.recent, self.sampled_at) = ([None; 2], now);
                if now.since(*self.lifted_at.get_or_insert(now)) >= self.debounce {
                    self.end(Touch::Release, Phase::Up);
                }
            }
        }
        !self.queue.is_empty()
    }

    /// Call it in place of [`scan`](Self::scan) when the controller does not answer. A touch in progress
    /// is cancelled, and the next one begins only after a lift, or half a second without an answer. With
    /// no finger down it changes nothing, since many controllers sleep then.
    pub fn cancel(&mut self, now: Instant) -> bool {
        let is_gone = self.phase == Phase::Up || now.since(self.seen_at) >= SILENCE;
        (self.lifted_at, self.sampled_at, self.recent) = (None, now, [None; 2]);
        self.end(
            Touch::Cancel,
            if is_gone { Phase::Up } else { Phase::Cancelled },
        );
        !self.queue.is_empty()
    }

    /// Call it in place of [`scan`](Self::scan) when the controller sees several fingers, or a palm. A
    /// touch in progress is cancelled, and the next one begins only after all have been lifted.
    pub fn reject(&mut self, now: Instant) -> bool {
        self.seen_at = now;
        if self.phase == Phase::Up {
            self.phase = Phase::Landing;
        }
        self.cancel(now)
    }

    /// Takes the oldest touch that waits.
    pub fn next_touch(&mut self) -> Option<Touch> {
        self.queue.pop()
    }

    /// How soon the next scan is needed. It is zero while a touch waits, and `None` while no finger
    /// is down: sleep until the controller's interrupt then.
    pub fn deadline(&self, now: Instant) -> Option<Millis> {
        if !self.queue.is_empty() {
            return Some(Millis::ZERO);
        }
        (self.phase != Phase::Up).then(|| self.interval.saturating_sub(now.since(self.sampled_at)))
    }

    fn contact(&mut self, now: Instant, raw: Point) {
        (self.lifted_at, self.seen_at) = (None, now);
        if self.phase == Phase::Up {
            self.phase = Phase::Landing;
        }
        let Some(point) = self.filter(now, self.calibration.map(raw)) else {
            return;
        };
        // The last place is kept for the Release or Cancel. What finds no room comes later.
        let has_room = self.queue.has_room_for_two();
        match self.phase {
            Phase::Landing if has_room => {
                (self.origin, self.position) = (point, point);
                (self.phase, self.pressed_at) = (Phase::Resting, now);
                self.queue.push(Touch::Press(point));
            }
            Phase::Resting | Phase::Down => self.follow(now, point),
            _ => {}
        }
    }

    fn filter(&mut self, now: Instant, point: Point) -> Option<Point> {
        let [older, newer] = self.recent;
        // Samples in quick succession would all catch the same landing or lift.
        let least = self.interval.get() - self.interval.get() / 4;
        if newer.is_some() && now.since(self.sampled_at).get() < least {
            return None;
        }
        self.sampled_at = now;
        if !self.is_resistive {
            return Some(point);
        }
        self.recent = [newer, Some(point)];
        let (a, b) = (older?, newer?);
        Some(median(a, b, point))
    }

    fn follow(&mut self, now: Instant, point: Point) {
        // It is pulled along on a leash, so a slow drag still goes pixel by pixel.
        let leash = Point::new_equal(self.jitter.into());
        let to = median(point - leash, self.position, point + leash);
        if to != self.position {
            let has_room = self.queue.has_room_for_two();
            match self.queue.newest() {
                Some(Touch::Drag(waiting)) => *waiting = to,
                _ if has_room => self.queue.push(Touch::Drag(to)),
                _ => return,
            }
            self.position = to;
        }
        let rolled = to - self.origin;
        if rolled.x.unsigned_abs().max(rolled.y.unsigned_abs()) > REST {
            self.phase = Phase::Down;
        }
        if self.phase == Phase::Resting
            && now.since(self.pressed_at) >= self.long_press
            && self.queue.has_room_for_two()
        {
            self.phase = Phase::Down;
            self.queue.push(Touch::Hold);
        }
    }

    fn end(&mut self, touch: Touch, then: Phase) {
        if let Phase::Resting | Phase::Down = core::mem::replace(&mut self.phase, then) {
            self.queue.push(touch);
        }
    }
}

fn median(a: Point, b: Point, c: Point) -> Point {
    let middle = |a: i32, b: i32, c: i32| a.min(b).max(a.max(b).min(c));
    Point::new(middle(a.x, b.x, c.x), middle(a.y, b.y, c.y))
}
