use core::convert::Infallible;
use core::fmt;

use crate::{Error, Event};

/// What went wrong in a turn of a [`Runner`](super::Runner), whose saver fails with `E`. The runner
/// can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[allow(clippy::exhaustive_enums, reason = "a new cause is a new `Stage`")]
#[allow(
    clippy::large_enum_variant,
    reason = "names are large only on a host, with `inspect`"
)]
pub enum Failure<E = Infallible> {
    /// A call was refused.
    Refused(Stage, Error),
    /// The settings were not loaded, or not saved. A save is tried again by itself.
    Storage(E),
}

/// What has returned an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Stage {
    /// [`App::start`](crate::App::start).
    Start,
    /// [`App::input`](crate::App::input).
    Input,
    /// [`App::touch`](crate::App::touch).
    Touch,
    /// [`App::event`](crate::App::event), with what it was given.
    Event(Event),
    /// [`App::update`](crate::App::update).
    Update,
    /// [`App::show`](crate::App::show), which runs a view.
    Show,
    /// A widget, a binding or a menu.
    Widget,
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Start => "App::start",
            Self::Input => "App::input",
            Self::Touch => "App::touch",
            Self::Event(_) => "App::event",
            Self::Update => "App::update",
            Self::Show => "the view",
            Self::Widget => "a widget",
        })
    }
}

impl<E: fmt::Display> fmt::Display for Failure<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(Stage::Event(event), cause) => {
                write!(f, "App::event failed on {event:?}: {cause}")
            }
            Self::Refused(stage, cause) => write!(f, "{stage} failed: {cause}"),
            Self::Storage(cause) => write!(f, "the storage of the settings failed: {cause}"),
        }
    }
}

impl<E: fmt::Debug + fmt::Display> core::error::Error for Failure<E> {}
