//! Covering shapes with a few rectangles.

use super::{Shape, scan};
use crate::base::Rect;
use crate::widget::Changes;

/// With two rectangles to a band, these leave room in the list of damage.
const BANDS: u32 = 6;
/// Opening a window costs about as much as this many pixels, so nothing finer is worth one.
const GRAIN: i32 = 6;

impl Changes<'_> {
    /// Marks all that these shapes paint, in at most 12 rectangles that follow their outlines. Give
    /// the old and the new place of a needle together, so that they can share rectangles.
    pub fn mark_shapes(&mut self, shapes: &[&dyn Shape]) {
        let bounds = shapes.iter().map(|shape| shape.bounds());
        let mut rest = bounds.fold(Rect::EMPTY, joined);
        let rows = (rest.size().height.div_ceil(BANDS) as i32).max(GRAIN);
        while !rest.is_empty() {
            let (band, below) = rest.split_top(rows);
            let mut parts = [Rect::EMPTY; 2];
            for shape in shapes {
                scan(*shape, band, &mut |run, _| gather(&mut parts, run));
            }
            let [one, other] = parts;
            if gap(one, other) < GRAIN {
                self.mark(joined(one, other));
            } else {
                self.mark(one);
                self.mark(other);
            }
            rest = below;
        }
    }
}

/// Adds `run` to the nearer part, or starts the second if it is far from the first.
fn gather([one, other]: &mut [Rect; 2], run: Rect) {
    let to_other = match other.is_empty() {
        true => GRAIN,
        false => gap(*other, run),
    };
    let is_first = one.is_empty() || gap(*one, run) < to_other;
    let part = if is_first { one } else { other };
    *part = joined(*part, run);
}

/// The columns between two rectangles.
fn gap(one: Rect, other: Rect) -> i32 {
    one.left().max(other.left()) - one.right().min(other.right())
}

fn joined(one: Rect, other: Rect) -> Rect {
    match (one.is_empty(), other.is_empty()) {
        (true, _) => other,
        (_, true) => one,
        _ => one.envelope(other),
    }
}
