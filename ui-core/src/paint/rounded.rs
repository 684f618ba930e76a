use crate::Rect;
use crate::geometry::Span;

/// A rectangle with round corners, pixel for pixel as embedded-graphics fills one.
pub(super) struct Rounded {
    area: Rect,
    radius: i32,
}

impl Rounded {
    pub const NOTHING: Self = Self {
        area: Rect::EMPTY,
        radius: 0,
    };

    pub fn new(area: Rect, radius: u8) -> Self {
        let radius = i32::from(radius).min(area.width().min(area.height()) >> 1);
        Self { area, radius }
    }

    /// The pixels of row `y`, extended down over the rows that are known to be the same.
    pub fn band(&self, y: i32) -> Rect {
        let (top, bottom) = (self.area.top(), self.area.bottom());
        let from_edge = (y - top).min(bottom - 1 - y);
        let (x, until) = if y >= bottom {
            (Span::EMPTY, i16::MAX.into())
        } else if y < top {
            (Span::EMPTY, top)
        } else if from_edge >= self.radius {
            (self.area.x, bottom - self.radius)
        } else {
            let inset = self.corner_inset(from_edge);
            (self.area.x.inset(inset, inset), y + 1)
        };
        let y = Span::new(y, until);
        Rect { x, y }
    }

    /// How many pixels a corner takes from the row that is `from_edge` rows inside.
    fn corner_inset(&self, from_edge: i32) -> i32 {
        // In half pixels, so that the centre of the circle is a whole number.
        let diameter = 2 * self.radius;
        let mut limit = diameter * diameter;
        if diameter <= 4 {
            limit -= self.radius;
        }
        let squared = |from_edge: i32| (diameter - 1 - 2 * from_edge).pow(2);
        let mut inset = 0;
        while inset < self.radius && squared(inset) + squared(from_edge) >= limit {
            inset += 1;
        }
        inset
    }
}
