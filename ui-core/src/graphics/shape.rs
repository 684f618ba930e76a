//! Lines and arcs of any angle and width, for [`Canvas::fill_shape`] and
//! [`Changes::mark_shapes`](crate::widget::Changes::mark_shapes).
//!
//! ```
//! use ui_core::shape::Segment;
//! use ui_core::widget::{Canvas, Context};
//! use ui_core::Angle;
//!
//! fn paint_hand(minute: u32, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
//!     let hand = Segment::radial(cx.area(), Angle::FULL.part(minute, 60), -4..30, 3);
//!     canvas.fill_shape(&hand, cx.text_color());
//! }
//! ```

mod arc;

mod segment;
mod vector;

pub use arc::Arc;
pub use segment::Segment;

use embedded_graphics::geometry::Point;

use crate::base::{Color, Opacity, Rect};
use crate::graphics::Canvas;

use sealed::Stroke;
use vector::{PIXEL, Vector};

/// A [`Segment`] or an [`Arc`].
pub trait Shape: Stroke {
    /// A rectangle around all that it paints.
    fn bounds(&self) -> Rect;
}

pub(crate) mod sealed {
    use super::{Canvas, Color, Rect};

    pub trait Stroke {
        fn paint(&self, canvas: &mut Canvas<'_>, color: Color);

        /// The bounds of one of `count` pieces of equal length.
        fn piece(&self, index: u32, count: u32) -> Rect;
    }
}

/// How much rounding can put a distance out.
const ERROR: i32 = 4;

/// How much of a pixel is covered that is `distance` outside a shape.
fn coverage(distance: i32) -> Opacity {
    Opacity::new(((PIXEL / 2 - distance) * (256 / PIXEL)).clamp(0, 255) as u8)
}

impl Canvas<'_> {
    /// Paints a shape: anti-aliased on a strip that [can blend](Self::can_blend), and else the pixels
    /// that are at least half covered. Only the rows of the strip are worked out.
    pub fn fill_shape(&mut self, shape: &dyn Shape, color: Color) {
        shape.paint(self, color);
    }

    /// Draws a line with round ends: a [`Segment`].
    pub fn line(&mut self, from: Point, to: Point, width: u8, color: Color) {
        self.fill_shape(&Segment::new(from, to, width), color);
    }
}
