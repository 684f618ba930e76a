//! Following one touch from the element under it to its end.

use super::Taken;
use crate::base::{Event, Handle, Input, Key, Millis, Point, Touch};
use crate::pipeline::Ui;
use crate::tree::Flags;
use crate::widget::{Abilities, Cue, Gesture, Phase, Response, ShortPoint, Signal};

/// How far a finger may wander, along either axis, before it drags.
const SLOP: u32 = 6;

/// The milliseconds between the repeats of a hold.
const REPEAT: u8 = 100;

/// The first hold that repeats sets these, so that an app without touch links none of this.
pub(crate) struct HoldHooks {
    /// Returns how soon it needs time again.
    pub wait: fn(&mut Finger, Millis) -> Option<Millis>,
    pub event: fn(&mut Ui) -> Option<Event>,
}

static HOOKS: HoldHooks = HoldHooks {
    wait: Finger::wait,
    event: Ui::repeat_hold,
};

pub(crate) struct Finger {
    /// What gets the touch, or the screen if there is none or nothing wants it.
    target: Handle,
    origin: ShortPoint,
    before: ShortPoint,
    at: ShortPoint,
    progress: Progress,
    repeats: u8,
    /// The milliseconds since a hold last repeated, up to [`REPEAT`].
    waited: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Resting,
    /// It has left its origin, and no widget has taken the drag yet.
    Moving,
    /// The target has taken a drag or a hold, so this is no tap.
    Taken,
    /// The target has taken a hold, and wants it repeated.
    Repeating,
    /// It came down on something disabled. The target is around that, and may take only a drag.
    Barred,
}

impl Finger {
    pub const UP: Self = Self::down(Handle::SCREEN, ShortPoint::ZERO);

    const fn down(target: Handle, at: ShortPoint) -> Self {
        Self {
            target,
            origin: at,
            before: at,
            at,
            progress: Progress::Resting,
            repeats: 0,
            waited: 0,
        }
    }

    fn gesture(&self, phase: Phase) -> Gesture {
        Gesture {
            phase,
            repeats: self.repeats,
            origin: self.origin,
            before: self.before,
            at: self.at,
        }
    }

    fn wait(&mut self, elapsed: Millis) -> Option<Millis> {
        if self.progress != Progress::Repeating || self.target == Handle::SCREEN {
            return None;
        }
        // The first update after the hold brings the time before it.
        self.waited = match self.waited {
            u8::MAX => 0,
            waited => elapsed
                .get()
                .saturating_add(waited.into())
                .min(REPEAT.into()) as u8,
        };
        // A repeat that is due is taken right after this, and starts the next interval.
        Some(Millis::new((REPEAT - self.waited % REPEAT).into()))
    }
}

impl Ui {
    /// Gives a touch to the element that the finger came down on: the one that [`pick`](Self::pick)
    /// finds, or its nearest ancestor that takes input. A press moves the focus there, and a tap is
    /// a press of OK unless the widget knows better.
    ///
    /// What is disabled, or outside the open modal element, gets nothing. A touch is cancelled when
    /// its element becomes so. A drag from something disabled still scrolls what is around that.
    pub fn touch(&mut self, touch: Touch) -> Option<Event> {
        if matches!(touch, Touch::Press(_)) {
            self.end_transitions();
            self.presses.note_finger();
        }
        self.prepare();
        self.layout();
        let tree = self.tree();
        let target = tree.look_up(self.finger.target.into());
        let is_lost = !target.is_some_and(|node| tree.is_reachable(node, tree.active_scope()));
        if is_lost || matches!(touch, Touch::Press(_) | Touch::Cancel) {
            self.signal(Phase::Cancel);
            self.finger.target = Handle::SCREEN;
        }
        let taken = match touch {
            Touch::Press(at) => self.press(at),
            _ if self.finger.target == Handle::SCREEN => None,
            Touch::Drag(to) => self.drag(ShortPoint::of(to)),
            Touch::Hold => self.hold(),
            Touch::Release => return self.release(),
            Touch::Cancel => None,
        };
        self.report(&taken?)
    }

    /// What a finger that rests has to tell the app, now that time has passed.
    fn repeat_hold(&mut self) -> Option<Event> {
        if self.finger.progress != Progress::Repeating || self.finger.waited != REPEAT {
            return None;
        }
        let tree = self.tree();
        if !tree
            .look_up(self.finger.target.into())
            .is_some_and(|it| tree.is_reachable(it, tree.active_scope()))
        {
            self.finger.progress = Progress::Taken;
            return None;
        }
        (self.finger.repeats, self.finger.waited) = (self.finger.repeats.saturating_add(1), 0);
        let taken = self.signal(Phase::Hold)?;
        self.report(&taken)
    }

