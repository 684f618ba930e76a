//! Following one touch from the element under it to its end.

use super::Taken;
use crate::base::{Event, Handle, Input, Key, Millis, Point, Slot, Touch};
use crate::pipeline::{Ui, state::TimeHooks};
use crate::tree::Flags;
use crate::widget::{Cue, Gesture, Phase, Response, ShortPoint, Signal};

/// How far a finger may wander, along either axis, before it drags.
const SLOP: u32 = 6;

/// How far it may drag and still tap, if nothing takes the drag. Further is a swipe.
const TAP_SLOP: u32 = 12;
/// The milliseconds over which its speed is averaged.
const MEMORY: i32 = 64;
/// The milliseconds between the repeats of a hold.
const REPEAT: u8 = 100;

static HOLDING: TimeHooks = TimeHooks {
    update: Ui::pass_time,
    hold: Some(Ui::repeat_hold),
};

pub(crate) struct Finger {
    origin: ShortPoint,
    before: ShortPoint,
    at: ShortPoint,
    /// How far it has lately gone, as of its last move, in sixteenths of a pixel.
    momentum: ShortPoint,
    progress: Progress,
    repeats: u8,
    /// The milliseconds since it last moved or its hold repeated, up to [`REPEAT`].
    waited: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Resting,
    /// It has left its origin, and no widget has taken the drag yet.
    Moving,
    /// The same, and it has gone too far for a tap.
    Swiping,
    /// The target has taken a drag or a hold, so this is no tap.
    Taken,
    /// The target has taken a hold, and wants it repeated.
    Repeating,
    /// It came down on something disabled. The target is around that, and may take only a drag.
    Barred,
}

impl Finger {
    pub const UP: Self = Self::down(ShortPoint::ZERO);

    const fn down(at: ShortPoint) -> Self {
        Self {
            origin: at,
            before: at,
            at,
            momentum: ShortPoint::ZERO,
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
            momentum: ShortPoint::of(self.momentum()),
        }
    }

    /// Older moves fade by the time between the moves, so it does not matter how often time is told.
    fn momentum(&self) -> Point {
        self.momentum.point() * (MEMORY - i32::from(self.waited)).max(0) / MEMORY
    }

    pub fn wait(&mut self, elapsed: Millis) {
        // The first update after a hold brings the time before it.
        self.waited = match self.waited {
            u8::MAX => 0,
            waited => elapsed
                .get()
                .saturating_add(waited.into())
                .min(REPEAT.into()) as u8,
        };
    }

    /// How soon a hold repeats. One that is due is taken right after this, and starts the next interval.
    pub fn next_repeat(&self) -> Option<Millis> {
        (self.progress == Progress::Repeating)
            .then(|| Millis::new((REPEAT - self.waited % REPEAT).into()))
    }
}

impl Ui {
    /// Gives a touch to the element that the finger came down on: the one that [`pick`](Self::pick)
    /// finds, or its nearest ancestor that takes input. A press moves the focus there, and a tap is
    /// a press of OK unless the widget knows better.
    ///
    /// What is disabled, or outside the open modal element, gets nothing. A touch is cancelled when
    /// its element becomes so, goes away or is covered. A drag from something disabled still scrolls
    /// what is around that.
    pub fn touch(&mut self, touch: Touch) -> Option<Event> {
        if matches!(touch, Touch::Press(_)) {
            self.end_transitions();
            self.end_holds();
            self.presses.begin(Key::Ok);
        }
        self.prepare();
        self.layout();
        let had_finger = self.touched() != Handle::SCREEN;
        if touch == Touch::Cancel || !self.is_touch_alive() {
            self.signal(Phase::Cancel);
            self.lift();
        }
        let taken = match touch {
            Touch::Press(at) => self.press(at),
            _ if self.touched() == Handle::SCREEN => None,
            Touch::Drag(to) => self.drag(ShortPoint::of(to)),
            Touch::Hold => self.hold(),
            Touch::Release => self.release(),
            Touch::Cancel => None,
        };
        let (target, progress) = (self.touched(), self.finger.progress);

        if had_finger || target != Handle::SCREEN {
            let may_tap = matches!(progress, Progress::Resting | Progress::Moving);
            self.show_pressed(
                may_tap && target != Handle::SCREEN && self.root.focus.get() == target.slot(),
            );
        }
        let event = taken.and_then(|taken| self.report(&taken));
        event.or_else(|| self.news.take_failure())
    }

