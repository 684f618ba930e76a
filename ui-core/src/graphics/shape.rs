//! Lines and arcs of any angle and width, for [`Canvas::fill_shape`] and [`Changes::mark_shapes`].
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
mod mark;
mod segment;
mod vector;

pub use arc::Arc;
pub use segment::Segment;

use embedded_graphics::geometry::Point;

use crate::base::{Color, Opacity, Rect, Span};
use crate::graphics::Canvas;
#[cfg(doc)]
use crate::widget::Changes;
use sealed::Field;
use vector::{PIXEL, Vector};

/// A [`Segment`] or an [`Arc`].
pub trait Shape: Field {
    /// A rectangle around all that it paints.
    fn bounds(&self) -> Rect;
}

mod sealed {
    use super::{Canvas, Color};

    pub trait Field {
        fn paint(&self, canvas: &mut Canvas<'_>, color: Color);

        /// How far the middle of a pixel inside its bounds is outside it, in sixteenths of a pixel.
        /// More than a pixel from the edge it may be understated.
        fn distance(&self, x: i32, y: i32) -> i32;
    }
}

/// How much rounding can put a distance out.
const ERROR: i32 = 4;

/// How much of a pixel is covered that is `distance` outside a shape.
fn coverage(distance: i32) -> Opacity {
    Opacity::new(((PIXEL / 2 - distance) * (256 / PIXEL)).clamp(0, 255) as u8)
}

/// Cuts what `within` shows of a shape into runs of one distance, or that are all well inside it, and
/// leaves out what is well outside. The distance to the edge is how far it can go without looking, so
/// a row costs a few steps for each edge that it crosses.
fn scan(shape: &dyn Shape, within: Rect, visit: &mut dyn FnMut(Rect, i32)) {
    let area = shape.bounds().intersection(within);
    for row in area.top()..area.bottom() {
        let (mut x, y) = (area.left(), Span::new(row, row + 1));
        while x < area.right() {
            let distance = shape.distance(x, row);
            let clear = (distance.abs() - PIXEL / 2 - 2 * ERROR).max(0);
            let run = Span::new(x, (x + 1 + ((clear * 15) >> 8)).min(area.right()));
            if distance < PIXEL / 2 + ERROR {
                visit(Rect { x: run, y }, distance);
            }
            x = run.end;
        }
    }
}

impl Canvas<'_> {
    /// Paints a shape: anti-aliased on a strip that [can blend](Self::can_blend), and else the pixels
    /// that are at least half covered. Only the rows of the strip are worked out.
    #[inline(never)]
    pub fn fill_shape(&mut self, shape: &dyn Shape, color: Color) {
        shape.paint(self, color);
    }

    /// Draws a line with round ends: a [`Segment`].
    pub fn line(&mut self, from: Point, to: Point, width: u8, color: Color) {
        self.fill_shape(&Segment::new(from, to, width), color);
    }
}
