//! How a fragment names its children.

use core::fmt;

use super::journal::Rank;
use super::pass::Pass;
use super::scope::Place;
use super::{Fragment, walk};
use crate::{Error, Id};

/// A place at which a child may attach. An [`Id`] converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    name: Id,
    container: Id,
    is_screen: bool,
}

impl Slot {
    /// A slot whose name is the scope of all the child's names. Two slots of one parent may have the
    /// same name only if they are never filled at once, or if their children's names differ.
    pub const fn new(name: Id) -> Self {
        Self {
            name,
            container: Id::NONE,
            is_screen: false,
        }
    }

    /// Has the child's elements go inside this one of the parent's. Otherwise they go where the
    /// parent's own do.
    #[must_use]
    pub const fn inside(mut self, element: Id) -> Self {
        self.container = element;
        self
    }

    /// Marks it as one of the [`Screens`](super::Screens): the child's first element takes the focus
    /// when it opens, and is what a transition moves.
    #[must_use]
    pub const fn screen(mut self) -> Self {
        self.is_screen = true;
        self
    }
}

impl From<Id> for Slot {
    fn from(name: Id) -> Self {
        Self::new(name)
    }
}

/// What is to be done with each child.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Task {
    Count,
    /// Move it from the other spec, or without one, drop it.
    Take,
    Unmount,
    Reload,
    Mount,
    /// Offer the event to the one of this index.
    Event(u32),
}

/// The slots of the fragment `F`, for [`Fragment::children`] to name.
pub struct Slots<'a, 'ui, F, M = ()> {
    pub(super) pass: &'a mut Pass<'ui>,
    pub(super) place: &'a Place,
    pub(super) task: Task,
    pub(super) mounted: &'a mut F,
    pub(super) wanted: Option<&'a mut F>,
    pub(super) message: Option<M>,
    pub(super) count: u32,
    pub(super) index: u32,
}

impl<F, M> Slots<'_, '_, F, M> {
    /// Has the child whose spec is in `field` attach at `slot`, whenever that is `Some`.
    pub fn attach<C: Fragment<M>>(
        &mut self,
        slot: impl Into<Slot>,
        field: fn(&mut F) -> &mut Option<C>,
    ) {
        let wanted = self.wanted.as_deref_mut().map(field);
        let child = Child {
            mounted: field(self.mounted),
            wanted,
        };
        let place = (self.place, self.index, self.count);
        child.visit(self.pass, self.task, &slot.into(), place, &mut self.message);
        self.index += 1;
    }

    /// The same for an array of up to 256. Each has the [`nth`](Id::nth) name of `slot`.
    pub fn attach_each<C: Fragment<M>, const N: usize>(
        &mut self,
        slot: impl Into<Slot>,
        field: fn(&mut F) -> &mut [Option<C>; N],
    ) {
        const { assert!(N <= 256, "an array of children has at most 256") };
        let slot = slot.into();
        let mut wanted = self.wanted.as_deref_mut().map(|it| field(it).iter_mut());
        for (mounted, number) in field(self.mounted).iter_mut().zip(0..=u8::MAX) {
            let wanted = wanted.as_mut().and_then(Iterator::next);
            let (name, place) = (slot.name.nth(number), (self.place, self.index, self.count));
            let slot = Slot { name, ..slot };
            Child { mounted, wanted }.visit(self.pass, self.task, &slot, place, &mut self.message);
            self.index += 1;
        }
    }
}

struct Child<'a, C> {
    mounted: &'a mut Option<C>,
    wanted: Option<&'a mut Option<C>>,
}

impl<C> Child<'_, C> {
    fn visit<M>(
        self,
        pass: &mut Pass<'_>,
        task: Task,
        slot: &Slot,
        (parent, index, count): (&Place, u32, u32),
        message: &mut Option<M>,
    ) where
        C: Fragment<M>,
    {
        match task {
            Task::Count => {}
            Task::Take => *self.mounted = self.wanted.and_then(Option::take),
            Task::Event(asked) if asked != index => {}
            _ if self.mounted.is_none() && !matches!(self.wanted, Some(Some(_))) => {}
            _ => match parent.child(slot, index, count) {
                Some(place) => {
                    let wanted = self.wanted.and_then(Option::as_mut);
                    *message = walk::visit(pass, task, &place, self.mounted, wanted);
                }
                None => pass.fail(parent, Error::TooDeep),
            },
        }
    }
}

impl Place {
    /// `None` if the ranks have run out.
    fn child(&self, slot: &Slot, index: u32, count: u32) -> Option<Self> {
        let share = self.room.checked_div(count).filter(|_| index < count)?;
        Some(Self {
            room: share.checked_sub(1)?,
            name: self.name.join(slot.name),
            parent_name: self.name,
            container: match slot.container {
                Id::NONE => self.container,
                element => Some(self.name.join(element).into()),
            },
            rank: Rank(self.rank.0 + 1 + index * share),
            is_screen: slot.is_screen,
        })
    }
}

impl<F, M> fmt::Debug for Slots<'_, '_, F, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Slots").field(&self.place.name).finish()
    }
}
