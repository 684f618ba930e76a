//! What a user does to the device.

use ui_core::{App, Key, Millis, Point, Stimulus, Touch, model::Store};

use super::{Cause, Harness, HarnessError};
use crate::{Action, Script, Step, script::OffScreen, settings};

/// How long a key or a finger is held.
const HOLD: Millis = Millis::new(1000);

/// A drag is this many moves, this far apart.
const DRAG_MOVES: i32 = 30;
const DRAG_INTERVAL: Millis = Millis::new(10);

/// Whole gestures. Each then lets time pass while [`Ui::is_animating`](ui_core::Ui::is_animating),
/// for at most 10 seconds. Points are pixels of the upright [`picture`](Self::picture), and one
/// outside it is an error.
impl<A: App> Harness<A> {
    /// Presses and releases a key, in no time. Next and Prev are clicks of an [`Encoder`](ui_core::Encoder):
    /// with a [`wait`](Self::wait) of 1 to 39 ms between them they are a spin, and the steps grow.
    pub fn press(&mut self, key: Key) -> Result<(), HarnessError> {
        self.begin().carry_out(&Action::Press(key))
    }

    /// Holds a key for one second and releases it: a long press of OK, repeats of an arrow, or the
    /// OK of a lone button.
    pub fn hold(&mut self, key: Key) -> Result<(), HarnessError> {
        self.begin().carry_out(&Action::Hold(key))
    }

    /// Touches a point and lifts the finger, in no time but with a frame between.
    pub fn tap(&mut self, at: Point) -> Result<(), HarnessError> {
        self.begin().carry_out(&Action::Tap(at))
    }

    /// Rests a finger on a point for one second, and lifts it.
    pub fn hold_at(&mut self, at: Point) -> Result<(), HarnessError> {
        self.begin().carry_out(&Action::HoldAt(at))
    }

    /// Draws a finger along a line in 300 ms, with a sample every 10, and lifts it.
    pub fn drag(&mut self, from: Point, to: Point) -> Result<(), HarnessError> {
        self.begin().carry_out(&Action::Drag(from, to))
    }

    /// Plays a key [`Script`] such as `"down ok wait:500"`, as one action. If some key of it is
    /// not valid, none is played. A `wait:` is exact, as [`wait`](Self::wait) is.
    pub fn play(&mut self, script: &str) -> Result<(), HarnessError> {
        let script: Script = script.parse().map_err(Cause::Script)?;
        self.check(&script)?;
        self.begin();
        script.steps().iter().try_for_each(|step| self.follow(step))
    }

    /// Checks that every point of a script is on the screen, and that the app's settings have every
    /// property that it sets, and take the value.
    pub fn check(&mut self, script: &Script) -> Result<(), HarnessError> {
        for step in script.steps() {
            let checked = self.check_action(step.action());
            checked.map_err(|cause| HarnessError::from(cause).at(step))?;
        }
        Ok(())
    }

    /// Plays one key of a [`Script`].
    pub fn play_step(&mut self, step: &Step) -> Result<(), HarnessError> {
        self.begin().follow(step)
    }

    fn follow(&mut self, step: &Step) -> Result<(), HarnessError> {
        self.carry_out(step.action())
            .map_err(|error| error.at(step))
    }

    fn check_action(&mut self, action: &Action) -> Result<(), Cause> {
        match action {
            Action::Set(path, value) => {
                settings::check(self.store()?, path, value).map_err(Cause::Setting)
            }
            Action::Undo | Action::Redo => self.store().map(drop),
            _ => action.check(self.size()).map_err(Cause::OffScreen),
        }
    }

    pub(super) fn carry_out(&mut self, action: &Action) -> Result<(), HarnessError> {
        self.check_action(action)?;
        match *action {
            Action::Set(ref path, ref value) => {
                settings::set(self.store()?, path, value).map_err(Cause::Setting)?;
                self.wake(Millis::ZERO, None)?;
            }
            Action::Undo => self.travel(Store::undo)?,
            Action::Redo => self.travel(Store::redo)?,
            Action::Wait(time) => return self.sleep(time),
            Action::Press(key) => self.give(key)?,
            Action::Hold(key) => {
                self.keys.push(key);
                let held = self.wake(Millis::ZERO, None);
                let rest = held.and_then(|()| self.approach(HOLD));
                self.keys.release(key);
                self.wake(rest?, None)?;
            }
            Action::Tap(at) => self.stroke(at, |_| Ok(()))?,
            Action::HoldAt(at) => self.stroke(at, |this| this.sleep(HOLD))?,
            Action::Drag(from, to) => self.stroke(from, |this| {
                (1..=DRAG_MOVES).try_for_each(|moves| {
                    let rest = this.approach(DRAG_INTERVAL)?;
                    this.finger.at = Some(from + (to - from) * moves / DRAG_MOVES);
                    this.wake(rest, None)
                })
            })?,
        }
        self.finish_animations()
    }

    /// One contact, from its own Press to its end. A failure leaves no finger on the glass.
    fn stroke(
        &mut self,
        at: Point,
        while_down: impl FnOnce(&mut Self) -> Result<(), HarnessError>,
    ) -> Result<(), HarnessError> {
        self.finger.cancel(self.now());
        self.finger.at = Some(at);
        let outcome = self
            .wake(Millis::ZERO, None)
            .and_then(|()| while_down(self));
        outcome.inspect_err(|_| self.finger.cancel(self.now()))?;
        self.finger.at = None;
        self.wake(Millis::ZERO, None)
    }
}

/// Parts of gestures. These take no time, so [`wait`](Self::wait) can follow them into the middle
/// of an animation.
impl<A: App> Harness<A> {
    /// [`press`](Self::press), without playing out what that starts.
    pub fn click(&mut self, key: Key) -> Result<(), HarnessError> {
        self.begin().give(key)
    }

    fn give(&mut self, key: Key) -> Result<(), HarnessError> {
        let input = self.knob.press(key);
        self.wake(Millis::ZERO, input.map(Stimulus::Key))
    }

    /// Pushes a key's button, and leaves it down until [`key_up`](Self::key_up).
    pub fn key_down(&mut self, key: Key) -> Result<(), HarnessError> {
        self.keys.push(key);
        self.begin().wake(Millis::ZERO, None)
    }

    /// Releases a key's button.
    pub fn key_up(&mut self, key: Key) -> Result<(), HarnessError> {
        self.keys.release(key);
        self.begin().wake(Millis::ZERO, None)
    }

    /// Puts the finger on a point, or moves it there, and leaves it down until
    /// [`finger_up`](Self::finger_up).
    pub fn finger_down(&mut self, at: Point) -> Result<(), HarnessError> {
        OffScreen::check(at, self.size()).map_err(Cause::OffScreen)?;
        self.finger.at = Some(at);
        self.begin().wake(Millis::ZERO, None)
    }

    /// Lifts the finger.
    pub fn finger_up(&mut self) -> Result<(), HarnessError> {
        self.finger.at = None;
        self.begin().wake(Millis::ZERO, None)
    }

    /// Gives the `Ui` a touch as it is, unchecked, as a driver of your own would. A Cancel also
    /// takes off the finger of [`finger_down`](Self::finger_down).
    pub fn touch(&mut self, touch: Touch) -> Result<(), HarnessError> {
        if touch == Touch::Cancel {
            self.finger.cancel(self.now());
        }
        self.begin()
            .wake(Millis::ZERO, Some(Stimulus::Touch(touch)))
    }
}
