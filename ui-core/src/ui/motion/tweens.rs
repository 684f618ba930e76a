//! Tweens of place, size and value.

use crate::base::{Axis, Error, Handle, Id, Millis, Point, Selector};
use crate::pipeline::{Apply, Exit, Motion, Track, Tween, Ui};
use crate::widget::Widget;

impl Ui {
    /// [`set_offset`](Self::set_offset), over time.
    ///
    /// A tween starts from where the element is, and replaces one of the same property. Until it
    /// ends or is [stopped](Self::stop_tweens), it overrides what is set directly. One that is
    /// already on its way to the same end goes on, so the call may be repeated every frame.
    pub fn animate_offset(
        &mut self,
        element: impl Into<Selector>,
        x: i32,
        y: i32,
        tween: impl Into<Tween>,
    ) -> Result<(), Error> {
        let tree = self.tree();
        let node = tree.resolve(element.into())?;
        let track = Track::Offset(node.offset(), Point::new(x, y));
        self.animate(node.handle(), track, slide, tween.into())
    }

    /// [`set_width`](Self::set_width) to a number of pixels, over time.
    pub fn animate_width(
        &mut self,
        element: impl Into<Selector>,
        width: i32,
        tween: impl Into<Tween>,
    ) -> Result<(), Error> {
        let (element, from) = self.length_of(element.into(), Axis::X)?;
        self.animate(element, Track::Width(from, width), resize, tween.into())
    }

    /// [`set_height`](Self::set_height) to a number of pixels, over time.
    pub fn animate_height(
        &mut self,
        element: impl Into<Selector>,
        height: i32,
        tween: impl Into<Tween>,
    ) -> Result<(), Error> {
        let (element, from) = self.length_of(element.into(), Axis::Y)?;
        self.animate(element, Track::Height(from, height), resize, tween.into())
    }

    /// Sets the [value](Widget::value) of a bar, a gauge or any widget that has one, over time.
    pub fn animate_value<W: Widget>(
        &mut self,
        element: Handle<W>,
        value: i32,
        tween: impl Into<Tween>,
    ) -> Result<(), Error> {
        let mut widget = self.widget(element)?;
        let from = widget.value().ok_or(Error::NoValue)?;
        // Aim at what it can show, or it would arrive early.
        widget.set_value(value);
        let track = Track::Value(from, widget.value().unwrap_or(value));
        self.animate(element.untyped(), track, count::<W>, tween.into())
    }

    /// Takes any other number of a widget from `from` to `to`. `apply` finds it with [`Motion::number`].
    pub(crate) fn animate_number(
        &mut self,
        element: Handle,
        [from, to]: [i32; 2],
        apply: Apply,
        tween: Tween,
    ) -> Result<(), Error> {
        self.animate(element, Track::Value(from, to), apply, tween)
    }

    /// Stops the tweens of an element where they are.
    pub fn stop_tweens(&mut self, element: impl Into<Selector>) -> Result<(), Error> {
        let element = self.get(element)?.handle();
        self.for_each_motion(|ui, index, motion| {
            if motion.element == element && motion.exit == Exit::None {
                ui.apply_motion(&motion);
                ui.put_motion(index, Motion::FREE);
            }
        });
        Ok(())
    }

    fn length_of(&mut self, element: Selector, axis: Axis) -> Result<(Handle, i32), Error> {
        self.layout();
        let tree = self.tree();
        let node = tree.resolve(element)?;
        let laid_out = || self.root.environment.scale.unscaled(node.span(axis).len());
        let length = node.extent(axis).pixels().unwrap_or_else(laid_out);
        Ok((node.handle(), length))
    }

    pub(super) fn animate(
        &mut self,
        element: Handle,
        track: Track,
        apply: Apply,
        tween: Tween,
    ) -> Result<(), Error> {
        let mut motion = Motion::new(track, element, Some(apply), tween);
        let is_like = |old: &Motion| old.element == element && old.track.is_like(&track);
        let old = self.live_motions().find(is_like);
        if old.is_some_and(|old| old.tween == tween && old.track.ends_like(&track)) {
            return Ok(());
        }
        let is_instant = tween.duration == Millis::ZERO;
        if old.is_none() && tween.then == Id::NONE && (is_instant || track.is_still()) {
            return apply(self, &motion);
        }
        // While one runs, no update has a sleep in it. Waiting would starve a goal that keeps moving.
        motion.is_fresh = old.is_none_or(|old| old.is_fresh);
        self.begin_motion(motion)
    }
}

impl Track {
    /// `None` for one that is not a pair of places or numbers.
    fn ends(&self) -> Option<(Point, Point)> {
        match *self {
            Self::Offset(from, to) => Some((from, to)),
            Self::Width(from, to) | Self::Height(from, to) | Self::Value(from, to) => {
                Some((Point::new(from, 0), Point::new(to, 0)))
            }
            _ => None,
        }
    }

    fn ends_like(&self, other: &Self) -> bool {
        matches!((self.ends(), other.ends()), (Some((_, one)), Some((_, other))) if one == other)
    }

    fn is_still(&self) -> bool {
        self.ends().is_some_and(|(from, to)| from == to)
    }
}

impl Motion {
    pub(crate) fn number(&self) -> i32 {
        self.position().x
    }

    /// Where it has got. A single number is `x`.
    fn position(&self) -> Point {
        let ((from, to), part) = (self.track.ends().unwrap_or_default(), self.part());
        Point::new(part.between(from.x, to.x), part.between(from.y, to.y))
    }
}

pub(super) fn slide(ui: &mut Ui, motion: &Motion) -> Result<(), Error> {
    let Point { x, y } = motion.position();
    ui.set_offset(motion.element, x, y)
}

fn resize(ui: &mut Ui, motion: &Motion) -> Result<(), Error> {
    match motion.track {
        Track::Width(..) => ui.set_width(motion.element, motion.position().x),
        _ => ui.set_height(motion.element, motion.position().x),
    }
}

fn count<W: Widget>(ui: &mut Ui, motion: &Motion) -> Result<(), Error> {
    let mut widget = ui.edit(motion.element.cast::<W>())?;
    widget.set_value(motion.position().x);
    Ok(())
}
