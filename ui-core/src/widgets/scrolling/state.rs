//! A position that eases towards its target, and follows a finger.

use super::Axis;
use crate::Millis;
use crate::widget::{Gesture, Pace, Phase};

/// Each millisecond covers 1/64 of the way that is left, or in a fling 1/128.
const EASE_SHIFT: u32 = 6;
const FLING_SHIFT: u32 = 7;

/// A fling goes this many times the momentum of the finger.
const FLING_GAIN: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScrollState {
    position: i32,
    /// The way that is left.
    rest: i16,
    /// The `Motion`, the `FollowMode` and whether it jumps. They stay packed, as few methods need them.
    mode: u8,
}

const MOTION_BITS: u8 = 0b11;
const FOLLOW_BITS: u8 = 0b11 << 2;
const JUMPS: u8 = 1 << 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    Easing,
    Flung,
    /// A finger is down, and may yet tap.
    Touched,
    Dragged,
}

/// What decides the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FollowMode {
    /// The focus or the selection does.
    Following,
    /// Keys have paged away from the focus, to read what takes none.
    Reading,
    /// A finger or the app has set the position, which stays until the next key.
    Free,
    /// The app set the position since the last layout, so do not scroll to the focus.
    Pinned,
}

impl ScrollState {
    pub const START: Self = Self::from_words([0, 0]);

    /// The top byte of the second word is left zero, and is ignored when unpacking.
    pub const fn to_words(self) -> [u32; 2] {
        let rest = self.rest as u16 as u32 | (self.mode as u32) << 16;
        [self.position as u32, rest]
    }

    pub const fn from_words([position, rest]: [u32; 2]) -> Self {
        Self {
            position: position as i32,
            rest: rest as i16,
            mode: (rest >> 16) as u8,
        }
    }

    pub const fn follow_mode(self) -> FollowMode {
        match (self.mode & FOLLOW_BITS) >> 2 {
            0 => FollowMode::Following,
            1 => FollowMode::Reading,
            2 => FollowMode::Free,
            _ => FollowMode::Pinned,
        }
    }

    pub const fn set_follow_mode(&mut self, follow_mode: FollowMode) {
        self.mode = self.mode & !FOLLOW_BITS | (follow_mode as u8) << 2;
    }

    pub const fn set_jumping(&mut self, jumps: bool) {
        self.mode = self.mode & !JUMPS | if jumps { JUMPS } else { 0 };
    }

    /// Takes over all of `old` but whether it jumps.
    pub const fn keep(&mut self, old: Self) {
        let jumps = self.jumps();
        *self = old;
        self.set_jumping(jumps);
    }

    const fn jumps(self) -> bool {
        self.mode & JUMPS != 0
    }

    const fn motion(self) -> Motion {
        match self.mode & MOTION_BITS {
            0 => Motion::Easing,
            1 => Motion::Flung,
            2 => Motion::Touched,
            _ => Motion::Dragged,
        }
    }

    const fn set_motion(&mut self, motion: Motion) {
        self.mode = self.mode & !MOTION_BITS | motion as u8;
    }

    pub const fn position(self) -> i32 {
        self.position
    }

    /// Where it will come to rest.
    pub const fn target(self) -> i32 {
        self.position + self.rest as i32
    }

    pub const fn is_held(self) -> bool {
        matches!(self.motion(), Motion::Touched | Motion::Dragged)
    }

    /// Whether a finger is down that has neither dragged nor stopped a fling.
    pub fn may_tap(self) -> bool {
        self.motion() == Motion::Touched
    }

    pub const fn jump_to(&mut self, position: i32) {
        (self.position, self.rest) = (position, 0);
        self.set_motion(Motion::Easing);
    }

    /// Gives up the old target, and eases through the last `run` pixels of the way to the new one.
    #[inline(never)]
    pub fn go_to(&mut self, target: i32, run: i32) {
        let run = if self.jumps() { 0 } else { run };
        self.rest = narrow((target - self.position).min(run).max(-run));
        self.position = target - i32::from(self.rest);
        self.set_motion(Motion::Easing);
    }

    /// Keeps the position and the target within `0..=reach`.
    #[inline(never)]
    pub fn confine(&mut self, reach: i32) {
        let target = self.target().min(reach).max(0);
        self.position = self.position.min(reach).max(0);
        self.rest = narrow(target - self.position);
    }

    pub fn advance(&mut self, elapsed: Millis) -> Pace {
        let shift = match self.motion() {
            Motion::Flung => FLING_SHIFT,
            _ => EASE_SHIFT,
        };
        let (rest, whole) = (i32::from(self.rest), 1 << shift);
        // Rounded up, so that it arrives.
        let step = (rest.unsigned_abs() * elapsed.get().min(whole) + whole - 1) >> shift;
        let step = step as i32 * rest.signum();
        self.rest = (rest - step) as i16;
        self.position += step;
        match self.rest {
            0 => Pace::Idle,
            _ => Pace::Moving,
        }
    }

    /// Returns whether it has a use for the gesture. It has none for a drag that starts across its
    /// axis or against its end, which is for something around it.
    pub fn touch(&mut self, gesture: Gesture, axis: Axis, reach: i32) -> bool {
        match gesture.phase() {
            Phase::Press => {
                self.set_motion(match self.motion() == Motion::Flung && self.rest != 0 {
                    true => Motion::Dragged,
                    false => Motion::Touched,
                });
                self.rest = 0;
                self.set_follow_mode(FollowMode::Free);
            }
            Phase::Drag => {
                let (along, across) = axis.split(gesture.delta());
                let position = (self.position - along).min(reach).max(0);
                if self.motion() != Motion::Dragged {
                    if across.abs() > along.abs() || position == self.position {
                        return false;
                    }
                    self.rest = 0;
                    self.set_motion(Motion::Dragged);
                }

                self.position = position;
                self.set_follow_mode(FollowMode::Free);
            }
            Phase::Release if self.motion() == Motion::Dragged && !self.jumps() => {
                self.rest = narrow(-axis.split(gesture.momentum()).0 * FLING_GAIN);
                self.set_motion(Motion::Flung);
                self.confine(reach);
            }
            Phase::Hold => return false,
            _ if self.is_held() => self.jump_to(self.position),
            _ => {}
        }
        true
    }
}

fn narrow(pixels: i32) -> i16 {
    pixels.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}
