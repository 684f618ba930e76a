//! Links that the app sets between focusable elements. One entry serves both ways.

use crate::arena::{Flags, Slot};
use crate::{Direction, Error, Id, Pool, Selector, Ui, Usage};

#[derive(Clone, Copy)]
pub struct Link {
    from: Slot,
    direction: Direction,
    // Not an enum, whose tag would make a link half as large again.
    is_by_name: bool,
    /// The hash of a name, or the number of a slot.
    to: u32,
}

impl Link {
    pub(crate) const UNUSED: Self = Self {
        from: Slot::SCREEN,
        direction: Direction::Up,
        is_by_name: false,
        to: 0,
    };

    fn target(&self, ui: &Ui) -> Option<Slot> {
        match self.is_by_name {
            true => ui.named(self.to),
            false => Some(Slot::from_number(self.to as u16)),
        }
    }
}

/// What the rest of the library asks of links. The first link sets it, so that an app that navigates
/// by geometry alone does not link them.
struct Hooks {
    follow: fn(&Links, Slot, Direction, Slot, &Ui) -> Option<Slot>,
    forget: fn(&mut Links, Slot),
}

static HOOKS: Hooks = Hooks {
    follow: Links::follow_chain,
    forget: |links, slot| {
        links.remove(|link| {
            link.from == slot || !link.is_by_name && link.to == slot.number().into()
        });
    },
};

/// The links, oldest first.
pub struct Links<List: ?Sized = [Link]> {
    hooks: Option<&'static Hooks>,
    used: u16,
    peak: u16,
    list: List,
}

impl<const N: usize> Links<[Link; N]> {
    pub(crate) const EMPTY: Self = Self {
        hooks: None,
        used: 0,
        peak: 0,
        list: [Link::UNUSED; N],
    };
}

impl Links {
    pub(crate) fn usage(&self) -> Usage {
        Usage::new(self.used.into(), self.peak.into(), self.list.len())
    }

    fn in_use(&self) -> &[Link] {
        self.list.get(..self.used.into()).unwrap_or_default()
    }

    /// Drops the links of an element that is being removed. One that goes to its name stays.
    pub(crate) fn forget(&mut self, slot: Slot) {
        if let Some(hooks) = self.hooks {
            (hooks.forget)(self, slot);
        }
    }

    fn remove(&mut self, matches: impl Fn(&Link) -> bool) {
        let mut kept = 0;
        for index in 0..self.in_use().len() {
            if let Some(link) = self.list.get(index).copied().filter(|link| !matches(link))
                && let Some(place) = self.list.get_mut(usize::from(kept))
            {
                *place = link;
                kept += 1;
            }
        }
        self.used = kept;
    }

    fn remove_from(&mut self, from: Slot, direction: Direction) {
        self.remove(|link| link.from == from && link.direction == direction);
    }

    /// Where a link leads from `slot`: the one that was set, or else the newest that is implied.
    fn step(&self, slot: Slot, direction: Direction, ui: &Ui) -> Option<Slot> {
        let mut implied = None;
        for link in self.in_use() {
            if link.direction == direction && link.from == slot {
                if let Some(target) = link.target(ui) {
                    return Some(target);
                }
            } else if link.direction == direction.opposite() && link.target(ui) == Some(slot) {
                implied = Some(link.from);
            }
        }
        implied
    }

    /// Follows links from `from`, over any element that cannot have the focus now.
    pub(super) fn follow(
        &self,
        from: Slot,
        direction: Direction,
        scope: Slot,
        ui: &Ui,
    ) -> Option<Slot> {
        (self.hooks?.follow)(self, from, direction, scope, ui)
    }

    fn follow_chain(
        &self,
        mut slot: Slot,
        direction: Direction,
        scope: Slot,
        ui: &Ui,
    ) -> Option<Slot> {
        // No longer, or a ring of hidden elements would never end.
        for _ in self.in_use() {
            slot = self.step(slot, direction, ui)?;
            if ui.can_focus(slot, scope) {
                return Some(slot);
            }
        }
        None
    }
}

impl Ui {
    /// Makes `to` the neighbour of `from` in `direction`, and `from` that of `to` the other way,
    /// unless `to` has a link of its own that way.
    ///
    /// If `to` is a name, its element may be added later, or removed and added again. The link goes
    /// when `from` does. A link from an element to itself stops the focus there.
    pub fn link(
        &mut self,
        from: impl Into<Selector>,
        direction: Direction,
        to: impl Into<Selector>,
    ) -> Result<(), Error> {
        self.add_link(from.into(), direction, to.into())
    }

    /// Drops the link that was set from `from` in `direction`, if there is one, and its reverse.
    pub fn unlink(&mut self, from: impl Into<Selector>, direction: Direction) -> Result<(), Error> {
        let from = self.resolve(from.into())?;
        self.pools.links_mut().remove_from(from, direction);
        Ok(())
    }

    fn add_link(
        &mut self,
        from: Selector,
        direction: Direction,
        to: Selector,
    ) -> Result<(), Error> {
        let focusable = |selector| {
            let slot = self.resolve(selector)?;
            let takes_focus = self.node(slot).flags.contains(Flags::FOCUSABLE);
            takes_focus.then_some(slot).ok_or(Error::NotFocusable)
        };
        let from = focusable(from)?;
        let is_by_name = to.slot == Slot::SCREEN && to.key != Id::NONE.to_hash();
        let to = match focusable(to) {
            Ok(_) | Err(Error::NotFound(_)) if is_by_name => to.key,
            slot => slot?.number().into(),
        };

        // A link that replaces another takes its room, so only a call that removed none can fail.
        let links = self.pools.links_mut();
        links.remove_from(from, direction);
        let place = links.list.get_mut(usize::from(links.used));
        *place.ok_or(Error::Full(Pool::Links))? = Link {
            from,
            direction,
            is_by_name,
            to,
        };
        links.hooks = Some(&HOOKS);
        links.used += 1;
        links.peak = links.peak.max(links.used);
        Ok(())
    }
}
