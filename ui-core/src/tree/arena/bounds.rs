use core::cell::Cell;

use crate::base::{Axis, PerAxis, Rect, Span};

/// A `Rect` in half the room.
#[derive(Debug)]
#[repr(align(4))]
pub(crate) struct Bounds(PerAxis<Edges>);

#[derive(Debug)]
struct Edges {
    start: Cell<i16>,
    end: Cell<i16>,
}

impl Bounds {
    pub const fn empty() -> Self {
        Self(PerAxis(
            [const {
                Edges {
                    start: Cell::new(0),
                    end: Cell::new(0),
                }
            }; 2],
        ))
    }

    pub fn span(&self, axis: Axis) -> Span {
        let Edges { start, end } = &self.0[axis];
        Span::new(start.get().into(), end.get().into())
    }

    pub fn set_span(&self, axis: Axis, span: Span) {
        self.0[axis].start.set(span.start as i16);
        self.0[axis].end.set(span.end as i16);
    }

    #[inline(never)]
    pub fn rect(&self) -> Rect {
        Rect {
            x: self.span(Axis::X),
            y: self.span(Axis::Y),
        }
    }
}
