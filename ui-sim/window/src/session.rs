//! One run of the app: its harness, kept in step with the wall clock, and the frames that it drew.

use std::{collections::VecDeque, fmt, time::Duration};

use ui_core::{App, Key, Millis, Point, Touch, model::Store};
use ui_harness::{Harness, HarnessError, KEYS, Rotation, Traffic};

use super::keypad::Device;

/// How many frames are remembered.
const HISTORY: usize = 64;

/// How many overdue frames are drawn at once. Past that, time is dropped, so that an app that is
/// slower than real time cannot freeze the window.
const MOST_OVERDUE: usize = 64;

type Outcome = Result<(), HarnessError>;

/// The cause of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Start,
    Key(Key),
    Touch,
    Time,
    Rotation,
    Undo,
    Redo,
    Reload,
    Link,
}

impl fmt::Display for Trigger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match *self {
            Self::Start => "start",
            Self::Key(key) => {
                let named = KEYS.iter().find(|(_, known)| *known == key);
                named.map_or("key", |(name, _)| name)
            }
            Self::Touch => "touch",
            Self::Time => "time",
            Self::Rotation => "rotate",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Reload => "reload",
            Self::Link => "link",
        })
    }
}

/// A frame that sent something.
pub struct Frame {
    pub number: u64,
    pub trigger: Trigger,
    pub traffic: Traffic,
    /// On the window's clock.
    pub drawn_at: Duration,
}

pub struct Session<A> {
    harness: Harness<A>,
    rotation: Rotation,
    /// The newest first.
    frames: VecDeque<Frame>,
    /// The window's clock, which starts to count at the first tick.
    now: Option<Duration>,
    /// Time that has passed, and that the sleeping app has not been told of.
    owed: Duration,
    held: Vec<Key>,
    finger: Option<Point>,
    failure: Option<HarnessError>,
}

impl<A: App> Session<A> {
    pub fn new(mut harness: Harness<A>) -> Self {
        // The user sees the boxes.
        harness.allow_missing_glyphs();
        let mut session = Self {
            harness,
            rotation: Rotation::Deg0,
            frames: VecDeque::new(),
            now: None,
            owed: Duration::ZERO,
            held: Vec::new(),
            finger: None,
            failure: None,
        };
        session.log(Trigger::Start);
        session
    }

    pub fn harness(&self) -> &Harness<A> {
        &self.harness
    }

    /// The harness, brought up to the present.
    pub fn harness_now(&mut self) -> &mut Harness<A> {
        self.catch_up();
        &mut self.harness
    }

    pub fn rotation(&self) -> Rotation {
        self.rotation
    }

    /// The latest frames, the newest first.
    pub fn frames(&self) -> &VecDeque<Frame> {
        &self.frames
    }

    /// The error that stopped the app.
    pub fn failure(&self) -> Option<&HarnessError> {
        self.failure.as_ref()
    }

    pub fn now(&self) -> Duration {
        self.now.unwrap_or_default()
    }

    /// How soon the next [`tick`](Self::tick) is needed.
    pub fn deadline(&self) -> Option<Duration> {
        self.sleep()
            .map(|sleep| duration(sleep).saturating_sub(self.owed))
    }

    /// Moves the clock to `now`, and draws the frames that have come due.
    pub fn tick(&mut self, now: Duration) {
        let before = self.now.replace(now).unwrap_or(now);
        self.owed += now.saturating_sub(before);
        for _ in 0..MOST_OVERDUE {
            match self.sleep() {
                Some(sleep) if duration(sleep) > self.owed => return,
                // Frames that nobody would see could only make the motion fall further behind.
                Some(_) if self.harness.ui().is_animating() => {
                    return self.pass(self.owed_millis(), Harness::oversleep);
                }
                Some(sleep) => self.pass(sleep, Harness::wait),
                None => return,
            }
        }
        self.owed = Duration::ZERO;
    }

    /// Turns the encoder by one click.
    pub fn click(&mut self, key: Key) {
        self.catch_up();
        self.act(Trigger::Key(key), |harness| harness.click(key));
    }

    pub fn is_touched(&self) -> bool {
        self.finger.is_some()
    }

    pub fn finger_down(&mut self, at: Point) {
        self.move_finger(Some(at), |harness| harness.finger_down(at));
    }

