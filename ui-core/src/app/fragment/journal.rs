//! What each fragment has done to the `Ui`, so that it can be undone.
//!
//! The alterations of one aspect of one element lie on each other in the order of their fragments'
//! ranks. The element shows the topmost, and each record holds the value just beneath its own.

use core::mem::{discriminant, replace};

use crate::{Anchor, Depth, Direction, Error, Handle, Id, Length, Point, Selector, Style, Ui};

/// The place of a fragment among all that may attach: a parent, then each child with its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub u32);

#[derive(Clone, Copy)]
pub struct UndoRecord {
    pub owner: Rank,
    pub change: Change,
}

#[derive(Clone, Copy)]
pub enum Change {
    /// An element whose parent is not the fragment's own. What is inside it needs no record.
    Added {
        element: Handle,
        /// It was added by the rebuild that is under way.
        is_new: bool,
    },
    Altered {
        element: Handle,
        beneath: Aspect,
        swap: Swap,
    },
    Timer {
        name: Id,
        stop: fn(&mut Ui, Id),
    },
}

/// Gives an element a value, and returns the one that it had. Each setter brings its own, so that
/// an app links only those that it uses.
pub type Swap = fn(&mut Ui, Handle, Aspect) -> Result<Aspect, Error>;

#[derive(Clone, Copy)]
pub enum Aspect {
    /// A hidden element that holds the text, which may be in the pool.
    Text(Handle),
    Style(&'static Style),
    Visible(bool),
    Enabled(bool),
    Depth(Option<Depth>),
    Anchor(Anchor),
    Offset(Point),
    Width(Length),
    Height(Length),
    Link(Direction, Option<Selector>),
}

impl Aspect {
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Link(one, _), Self::Link(two, _)) => one == two,
            _ => discriminant(self) == discriminant(other),
        }
    }

    fn discard(self, ui: &mut Ui) {
        if let Self::Text(holder) = self {
            // It is gone already if the app has cleared the `Ui`.
            let _ = ui.remove(holder);
        }
    }
}

pub struct Journal<'a> {
    pub records: &'a mut [Option<UndoRecord>],
    pub peak: &'a mut usize,
}

impl Journal<'_> {
    /// Makes sure that the next record has room.
    pub fn reserve(&mut self, ui: &mut Ui) -> Result<(), Error> {
        self.drop_stale(ui);
        let has_room = self.records.iter().any(Option::is_none);
        has_room.then_some(()).ok_or(Error::TooManyRecords)
    }

    pub fn record(&mut self, owner: Rank, change: Change) {
        if let Some(free) = self.records.iter_mut().find(|it| it.is_none()) {
            *free = Some(UndoRecord { owner, change });
        }
        *self.peak = self.iter().count().max(*self.peak);
    }

    pub fn iter(&self) -> impl Iterator<Item = &UndoRecord> {
        self.records.iter().flatten()
    }

    /// The record of `element`, if it was added outside its fragment's own.
    pub fn addition_of(&self, element: Handle) -> Option<&UndoRecord> {
        self.iter().find(|it| it.added() == Some(element))
    }

    /// That of `element`, or of the nearest one around it that has one.
    pub fn addition_around(&self, ui: &Ui, mut element: Handle) -> Option<&UndoRecord> {
        loop {
            match self.addition_of(element) {
                None => element = ui.get(element).ok()?.parent()?,
                found => return found,
            }
        }
    }

    pub fn owns(&self, owner: Rank, ui: &Ui, element: Handle) -> bool {
        (self.addition_around(ui, element)).is_some_and(|it| it.owner == owner)
    }

    /// The first element of a fragment in tree order.
    pub fn first_element(&self, owner: Rank, ui: &Ui) -> Option<Handle> {
        let mut elements = ui.elements().map(|it| it.handle());
        elements.find(|&it| self.addition_of(it).is_some_and(|it| it.owner == owner))
    }

    pub fn has_altered(&self, owner: Rank, element: Handle, aspect: &Aspect) -> bool {
        (self.iter()).any(|it| it.owner == owner && it.alters(element, aspect))
    }

    /// Where the value of `rank` is kept while another lies on it. `None` is the element's owner.
    pub fn covered(
        &mut self,
        rank: Option<Rank>,
        element: Handle,
        aspect: &Aspect,
    ) -> Option<&mut Aspect> {
        let records = self.records.iter_mut().flatten();
        let above = records.filter(|it| Some(it.owner) > rank && it.alters(element, aspect));
        match &mut above.min_by_key(|it| it.owner)?.change {
            Change::Altered { beneath, .. } => Some(beneath),
            _ => None,
        }
    }

    /// Undoes what a fragment did, but for what is part of the screen that is `leaving`.
    pub fn undo(&mut self, owner: Rank, ui: &mut Ui, leaving: Option<Handle>) {
        // Alterations first: a link to one of its own elements would go with that, room and all.
        for takes_additions in [false, true] {
            let is_due =
                |it: &mut UndoRecord| it.owner == owner && it.added().is_some() == takes_additions;
            while let Some(record) = self.records.iter_mut().find_map(|it| it.take_if(is_due)) {
                let leaves = |element| {
                    leaving.is_some_and(|it| ui.get(it).is_ok_and(|it| it.contains(element)))
                };
                match record.change {
                    Change::Added { element, .. } if leaves(element) => {}
                    // It may have removed itself, as a dialog does.
                    Change::Added { element, .. } => _ = ui.remove(element),
                    Change::Altered {
                        element, beneath, ..
                    } if leaves(element) => beneath.discard(ui),
                    Change::Altered {
                        element,
                        beneath,
                        swap,
                    } => {
                        let own = match self.covered(Some(owner), element, &beneath) {
                            Some(own) => replace(own, beneath),
                            None => restore(ui, element, beneath, swap),
                        };
                        own.discard(ui);
                    }
                    Change::Timer { name, stop } => stop(ui, name),
                }
            }
        }
    }

    /// Forgets the elements that have been removed by other hands.
    pub fn drop_stale(&mut self, ui: &mut Ui) {
        for place in self.records.iter_mut() {
            match place.map(|record| record.change) {
                Some(Change::Added { element, .. }) if ui.get(element).is_err() => *place = None,
                Some(Change::Altered {
                    element, beneath, ..
                }) if ui.get(element).is_err() => {
                    beneath.discard(ui);
                    *place = None;
                }
                _ => {}
            }
        }
    }

    pub fn begin_rebuild(&mut self) {
        for record in self.records.iter_mut().flatten() {
            if let Change::Added { is_new, .. } = &mut record.change {
                *is_new = false;
            }
        }
    }
}

/// Returns the value that is left over.
fn restore(ui: &mut Ui, element: Handle, value: Aspect, swap: Swap) -> Aspect {
    let outcome = swap(ui, element, value).or_else(|error| match value {
        // Its old target has gone meanwhile, and would have taken the link along.
        Aspect::Link(direction, _) => swap(ui, element, Aspect::Link(direction, None)),
        _ => Err(error),
    });
    outcome.unwrap_or(value)
}

impl UndoRecord {
    pub fn added(&self) -> Option<Handle> {
        match self.change {
            Change::Added { element, .. } => Some(element),
            _ => None,
        }
    }

    pub fn is_new(&self) -> bool {
        matches!(self.change, Change::Added { is_new: true, .. })
    }

    fn alters(&self, wanted: Handle, aspect: &Aspect) -> bool {
        matches!(&self.change, Change::Altered { element, beneath, .. }
            if *element == wanted && beneath.is_like(aspect))
    }
}
