use core::fmt;
use core::marker::PhantomData;

use crate::base::{Error, Id};

/// One element of a [`Ui`](crate::Ui), of widget type `W`.
///
/// Once the element is removed, the handle gives [`Error::Stale`](crate::Error::Stale), also when
/// another element takes its slot. A handle means nothing to another `Ui`.
pub struct Handle<W = Untyped> {
    // A whole word, so that a handle has no padding to copy.
    number: u32,
    pub(crate) generation: u32,
    widget: PhantomData<fn() -> W>,
}

/// The widget type of a [`Handle`] to any kind of element.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Untyped {}

/// The place of a node in the arena, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(u16);

impl Slot {
    /// The node that stands for the screen. It is the parent of all top-level elements, and the tree
    /// order starts and ends at it. Where an element is looked for, it means none.
    pub const SCREEN: Self = Self(0);

    pub const fn from_number(number: u16) -> Self {
        Self(number)
    }

    pub const fn number(self) -> u16 {
        self.0
    }

    /// Past the end of any arena for the screen.
    pub const fn index(self) -> usize {
        (self.0 as usize).wrapping_sub(1)
    }
}

impl Handle {
    /// No element: it selects nothing.
    pub(crate) const SCREEN: Self = Self::new(Slot::SCREEN, 0);
}

impl<W> Handle<W> {
    pub(crate) const fn new(slot: Slot, generation: u32) -> Self {
        Self {
            number: slot.number() as u32,
            generation,
            widget: PhantomData,
        }
    }

    pub(crate) const fn slot(self) -> Slot {
        Slot::from_number(self.number as u16)
    }

    /// Forgets the widget type, so that handles of different widgets fit one array.
    pub const fn untyped(self) -> Handle {
        self.cast()
    }

    pub(crate) const fn cast<V>(self) -> Handle<V> {
        Handle {
            number: self.number,
            generation: self.generation,
            widget: PhantomData,
        }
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
        (self.number, self.generation) == (other.number, other.generation)
    }
}

impl<W> Eq for Handle<W> {}

impl<W> core::hash::Hash for Handle<W> {
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        (self.number, self.generation).hash(state);
    }
}

impl<W> fmt::Debug for Handle<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Handle({}v{})", self.number, self.generation)
    }
}

#[cfg(feature = "defmt")]
impl<W> defmt::Format for Handle<W> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Handle({}v{})", self.number, self.generation);
    }
}

/// An element whose widget is known: a [`Handle`], a [`Name`](crate::storyboard::Name), or an [`Id`]
/// with the widget spelt out, as in `ui.edit::<Bar>(FUEL)`.
pub trait Typed<W>: Resolve<W> {}

impl<W, T: Resolve<W>> Typed<W> for T {}

/// Not exported, which seals [`Typed`].
pub trait Resolve<W> {
    /// The element that it selects, whatever the widget of that is.
    fn selector(self) -> Selector;
}

impl<W> Resolve<W> for Handle<W> {
    fn selector(self) -> Selector {
        self.into()
    }
}

impl<W> Resolve<W> for Id {
    fn selector(self) -> Selector {
        self.into()
    }
}

/// An element, given by its [`Handle`] or by its [`Id`]. Both convert into this.
///
/// A handle is found at once; a name takes a pass over the arena.
#[derive(Clone, Copy, Debug)]
pub struct Selector {
    /// That of the handle's slot, or 0 for a name. An enum would not be passed in two registers.
    number: u32,
    /// The handle's generation, or the name's hash.
    pub(crate) key: u32,
    #[cfg(feature = "inspect")]
    id: Id,
}

impl Selector {
    /// The parent of an element that has none: a slot that no arena has.
    pub(crate) const SCREEN: Self = Self {
        number: u32::MAX,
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
        (self.number == 0).then_some(id)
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

    /// The screen for a name.
    pub(crate) const fn slot(self) -> Slot {
        Slot::from_number(self.number as u16)
    }
}

impl<W> From<Handle<W>> for Selector {
    fn from(handle: Handle<W>) -> Self {
        Self {
            number: handle.number,
            key: handle.generation,
            #[cfg(feature = "inspect")]
            id: Id::NONE,
        }
    }
}

impl From<Id> for Selector {
    fn from(id: Id) -> Self {
        Self {
            number: 0,
            key: id.to_hash(),
            #[cfg(feature = "inspect")]
            id,
        }
    }
}

/// A name and a handle are not equal, also where they select the same element.
impl PartialEq for Selector {
    fn eq(&self, other: &Self) -> bool {
        (self.number, self.key) == (other.number, other.key)
    }
}

impl Eq for Selector {}
