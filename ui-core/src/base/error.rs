use core::fmt;

use crate::base::{Id, MAX_NESTING};

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[repr(u32)] // Whole words, so that `?` is one comparison.
pub enum Error {
    /// One of the capacities of [`UiBuf`](crate::UiBuf) ran out.
    Full(Pool),
    /// The handle's element was removed.
    Stale,
    /// No element, or no property, has this name.
    NotFound(Id),
    /// Another element has this name, or an element or a timer has one with the same hash.
    DuplicateName(Id),
    /// The element is another type of widget.
    WrongWidget,
    /// The widget has no text to set.
    NoText,
    /// The widget has no value, or its element is not [exposed](crate::Element::exposed).
    NoValue,
    /// A `Display` implementation returned an error.
    Format,
    /// The new parent is the element itself or is inside it, or so is one screen of a transition.
    Cycle,
    /// Elements would be nested deeper than [`MAX_NESTING`].
    TooDeep,
    /// A time is too long to count: it is [`Millis::MAX`](crate::Millis::MAX), or half of that for a tween
    /// that goes back and forth.
    TooLong,
    /// The content of this [`Scroll`](crate::Scroll) is more than layout can place, so its end cannot be shown.
    TooLarge(Id),
    /// The element takes no focus, is hidden or disabled, or is outside the open modal element.
    NotFocusable,
    /// The [`Fragments`](crate::fragment::Fragments) have no record left.
    TooManyRecords,
    /// The [`Screens`](crate::Screens) are as deep as they can be.
    TooManyScreens,
    /// A [`View`](crate::View) has described controls that it cannot tell apart, from one place in the
    /// source. Put each into [`keyed`](crate::View::keyed).
    NeedsKey,
    /// The actions of one event have sent more than [`Messages::MAX`](crate::storyboard::Messages::MAX).
    TooManyMessages,
    /// The value is not one that this [property](crate::model::Property) can have: a number beyond
    /// its range, too long a text, or a reference to another type. Or it is a text that the user could
    /// not have typed into this [`TextEntry`](crate::TextEntry).
    OutOfRange(Id),
    /// The value, or what is on the clipboard, is of another type than this property.
    WrongType(Id),
    /// A binding or a menu names a property from the root of another model than the store's.
    OtherModel,
    /// The user has worked a [`Menu`](crate::model::Menu), and its store was not given the event.
    NotHandled,
    /// A [`Menu`](crate::model::Menu) was drawn without its store in [`Data::store`](crate::Data::store).
    NotLent,
    /// This prototype would make its object inherit from itself.
    InheritsItself(Id),
    /// The [`Clipboard`](crate::model::Clipboard) cannot hold the object.
    ClipboardTooSmall,
    /// A buffer of a [`Replica`](crate::model::Replica) is too short.
    BufferTooSmall {
        /// The least length of each.
        needed: usize,
    },
}

/// The fixed stores of a [`UiBuf`](crate::UiBuf).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[repr(u32)]
pub enum Pool {
    /// Elements: `ELEMENTS`.
    Elements,
    /// Bytes of formatted text: `TEXT`.
    Text,
    /// Navigation links: `LINKS`.
    Links,
    /// Tweens and timers: `MOTIONS`.
    Motions,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Full(Pool::Elements) => f.write_str("no free element: raise ELEMENTS of UiBuf"),
            Self::Full(Pool::Text) => f.write_str("no room for the text: raise TEXT of UiBuf"),
            Self::Full(Pool::Links) => f.write_str("no free link: raise LINKS of UiBuf"),
            Self::Full(Pool::Motions) => {
                f.write_str("no free tween or timer: raise MOTIONS of UiBuf")
            }
            Self::Stale => f.write_str("the handle's element was removed"),
            Self::NotFound(id) => write!(f, "nothing is named {id}"),
            Self::DuplicateName(id) => write!(
                f,
                "another element is already named {id}, or a name has the same hash"
            ),
            Self::WrongWidget => f.write_str("the element is another type of widget"),
            Self::NoText => f.write_str("the widget has no text"),
            Self::NoValue => f.write_str("the widget has no value"),
            Self::Format => f.write_str("a Display implementation returned an error"),
            Self::Cycle => f.write_str("one element is the other, or is inside it"),
            Self::TooDeep => write!(f, "elements cannot be nested more than {MAX_NESTING} deep"),
            Self::TooLong => f.write_str("a timer or a tween must take less than 49 days"),
            Self::TooLarge(id) => write!(
                f,
                "the content of {id} is too large: use a List, or add the rows to the Scroll itself"
            ),
            Self::NotFocusable => f.write_str(
                "the element takes no focus, is hidden or disabled, or is outside the open modal",
            ),
            Self::TooManyRecords => f.write_str("no free record: raise RECORDS of Fragments"),
            Self::TooManyScreens => f.write_str("too many screens: raise DEPTH of Screens"),
            Self::NeedsKey => f.write_str("a view repeats a control: put each into `view.keyed`"),
            Self::TooManyMessages => f.write_str("the actions of one event send over 8 messages"),
            Self::OutOfRange(id) => write!(f, "the value is out of the range of {id}"),
            Self::WrongType(id) => write!(f, "the value is not of the type of {id}"),
            Self::OtherModel => {
                f.write_str("a property is not named from the root of the store's model")
            }
            Self::NotHandled => {
                f.write_str("a menu needs `Store::handle` for each event, or `App::settings`")
            }
            Self::NotLent => f.write_str("a menu needs its store in `Data::store`"),
            Self::InheritsItself(id) => write!(f, "{id} would make an object inherit from itself"),
            Self::ClipboardTooSmall => f.write_str("too large to copy: raise WORDS of Clipboard"),
            Self::BufferTooSmall { needed } => write!(f, "a buffer needs a length of {needed}"),
        }
    }
}

impl core::error::Error for Error {}

/// Why a frame was not drawn to its end. What was not delivered is drawn by the next frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DrawError<E> {
    /// [`Ui::set_screen`](crate::Ui::set_screen) has not been called.
    NoScreen,
    /// The strip cannot hold one aligned row of the screen, or two for the double-buffered route.
    StripTooSmall {
        /// The least length of the strip's buffer.
        needed: usize,
    },
    /// The display's own error.
    Display(E),
}

impl<E: fmt::Debug> fmt::Display for DrawError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoScreen => f.write_str("the screen has no size yet: call set_screen first"),
            Self::StripTooSmall { needed } => {
                write!(f, "the strip's buffer needs a length of at least {needed}")
            }
            Self::Display(error) => write!(f, "the display failed: {error:?}"),
        }
    }
}

impl<E: fmt::Debug> core::error::Error for DrawError<E> {}
