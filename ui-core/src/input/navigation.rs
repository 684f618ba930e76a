//! Where a key takes the focus when no link says: by geometry, or in tree order.

use super::focus::Scope;
use crate::arena::Node;
use crate::geometry::{Axis, Span};
use crate::tree::Tree;
use crate::{Key, Ui};

impl Ui {
    /// Sets whether the focus goes round to the other end when there is nothing more in its way.
    /// It is off at first.
    pub fn set_wrap(&mut self, wraps: bool) {
        self.root.wraps = wraps;
    }
}

/// Farther than any two elements are apart.
const ROUND_THE_BACK: i32 = 1 << 20;

impl<'a> Tree<'a> {
    /// The nearest element the way of `key`. Failing that, with wrap, the farthest the other way.
    pub(super) fn nearest(&self, from: &'a Node, key: Key, scope: Scope<'a>) -> Option<&'a Node> {
        let is_backwards = matches!(key, Key::Up | Key::Left | Key::Prev);
        let axis = match key {
            Key::Left | Key::Right => Some(Axis::X),
            Key::Up | Key::Down => Some(Axis::Y),
            _ => None,
        };
        let (mut best, mut least) = (None, (i32::MAX, 0));
        let (mut node, mut index, mut is_past) = (self.screen(), 0, false);
        while let Some(next) = self.next(node) {
            (node, index) = (next, index + 1);
            is_past |= node == from;
            if node == from || !self.can_focus(node, scope) {
                continue;
            }
            let (mut distance, is_ahead) = match axis {
                Some(axis) => {
                    let (first, second) = if is_backwards {
                        (node, from)
                    } else {
                        (from, node)
                    };
                    let (first, second) = (first.span(axis), second.span(axis));
                    let is_ahead = precedes(first, second);
                    if !is_ahead && !precedes(second, first) {
                        continue;
                    }
                    let (aside, off_centre) =
                        apart(from.span(axis.across()), node.span(axis.across()));
                    // A step aside counts double, so that the focus keeps to its row or column.
                    ((second.start - first.end + 2 * aside, off_centre), is_ahead)
                }
                None if is_backwards => ((-index, 0), !is_past),
                None => ((index, 0), is_past),
            };
            if !is_ahead {
                distance.0 += ROUND_THE_BACK;
            }
            if (is_ahead || self.root.wraps) && distance < least {
                (best, least) = (Some(node), distance);
            }
        }
        best
    }
}

/// Whether each one's middle is clear of the other, so that a wider row below is not "right".
#[inline(never)]
fn precedes(first: Span, second: Span) -> bool {
    first.start + first.end <= 2 * second.start
        && 2 * first.end <= second.start + second.end
        && first.start < second.end
}

/// How far apart two spans are, where touching counts as 1, and twice how far their middles are.
fn apart(one: Span, other: Span) -> (i32, i32) {
    let gap = one.start.max(other.start) - one.end.min(other.end);
    let off_centre = one.start + one.end - other.start - other.end;
    ((gap + 1).max(0), off_centre.abs())
}
