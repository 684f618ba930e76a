use super::ends::{Ends, Sign};
use super::{Row, line_height};
use crate::widget::{Canvas, Context};
use crate::{Anchor, Color, Point, Rect};

/// A value between two ends that step it, at the right of a [`Row`].
pub struct Stepper {
    control: Rect,
    pub ends: Ends,
    pub value: Rect,
}

impl Stepper {
    #[inline(never)]
    pub fn row(value_width: i32, cx: &Context<'_>) -> Row {
        Row(value_width + 2 * ((line_height(cx) * 5) >> 2))
    }

    /// Where there is too little room, the ends give theirs up first.
    pub fn new(value_width: i32, cx: &Context<'_>) -> Self {
        let control = Self::row(value_width, cx).control(cx);
        let (ends, value) = Ends::split(control, (control.width() - value_width) >> 1);
        Self {
            control,
            ends,
            value,
        }
    }

    /// Whether any of one can be in the strip, which is quicker to tell than its width.
    pub fn reaches(canvas: &Canvas<'_>, cx: &Context<'_>) -> bool {
        let (content, clip) = (cx.content_area(), canvas.clip());
        let rows = content.envelope(content.place(Anchor::Center, 0, line_height(cx)));
        cx.is_editing() || (rows.top() < clip.bottom() && clip.top() < rows.bottom())
    }

    /// Paints all but the value, and returns the colour for that.
    pub fn paint(
        &self,
        sign: Sign,
        ways: [bool; 2],
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
    ) -> Color {
        let pens = Row::pens(self.control, cx, canvas);
        self.ends.paint(sign, ways, pens, cx, canvas);
        pens.ink
    }

    /// Whether a finger means the upper end or the lower. Each has its half of the control, and the
    /// width of a line beyond. On the label it means neither.
    pub fn is_up_at(&self, at: Point, cx: &Context<'_>) -> Option<bool> {
        let (left, right) = (self.control.left(), self.control.right());
        (at.x >= left - line_height(cx)).then_some(2 * at.x >= left + right)
    }
}
