use super::{Pens, line_height};
use crate::Rect;
use crate::widget::{Canvas, Changes, Context};

/// Paints the sign of an end: the upper one, or else the lower.
pub type Sign = fn(Rect, i32, bool, Pens, &mut Canvas<'_>);

/// The two signs that step a value down and up. Each fades when the value can go no further its way.
#[derive(Clone, Copy)]
pub struct Ends([Rect; 2]);

impl Ends {
    /// Cuts both off `area`, and returns what is between them too.
    pub fn split(area: Rect, width: i32) -> (Self, Rect) {
        let (lower, rest) = area.split_left(width);
        let (upper, between) = rest.split_right(width);
        (Self([lower, upper]), between)
    }

    pub fn paint(
        &self,
        sign: Sign,
        ways: [bool; 2],
        pens: Pens,
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
    ) {
        for (index, (&end, &is_usable)) in self.0.iter().zip(&ways).enumerate() {
            let (line, ink) = (line_height(cx), pens.ink_if(is_usable));
            let pens = Pens { ink, ..pens };
            sign(end, line, index == 1, pens, &mut canvas.clipped_to(end));
        }
    }

    pub fn mark_changes(&self, before: [bool; 2], ways: [bool; 2], changes: &mut Changes<'_>) {
        for ((&end, was_usable), is_usable) in self.0.iter().zip(&before).zip(&ways) {
            if was_usable != is_usable {
                changes.mark(end);
            }
        }
    }
}
