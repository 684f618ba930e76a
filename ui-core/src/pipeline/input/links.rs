//! Links that the app sets between focusable elements. One entry serves both ways.

use core::cell::Cell;

use crate::base::{Error, Id, Pool, Selector};
use crate::pipeline::{Direction, Key};
use crate::tree::{Flags, Node, Occupancy, Slot, Tree};
use crate::ui::{Ui, Usage};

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

    fn target<'a>(self, tree: &Tree<'a>) -> Option<&'a Node> {
        match self.is_by_name {
            true => tree.nodes.iter().find(|node| self.arrives_at(node, tree)),
            false => tree.element(Slot::from_number(self.to as u16)),
        }
    }

    fn arrives_at(self, node: &Node, tree: &Tree<'_>) -> bool {
        match self.is_by_name {
            true => node.id.get().to_hash() == self.to,
            false => u32::from(tree.slot_of(node).number()) == self.to,
        }
    }
}

/// What the rest of the library asks of links. The first link sets it, so that an app that navigates
/// by geometry alone does not pay for them.
struct Hooks {
    follow: for<'a> fn(&Tree<'a>, &'a Node, Key) -> Option<&'a Node>,
    free_vacant: fn(&Tree<'_>),
}

static HOOKS: Hooks = Hooks {
    follow: |tree, from, key| tree.follow_chain(from, key),
    free_vacant: |tree| {
        // A link to a name stays for the next element of that name.
        tree.retain_links(|link| {
            tree.node(link.from).is_live()
                && (link.is_by_name || link.target(tree).is_some_and(Node::is_live))
        });
    },
};

/// The state of the pool of links. They are at its front.
pub(crate) struct Links {
    hooks: Option<&'static Hooks>,
    occupancy: Occupancy,
}

impl Links {
    pub const fn new() -> Self {
        Self {
            hooks: None,
            occupancy: Occupancy::new(),
        }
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
        self.tree()
            .remove_link(self.get(from)?.handle().slot, direction);
        Ok(())
    }

    /// The target of the link that was set from `from` in `direction`, if there is one.
    pub fn linked(
        &self,
        from: impl Into<Selector>,
        direction: Direction,
    ) -> Result<Option<Selector>, Error> {
        let (tree, from) = (self.tree(), self.get(from)?.handle().slot);
        let mut links = tree.links_in_use().iter().map(Cell::get);
        let link = links.find(|link| link.from == from && link.direction == direction);
        Ok(
            link.and_then(|link| match (link.is_by_name, link.target(&tree)) {
                (true, Some(target)) => Some(target.id.get().into()),
                (true, None) => Some(Id::from_hash(link.to).into()),
                (false, target) => Some(tree.handle(target?).into()),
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
            let slot = node.has(Flags::FOCUSABLE).then(|| tree.slot_of(node));
            slot.ok_or(Error::NotFocusable)
        };
        let from = focusable(from)?;
        let is_by_name = to.slot == Slot::SCREEN && to.key != Id::NONE.to_hash();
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
        self.root.links.occupancy.take(1);
        self.root.links.hooks = Some(&HOOKS);
        Ok(())
    }
}

impl<'a> Tree<'a> {
    /// Drops the links of elements that have been removed.
    pub(crate) fn free_vacant_links(&self) {
        if let Some(hooks) = self.root.links.hooks {
            (hooks.free_vacant)(self);
        }
    }

    /// Where links lead from `from`, over any element that cannot have the focus now.
    pub(super) fn follow_links(&self, from: &'a Node, key: Key) -> Option<&'a Node> {
        (self.root.links.hooks?.follow)(self, from, key)
    }

    fn links_in_use(&self) -> &'a [Cell<Link>] {
        let used = self.root.links.occupancy.used().into();
        self.pools.links().get(..used).unwrap_or_default()
    }

    fn remove_link(&self, from: Slot, direction: Direction) {
        self.retain_links(|link| link.from != from || link.direction != direction);
    }

    fn retain_links(&self, keeps: impl Fn(Link) -> bool) {
        let mut places = self.links_in_use().iter();
        for link in places.clone().map(Cell::get) {
            if keeps(link)
                && let Some(place) = places.next()
            {
                place.set(link);
            }
        }
        self.root.links.occupancy.give_back(places.len() as u16);
    }

    fn follow_chain(&self, mut node: &'a Node, key: Key) -> Option<&'a Node> {
        let direction = match key {
            Key::Up => Direction::Up,
            Key::Down => Direction::Down,
            Key::Left => Direction::Left,
            Key::Right => Direction::Right,
            Key::Ok | Key::Back | Key::Next | Key::Prev | Key::Cycle => return None,
        };
        let scope = self.scope_of(node);
        // No longer, or a ring of hidden elements would never end.
        for _ in self.links_in_use() {
            node = self.step(node, direction)?;
            if self.can_focus(node, scope) {
                return Some(node);
            }
        }
        None
    }

    /// Where one link leads from `node`: the one that was set, or else an implied one. Of several,
    /// that is to the first element in the tree, so that the order of the calls does not matter.
    fn step(&self, node: &Node, direction: Direction) -> Option<&'a Node> {
        let (slot, mut implied) = (self.slot_of(node), None);
        for link in self.links_in_use().iter().map(Cell::get) {
            if link.direction == direction && link.from == slot {
                if let Some(target) = link.target(self) {
                    return Some(target);
                }
            } else if link.direction == direction.opposite()
                && link.from != slot
                && link.arrives_at(node, self)
            {
                let from = self.node(link.from);
                implied = implied.map_or(Some(from), |other| {
                    self.elements().find(|&it| it == from || it == other)
                });
            }
        }
        implied
    }
}
