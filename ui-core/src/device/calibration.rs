//! From a touch controller's coordinates to the screen's.

mod axis;

use core::{fmt, ops::RangeInclusive};

use self::axis::{Axis, cross};
use crate::{Point, Size, Turn};

/// Why there is no [`Calibration`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum CalibrationError {
    /// Two readings are much closer together than their targets, or a range is empty.
    TooClose,
    /// The targets are on one line, or the readings nearly are.
    Collinear,
    /// A target is off the screen, or a reading or the scale is beyond 16 bits.
    OutOfRange,
    /// The bytes are not those of a calibration, as in flash that is erased or damaged.
    Corrupt,
}

impl fmt::Display for CalibrationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooClose => "two readings are too close together",
            Self::Collinear => "the three targets or their readings are on one line",
            Self::OutOfRange => "a target is off the screen, or a reading is too large",
            Self::Corrupt => "the bytes are not a calibration",
        })
    }
}

impl core::error::Error for CalibrationError {}

/// An affine map from a touch controller's coordinates to the pixels of a screen, in integers.
///
/// It knows the screen's size, so every point maps onto the screen, and it can be turned with it.
///
/// ```
/// use ui_core::{Calibration, CalibrationError, Point, Size, Turn};
///
/// let portrait = Calibration::from_ranges(Size::new(240, 320), 300..=3800, 200..=3900)?;
/// assert_eq!(portrait.map(Point::new(3800, 200)), Point::new(239, 0));
///
/// let landscape = portrait.turned(Turn::Quarter);
/// assert_eq!(landscape.map(Point::new(3800, 200)), Point::new(0, 0));
/// assert_eq!(Calibration::from_bytes(&landscape.to_bytes()), Ok(landscape));
/// # Ok::<(), CalibrationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Calibration {
    x: Axis,
    y: Axis,
}

impl Calibration {
    /// For a controller that reports the pixels of a screen of this size, up to 65,536 a side.
    pub const fn identity(screen: Size) -> Self {
        Self {
            x: Axis::identity(true, screen.width),
            y: Axis::identity(false, screen.height),
        }
    }

    /// For a controller whose readings run over `x` and `y` from the first pixel to the last.
    /// `screen` is measured along the controller's axes, before any swap or turn.
    pub fn from_ranges(
        screen: Size,
        x: RangeInclusive<u16>,
        y: RangeInclusive<u16>,
    ) -> Result<Self, CalibrationError> {
        let ((left, right), (top, bottom)) = (x.into_inner(), y.into_inner());
        if left >= right || top >= bottom {
            return Err(CalibrationError::TooClose);
        }
        let this = Self::identity(screen);
        let point = |x: u16, y: u16| Point::new(x.into(), y.into());
        this.through(
            [point(0, 0), point(this.x.last, 0), point(0, this.y.last)],
            [point(left, top), point(right, top), point(left, bottom)],
        )
    }

    /// Three points that calibrate a screen well: far apart, and clear of its edges.
    pub const fn targets(screen: Size) -> [Point; 3] {
        let Self { x, y } = Self::identity(screen);
        let (x, y) = (x.last as i32, y.last as i32);
        [
            Point::new(x / 8, y / 8),
            Point::new(x - x / 8, y / 2),
            Point::new(x / 2, y - y / 8),
        ]
    }

