//! What a widget is told, and what it answers.

use core::ops::RangeInclusive;

use crate::base::{Event, Id, Input, Key, Millis, Mirror, Point};

/// What a widget made of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[repr(u32)]
pub enum Response {
    // In the order and the width of `Event`, so that one converts into the other without a table.
    /// The app gets [`Event::Pressed`].
    Pressed,
    /// The app gets [`Event::LongPressed`].
    LongPressed,
    /// The app gets [`Event::Changed`].
    Changed,
    /// Edit mode ends, and the app gets [`Event::Edited`].
    Edited,
    /// The app gets [`Event::Dismissed`].
    Dismissed,
    /// The app gets [`Event::SwipedUp`].
    SwipedUp,
    /// The app gets [`Event::SwipedDown`].
    SwipedDown,
    /// The app gets [`Event::SwipedLeft`].
    SwipedLeft,
    /// The app gets [`Event::SwipedRight`].
    SwipedRight,
    /// It has no use for it.
    Ignored,
    /// It used it, and has nothing to tell the app.
    Handled,
    /// [`Changed`](Self::Changed), and as the answer to a [hold](Phase::Hold): it is to get that again
    /// ten times a second while the finger rests. Those events come from
    /// [`Ui::next_event`](crate::Ui::next_event).
    Repeating,
    /// The answer to a probe: the widget does not have this method.
    #[doc(hidden)]
    Absent,
}

impl Response {
    #[inline]
    pub(crate) fn to_event(self, id: Id) -> Option<Event> {
        match self {
            Self::Pressed => Some(Event::Pressed(id)),
            Self::LongPressed => Some(Event::LongPressed(id)),
            Self::Changed | Self::Repeating => Some(Event::Changed(id)),
            Self::Edited => Some(Event::Edited(id)),
            Self::Dismissed => Some(Event::Dismissed(id)),
            Self::SwipedUp => Some(Event::SwipedUp(id)),
            Self::SwipedDown => Some(Event::SwipedDown(id)),
            Self::SwipedLeft => Some(Event::SwipedLeft(id)),
            Self::SwipedRight => Some(Event::SwipedRight(id)),
            Self::Ignored | Self::Handled | Self::Absent => None,
        }
    }

    /// What a method answers that a widget does not have.
    pub(super) const fn by_default(is_probe: bool) -> Self {
        if is_probe {
            Self::Absent
        } else {
            Self::Ignored
        }
    }
}

/// One step of the value of an [`ADJUSTABLE`](super::Widget::ADJUSTABLE) widget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Step {
    pub(crate) key: Key,
    pub(crate) repeats: u8,
    pub(crate) is_probe: bool,
}

impl Step {
    pub(super) const PROBE: Self = Self {
        key: Key::Next,
        repeats: 0,
        is_probe: true,
    };

    /// The key that made it.
    pub const fn key(self) -> Key {
        self.key
    }

    /// Whether it goes up: Right, Up, Next and Cycle do.
    pub const fn is_up(self) -> bool {
        matches!(self.key, Key::Right | Key::Up | Key::Next | Key::Cycle)
    }

    /// The same the other way. That of a lone button stays.
    #[must_use]
    pub const fn reversed(mut self) -> Self {
        self.key = match self.key {
            Key::Cycle => Key::Cycle,
            _ if self.is_up() => Key::Prev,
            _ => Key::Next,
        };
        self
    }

    /// How often the key has repeated since it was pressed, up to 255.
    pub const fn repeats(self) -> u8 {
        self.repeats
    }

    /// `value` moved by `size` within `range`. It stops at the ends, but for [`Key::Cycle`], which
    /// goes from the end to the start. Up is towards the end, also if that is below the start.
    pub fn apply(self, value: i32, size: u32, range: RangeInclusive<i32>) -> i32 {
        let (start, end) = range.into_inner();
        let within = |value: i32| value.min(start.max(end)).max(start.min(end));
        within(match self.is_up() == (start <= end) {
            _ if self.key == Key::Cycle && within(value) == end => start,
            true => value.saturating_add_unsigned(size),
            false => value.saturating_sub_unsigned(size),
        })
    }
}

/// One moment of a touch, in screen pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture {
    pub(crate) phase: Phase,
    pub(crate) repeats: u8,
    pub(crate) origin: ShortPoint,
    pub(crate) before: ShortPoint,
    pub(crate) at: ShortPoint,
    /// In sixteenths of a pixel.
    pub(crate) momentum: ShortPoint,
}

