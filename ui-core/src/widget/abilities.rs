//! Which of the optional methods a widget has.

use super::{Context, Cue, Gesture, Pace, Packed, Response, Step, Widget};
use crate::base::{Handle, Input, Key, Millis};
use crate::pipeline::Ui;

bitflags::bitflags! {
    /// What the library may ask of a widget. Each is named after its constant in [`Widget`].
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Abilities: u8 {
        const FOCUSABLE = 1 << 0;
        const ADJUSTABLE = 1 << 1;
        const TOUCHABLE = 1 << 2;
        const TIMED = 1 << 3;
        const REACTS = 1 << 4;
        const SCROLLS = 1 << 5;
    }
}

impl Abilities {
    /// What the constants of `W` say.
    pub const fn declared<W: Widget>() -> Self {
        Self::FOCUSABLE
            .when(W::FOCUSABLE || W::ADJUSTABLE)
            .union(Self::ADJUSTABLE.when(W::ADJUSTABLE))
            .union(Self::TOUCHABLE.when(W::TOUCHABLE))
            .union(Self::TIMED.when(W::TIMED))
            .union(Self::REACTS.when(W::REACTS))
            .union(Self::SCROLLS.when(W::SCROLLS))
    }

    /// The methods that `widget` has although their constants are not set.
    ///
    /// Rust cannot tell whether a method is the trait's own, so a copy of the widget is called with a
    /// probe, which only the trait's own methods answer with `Absent`. For those, an optimised build
    /// reduces all of this to a constant.
    #[inline]
    pub fn undeclared<W: Widget>(widget: W, ui: &mut Ui) -> Self {
        let cx = &Context::probe::<W>(Packed::of(widget.pack()));
        let has_input =
            !W::FOCUSABLE && { widget }.input(Input::Probe(Key::Ok)) != Response::Absent;
        let has_adjust = !W::ADJUSTABLE && { widget }.adjust(Step::PROBE) != Response::Absent;
        let has_touch = !W::TOUCHABLE && { widget }.touch(Gesture::PROBE, cx) != Response::Absent;
        let has_update = !W::TIMED && { widget }.update(Millis::ZERO, cx) != Pace::Absent;
        let has_react = !W::REACTS
            && !matches!(
                W::react(ui, Handle::SCREEN.cast(), Cue::Probe),
                Ok(Response::Absent)
            );
        Self::FOCUSABLE.when(has_input || has_adjust)
            | Self::ADJUSTABLE.when(has_adjust)
            | Self::TOUCHABLE.when(has_touch)
            | Self::TIMED.when(has_update)
            | Self::REACTS.when(has_react)
    }

    const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::empty() }
    }
}
