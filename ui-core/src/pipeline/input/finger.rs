//! Following one touch from the element under it to its end.

use super::reaction::Taken;
use crate::base::{Handle, Point, Touch};
use crate::pipeline::{Event, Input, Key};
use crate::tree::Flags;
use crate::ui::Ui;
use crate::widget::{Cue, Gesture, Phase, Response};

/// How far a finger may wander, along either axis, before it drags.
const SLOP: u32 = 6;

pub(crate) struct Finger {
    /// What gets the touch, or the screen if there is none or nothing wants it.
    target: Handle,
    origin: Spot,
    before: Spot,
    at: Spot,
    progress: Progress,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Resting,
    /// It has left its origin, and no widget has taken the drag yet.
    Moving,
    /// The target has taken a drag or a hold, so this is no tap.
    Taken,
    /// It came down on something disabled. The target is around that, and may take only a drag.
    Barred,
}

/// A `Point` in half the room.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Spot(i16, i16);

impl Spot {
    fn of(point: Point) -> Self {
        let narrow = |value: i32| value.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self(narrow(point.x), narrow(point.y))
    }

    fn point(self) -> Point {
        Point::new(self.0.into(), self.1.into())
    }
}

impl Finger {
    pub const UP: Self = Self::down(Handle::SCREEN, Spot(0, 0));

    const fn down(target: Handle, at: Spot) -> Self {
        Self {
            target,
            origin: at,
            before: at,
            at,
            progress: Progress::Resting,
        }
    }

    fn gesture(&self, phase: Phase) -> Gesture {
        Gesture {
            phase,
            origin: self.origin.point(),
            before: self.before.point(),
            at: self.at.point(),
        }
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
            self.reactions.presses.note_finger();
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
            Touch::Drag(to) => self.drag(Spot::of(to)),
            Touch::Hold => self.hold(),
            Touch::Release => return self.release(),
            Touch::Cancel => None,
        };
        self.report(taken?)
    }

    /// What the element under the finger has to tell the app, now that time has passed.
    pub(crate) fn held_event(&mut self) -> Option<Event> {
        let (target, tree) = (self.finger.target, self.tree());
        let node = tree.look_up(target.into())?;
        let id = (tree.is_reachable(node, tree.active_scope())).then(|| node.id.get())?;
        let event = self.cue(target, Cue::Held).to_event(id);
        self.report((target, event))
    }

    fn press(&mut self, at: Point) -> Option<Taken> {
        let tree = self.tree();
        let (picked, scope) = (tree.pick(at), tree.active_scope());
        if let Some(modal) = scope
            && picked.is_none_or(|node| tree.scope_of(node) != scope)
        {
            return self.bubble(tree.handle(modal), Cue::TouchOutside);
        }
        let mut node = picked?;
        if !tree.is_reachable(node, scope) {
            while !tree.is_reachable(node, scope) {
                node = tree.element(node.parent.get())?;
            }
            self.finger = Finger::down(tree.handle(node), Spot::of(at));
            self.finger.progress = Progress::Barred;
            return None;
        }
        while !node.takes_input() {
            node = tree
                .element(node.parent.get())
                .filter(|_| !node.has(Flags::MODAL))?;
        }
        let target = tree.handle(node);
        let takes_focus = node.has(Flags::FOCUSABLE) && tree.focused() != Some(node);
        let focused = takes_focus.then(|| Event::Focused(node.id.get()));
        if takes_focus {
            tree.move_focus(node);
        }
        self.finger = Finger::down(target, Spot::of(at));
        let event = self.signal(Phase::Press).and_then(|(_, event)| event);
        Some((target, event.or(focused)))
    }

    fn drag(&mut self, to: Spot) -> Option<Taken> {
        let finger = &mut self.finger;
        let way = to.point() - finger.origin.point();
        let is_near = way.x.unsigned_abs().max(way.y.unsigned_abs()) <= SLOP;
        match finger.progress {
            Progress::Resting | Progress::Barred if is_near => return None,
            Progress::Resting => finger.progress = Progress::Moving,
            Progress::Taken => finger.before = finger.at,
            Progress::Moving | Progress::Barred => {}
        }
        finger.at = to;

        if finger.progress == Progress::Barred {
            let (around, gesture) = (finger.target, finger.gesture(Phase::Drag));
            let taken = self.bubble(around, Cue::Touch(gesture))?;
            (self.finger.target, self.finger.progress) = (taken.0, Progress::Taken);
            return Some(taken);
        }
        let mut taken = self.signal(Phase::Drag);
        if taken.is_none() && self.finger.progress == Progress::Moving {
            let gesture = self.finger.gesture(Phase::Drag);
            taken = self.bubble(self.outer(self.finger.target)?, Cue::Touch(gesture));
            let (ancestor, _) = taken?;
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
            let focus = self.focused().filter(|&it| it == self.finger.target)?;
            let id = self.get(focus).ok()?.id();
            let response = self.offer(Input::LongPress(Key::Ok));
            (response != Response::Ignored).then(|| (focus, response.to_event(id)))
        })?;
        self.finger.progress = Progress::Taken;
        Some(taken)
    }

    fn release(&mut self) -> Option<Event> {
        let target = self.finger.target;
        // The element may have moved from under a finger that rests, as focusing it can scroll.
        let is_tap = match self.finger.progress {
            Progress::Resting => true,
            Progress::Moving => {
                (self.get(target).ok()?.visible_rect()).contains(self.finger.at.point())
            }
            Progress::Taken => false,
            Progress::Barred => {
                self.finger.target = Handle::SCREEN;
                return None;
            }
        };
        let taken = self.signal(if is_tap { Phase::Tap } else { Phase::Release });
        self.finger.target = Handle::SCREEN;
        match taken {
            Some(taken) => self.report(taken),
            None if is_tap && self.focused() == Some(target) => self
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
        let (id, cx) = (node.id.get(), tree.context(node)?);
        let mut response = match node.extras()?.touch {
            Some(touch) => tree.run(node, |state| touch(state, gesture, &cx)),
            None => Response::Ignored,
        };
        if response == Response::Ignored {
            response = self.cue(target, Cue::Touch(gesture));
        }
        (response != Response::Ignored).then(|| (target, response.to_event(id)))
    }
}
