use crate::{Error, Id, Ui};

/// Something about an element that a [`Player`](super::Player) keeps while the element's screen is
/// not shown, and so is not in the `Ui`.
#[derive(Clone, Copy, Debug)]
pub struct Kept<S> {
    pub(super) screen: S,
    pub(super) element: Id,
    pub(super) read: fn(&Ui, Id) -> Result<i32, Error>,
    pub(super) write: fn(&mut Ui, Id, i32) -> Result<(), Error>,
}

impl<S> Kept<S> {
    /// The value of an [exposed](crate::Element::exposed) element.
    pub const fn value(screen: S, element: Id) -> Self {
        Self {
            screen,
            element,
            read: |ui, id| ui.value(id),
            write: |ui, id, value| ui.set_value(id, value),
        }
    }

    /// Whether an element is hidden.
    pub const fn visible(screen: S, element: Id) -> Self {
        Self {
            screen,
            element,
            read: |ui, id| Ok(ui.get(id)?.is_hidden().into()),
            write: |ui, id, is_hidden| ui.set_visible(id, is_hidden == 0),
        }
    }

    /// Whether an element is disabled.
    pub const fn enabled(screen: S, element: Id) -> Self {
        Self {
            screen,
            element,
            read: |ui, id| Ok(ui.get(id)?.is_disabled().into()),
            write: |ui, id, is_disabled| ui.set_enabled(id, is_disabled == 0),
        }
    }
}