/// A `Point` in half the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShortPoint(i16, i16);

impl ShortPoint {
    pub const ZERO: Self = Self(0, 0);

    pub fn of(point: Point) -> Self {
        let narrow = |value: i32| value.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self(narrow(point.x), narrow(point.y))
    }

    pub const fn point(self) -> Point {
        Point::new(self.0 as i32, self.1 as i32)
    }
}

impl Gesture {
    /// As a widget sees it that has this mirror.
    pub(crate) fn through(mut self, mirror: Option<Mirror>) -> Self {
        if let Some(mirror) = mirror {
            for at in [&mut self.origin, &mut self.before, &mut self.at] {
                *at = ShortPoint::of(mirror.pixel(at.point()));
            }
            self.momentum.0 = self.momentum.0.saturating_neg();
        }
        self
    }
    pub(super) const PROBE: Self = Self::resting(Phase::Cancel, ShortPoint::ZERO);

    pub(crate) const fn resting(phase: Phase, at: ShortPoint) -> Self {
        Self {
            phase,
            repeats: 0,
            origin: at,
            before: at,
            at,
            momentum: ShortPoint::ZERO,
        }
    }

    /// What happened.
    pub const fn phase(self) -> Phase {
        self.phase
    }

    /// Where the finger is, or was last.
    pub const fn at(self) -> Point {
        self.at.point()
    }

    /// Where it came down.
    pub const fn origin(self) -> Point {
        self.origin.point()
    }

    /// How often a hold has [repeated](Response::Repeating), up to 255.
    pub const fn repeats(self) -> u8 {
        self.repeats
    }

    /// How far this drag moved it: the first counts from the origin. In a release, the last drag's.
    pub fn delta(self) -> Point {
        self.at() - self.before.point()
    }

    /// How far it goes in 64 ms at its recent speed, as [`Ui::update`](crate::Ui::update) tells the time.
    /// It is zero once the finger has rested for that long.
    pub fn momentum(self) -> Point {
        self.momentum.point() / 16
    }
}

/// The kinds of [`Gesture`]. Each touch is a press, and ends in a tap, a release or a cancel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Phase {
    /// The finger came down.
    Press,
    /// It moved, and has been more than a few pixels from its origin. A drag that is ignored is
    /// offered to the ancestors, and whichever takes it gets the rest of the touch.
    Drag,
    /// It rested. If this is ignored, the widget is offered a long press of OK.
    Hold,
    /// It was lifted near where it came down, and no drag or hold was taken. If this is ignored, it is
    /// a press of OK.
    Tap,
    /// It was lifted otherwise.
    Release,
    /// It is gone, or an ancestor has taken it.
    Cancel,
}

/// Why a widget is asked to [`react`](super::Widget::react).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cue {
    /// Something has changed, and all rectangles are up to date. What it changes now is laid out
    /// before the next frame, and cues it again, a few times at most.
    Layout,
    /// The focus has come to it or into it, or a key was pressed while it is there.
    Focus,
    /// This key has just moved the focus to it. The answer is not used.
    Entered(Key),
    /// It or something inside it has the focus, and that has ignored this input so far.
    Input(Input),
    /// This key is about to go to the focus, which is inside it and is not wholly in view. Any answer but
    /// [`Ignored`](Response::Ignored) takes the key, so that nothing is pressed unseen.
    OutOfView(Key),
    /// Something inside it is about to send this event. Any answer but
    /// [`Ignored`](Response::Ignored) replaces it.
    Event(Event),
    /// Nothing took the key, and the focus had nowhere to go. It need not hold the focus.
    Unhandled(Key),
    /// A key of the app's own has done this. It need not hold the focus.
    OwnKey(Input),
    /// A touch of it, or of something inside it that has ignored this so far.
    Touch(Gesture),
    /// It is modal, and a finger came down outside it.
    TouchOutside,
    /// Asks whether a widget has a `react` method.
    #[doc(hidden)]
    Probe,
}

/// When a [`TIMED`](super::Widget::TIMED) widget next needs time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Pace {
    /// Not until something changes.
    #[default]
    Idle,
    /// At the next frame: it is in a motion that will end.
    Moving,
    /// After that long: it waits, or moves without end.
    After(Millis),
    /// The same, but idle while all of it is clipped away, as when it is scrolled out of view.
    WhileVisible(Millis),
    /// The answer to a probe: the widget does not have this method.
    #[doc(hidden)]
    Absent,
}