    /// Whether the finger is still on what it came down on. A drag or a hold that has been taken goes on
    /// under anything but a modal element, such as a label that shows the value.
    fn is_touch_alive(&self) -> bool {
        let (tree, origin) = (self.tree(), self.finger.origin.point());
        let may_tap = matches!(self.finger.progress, Progress::Resting | Progress::Moving);
        tree.element(self.root.touched.get())
            .filter(|_| self.root.is_touch_live.get())
            .is_some_and(|node| {
                let is_under_finger = may_tap
                    && tree
                        .source(node, origin)
                        .is_some_and(|at| tree.visible_rect(node).contains(at));
                !is_under_finger
                    || tree
                        .pick(origin)
                        .is_none_or(|top| tree.encloses(node, Some(top)))
            })
    }

    /// What a finger that rests has to tell the app, now that time has passed.
    fn repeat_hold(&mut self) -> Option<Event> {
        if self.finger.progress != Progress::Repeating || self.finger.waited != REPEAT {
            return None;
        }
        if !self.is_touch_alive() {
            self.finger.progress = Progress::Taken;
            return None;
        }
        (self.finger.repeats, self.finger.waited) = (self.finger.repeats.saturating_add(1), 0);
        let taken = self.signal(Phase::Hold)?;
        self.report(&taken)
    }

    /// Where a finger last came down.
    pub(crate) fn touch_origin(&self) -> Point {
        self.finger.origin.point()
    }

