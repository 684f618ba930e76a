use super::text::label;
use crate::widget::{Canvas, Changes, Context, Flow, Response, Widget, WithText};
use crate::{Anchor, Element, Input, Key, Label, Rect, Size, Style};

/// A label that takes the focus, and sends [`Event::Pressed`](crate::Event::Pressed) on OK.
///
/// A label that is too long first takes up the padding, and then ends in an ellipsis.
///
/// Its children, such as a value at the right of a menu row, take the focused colours with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button {
    align: Anchor,
    long_press: bool,
}

impl Button {
    /// A button with a centred label. The string stays in flash.
    #[inline]
    pub fn new(label: impl Into<Label>) -> Element<Self> {
        let button = Self {
            align: Anchor::Center,
            long_press: false,
        };
        Element::new(button).text(label)
    }

    /// Sets where the label is.
    pub fn set_align(&mut self, align: Anchor) {
        self.align = align;
    }

    /// Sets whether a long press is [`Event::LongPressed`](crate::Event::LongPressed) or a press.
    pub fn set_long_press(&mut self, long_press: bool) {
        self.long_press = long_press;
    }
}

/// The padding that a label may take up, which leaves a pixel for the border.
fn margin(cx: &Context<'_>) -> i32 {
    let [left, _, right, _] = cx.text_padding().edges();
    left.min(right).saturating_sub(1).into()
}

impl Element<Button> {
    /// Sets where the label is.
    #[inline]
    pub fn align(self, align: Anchor) -> Self {
        self.with(|button| button.set_align(align))
    }

    /// Makes a long press send [`Event::LongPressed`](crate::Event::LongPressed).
    #[inline]
    pub fn long_press(self) -> Self {
        self.with(|button| button.set_long_press(true))
    }
}

impl Widget for Button {
    type State = WithText;
    const MIRRORED: bool = true;
    const MOVABLE: bool = true;
    const FOCUSABLE: bool = true;
    const STYLE: &'static Style = &Style::BUTTON;

    fn pack(self) -> WithText {
        WithText([self.align.to_word(), self.long_press.into()])
    }

    fn unpack(WithText([align, long_press]): WithText) -> Self {
        Self {
            align: Anchor::from_word(align),
            long_press: long_press != 0,
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        label::paint(self.align, margin(cx), cx, canvas);
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        cx.text_size()
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        Flow::FREE.padding(cx.text_padding())
    }

    fn ink(&self, cx: &Context<'_>) -> Rect {
        label::ink(self.align, margin(cx), cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        label::changed([before.align, self.align], margin(cx), cx, changes);
    }

    fn input(&mut self, input: Input) -> Response {
        match input {
            Input::Press(Key::Ok) => Response::Pressed,
            Input::LongPress(Key::Ok) if self.long_press => Response::LongPressed,
            _ => Response::Ignored,
        }
    }
}
