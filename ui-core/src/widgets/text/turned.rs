use super::Text;
use crate::font::Line;
use crate::widget::{Canvas, Changes, Context, Flow, Widget, WithText};
use crate::{Anchor, Element, Rect, Size, Turn};

/// One line that is turned by quarters, from [`Text::new(..).turned(..)`](Element::turned). A change
/// repaints only the characters that differ, unless it resizes the element.
///
/// Its alignment turns with it: [`Anchor::Left`] is where its reader starts. What does not fit
/// inside the padding is clipped.
///
/// ```
/// # use ui_core::{Size, Text, Turn, UiBuf, theme};
/// # let mut ui: UiBuf<4> = UiBuf::new();
/// ui.set_screen(Size::new(128, 64), &theme::MONO);
/// let axis = ui.add(Text::new("Volts").turned(Turn::ThreeQuarters))?;
/// ui.layout();
/// assert_eq!(ui.get(axis)?.rect().size(), Size::new(10, 30));
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnedText {
    text: Text,
    turn: Turn,
}

impl Element<Text> {
    /// Turns the text clockwise.
    #[inline]
    pub fn turned(self, turn: Turn) -> Element<TurnedText> {
        self.map(|text| TurnedText { text, turn })
    }
}

aligned!(TurnedText, text.align);

impl TurnedText {
    /// Sets how it is turned.
    pub fn set_turn(&mut self, turn: Turn) {
        self.turn = turn;
    }

    /// The line as [`Canvas::transformed`] takes it.
    fn upright<'a>(&self, cx: &'a Context<'_>) -> Line<'a> {
        let Size { width, height } = self.turn.size(cx.content_area().size());
        let page = Rect::new(0, 0, width as i32, height as i32);
        cx.line(Anchor::Left).placed(page, self.text.align)
    }
}

impl Widget for TurnedText {
    type State = WithText;

    fn pack(self) -> WithText {
        WithText([self.text.align.to_word(), self.turn.to_word()])
    }

    fn unpack(WithText([align, turn]): WithText) -> Self {
        let align = Anchor::from_word(align);
        Self {
            text: Text { align },
            turn: Turn::from_word(turn),
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        canvas.transformed(cx.content_area(), self.turn, 1, |canvas| {
            self.upright(cx).paint(cx.text_color(), canvas);
        });
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        self.turn.size(cx.line(Anchor::Left).size())
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        self.text.flow(cx)
    }

    fn ink(&self, cx: &Context<'_>) -> Rect {
        let cells = self.upright(cx).bounds();
        self.turn.place(cells, cx.content_area(), 1)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        if self.turn != before.turn {
            changes.mark(before.ink(changes.before()));
            return changes.mark(self.ink(cx));
        }
        let before = before.upright(changes.before());
        self.upright(cx).for_each_change(before, |cells| {
            changes.mark(self.turn.place(cells, cx.content_area(), 1));
        });
    }
}