    /// The map that takes each reading to the target that was touched for it. That corrects scale,
    /// offset, skew, and swapped or mirrored axes all at once.
    pub fn from_targets(
        screen: Size,
        targets: [Point; 3],
        readings: [Point; 3],
    ) -> Result<Self, CalibrationError> {
        let this = Self::identity(screen);
        let is_too_large = |raw: &Point| raw.x.unsigned_abs() | raw.y.unsigned_abs() > 0xFFFF;
        if targets.iter().any(|&at| this.map(at) != at) || readings.iter().any(is_too_large) {
            return Err(CalibrationError::OutOfRange);
        }
        let sides = |[p, q, r]: [Point; 3]| [q - p, r - q, p - r];
        // The dot product of a side with itself.
        let squared = |side: &Point| cross(*side, Point::new(-side.y, side.x));
        let (shown, read) = (sides(targets), sides(readings));
        let mut longest = 0;
        for (shown, read) in shown.iter().zip(&read) {
            // No controller is three times as coarse as its screen: one place was touched twice.
            if 9 * squared(read) < squared(shown) {
                return Err(CalibrationError::TooClose);
            }
            longest = longest.max(squared(read));
        }
        // A triangle under a sixteenth as high as it is long would magnify every slip.
        let area = |[u, v, _]: [Point; 3]| cross(u, v).abs();
        if area(shown) == 0 || 16 * area(read) <= longest {
            return Err(CalibrationError::Collinear);
        }
        this.through(targets, readings)
    }

    /// Exchanges the screen's x and y, and so its width and height.
    #[must_use]
    pub const fn swap_axes(self) -> Self {
        let Self { x, y } = self;
        Self { x: y, y: x }
    }

    /// Exchanges the screen's left and right.
    #[must_use]
    pub const fn mirror_x(mut self) -> Self {
        self.x = self.x.mirrored();
        self
    }

    /// Exchanges the screen's top and bottom.
    #[must_use]
    pub const fn mirror_y(mut self) -> Self {
        self.y = self.y.mirrored();
        self
    }

    /// Follows a display whose image is turned that much further clockwise: a quarter is from `Deg0`
    /// to `Deg90` in mipidsi.
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        match turn {
            Turn::None => self,
            Turn::Quarter => self.swap_axes().mirror_y(),
            Turn::Half => self.mirror_x().mirror_y(),
            Turn::ThreeQuarters => self.swap_axes().mirror_x(),
        }
    }

    /// The pixel for a reading, or the nearest one if that is off the screen.
    pub fn map(&self, raw: Point) -> Point {
        Point::new(self.x.map(raw), self.y.map(raw))
    }

    /// Its form for flash or EEPROM, which is the same on every chip and includes a checksum.
    pub fn to_bytes(&self) -> [u8; 32] {
        let Self { x, y } = self;
        let size = i32::from(x.last) | i32::from(y.last) << 16;
        let mut words = [
            x.per_x, x.per_y, x.offset, y.per_x, y.per_y, y.offset, size, 0,
        ];
        let [content @ .., sum] = &mut words;
        *sum = checksum(content);
        bytemuck::must_cast(words.map(i32::to_le))
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8; 32]) -> Result<Self, CalibrationError> {
        let [content @ .., sum] = bytemuck::must_cast::<_, [i32; 8]>(*bytes).map(i32::from_le);
        if checksum(&content) != sum {
            return Err(CalibrationError::Corrupt);
        }
        let [xx, xy, x0, yx, yy, y0, size] = content;
        let axis = |per_x, per_y, offset, last| Axis {
            per_x,
            per_y,
            offset,
            last,
        };
        Ok(Self {
            x: axis(xx, xy, x0, size as u16),
            y: axis(yx, yy, y0, (size >> 16) as u16),
        })
    }

    fn through(self, targets: [Point; 3], raw: [Point; 3]) -> Result<Self, CalibrationError> {
        let x = self.x.through(raw, targets.map(|at| at.x));
        let y = self.y.through(raw, targets.map(|at| at.y));
        let (x, y) = x.zip(y).ok_or(CalibrationError::OutOfRange)?;
        Ok(Self { x, y })
    }
}

/// Each step can be undone, so a change to any one word changes the sum.
fn checksum(words: &[i32; 7]) -> i32 {
    let step = |sum: i32, word: &i32| (sum ^ word).wrapping_mul(0x0100_0193).rotate_left(13);
    words.iter().fold(i32::from_le_bytes(*b"cal1"), step)
}
