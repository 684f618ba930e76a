use super::Pens;
use crate::Rect;
use crate::widget::{Canvas, Changes, Context};

/// Paints the sign of an end: the upper one, or else the lower.
pub type Sign = fn(Rect, i32, bool, &Pens, &mut Canvas<'_>);

/// Whether a value can go down, and whether up.
#[derive(Clone, Copy)]
pub struct Ways {
    pub down: bool,
    pub up: bool,
}

impl Ways {
    pub const BOTH: Self = Self {
        down: true,
        up: true,
    };
}

/// The two signs that step a value down and up. Each fades when the value can go no further its way.
#[derive(Clone, Copy)]
pub struct Ends {
    lower: Rect,
    upper: Rect,
}

impl Ends {
    /// Cuts both off `area`, and returns what is between them too.
    pub fn split(area: Rect, width: i32) -> (Self, Rect) {
        let (lower, rest) = area.split_left(width);
        let (upper, between) = rest.split_right(width);
        (Self { lower, upper }, between)
    }

    pub fn paint(
        &self,
        sign: Sign,
        ways: Ways,
        pens: &Pens,
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
    ) {
        let mut paint = |end, is_upper, is_usable| {
            let canvas = &mut canvas.clipped_to(end);
            if !canvas.clip().is_empty() {
                sign(
                    end,
                    cx.line_height(),
                    is_upper,
                    &Pens {
                        ink: pens.ink_if(is_usable),
                        ..*pens
                    },
                    canvas,
                );
            }
        };
        paint(self.lower, false, ways.down);
        paint(self.upper, true, ways.up);
    }

    pub fn mark_changes(&self, before: Ways, ways: Ways, changes: &mut Changes<'_>) {
        if before.down != ways.down {
            changes.mark(self.lower);
        }
        if before.up != ways.up {
            changes.mark(self.upper);
        }
    }
}
