//! Input: from a key to a widget, a move of the focus, or an event for the app.

mod focus;
mod links;
mod navigation;
mod touch;

pub(crate) use links::{Link, Links};
pub use touch::Touch;

use crate::widget::Response;
use crate::{Id, Ui};

/// A key of the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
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
}

/// The way a link or a move of the focus goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names are the documentation")]
pub enum Direction {
    Up,
    Down,
    Left,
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
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Self::Press(key)
    }
}

/// What an input means to the app. An element without a name gives [`Id::NONE`]; it is the one
/// that has the [focus](Ui::focused).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[repr(u32)]
pub enum Event {
    /// The element was pressed.
    Pressed(Id),
    /// The element, which takes long presses, was held.
    LongPressed(Id),
    /// The user changed the element's value.
    Changed(Id),
    /// A key moved the focus to the element.
    Focused(Id),
    /// The Back key was pressed.
    Back,
    /// No widget took the key, and the focus had nowhere to go.
    Unhandled(Key),
}

impl Ui {
    /// Gives an input to the element that has the focus, or else moves the focus with it.
    pub fn input(&mut self, input: impl Into<Input>) -> Option<Event> {
        self.dispatch(input.into())
    }

    fn dispatch(&mut self, mut input: Input) -> Option<Event> {
        let (Input::Press(key) | Input::Repeat(key) | Input::LongPress(key)) = input;
        let mut stage = self.stage();
        let node = stage.node(stage.root.focus.get());
        let id = node.id.get();
        while let Some(take) = node.kind.get().and_then(|kind| kind.input) {
            let mut state = node.state.get();
            let (response, is_changed) = take(&mut state, input);
            if is_changed {
                stage.store(node, &state);
            }
            return match response {
                Response::Handled => None,
                Response::Pressed => Some(Event::Pressed(id)),
                Response::LongPressed => Some(Event::LongPressed(id)),
                Response::Changed => Some(Event::Changed(id)),
                Response::Ignored if matches!(input, Input::LongPress(_)) => {
                    input = Input::Press(key);
                    continue;
                }
                Response::Ignored => break,
            };
        }
        if key == Key::Back {
            return Some(Event::Back);
        }
        stage.layout();
        if !node.is_screen() && key != Key::Ok {
            let linked = stage.follow_links(node, key);
            let to = linked.unwrap_or_else(|| stage.nearest(node, key));
            if to != node {
                stage.move_focus(to);
                return Some(Event::Focused(to.id.get()));
            }
        }
        Some(Event::Unhandled(key))
    }
}
