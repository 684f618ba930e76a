//! Tweens and timers, which share one pool.
//!
//! The first of them sets the hooks, and each brings the function that moves its own property, so
//! that an app links only what it starts.

mod easing;

mod tween;

pub use easing::Easing;

pub use tween::Tween;

use core::cell::Cell;

use crate::base::{Error, Event, Handle, Id, Millis, Point, Pool, Usage};
use crate::graphics::Colors;
use crate::pipeline::{FRAME, Ui};
use crate::tree::Tree;
use crate::widget::Abilities;
use easing::Part;

pub(crate) use tween::Repeat;

/// One place in the pool.
#[derive(Clone, Copy)]
pub struct Motion {
    pub(crate) track: Track,
    /// The screen for a timer.
    pub(crate) element: Handle,
    /// Brings the element to where the motion has got. `None` for a timer.
    pub(crate) apply: Option<Apply>,
    pub(crate) tween: Tween,
    pub(crate) elapsed: Millis,
    /// It was started since the last update, whose time may be that of a sleep before.
    pub(crate) is_fresh: bool,
    /// What it does in a transition, if it is part of one.
    pub(crate) exit: Exit,
}

#[cfg(all(target_pointer_width = "32", not(feature = "inspect")))]
const _: () = assert!(
    size_of::<Motion>() == 52,
    "the docs of UiBuf give this size"
);

pub(crate) type Apply = fn(&mut Ui, &Motion) -> Result<(), Error>;

/// What moves, from where and to where.
#[derive(Clone, Copy)]
#[repr(u32)] // A fixed representation makes the first variant all zeroes.
pub(crate) enum Track {
    Free,
    Timer,
    Offset(Point, Point),
    Width(i32, i32),
    Height(i32, i32),
    Value(i32, i32),
    /// To those of the element's style.
    Colors(Colors),
}

/// What becomes of an element of a transition at its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    /// It is in none.
    None,
    Stay,
    Hide,
    Remove,
}

impl Track {
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        core::mem::discriminant(self) == core::mem::discriminant(other)
    }
}

impl Motion {
    pub(crate) const FREE: Self = Self::new(Track::Free, Handle::SCREEN, None, Tween::AT_ONCE);

    pub(crate) const fn new(
        track: Track,
        element: Handle,
        apply: Option<Apply>,
        tween: Tween,
    ) -> Self {
        Self {
            track,
            element,
            apply,
            tween,
            elapsed: Millis::ZERO,
            is_fresh: !matches!(track, Track::Free),
            exit: Exit::None,
        }
    }

    pub(crate) const fn timer(tween: Tween) -> Self {
        Self::new(Track::Timer, Handle::SCREEN, None, tween)
    }

    pub(crate) fn is_timer(&self) -> bool {
        matches!(self.track, Track::Timer)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.elapsed >= self.tween.duration
    }

    pub(crate) fn part(&self) -> Part {
        self.tween.part_at(self.elapsed)
    }

    /// Whether its place can be taken: nothing else frees that of a removed element at once.
    fn is_void(&self, tree: &Tree<'_>) -> bool {
        !self.is_timer() && tree.look_up(self.element.into()).is_none()
    }
}

pub(crate) struct MotionHooks {
    pub advance: fn(&mut Ui, Millis),
    pub deadline: fn(&Ui) -> Option<Millis>,
    pub event: fn(&mut Ui) -> Option<Event>,
    end_transitions: fn(&mut Ui),
}

static HOOKS: MotionHooks = MotionHooks {
    advance: Ui::advance_motions,
    deadline: Ui::motion_deadline,
    event: Ui::timer_event,
    end_transitions: |ui| ui.end_motions(|motion| motion.exit != Exit::None),
};

impl Ui {
    pub(crate) fn motion_usage(&self) -> Usage {
        let (used, capacity) = (self.live_motions().count(), self.pools.motions().len());
        Usage::new(used, self.schedule.most_motions.into(), capacity)
    }

    /// How soon the next timer runs out. The simulator skips the frames before that in a long wait.
    #[doc(hidden)]
    pub fn next_timer(&self) -> Option<Millis> {
        let timers = self.live_motions().filter(Motion::is_timer);
        timers
            .map(|it| it.tween.duration.saturating_sub(it.elapsed))
            .min()
    }

    fn motion_deadline(&self) -> Option<Millis> {
        let due = |motion: Motion| match motion.is_timer() {
            _ if motion.is_fresh => Millis::ZERO,
            true => motion.tween.duration.saturating_sub(motion.elapsed),
            false if motion.tween.repeat != Repeat::Once => FRAME,
            false => FRAME.min(motion.tween.duration.saturating_sub(motion.elapsed)),
        };
        let waits = self.live_motions().map(|motion| Some(due(motion)));
        waits.fold(None, Millis::soonest)
    }

    pub(crate) fn has_finite_tween(&self) -> bool {
        self.live_motions()
            .any(|motion| !motion.is_timer() && motion.tween.repeat == Repeat::Once)
    }

    pub(crate) fn live_motions(&self) -> impl Iterator<Item = Motion> {
        let (motions, tree) = (self.pools.motions().iter().map(Cell::get), self.tree());
        motions.filter(move |motion| !motion.is_void(&tree))
    }

