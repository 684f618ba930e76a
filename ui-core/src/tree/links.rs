//! Links that the app sets between focusable elements. One entry serves both ways.

use core::cell::Cell;

use crate::base::{Direction, Key, Slot};
use crate::tree::{Node, Occupancy, Tree};

#[derive(Clone, Copy)]
pub struct Link {
    pub(crate) from: Slot,
    pub(crate) direction: Direction,
    // Not an enum, whose tag would make a link half as large again.
    pub(crate) is_by_name: bool,
    /// The hash of a name, or the number of a slot.
    pub(crate) to: u32,
}

impl Link {
    pub(crate) const UNUSED: Self = Self {
        from: Slot::SCREEN,
        direction: Direction::Up,
        is_by_name: false,
        to: 0,
    };

    pub(crate) fn target<'a>(self, tree: &Tree<'a>) -> Option<&'a Node> {
        match self.is_by_name {
            true => tree.element(tree.index_entry(self.to).get()),
            false => tree.element(Slot::from_number(self.to as u16)),
        }
    }

    fn arrives_at(self, node: &Node) -> bool {
        match self.is_by_name {
            true => node.id.get().to_hash() == self.to,
            false => u32::from(node.slot.get().number()) == self.to,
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
    pub occupancy: Occupancy,
}

impl Links {
    pub const fn new() -> Self {
        Self {
            hooks: None,
            occupancy: Occupancy::new(),
        }
    }

    /// Counts a link that has been put into the pool.
    pub fn take_one(&mut self) {
        self.occupancy.take(1);
        self.hooks = Some(&HOOKS);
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
    pub(crate) fn follow_links(&self, from: &'a Node, key: Key) -> Option<&'a Node> {
        (self.root.links.hooks?.follow)(self, from, key)
    }

    pub(crate) fn links_in_use(&self) -> &'a [Cell<Link>] {
        let used = self.root.links.occupancy.used().into();
        self.pools.links().get(..used).unwrap_or_default()
    }

    pub(crate) fn remove_link(&self, from: Slot, direction: Direction) {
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
            _ => return None,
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
        let (slot, mut implied) = (node.slot.get(), None);
        for link in self.links_in_use().iter().map(Cell::get) {
            if link.direction == direction && link.from == slot {
                if let Some(target) = link.target(self) {
                    return Some(target);
                }
            } else if link.direction == direction.opposite()
                && link.from != slot
                && link.arrives_at(node)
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
