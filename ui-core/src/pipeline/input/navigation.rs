//! Where a key takes the focus when no link says: by geometry, or in tree order.

use crate::base::{Axis, Key, MAX_LENGTH, Span};
use crate::tree::{Node, Tree};

/// Added to the distance of an element that only wrapping reaches. It is far more than any other.
const ROUND_THE_BACK: i32 = 1 << 30;

impl<'a> Tree<'a> {
    /// The nearest element the way of `key`. Failing that, with wrap, the farthest the other way.
    pub(super) fn nearest(&self, from: &'a Node, key: Key) -> &'a Node {
        let scope = self.scope_of(from);
        let (mut best, mut least) = (
            from,
            if self.root.wraps || key == Key::Cycle {
                i32::MAX
            } else {
                ROUND_THE_BACK / 2
            },
        );
        // The tree order is a ring through the screen: going once round meets every other element.
        let (mut node, mut turns) = (from, 0);
        loop {
            node = self.node(node.next.get());
            if node == from {
                return best;
            }
            turns += if node.is_screen() { ROUND_THE_BACK } else { 1 };
            if self.can_focus(node, scope) {
                let distance = match key {
                    Key::Next | Key::Cycle => turns,
                    Key::Prev => ROUND_THE_BACK - turns,
                    _ => distance(from, node, key),
                };
                // Up and Down skip no row, however far aside its element is. Distances that are
                // close to each other either both wrap, or neither does.
                let (rows, best_rows) = (node.span(Axis::Y), best.span(Axis::Y));
                let is_nearer = if matches!(key, Key::Up | Key::Down)
                    && best != from
                    && distance.abs_diff(least) < ROUND_THE_BACK as u32 / 2
                    && !rows.overlaps(best_rows)
                {
                    (rows.start < best_rows.start) == (key == Key::Down)
                } else {
                    // Elements that lie beyond all that layout can tell apart are at one place.
                    let is_last = matches!(key, Key::Up | Key::Left)
                        && best != from
                        && node.rect().top_left() == best.rect().top_left()
                        && node.rect().left().max(rows.start) == MAX_LENGTH;
                    distance < least || is_last
                };
                if is_nearer {
                    (best, least) = (node, distance);
                }
            }
        }
    }
}

/// How far `to` is from `from` in the direction of `key`.
fn distance(from: &Node, to: &Node, key: Key) -> i32 {
    // The low bits settle a tie by how far the middles are out of line.
    const TIE_BITS: u32 = 10;

    let (first, second) = if matches!(key, Key::Down | Key::Right) {
        (from, to)
    } else {
        (to, from)
    };
    let axis = if matches!(key, Key::Left | Key::Right) {
        Axis::X
    } else {
        Axis::Y
    };
    let (one, other) = (first.span(axis), second.span(axis));
    let detour = if precedes(one, other) {
        0
    } else if precedes(other, one) {
        ROUND_THE_BACK
    } else {
        return i32::MAX;
    };
    let ahead = other.start - one.end;
    let (one, other) = (first.span(axis.across()), second.span(axis.across()));
    let aside = (one.start.max(other.start) - one.end.min(other.end) + 1).max(0);
    let out_of_line = (one.start + one.end - other.start - other.end).abs();
    // A step aside counts double, so that the focus keeps to its row or column.
    detour + ((ahead + 2 * aside) << TIE_BITS) + out_of_line.min((1 << TIE_BITS) - 1)
}

/// Whether each one's middle is clear of the other, so that a wider row below is not "right".
fn precedes(first: Span, second: Span) -> bool {
    // Twice the overlap, against the shorter length.
    2 * (first.end - second.start) <= first.len().min(second.len()) && first.start < second.end
}
