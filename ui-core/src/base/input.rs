//! What the user does, and what that means to the app.

use crate::base::{Error, Id};

/// A key of the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[repr(u32)] // As large as an `Id`, so that an `Event` is returned in two registers.
pub enum Key {
    /// Moves the focus up.
    Up,
    /// Moves the focus down.
    Down,
    /// Moves the focus left.
    Left,
    /// Moves the focus right.
    Right,
    /// Presses the element that has the focus.
    Ok,
    /// Sends [`Event::Back`].
    Back,
    /// Moves the focus on in tree order, as a click of an encoder does.
    Next,
    /// Moves the focus back in tree order.
    Prev,
    /// The click of a device's only button. It is [`Next`](Self::Next), but since there is no way
    /// back, the focus and a value that is being edited go round at their end.
    Cycle,
    /// The [key](Input::key) of an input that does not act by itself.
    None,
    /// The first of six keys of the app's own. They never reach the focus: each presses its
    /// [`SoftKey`](crate::SoftKey), or else sends [`Event::KeyPressed`].
    F1,
    /// See [`F1`](Self::F1).
    F2,
    /// See [`F1`](Self::F1).
    F3,
    /// See [`F1`](Self::F1).
    F4,
    /// See [`F1`](Self::F1).
    F5,
    /// See [`F1`](Self::F1).
    F6,
}

impl Key {
    /// The keys of the app's own.
    pub const OWN: [Self; 6] = [Self::F1, Self::F2, Self::F3, Self::F4, Self::F5, Self::F6];

    /// Whether it is one of those.
    pub const fn is_own(self) -> bool {
        self as u32 >= Self::F1 as u32
    }
}

/// Some of the keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct KeySet(u16);

impl KeySet {
    pub const EMPTY: Self = Self(0);

    pub const fn of(key: Key) -> Self {
        Self(1 << key as u32)
    }

    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn contains(self, key: Key) -> bool {
        self.0 & Self::of(key).0 != 0
    }
}

/// The way a link or a move of the focus goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Direction {
    /// Towards the top of the screen.
    Up,
    /// Towards its bottom.
    Down,
    /// Towards its left edge.
    Left,
    /// Towards its right edge.
    Right,
}

impl Direction {
    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// What the user did. A [`Key`] converts into a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Input {
    /// The key was pressed.
    Press(Key),
    /// The key is still held, and acts again.
    Repeat(Key),
    /// The key was held for a while. Where nothing takes that, it is a press.
    LongPress(Key),
    /// The button of this key went down, and only its release or a hold will tell what that means. The
    /// press belongs to what has the focus now, and a button looks pressed.
    Begin(Key),
    /// The next input is what that button means. It is dropped if the focus has moved since
    /// [`Begin`](Self::Begin), or if the `Ui` was not given that.
    End(Key),
    /// Asks a copy of a widget whether it has an `input` method.
    #[doc(hidden)]
    Probe(Key),
}

impl Input {
    /// With Left and Right exchanged.
    pub(crate) const fn mirrored(mut self) -> Self {
        if let Self::Press(key) | Self::Repeat(key) | Self::LongPress(key) = &mut self {
            *key = match *key {
                Key::Left => Key::Right,
                Key::Right => Key::Left,
                other => other,
            };
        }
        self
    }
    /// The key that acts. [`Begin`](Self::Begin) and [`End`](Self::End) have [`Key::None`], so that code
    /// which matches on this acts once for each press.
    pub const fn key(self) -> Key {
        match self {
            Self::Press(key) | Self::Repeat(key) | Self::LongPress(key) | Self::Probe(key) => key,
            Self::Begin(_) | Self::End(_) => Key::None,
        }
    }
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Self::Press(key)
    }
}

/// What an input means to the app. An element without a name gives [`Id::NONE`]; it is the one
/// that has the [focus](crate::Ui::focused).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Event {
    /// The element was pressed.
    Pressed(Id),
    /// The element, which takes long presses, was held.
    LongPressed(Id),
    /// The user changed the element's value.
    Changed(Id),
    /// The element's edit mode has ended. If no key ended it, as when a dialog took the focus, this
    /// comes from [`Ui::next_event`](crate::Ui::next_event).
    Edited(Id),
    /// The user closed the element without choosing anything in it.
    Dismissed(Id),
    /// A finger swiped up over the [`SwipeArea`](crate::SwipeArea).
    SwipedUp(Id),
    /// A finger swiped down over the [`SwipeArea`](crate::SwipeArea).
    SwipedDown(Id),
    /// A finger swiped left over the [`SwipeArea`](crate::SwipeArea).
    SwipedLeft(Id),
    /// A finger swiped right over the [`SwipeArea`](crate::SwipeArea).
    SwipedRight(Id),

    /// A key or a touch moved the focus to the element.
    Focused(Id),
    /// The timer of this name has run out.
    Timer(Id),
    /// The Back key was pressed.
    Back,
    /// No widget took the key, and the focus had nowhere to go. A press, a repeat and a long press
    /// all give this.
    Unhandled(Key),
    /// A key of the app's own was pressed, and no soft key took it.
    KeyPressed(Key),
    /// Such a key is still held, and [repeats](crate::KeyPin::repeating).
    KeyRepeated(Key),
    /// Such a key was held for a long press, in place of a press.
    KeyHeld(Key),
    /// The user's change was dropped, since the struct with this path failed its model's `check`.
    /// [`Store::refusal`](crate::model::Store::refusal) has the message.
    Refused(Id),
    /// A widget could not do its work, as when a text entry finds the text pool full. If no input
    /// caused that, this comes from [`Ui::next_event`](crate::Ui::next_event).
    Failed(Error),
}