    pub fn finger_up(&mut self) {
        self.move_finger(None, Harness::finger_up);
    }

    pub fn cancel_touch(&mut self) {
        self.move_finger(None, |harness| harness.touch(Touch::Cancel));
    }

    pub fn rotate_to(&mut self, rotation: Rotation) {
        if rotation != self.rotation {
            self.catch_up();
            (self.rotation, self.finger) = (rotation, None);
            self.act(Trigger::Rotation, |harness| harness.rotate_to(rotation));
        }
    }

    pub fn settings(&mut self) -> Option<&Store> {
        self.harness.settings()
    }

    /// Undoes or redoes.
    pub fn travel(&mut self, trigger: Trigger, way: fn(&mut Store) -> bool) {
        self.catch_up();
        self.act(trigger, |harness| harness.begin().travel(way));
    }

    /// Lets the link change the settings, and shows what it has brought.
    pub fn receive(&mut self, change: impl FnOnce(&mut Store)) {
        self.catch_up();
        self.act(Trigger::Link, |harness| {
            harness
                .edit(|app, _| Ok(app.settings().map(change)))
                .map(drop)
        });
    }

    #[cfg(feature = "gallery")]
    pub fn set_theme(&mut self, theme: &'static ui_core::Theme) {
        self.catch_up();
        self.act(Trigger::Start, |harness| {
            harness.edit(|_, ui| {
                ui.set_theme(theme);
                Ok(())
            })
        });
    }

    fn sleep(&self) -> Option<Millis> {
        let deadline = self.harness.deadline().filter(|_| self.failure.is_none());
        deadline.map(|sleep| sleep.max(Millis::new(1)))
    }

    fn move_finger(&mut self, to: Option<Point>, action: impl FnOnce(&mut Harness<A>) -> Outcome) {
        if to != self.finger {
            self.catch_up();
            self.finger = to;
            self.act(Trigger::Touch, action);
        }
    }

    fn owed_millis(&self) -> Millis {
        Millis::new(self.owed.as_millis().try_into().unwrap_or(u32::MAX))
    }

    fn catch_up(&mut self) {
        self.pass(self.owed_millis(), Harness::wait);
    }

    fn pass(&mut self, time: Millis, how: fn(&mut Harness<A>, Millis) -> Outcome) {
        self.owed -= duration(time);
        let trigger = match (self.held.last(), self.finger) {
            (Some(&key), _) => Trigger::Key(key),
            (None, Some(_)) => Trigger::Touch,
            (None, None) => Trigger::Time,
        };
        self.act(trigger, |harness| how(harness, time));
    }

    fn act(&mut self, trigger: Trigger, action: impl FnOnce(&mut Harness<A>) -> Outcome) {
        if self.failure.is_none() {
            self.failure = action(&mut self.harness).err();
            self.log(trigger);
        }
    }

    fn log(&mut self, trigger: Trigger) {
        let traffic = self.harness.traffic();
        if traffic.bytes() > 0 {
            self.frames.push_front(Frame {
                number: self.frames.front().map_or(0, |last| last.number + 1),
                trigger,
                traffic: traffic.clone(),
                drawn_at: self.now(),
            });
            self.frames.truncate(HISTORY);
        }
    }
}

impl Session<ui_harness::LiveScreens> {
    /// [`Harness::reload`], which also revives an app that has stopped.
    pub fn reload(&mut self, file: ui_build::ScreenFile) -> Outcome {
        self.catch_up();
        self.harness.reload(file)?;
        (self.failure, self.finger) = (None, None);
        self.log(Trigger::Reload);
        Ok(())
    }
}

impl<A: App> Device for Session<A> {
    fn is_held(&self, key: Key) -> bool {
        self.held.contains(&key)
    }

    fn key_down(&mut self, key: Key) {
        if !self.is_held(key) {
            self.catch_up();
            self.held.push(key);
            self.act(Trigger::Key(key), |harness| harness.key_down(key));
        }
    }

    fn key_up(&mut self, key: Key) {
        if self.is_held(key) {
            self.catch_up();
            self.held.retain(|&held| held != key);
            self.act(Trigger::Key(key), |harness| harness.key_up(key));
        }
    }
}

fn duration(time: Millis) -> Duration {
    Duration::from_millis(time.get().into())
}
