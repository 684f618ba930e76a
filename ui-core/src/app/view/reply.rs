use core::fmt;

use crate::{Event, Handle, Untyped};

/// What a [`View`](super::View) answers to the description of an element.
///
/// An event shows in one run of the view function, at the element that the user gave it to.
pub struct Reply<W = Untyped> {
    handle: Option<Handle<W>>,
    heard: Option<Heard>,
}

/// An event without its element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heard {
    Pressed,
    LongPressed,
    Changed,
    Edited,
    Dismissed,
    Focused,
    SwipedUp,
    SwipedDown,
    SwipedLeft,
    SwipedRight,
}

impl Heard {
    /// With the hash of the element's name.
    pub fn of(event: Event) -> Option<(u32, Self)> {
        let (element, heard) = match event {
            Event::Pressed(id) => (id, Self::Pressed),
            Event::LongPressed(id) => (id, Self::LongPressed),
            Event::Changed(id) => (id, Self::Changed),
            Event::Edited(id) => (id, Self::Edited),
            Event::Dismissed(id) => (id, Self::Dismissed),
            Event::Focused(id) => (id, Self::Focused),
            Event::SwipedUp(id) => (id, Self::SwipedUp),
            Event::SwipedDown(id) => (id, Self::SwipedDown),
            Event::SwipedLeft(id) => (id, Self::SwipedLeft),
            Event::SwipedRight(id) => (id, Self::SwipedRight),
            _ => return None,
        };
        Some((element.to_hash(), heard))
    }
}

impl Reply {
    pub(super) const fn new(handle: Option<Handle>, heard: Option<Heard>) -> Self {
        Self { handle, heard }
    }

    pub(super) fn cast<W>(self) -> Reply<W> {
        Reply {
            handle: self.handle.map(Handle::cast),
            heard: self.heard,
        }
    }
}

macro_rules! events {
    ($($method:ident $event:ident,)*) => {$(
        #[doc = concat!("Whether this run is for its [`Event::", stringify!($event), "`].")]
        pub fn $method(&self) -> bool {
            self.heard == Some(Heard::$event)
        }
    )*};
}

impl<W> Reply<W> {
    events! {
        pressed Pressed,
        long_pressed LongPressed,
        changed Changed,
        edited Edited,
        dismissed Dismissed,
        focused Focused,
        swiped_up SwipedUp,
        swiped_down SwipedDown,
        swiped_left SwipedLeft,
        swiped_right SwipedRight,
    }

    /// The element, if it is in the `Ui` by now.
    pub const fn handle(&self) -> Option<Handle<W>> {
        self.handle
    }
}

impl<W> fmt::Debug for Reply<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Reply").field(&self.heard).finish()
    }
}
