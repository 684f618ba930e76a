//! Giving the focus to what has taken the place of the element that had it.
//!
//! A turn is all that the app does between two inputs, updates or frames. The focus leaves an element
//! as soon as that goes, and is drawn back if something arrives at its place in the same turn.

use crate::base::{Axis, Rect};
use crate::pipeline::TreeMut;
use crate::tree::Flags;

impl TreeMut<'_> {
    /// Moves the focus into the arrival nearest to the vacancy, unless it is nearer to that already.
    pub fn fill_vacancy(&mut self) {
        let vacancy = self.root.vacancy.get();
        if vacancy == Rect::EMPTY {
            return;
        }
        let Some(focus) = self.focused() else { return };
        if !self.elements().any(|node| node.has(Flags::ARRIVED)) {
            return;
        }
        self.layout();
        // An arrival wins a tie with the focus, and a container one with what is inside it.
        let (mut best, mut least) = (focus, clearance(focus.rect(), vacancy) + 1);
        for node in self.elements().filter(|node| node.has(Flags::ARRIVED)) {
            let distance = clearance(node.rect(), vacancy);
            if distance < least
                && let Some(first) = self.first_focusable(node)
            {
                (best, least) = (first, distance);
            }
        }
        self.pass_focus(best);
    }

    pub fn end_turn(&self) {
        self.root.vacancy.set(Rect::EMPTY);
        self.elements().for_each(|node| node.lower(Flags::ARRIVED));
    }
}

/// The gap between two rectangles, which is negative by as far as they overlap.
fn clearance(one: Rect, other: Rect) -> i32 {
    let gap = |axis| {
        let (one, other) = (one.span(axis), other.span(axis));
        one.start.max(other.start) - one.end.min(other.end)
    };
    gap(Axis::X).max(gap(Axis::Y))
}