    fn press(&mut self, at: Point) -> Option<Taken> {
        let tree = self.tree();
        let (picked, scope) = (tree.pick(at), tree.active_scope());
        if !scope.is_screen() && picked.is_none_or(|node| tree.scope_of(node) != scope) {
            return self.bubble(scope.handle(), &Cue::TouchOutside);
        }
        let mut node = picked?;
        if !tree.is_reachable(node, scope) {
            while !tree.is_reachable(node, scope) {
                node = tree.element(node.parent.get())?;
            }
            self.finger = Finger::down(node.handle(), ShortPoint::of(at));
            self.finger.progress = Progress::Barred;
            return None;
        }
        while !node.takes_input() {
            node = tree
                .element(node.parent.get())
                .filter(|_| !node.has(Flags::MODAL))?;
        }
        let target = node.handle();
        let takes_focus = node.has(Flags::FOCUSABLE) && tree.focused() != Some(node);
        let focused = takes_focus.then(|| Event::Focused(node.id.get()));
        if takes_focus {
            tree.move_focus(node);
        }
        self.finger = Finger::down(target, ShortPoint::of(at));
        let event = self.signal(Phase::Press).and_then(|taken| taken.event);
        Some(Taken {
            element: target,
            event: event.or(focused),
        })
    }

    fn drag(&mut self, to: ShortPoint) -> Option<Taken> {
        let finger = &mut self.finger;
        let way = to.point() - finger.origin.point();
        let is_near = way.x.unsigned_abs().max(way.y.unsigned_abs()) <= SLOP;
        match finger.progress {
            Progress::Resting | Progress::Barred if is_near => return None,
            Progress::Resting => finger.progress = Progress::Moving,
            Progress::Taken | Progress::Repeating => finger.before = finger.at,
            Progress::Moving | Progress::Barred => {}
        }
        finger.at = to;
        // A finger may wander while it holds, but one that slides off has let go.
        if finger.progress == Progress::Repeating
            && self
                .look_up(self.finger.target.into())?
                .rect()
                .contains(to.point())
        {
            return None;
        }
        let finger = &mut self.finger;
        if finger.progress == Progress::Barred {
            let (around, gesture) = (finger.target, finger.gesture(Phase::Drag));
            let taken = self.bubble(around, &Cue::Touch(gesture))?;
            (self.finger.target, self.finger.progress) = (taken.element, Progress::Taken);
            return Some(taken);
        }
        let mut taken = self.signal(Phase::Drag);
        if taken.is_none() && self.finger.progress == Progress::Moving {
            let gesture = self.finger.gesture(Phase::Drag);
            taken = self.bubble(self.outer(self.finger.target), &Cue::Touch(gesture));
            let ancestor = taken?.element;
            self.signal(Phase::Cancel);
            self.finger.target = ancestor;
        }
        self.finger.progress = Progress::Taken;
        taken
    }

    fn hold(&mut self) -> Option<Taken> {
        if self.finger.progress != Progress::Resting {
            return None;
        }
        let taken = self.signal(Phase::Hold).or_else(|| {
            self.tree()
                .focused()
                .filter(|it| it.handle() == self.finger.target)?;
            self.offer(Input::LongPress(Key::Ok))
        })?;
        if self.finger.progress == Progress::Resting {
            self.finger.progress = Progress::Taken;
        }
        Some(taken)
    }

    fn release(&mut self) -> Option<Event> {
        let target = self.finger.target;
        // The element may have moved from under a finger that rests, as focusing it can scroll.
        let is_tap = match self.finger.progress {
            Progress::Resting => true,
            Progress::Moving => {
                let tree = self.tree();
                tree.visible_rect(tree.look_up(target.into())?)
                    .contains(self.finger.at.point())
            }
            Progress::Taken | Progress::Repeating => false,
            Progress::Barred => {
                self.finger.target = Handle::SCREEN;
                return None;
            }
        };
        let taken = self.signal(if is_tap { Phase::Tap } else { Phase::Release });
        self.finger.target = Handle::SCREEN;
        match taken {
            Some(taken) => self.report(&taken),
            None if is_tap && self.watch_focus() == target => self
                .input(Key::Ok)
                .filter(|event| !matches!(event, Event::Unhandled(_))),
            None => None,
        }
    }

    /// Tells the target. Returns `None` if it ignores it.
    fn signal(&mut self, phase: Phase) -> Option<Taken> {
        let (target, gesture) = (self.finger.target, self.finger.gesture(phase));
        let mut tree = self.tree_mut();
        let node = tree.look_up(target.into())?;
        let (id, cx) = (node.id.get(), &tree.context(node));
        let response = tree.signal(node, Signal::Touch(&gesture, cx.as_ref()?));
        if response == Response::Repeating
            && self.finger.progress == Progress::Resting
            && phase == Phase::Hold
        {
            (self.finger.progress, self.finger.waited) = (Progress::Repeating, u8::MAX);
            self.hooks.hold = Some(&HOOKS);
            self.support(Abilities::TIMED);
            self.root.is_scheduled.set(false);
        }
        Taken::of(target, id, response).or_else(|| self.cue(target, &Cue::Touch(gesture)))
    }
}
