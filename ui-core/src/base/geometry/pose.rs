//! A rotation about a point: the one transform that painting, damage and picking share.

use embedded_graphics::geometry::Point;

use super::{Angle, Rect, Span};

/// Takes the places in an element to those on the screen, and back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pose {
    /// In half pixels, so that it can be the middle of a pixel as well as a corner.
    pivot: Point,
    sin: i32,
    cos: i32,
}

/// A place in units of [`Pose::PIXEL`].
pub(crate) type Fine = (i64, i64);

impl Pose {
    pub const SHIFT: u32 = 15;
    pub const PIXEL: i64 = 1 << Self::SHIFT;

    /// `pivot` is in half pixels.
    pub fn new(angle: Angle, pivot: Point) -> Self {
        Self {
            pivot,
            sin: angle.sin(),
            cos: angle.cos(),
        }
    }

    pub fn is_upright(self) -> bool {
        (self.sin, self.cos) == (0, Angle::SINE_ONE)
    }

    /// The way back.
    pub fn inverse(self) -> Self {
        Self {
            sin: -self.sin,
            ..self
        }
    }

    /// Where a point goes that is given in half pixels.
    fn apply(self, x: i32, y: i32) -> Fine {
        let (x, y) = (i64::from(x - self.pivot.x), i64::from(y - self.pivot.y));
        let (sin, cos, one) = (
            i64::from(self.sin),
            i64::from(self.cos),
            i64::from(Angle::SINE_ONE),
        );
        (
            i64::from(self.pivot.x) * one + x * cos - y * sin,
            i64::from(self.pivot.y) * one + x * sin + y * cos,
        )
    }

    /// Where the middle of a pixel goes.
    pub fn middle_of(self, x: i32, y: i32) -> Fine {
        let halves = |at: i32| 2 * at.clamp(i16::MIN.into(), i16::MAX.into()) + 1;
        self.apply(halves(x), halves(y))
    }

    /// How that moves from one pixel to the next in its row.
    pub fn stride(self) -> (i32, i32) {
        (2 * self.cos, 2 * self.sin)
    }

    /// The pixel in which it lands.
    pub fn pixel(self, at: Point) -> Point {
        let (x, y) = self.middle_of(at.x, at.y);
        Point::new(whole(x), whole(y))
    }

    /// The corners of `area`, with the half pixel by which smoothing spreads it.
    fn corners(self, area: Rect) -> [Fine; 4] {
        let (left, top) = (2 * area.left() - 1, 2 * area.top() - 1);
        let (right, bottom) = (2 * area.right() + 1, 2 * area.bottom() + 1);
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| self.apply(x, y))
    }

    /// A rectangle around all pixels that `area` bears on.
    pub fn bounds(self, area: Rect) -> Rect {
        let corners = self.corners(area);
        let (x, y) = (
            around(corners.map(|it| it.0)),
            around(corners.map(|it| it.1)),
        );
        Rect::from_spans(x, y)
    }

    /// The same within some rows, which may be nothing.
    pub fn band(self, area: Rect, rows: Span) -> Rect {
        let middle = |row: i32| i64::from(row) * Self::PIXEL + Self::PIXEL / 2;
        let (top, bottom) = (middle(rows.start), middle(rows.end - 1));
        let [one, two, three, four] = self.corners(area);
        let sides = [(one, two), (two, three), (three, four), (four, one)].into_iter();
        let crossing =
            sides.filter(|(from, to)| from.1.min(to.1) <= bottom && from.1.max(to.1) >= top);
        let ends = crossing.flat_map(|(from, to)| {
            [from, to].map(|end| {
                let way = (end.1.min(bottom).max(top) - end.1).wrapping_mul(to.0 - from.0);
                end.0 + way.checked_div(to.1 - from.1).unwrap_or(0)
            })
        });
        Rect::from_spans(around(ends), rows)
    }
}

fn whole(fine: i64) -> i32 {
    (fine >> Pose::SHIFT) as i32
}

/// The pixels whose middles lie between the least and the greatest of these.
fn around(places: impl IntoIterator<Item = i64>) -> Span {
    let nearest = places.into_iter().map(|it| whole(it + Pose::PIXEL / 2));
    let (start, end) = nearest.fold((i32::MAX, i32::MIN), |(start, end), it| {
        (start.min(it), end.max(it))
    });
    Span::saturating(start, end)
}
