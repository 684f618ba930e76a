//! The mark for a missing character, in the formats that have none of their own.

use embedded_graphics::geometry::Point;

use super::Chainable;
use crate::base::{Color, Rect};
use crate::graphics::Canvas;

/// Paints a box like a capital into a cell of `width`, or as much of one as the cell has room for.
pub(super) fn paint(
    font: &impl Chainable,
    width: u8,
    at: Point,
    color: Color,
    canvas: &mut Canvas<'_>,
) {
    let foot = i32::from(font.baseline().max(3).min(font.height()));
    let (top, gap) = (foot / 5, i32::from(width > 3));
    let width = i32::from(width) - gap;
    let area = Rect::new(at.x, at.y.saturating_add(top), width, foot - top);
    canvas.outline(area, 0, 1, color);
}
