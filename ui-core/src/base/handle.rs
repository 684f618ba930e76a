use core::fmt;
use core::marker::PhantomData;

use crate::base::{Error, Id};
use crate::tree::Slot;
use crate::ui::Ui;
use crate::widget::Widget;

/// One element of a [`Ui`](crate::Ui), of widget type `W`.
///
/// Once the element is removed, the handle gives [`Error::Stale`](crate::Error::Stale), also when
/// another element takes its slot. A handle means nothing to another `Ui`.
pub struct Handle<W = Untyped> {
    pub(crate) slot: Slot,
    pub(crate) generation: u32,
    widget: PhantomData<fn() -> W>,
}

/// The widget type of a [`Handle`] to any kind of element.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Untyped {}

impl Handle {
    /// No element: it selects nothing.
    pub(crate) const SCREEN: Self = Self::new(Slot::SCREEN, 0);
}

impl<W> Handle<W> {
    pub(crate) const fn new(slot: Slot, generation: u32) -> Self {
        Self {
            slot,
            generation,
            widget: PhantomData,
        }
    }

    /// Forgets the widget type, so that handles of different widgets fit one array.
    pub const fn untyped(self) -> Handle {
        self.cast()
    }

    pub(crate) const fn cast<V>(self) -> Handle<V> {
        Handle::new(self.slot, self.generation)
    }
}

impl<W> Clone for Handle<W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<W> Copy for Handle<W> {}

impl<W, V> PartialEq<Handle<V>> for Handle<W> {
    fn eq(&self, other: &Handle<V>) -> bool {
        (self.slot, self.generation) == (other.slot, other.generation)
    }
}

impl<W> Eq for Handle<W> {}

impl<W> core::hash::Hash for Handle<W> {
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        (self.slot.number(), self.generation).hash(state);
    }
}

impl<W> fmt::Debug for Handle<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Handle({}v{})", self.slot.number(), self.generation)
    }
}

#[cfg(feature = "defmt")]
impl<W> defmt::Format for Handle<W> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Handle({}v{})", self.slot.number(), self.generation);
    }
}

/// An element whose widget is known: a [`Handle`], a [`Name`](crate::storyboard::Name), or an [`Id`]
/// with the widget spelt out, as in `ui.edit::<Bar>(FUEL)`.
pub trait Typed<W>: Resolve<W> {}

impl<W, T: Resolve<W>> Typed<W> for T {}

/// Not exported, which seals [`Typed`].
pub trait Resolve<W> {
    /// Its handle. It fails if a name is that of no element, or of another widget.
    fn handle_in(self, ui: &Ui) -> Result<Handle<W>, Error>;
}

impl<W> Resolve<W> for Handle<W> {
    #[inline(always)]
    fn handle_in(self, _: &Ui) -> Result<Self, Error> {
        Ok(self)
    }
}

impl<W: Widget> Resolve<W> for Id {
    #[inline(always)]
    fn handle_in(self, ui: &Ui) -> Result<Handle<W>, Error> {
        ui.find_as(self)
    }
}

/// An element, given by its [`Handle`] or by its [`Id`]. Both convert into this.
///
/// A handle is found at once; a name takes a pass over the arena.
#[derive(Clone, Copy, Debug)]
pub struct Selector {
    /// The screen for a name. An enum would not be passed in two registers.
    pub(crate) slot: Slot,
    /// The handle's generation, or the name's hash.
    pub(crate) key: u32,
    #[cfg(feature = "inspect")]
    id: Id,
}

impl Selector {
    /// The parent of an element that has none: a slot that no arena has.
    pub(crate) const SCREEN: Self = Self {
        slot: Slot::from_number(u16::MAX),
        key: 0,
        #[cfg(feature = "inspect")]
        id: Id::NONE,
    };

    /// The name, if it is one and not a handle.
    pub fn id(self) -> Option<Id> {
        #[cfg(feature = "inspect")]
        let id = self.id;
        #[cfg(not(feature = "inspect"))]
        let id = Id::from_hash(self.key);
        (self.slot == Slot::SCREEN).then_some(id)
    }

    /// With its name, if it is one, [in a scope](Id::join).
    #[must_use]
    pub fn within(self, scope: Id) -> Self {
        self.id().map_or(self, |id| scope.join(id).into())
    }

    /// Why it selects nothing, if it does.
    pub(crate) fn missing(self) -> Error {
        self.id().map_or(Error::Stale, Error::NotFound)
    }
}

impl<W> From<Handle<W>> for Selector {
    fn from(handle: Handle<W>) -> Self {
        Self {
            slot: handle.slot,
            key: handle.generation,
            #[cfg(feature = "inspect")]
            id: Id::NONE,
        }
    }
}

impl From<Id> for Selector {
    fn from(id: Id) -> Self {
        Self {
            slot: Slot::SCREEN,
            key: id.to_hash(),
            #[cfg(feature = "inspect")]
            id,
        }
    }
}

/// A name and a handle are not equal, also where they select the same element.
impl PartialEq for Selector {
    fn eq(&self, other: &Self) -> bool {
        (self.slot, self.key) == (other.slot, other.key)
    }
}

impl Eq for Selector {}
