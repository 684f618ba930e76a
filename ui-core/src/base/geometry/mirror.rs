use super::{Axis, Point, Rect, Span};

/// Exchanges left and right about the middle of an area.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mirror {
    /// That of the area's two edges.
    sum: i32,
}

impl Mirror {
    pub const fn of(area: Rect) -> Self {
        Self {
            sum: area.left() + area.right(),
        }
    }

    pub const fn span(self, columns: Span) -> Span {
        Span::new(self.sum - columns.end, self.sum - columns.start)
    }

    pub const fn rect(self, area: Rect) -> Rect {
        let Span { start, end } = self.span(area.x());
        area.with_span(Axis::X, Span::saturating(start, end))
    }

    pub const fn pixel(self, at: Point) -> Point {
        Point::new(self.sum - 1 - at.x, at.y)
    }
}
