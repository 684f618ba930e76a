//! Where a key takes the focus: by a link, by geometry, or in tree order.

use crate::arena::{Node, Slot, Walk};
use crate::geometry::{Axis, Span};
use crate::{Direction, Key, Ui};

impl Ui {
    /// Sets whether the focus goes round to the other end when there is nothing more in its way.
    /// It is off at first.
    pub fn set_wrap(&mut self, wraps: bool) {
        self.wraps = wraps;
    }

    /// The other element to which `key` moves the focus.
    pub(super) fn destination(&mut self, key: Key) -> Option<Slot> {
        let (from, scope) = (self.focus.element()?, self.scope());
        let direction = match key {
            Key::Up => Direction::Up,
            Key::Down => Direction::Down,
            Key::Left => Direction::Left,
            Key::Right => Direction::Right,
            Key::Next | Key::Prev => return self.in_order(from, key, scope),
            Key::Ok | Key::Back => return None,
        };
        self.layout();
        let linked = self.pools.links().follow(from, direction, scope, self);
        linked
            .or_else(|| nearest(self, from, direction, scope, self.wraps))
            .filter(|&slot| slot != from)
    }

    fn in_order(&self, from: Slot, key: Key, scope: Slot) -> Option<Slot> {
        // The tree order is a ring through the screen: going once round finds both neighbours.
        let (mut slot, mut found, mut is_past_end) = (self.node(from).next, None, false);
        while slot != from {
            is_past_end |= slot == Slot::SCREEN;
            let is_that_way = is_past_end == (key == Key::Prev);
            if (is_that_way || self.wraps) && self.can_focus(slot, scope) {
                found = Some(slot);
                if key == Key::Next {
                    break;
                }
            }
            slot = self.node(slot).next;
        }
        found
    }
}

/// The nearest element in `direction`. With `wraps`, failing that, the farthest the other way.
fn nearest(ui: &Ui, from: Slot, direction: Direction, scope: Slot, wraps: bool) -> Option<Slot> {
    // Farther than any two elements are apart.
    const ROUND_THE_BACK: i32 = 1 << 20;

    let origin = Facing::new(ui.node(from), direction);
    let (mut best, mut least) = (None, (i32::MAX, 0));
    let mut walk = Walk::new(scope);
    while let Some(slot) = walk.next(ui) {
        if !ui.can_focus(slot, scope) {
            continue;
        }
        let other = Facing::new(ui.node(slot), direction);
        let mut ahead = other.back - origin.front;
        if origin.is_behind(&other) {
            ahead = ahead.max(0);
        } else if wraps && other.is_behind(&origin) {
            ahead += ROUND_THE_BACK;
        } else {
            continue;
        }
        // A step aside counts double, so that the focus keeps to its row or column.
        let (mine, theirs) = (origin.across, other.across);
        let aside = (theirs.start - mine.end).max(mine.start - theirs.end);
        let off_centre = (theirs.start + theirs.end - mine.start - mine.end).abs();
        let distance = (ahead + 2 * (aside + 1).max(0), off_centre);
        if distance < least {
            (best, least) = (Some(slot), distance);
        }
    }
    best
}

/// A rectangle in coordinates that grow in the direction of travel.
struct Facing {
    back: i32,
    front: i32,
    across: Span,
}

impl Facing {
    #[inline(never)]
    fn new(node: &Node, direction: Direction) -> Self {
        let axis = match direction {
            Direction::Up | Direction::Down => Axis::Y,
            Direction::Left | Direction::Right => Axis::X,
        };
        let along = node.edges[axis].span();
        let (back, front) = match direction {
            Direction::Down | Direction::Right => (along.start, along.end),
            Direction::Up | Direction::Left => (-along.end, -along.start),
        };
        let across = node.edges[axis.across()].span();
        Self {
            back,
            front,
            across,
        }
    }

    /// Whether each one's middle is clear of the other, so that a wider row below is not "right".
    #[inline(never)]
    fn is_behind(&self, other: &Self) -> bool {
        self.back + self.front <= 2 * other.back
            && 2 * self.front <= other.back + other.front
            && self.back < other.front
    }
}
