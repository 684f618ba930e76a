//! Replacing one screen with another: two tweens of offset.

use super::tweens::slide;
use crate::base::{Axis, Direction, Error, Handle, Id, Millis, Point, Pool, Selector};
use crate::pipeline::{Easing, Exit, Motion, Track, Tween, Ui};

/// How [`Ui::transition`] replaces a screen. It takes 200 ms and removes the old screen, unless
/// told otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Transition {
    direction: Direction,
    movers: Movers,
    tween: Tween,
    keeps_old: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Movers {
    Both,
    New,
    Old,
}

impl Transition {
    /// Both screens move in `direction`, side by side.
    pub const fn push(direction: Direction) -> Self {
        Self::new(direction, Movers::Both)
    }

    /// The new screen moves in over the old. It must have a fill, and be drawn later.
    pub const fn cover(direction: Direction) -> Self {
        Self::new(direction, Movers::New)
    }

    /// The old screen moves off the new. It must have a fill, and be drawn later.
    pub const fn uncover(direction: Direction) -> Self {
        Self::new(direction, Movers::Old)
    }

    const fn new(direction: Direction, movers: Movers) -> Self {
        Self {
            direction,
            movers,
            tween: Tween::new(Millis::new(200)),
            keeps_old: false,
        }
    }

    /// Sets how long it takes. With no time, the screens are swapped at once.
    #[must_use]
    pub const fn duration(mut self, duration: Millis) -> Self {
        self.tween.duration = duration;
        self
    }

    /// Sets how its speed changes.
    #[must_use]
    pub const fn easing(mut self, easing: Easing) -> Self {
        self.tween = self.tween.easing(easing);
        self
    }

    /// Has [`Event::Timer`](crate::Event::Timer) sent with this name at its end.
    #[must_use]
    pub const fn then(mut self, timer: Id) -> Self {
        self.tween = self.tween.then(timer);
        self
    }

    /// Has the old screen hidden in its old place, and not removed.
    #[must_use]
    pub const fn keep_old(mut self) -> Self {
        self.keeps_old = true;
        self
    }
}

impl Ui {
    /// Shows `new` in place of `old`, moving them by the size of the old one's parent. Both should
    /// lie at the same place, outside any row or column.
    ///
    /// The focus goes into `new` at once. A key, a touch or another transition first takes this one
    /// to its end, so nothing more reaches `old`, and to another transition what is inside that is
    /// [stale](Error::Stale) already. It takes two places of [`Pool::Motions`].
    pub fn transition(
        &mut self,
        old: impl Into<Selector>,
        new: impl Into<Selector>,
        transition: Transition,
    ) -> Result<(), Error> {
        let (old, new) = (self.get(old)?, self.get(new)?);
        if old.contains(new.handle()) || new.contains(old.handle()) {
            return Err(Error::Cycle);
        }
        self.replace_screen(old.handle(), new.handle(), transition)
    }

    fn replace_screen(&mut self, old: Handle, new: Handle, how: Transition) -> Result<(), Error> {
        if how.tween.duration == Millis::MAX {
            return Err(Error::TooLong);
        }
        let is_replaced = |it: &Motion| {
            matches!(it.track, Track::Offset(..))
                && (it.element == old || it.element == new || it.exit != Exit::None)
                && (it.tween.then == Id::NONE || it.exit == Exit::None)
        };
        let kept = self.live_motions().filter(|it| !is_replaced(it)).count();
        if kept + 2 > self.pools.motions().len() {
            return Err(Error::Full(Pool::Motions));
        }
        // The screen that is leaving would take them along.
        let is_doomed = |motion: Motion| {
            let holds = |it| {
                self.get(motion.element)
                    .is_ok_and(|screen| screen.contains(it))
            };
            motion.exit == Exit::Remove
                && ![old, new].contains(&motion.element)
                && (holds(old) || holds(new))
        };
        if self.live_motions().any(is_doomed) {
            return Err(Error::Stale);
        }
        // Going back before the end must not lose the screen that was leaving.
        for place in self.pools.motions() {
            let motion = place.get();
            if motion.exit == Exit::Remove && (motion.element == old || motion.element == new) {
                place.set(Motion {
                    exit: Exit::Hide,
                    ..motion
                });
            }
        }
        self.end_transitions();
        self.layout();

        let tree = self.tree();
        let (leaving, coming) = (tree.resolve(old.into())?, tree.resolve(new.into())?);
        let side = |axis| {
            self.root
                .environment
                .scale
                .unscaled(tree.parent(leaving).span(axis).len())
        };
        let way = match how.direction {
            Direction::Left => Point::new(-side(Axis::X), 0),
            Direction::Right => Point::new(side(Axis::X), 0),
            Direction::Up => Point::new(0, -side(Axis::Y)),
            Direction::Down => Point::new(0, side(Axis::Y)),
        };
        let way_unless = |movers| {
            if how.movers == movers {
                Point::zero()
            } else {
                way
            }
        };
        let (start, end) = (leaving.offset(), coming.offset());
        let out = Track::Offset(start, start + way_unless(Movers::New));
        let into = Track::Offset(end - way_unless(Movers::Old), end);
        let exit = if how.keeps_old {
            Exit::Hide
        } else {
            Exit::Remove
        };

        self.end_holds();
        self.show(new)?;
        match self.focus_within(new) {
            Ok(()) | Err(Error::NotFocusable) => {}
            Err(error) => return Err(error),
        }
        let parts = [
            (old, out, how.tween.then(Id::NONE), exit),
            (new, into, how.tween, Exit::Stay),
        ];
        for (element, track, tween, exit) in parts {
            let motion = Motion {
                exit,
                ..Motion::new(track, element, Some(travel), tween)
            };
            self.begin_motion(motion)?;
        }
        Ok(())
    }
}

fn travel(ui: &mut Ui, motion: &Motion) -> Result<(), Error> {
    match (motion.exit, motion.track) {
        (Exit::Remove, _) if motion.is_over() => ui.remove(motion.element),
        (Exit::Hide, Track::Offset(home, _)) if motion.is_over() => {
            ui.hide(motion.element)?;
            ui.set_offset(motion.element, home.x, home.y)
        }
        _ => slide(ui, motion),
    }
}
