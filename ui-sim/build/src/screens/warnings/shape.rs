//! The outline of the screen that a file is checked on.

use ui_core::{Rect, Size};

/// The size of a screen, and whether it is round. A [`Size`] converts into a rectangular one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenShape {
    pub(super) size: Size,
    /// That of a round one.
    pub(super) safe_margin: Option<u8>,
}

impl ScreenShape {
    /// A disc, whose safe area begins `safe_margin` pixels from each edge.
    pub const fn round(diameter: u32, safe_margin: u8) -> Self {
        Self {
            size: Size::new_equal(diameter),
            safe_margin: Some(safe_margin),
        }
    }

    /// Whether it is round, and a corner of `area` is behind its rim.
    pub(super) fn hides_part_of(self, area: Rect) -> bool {
        // In half pixels, from the middle of the screen to that of the furthest pixel.
        let diameter = i64::from(self.size.width);
        let reach = |start: i32, end: i32| {
            (diameter - 2 * i64::from(start)).max(2 * i64::from(end) - diameter) - 1
        };
        let (x, y) = (
            reach(area.left(), area.right()),
            reach(area.top(), area.bottom()),
        );
        self.safe_margin.is_some() && !area.is_empty() && x * x + y * y > diameter * diameter
    }
}

impl From<Size> for ScreenShape {
    fn from(size: Size) -> Self {
        Self {
            size,
            safe_margin: None,
        }
    }
}