    /// The place of the motion that `motion` replaces, or else a free one.
    pub(crate) fn place_for(&self, motion: &Motion) -> Result<usize, Error> {
        let (motions, tree) = (self.pools.motions().iter().map(Cell::get), self.tree());
        if motion.tween.round() == Millis::MAX {
            return Err(Error::TooLong);
        }
        // Only with the feature `inspect` can two names differ and have one hash.
        let name = motion.tween.then;
        let is_twin = |other: Id| other != name && other.to_hash() == name.to_hash();
        if self.live_motions().any(|old| is_twin(old.tween.then)) {
            return Err(Error::DuplicateName(name));
        }
        let is_replaced = |old: Motion| {
            old.track.is_like(&motion.track)
                && old.element == motion.element
                && (!old.is_timer() || old.tween.then == motion.tween.then)
        };
        (motions.clone().position(is_replaced))
            .or_else(|| motions.clone().position(|old| old.is_void(&tree)))
            .ok_or(Error::Full(Pool::Motions))
    }

    pub(crate) fn begin_motion(&mut self, motion: Motion) -> Result<(), Error> {
        let index = self.place_for(&motion)?;
        self.put_motion(index, motion);
        self.schedule.motions = Some(&HOOKS);
        self.schedule.most_motions = self
            .schedule
            .most_motions
            .max(self.live_motions().count() as u16);
        self.support(Abilities::TIMED);
        if !motion.is_timer() {
            self.carry_on(index, &motion);
        }
        Ok(())
    }

    pub(crate) fn put_motion(&self, index: usize, motion: Motion) {
        if let Some(place) = self.pools.motions().get(index) {
            place.set(motion);
        }
    }

    /// By index, so that `act` may change the `Ui`.
    pub(crate) fn for_each_motion(&mut self, mut act: impl FnMut(&mut Self, usize, Motion)) {
        let mut index = 0;
        while let Some(motion) = self.pools.motions().get(index).map(Cell::get) {
            if !matches!(motion.track, Track::Free) {
                act(self, index, motion);
            }
            index += 1;
        }
    }

    fn advance_motions(&mut self, elapsed: Millis) {
        self.for_each_motion(|ui, index, mut motion| {
            if !core::mem::take(&mut motion.is_fresh) {
                motion.elapsed = match motion.is_timer() {
                    true => motion.elapsed.saturating_add(elapsed),
                    false => motion.tween.clock_after(motion.elapsed, elapsed),
                };
            }
            ui.put_motion(index, motion);
            if !motion.is_timer() {
                ui.carry_on(index, &motion);
            }
        });
    }

    /// Takes those that are `picked` to their end at once.
    fn end_motions(&mut self, picked: fn(&Motion) -> bool) {
        self.for_each_motion(|ui, index, mut motion| {
            if picked(&motion) {
                motion.elapsed = motion.tween.duration;
                ui.carry_on(index, &motion);
            }
        });
    }

    pub(crate) fn end_transitions(&mut self) {
        if let Some(hooks) = self.schedule.motions {
            (hooks.end_transitions)(self);
        }
    }

    /// The event of the timer that ran out first, if any has.
    fn timer_event(&mut self) -> Option<Event> {
        let late = |motion: &Motion| motion.elapsed.saturating_sub(motion.tween.duration);
        let places = self.pools.motions().iter().rev();
        // Not one that is fresh, or a handler that starts its own timer again might never end.
        let has_run_out =
            |motion: Motion| motion.is_timer() && motion.is_over() && !motion.is_fresh;
        let (mut latest, mut most) = (None, Millis::ZERO);
        for place in places.filter(|place| has_run_out(place.get())) {
            if late(&place.get()) >= most {
                (latest, most) = (Some(place), late(&place.get()));
            }
        }
        let tween = latest?.get().tween;
        let elapsed = tween.clock_after(Millis::ZERO, latest?.get().elapsed);
        // Made anew, as a changed copy would link `memmove`.
        latest?.set(match tween.repeat {
            Repeat::Once => Motion::FREE,
            _ => Motion {
                elapsed,
                is_fresh: false,
                ..Motion::timer(tween)
            },
        });
        Some(Event::Timer(tween.then))
    }

    /// Returns whether its element still exists.
    pub(crate) fn apply_motion(&mut self, motion: &Motion) -> bool {
        motion
            .apply
            .is_some_and(|apply| apply(self, motion).is_ok())
    }

    /// Applies a tween. At its end, its place is freed, or holds a timer for the time that is
    /// left if the app wants to be told.
    fn carry_on(&mut self, index: usize, motion: &Motion) {
        let (mut motion, mut early) = (*motion, Millis::ZERO);
        if self.root.environment.is_still {
            if core::mem::replace(&mut motion.tween.repeat, Repeat::Once) != Repeat::Once {
                motion.tween.then = Id::NONE;
            }
            early = motion.tween.duration.saturating_sub(motion.elapsed);
            motion.elapsed = motion.tween.duration;
        }
        let rest = match (self.apply_motion(&motion), motion.tween.then) {
            (true, _) if !motion.is_over() || motion.tween.repeat != Repeat::Once => return,
            (true, timer) if timer != Id::NONE => Motion {
                is_fresh: motion.is_fresh,
                ..Motion::timer(Tween::new(early).then(timer))
            },
            _ => Motion::FREE,
        };
        self.put_motion(index, rest);
    }
}
