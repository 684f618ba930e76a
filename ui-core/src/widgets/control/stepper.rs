//! A value between two ends that step it, at the right of a row.

use super::ControlArea;
use super::ends::{Ends, Sign, Ways};
use crate::widget::{Canvas, Context};
use crate::{Anchor, Color, Rect};

/// Where the parts of a [`Choice`](crate::Choice) or a [`NumberField`](crate::NumberField) are.
pub struct Stepper {
    control: Rect,
    pub ends: Ends,
    /// The room of the value.
    pub value: Rect,
    /// What is left after that, which is cut off first.
    pub unit: Rect,
}

/// The widths that a value and its unit need.
#[derive(Clone, Copy)]
pub struct Widths {
    pub value: i32,
    pub with_unit: i32,
}

impl Stepper {
    pub fn area(width: i32, cx: &Context<'_>) -> ControlArea {
        ControlArea(width + 2 * ((cx.line_height() * 5) >> 2))
    }

    /// Where `room` is too little, the ends give theirs up first.
    pub fn new(widths: Widths, room: ControlArea, cx: &Context<'_>) -> Self {
        let control = ControlArea(Self::area(widths.with_unit, cx).0.min(room.0)).control(cx);
        let (ends, between) = Ends::split(control, (control.width() - widths.with_unit) >> 1);
        let (value, unit) = between.split_left(widths.value);
        Self {
            control,
            ends,
            value,
            unit,
        }
    }

    /// What one is cut off at. It is quicker to find than its width, so most strips need no more.
    pub fn bounds(cx: &Context<'_>) -> Rect {
        let content = cx.content_area();
        match cx.is_editing() {
            true => cx.area(),
            // Where the element is too low, the line sticks out of the content.
            false => content.inset(0, (content.height() - cx.line_height()).min(0)),
        }
    }

    /// Those of a number and its unit. A unit such as `°C` is at the right of its number in every language.
    pub fn places(&self, unit: &str, cx: &Context<'_>) -> [(Rect, Anchor); 2] {
        if cx.is_mirrored()
            && !cx
                .line_of(unit, self.unit, Anchor::Left)
                .runs_from_right(true)
        {
            let (unit, value) = self.value.envelope(self.unit).split_left(self.unit.width());
            return [(value, Anchor::Left), (unit, Anchor::Right)];
        }
        [(self.value, Anchor::Right), (self.unit, Anchor::Left)]
    }

    /// Paints all but the value, and returns the colour for that.
    pub fn paint(
        &self,
        sign: Sign,
        ways: Ways,
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
    ) -> Color {
        let pens = &ControlArea::pens(self.control, cx, canvas);
        self.ends.paint(sign, ways, pens, cx, canvas);
        pens.ink
    }

    /// Whether a finger in column `x` means the upper end or the lower. Each has its half of the
    /// control, and the width of a line beyond. On the label it means neither.
    pub fn is_up_at(&self, x: i32, cx: &Context<'_>) -> Option<bool> {
        let (left, right) = (self.control.left(), self.control.right());
        (x >= left - cx.line_height()).then_some(2 * x >= left + right)
    }
}
