use super::Action;
use crate::{Event, Id};

/// What happens to an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Trigger {
    /// It is pressed.
    Press,
    /// It is held, and [takes long presses](crate::Button::set_long_press).
    LongPress,
    /// The user changes its value. An action that does so is no trigger.
    Change,
    /// It gets the focus, by whatever means.
    Focus,
    /// It loses the focus, also when its screen is left.
    Blur,
    /// It is dismissed; or Back is pressed, and it is the innermost element around the focus with
    /// such a rule. Without any, Back goes to the screen before.
    Back,
    /// It is the root of a screen that has been opened, or returned to.
    Open,
    /// It is a [`SwipeArea`](crate::SwipeArea), and a finger swipes up.
    SwipeUp,
    /// It is a [`SwipeArea`](crate::SwipeArea), and a finger swipes down.
    SwipeDown,
    /// It is a [`SwipeArea`](crate::SwipeArea), and a finger swipes left.
    SwipeLeft,
    /// It is a [`SwipeArea`](crate::SwipeArea), and a finger swipes right.
    SwipeRight,
    /// The user has finished editing it.
    Done,
    // Only a player with scripts has the triggers from here on.
    /// It is a timer, and has run out.
    #[doc(hidden)]
    Timer,
    /// It is the root of a screen that is being left.
    #[doc(hidden)]
    Leave,
    /// The player starts.
    #[doc(hidden)]
    Start,
    /// The player stops.
    #[doc(hidden)]
    Stop,
    /// A script carries out the rule by its number.
    #[doc(hidden)]
    Script,
}

impl Trigger {
    /// The element of an event, and what has happened to that.
    pub(super) const fn of(event: Event) -> Option<(Id, Self)> {
        Some(match event {
            Event::Pressed(id) => (id, Self::Press),
            Event::LongPressed(id) => (id, Self::LongPress),
            Event::Changed(id) => (id, Self::Change),
            Event::Edited(id) => (id, Self::Done),
            Event::Dismissed(id) => (id, Self::Back),
            Event::SwipedUp(id) => (id, Self::SwipeUp),
            Event::SwipedDown(id) => (id, Self::SwipeDown),
            Event::SwipedLeft(id) => (id, Self::SwipeLeft),
            Event::SwipedRight(id) => (id, Self::SwipeRight),
            _ => return None,
        })
    }
}

/// An action, and when to carry it out. `M` is what it can send to the app, and `S` names the
/// screens of a [`Storyboard`](super::Storyboard).
#[derive(Clone, Copy, Debug)]
pub struct Rule<M = (), S = ()> {
    pub(super) element: Id,
    pub(super) trigger: Trigger,
    pub(super) action: Action<M, S>,
}

impl<M, S> Rule<M, S> {
    /// When `trigger` happens to `element`, do `action`.
    pub const fn new(element: Id, trigger: Trigger, action: Action<M, S>) -> Self {
        Self {
            element,
            trigger,
            action,
        }
    }
}