    fn press(&mut self, at: Point) -> Option<Taken> {
        let tree = self.tree();
        let (picked, scope) = (tree.aim(at), tree.active_scope());
        if !scope.is_screen() && picked.is_none_or(|node| tree.scope_of(node) != scope) {
            let scope = scope.handle();
            self.finger.origin = ShortPoint::of(at);
            return self.bubble(scope, &Cue::TouchOutside);
        }
        let mut node = picked?;
        if !tree.is_reachable(node, scope) {
            while !tree.is_reachable(node, scope) {
                node = tree.element(node.parent.get())?;
            }
            self.put_down(node.handle(), at);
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
        self.put_down(target, at);
        let event = self.signal(Phase::Press).and_then(|taken| taken.event);
        Some(Taken {
            element: target,
            event: event.or(focused),
        })
    }

    fn put_down(&mut self, target: Handle, at: Point) {
        self.finger = Finger::down(ShortPoint::of(at));
        self.root.touched.set(target.slot());
        self.root.is_touch_live.set(true);
    }

    fn lift(&mut self) {
        self.finger = Finger::UP;
        self.root.touched.set(Slot::SCREEN);
    }

    /// What gets the touch, or the screen.
    fn touched(&self) -> Handle {
        self.tree().node(self.root.touched.get()).handle()
    }

    fn drag(&mut self, to: ShortPoint) -> Option<Taken> {
        let finger = &mut self.finger;
        let way = to.point() - finger.origin.point();
        let distance = way.x.unsigned_abs().max(way.y.unsigned_abs());
        match finger.progress {
            Progress::Resting | Progress::Barred if distance <= SLOP => return None,
            Progress::Resting | Progress::Moving if distance > TAP_SLOP => {
                finger.progress = Progress::Swiping
            }
            Progress::Resting => finger.progress = Progress::Moving,
            Progress::Taken | Progress::Repeating => finger.before = finger.at,
            Progress::Moving | Progress::Swiping | Progress::Barred => {}
        }
        let moved = to.point() - core::mem::replace(&mut finger.at, to).point();
        // A finger may wander while it holds, but one that slides off has let go.
        if finger.progress == Progress::Repeating
            && self
                .look_up(self.touched().into())?
                .rect()
                .contains(to.point())
        {
            return None;
        }
        let finger = &mut self.finger;
        (finger.momentum, finger.waited) = (ShortPoint::of(finger.momentum() + moved * 16), 0);
        let (progress, gesture) = (finger.progress, finger.gesture(Phase::Drag));
        let taken = match progress {
            Progress::Barred => self.bubble(self.touched(), &Cue::Touch(gesture))?,
            Progress::Moving | Progress::Swiping => self.signal(Phase::Drag).or_else(|| {
                let taken = self.bubble(self.outer(self.touched()), &Cue::Touch(gesture))?;
                self.signal(Phase::Cancel);
                Some(taken)
            })?,
            _ => {
                finger.progress = Progress::Taken;
                return self.signal(Phase::Drag);
            }
        };
        self.finger.progress = Progress::Taken;
        let taker = self.look_up(taken.element.into());
        self.root
            .touched
            .set(taker.map_or(Slot::SCREEN, |node| node.slot.get()));
        Some(taken)
    }

    fn hold(&mut self) -> Option<Taken> {
        if self.finger.progress != Progress::Resting {
            return None;
        }
        let taken = self.signal(Phase::Hold).or_else(|| {
            self.tree()
                .focused()
                .filter(|it| it.handle() == self.touched())?;
            self.offer(Input::LongPress(Key::Ok))
        })?;
        if self.finger.progress == Progress::Resting {
            self.finger.progress = Progress::Taken;
        }
        Some(taken)
    }

    fn release(&mut self) -> Option<Taken> {
        let (target, Finger { progress, at, .. }) = (self.touched(), &self.finger);
        let (progress, at) = (*progress, *at);
        // The element may have moved from under a finger that rests, as focusing it can scroll.
        let is_tap = progress == Progress::Resting
            || progress == Progress::Moving && {
                let tree = self.tree();
                let node = tree.node(target.slot());
                let reach = node.style.get().map_or(0, |it| it.touch_reach());
                tree.source(node, at.point())
                    .is_some_and(|at| tree.visible_rect(node).grown(reach).contains(at))
            };
        let taken = match progress {
            Progress::Barred => None,
            _ => self.signal(if is_tap { Phase::Tap } else { Phase::Release }),
        };
        self.lift();
        if taken.is_some() || !is_tap || self.watch_focus() != target {
            return taken;
        }
        // The ancestors have heard this event already.
        let event = self
            .dispatch(Input::Press(Key::Ok), Key::Ok)
            .filter(|event| !matches!(event, Event::Unhandled(_)));
        Some(Taken {
            element: Handle::SCREEN,
            event,
        })
    }

    /// Tells the target. Returns `None` if it ignores it.
    fn signal(&mut self, phase: Phase) -> Option<Taken> {
        let (target, gesture) = (self.touched(), self.finger.gesture(phase));
        let mut tree = self.tree_mut();
        let node = tree.look_up(target.into())?;
        let (id, cx) = (node.id.get(), &tree.context(node));
        let seen = tree.as_seen(node, gesture);
        let response = tree.signal(node, Signal::Touch(&seen, cx.as_ref()?));
        if response == Response::Repeating
            && self.finger.progress == Progress::Resting
            && phase == Phase::Hold
        {
            (self.finger.progress, self.finger.waited) = (Progress::Repeating, u8::MAX);
            self.hooks.time = Some(&HOLDING);
            self.root.is_scheduled.set(false);
        }
        Taken::of(target, id, response).or_else(|| self.cue(target, &Cue::Touch(gesture)))
    }
}
