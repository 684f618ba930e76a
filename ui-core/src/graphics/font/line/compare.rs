//! Finding the cells in which two lines differ.

use super::{Line, Whole};
use crate::base::{Rect, Span};
use crate::graphics::font::{FAR, utf8};

const NOWHERE: Span = Span::new(FAR, -FAR);

impl<'a> Line<'a> {
    /// Hands `mark` the cells in which this line differs from `before`, which has the same font.
    /// Neighbours come as one.
    pub fn for_each_change(mut self, mut before: Line<'_>, mark: impl FnMut(Rect)) {
        self.settle();
        before.settle();
        self.compare(&mut before, mark, None);
    }

    /// Both must be settled, and are used up. `wholes` are those of the two.
    #[inline]
    pub(crate) fn compare(
        &mut self,
        before: &mut Line<'_>,
        mut mark: impl FnMut(Rect),
        wholes: Option<&[Whole<'_>; 2]>,
    ) {
        let needs = self.font.needs();
        if let Some(reordering) = needs.reordering {
            return (reordering.compare)(self, before, &mut mark, wholes);
        }
        self.compare_in_order(before, needs.is_shaped, mark);
    }

    #[inline]
    pub(super) fn compare_in_order(
        &mut self,
        before: &mut Line<'_>,
        is_shaped: bool,
        mut mark: impl FnMut(Rect),
    ) {
        let mut columns = self.changed_endings(before);
        loop {
            if columns.len() > 0 {
                let rows = self.rows().envelope(before.rows());
                mark(Rect::with_edges(
                    columns.start,
                    rows.start,
                    columns.end,
                    rows.end,
                ));
            }
            if self.x.min(before.x) >= FAR {
                return;
            }
            columns = self.next_change(before, is_shaped);
        }
    }

    /// The columns of the next cells that differ.
    #[inline(never)] // It would be on the stack while they are marked.
    fn next_change(&mut self, before: &mut Line<'_>, is_shaped: bool) -> Span {
        let mut changed = NOWHERE;
        // From each edge of a cell in either line to the next.
        loop {
            let (x, earlier) = (self.x.min(before.x), changed);
            if x >= FAR {
                return changed;
            }
            let cell = self.pass(x, is_shaped, &mut changed);
            if utf8::are_equal(cell, before.pass(x, is_shaped, &mut changed))
                && self.top == before.top
            {
                if earlier.len() > 0 {
                    return earlier;
                }
                changed = NOWHERE;
            }
        }
    }

    /// Moves `x` to its first cell, and returns the columns of its ellipsis.
    fn take_ending(&mut self) -> Span {
        let start = self.x + i32::from(self.room);
        self.x += i32::from(self.lead);
        match self.ending {
            0 => NOWHERE,
            width => Span::new(start, start + i32::from(width)),
        }
    }

    /// The columns of both ellipses, if they differ.
    #[inline(never)] // It would be on the stack while they are marked.
    fn changed_endings(&mut self, before: &mut Line<'_>) -> Span {
        let (new, old) = (self.take_ending(), before.take_ending());
        match new != old || self.top != before.top {
            true => new.envelope(old),
            false => NOWHERE,
        }
    }

    /// Takes the cell that begins at `x`, if there is one.
    #[inline]
    fn pass(&mut self, x: i32, is_shaped: bool, reach: &mut Span) -> &'a [u8] {
        if self.x != x {
            return &[];
        }
        if self.text.is_empty() {
            self.x = FAR;
            return &[];
        }
        self.take_cell(is_shaped, reach)
    }
}
