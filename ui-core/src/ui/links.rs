//! Setting links between focusable elements.

use core::cell::Cell;

use crate::base::{Direction, Error, Id, Pool, Selector, Slot, Usage};
use crate::pipeline::Ui;
use crate::tree::{Flags, Link};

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
        self.tree()
            .remove_link(self.get(from)?.handle().slot(), direction);
        Ok(())
    }

    /// The target of the link that was set from `from` in `direction`, if there is one.
    pub fn linked(
        &self,
        from: impl Into<Selector>,
        direction: Direction,
    ) -> Result<Option<Selector>, Error> {
        let (tree, from) = (self.tree(), self.get(from)?.handle().slot());
        let mut links = tree.links_in_use().iter().map(Cell::get);
        let link = links.find(|link| link.from == from && link.direction == direction);
        Ok(
            link.and_then(|link| match (link.is_by_name, link.target(&tree)) {
                (true, Some(target)) => Some(target.id.get().into()),
                (true, None) => Some(Id::from_hash(link.to).into()),
                (false, target) => Some(target?.handle().into()),
            }),
        )
    }

    pub(crate) fn link_usage(&self) -> Usage {
        self.root.links.occupancy.usage(self.pools.links().len())
    }

    fn add_link(
        &mut self,
        from: Selector,
        direction: Direction,
        to: Selector,
    ) -> Result<(), Error> {
        let tree = self.tree();
        let focusable = |selector| {
            let node = tree.resolve(selector)?;
            let slot = node.has(Flags::FOCUSABLE).then(|| node.slot.get());
            slot.ok_or(Error::NotFocusable)
        };
        let from = focusable(from)?;
        let is_by_name = to.slot() == Slot::SCREEN && to.key != Id::NONE.to_hash();
        let to = match focusable(to) {
            Ok(_) | Err(Error::NotFound(_)) if is_by_name => to.key,
            slot => slot?.number().into(),
        };

        // A link that replaces another takes its room, so only a call that removed none can fail.
        tree.remove_link(from, direction);
        let place = self
            .pools
            .links()
            .get(usize::from(self.root.links.occupancy.used()));
        place.ok_or(Error::Full(Pool::Links))?.set(Link {
            from,
            direction,
            is_by_name,
            to,
        });
        self.root.links.take_one();
        Ok(())
    }
}
