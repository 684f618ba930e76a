//! One coordinate on the screen, as a linear function of both raw ones.

use crate::Point;

/// The fraction bits of a gain: enough that a raw 65,535 is off by under a tenth of a pixel.
const GAIN_BITS: u32 = 20;
const OFFSET_BITS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Axis {
    pub per_x: i32,
    pub per_y: i32,
    pub offset: i32,
    /// The screen's last pixel.
    pub last: u16,
}

impl Axis {
    /// The raw x, or else the raw y, as it is.
    pub const fn identity(is_x: bool, length: u32) -> Self {
        let last = length.saturating_sub(1);
        Self {
            per_x: (is_x as i32) << GAIN_BITS,
            per_y: (!is_x as i32) << GAIN_BITS,
            offset: 0,
            last: if last > 0xFFFF { 0xFFFF } else { last as u16 },
        }
    }

    /// The function that has these values at these points, which are all within 16 bits and a sign.
    pub fn through(self, raw: [Point; 3], values: [i32; 3]) -> Option<Self> {
        let ([p, q, r], [at_p, at_q, at_r]) = (raw, values);
        let (u, v, rise) = (q - p, r - p, Point::new(at_q - at_p, at_r - at_p));
        let gains = Self {
            per_x: gain(cross(rise, Point::new(u.y, v.y)), cross(u, v))?,
            per_y: gain(cross(Point::new(u.x, v.x), rise), cross(u, v))?,
            ..self
        };
        let offset = (i64::from(at_p) << OFFSET_BITS) - gains.scale(p);
        let offset = offset.try_into().ok()?;
        Some(Self { offset, ..gains })
    }

    pub const fn mirrored(self) -> Self {
        Self {
            per_x: self.per_x.saturating_neg(),
            per_y: self.per_y.saturating_neg(),
            offset: ((self.last as i32) << OFFSET_BITS).saturating_sub(self.offset),
            last: self.last,
        }
    }

    pub fn map(&self, raw: Point) -> i32 {
        let half = 1 << (OFFSET_BITS - 1);
        let pixel = (self.scale(raw) + i64::from(self.offset) + half) >> OFFSET_BITS;
        pixel.min(self.last.into()).max(0) as i32
    }

    /// In the unit of the offset. Each product is shifted first, so that their sum always fits.
    fn scale(&self, raw: Point) -> i64 {
        let term = |gain, raw| (i64::from(gain) * i64::from(raw)) >> (GAIN_BITS - OFFSET_BITS);
        term(self.per_x, raw.x) + term(self.per_y, raw.y)
    }
}

/// Twice the signed area of the triangle with these two sides.
pub(super) fn cross(u: Point, v: Point) -> i64 {
    i64::from(u.x) * i64::from(v.y) - i64::from(u.y) * i64::from(v.x)
}

/// `rise / run` as a gain, if it fits. Long division, since `/` on 64 bits links far more code.
fn gain(rise: i64, run: i64) -> Option<i32> {
    let mut rest = rise.unsigned_abs();
    let whole = run.unsigned_abs() << (31 - GAIN_BITS);
    if rest >= whole {
        return None;
    }
    let mut quotient = 0;
    for _ in 0..31 {
        (rest, quotient) = (rest << 1, quotient << 1);
        if rest >= whole {
            (rest, quotient) = (rest - whole, quotient | 1);
        }
    }
    let is_negative = (rise < 0) != (run < 0);
    Some(if is_negative { -quotient } else { quotient })
}
