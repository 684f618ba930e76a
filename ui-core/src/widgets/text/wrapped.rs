use super::Text;
use crate::widget::{Canvas, Changes, Context, Flow, Widget, WithText};
use crate::{Anchor, Element, Size};

/// A text in as many lines as its width needs, from [`Text::new(..).wrap()`](Element::wrap). A
/// change repaints only the characters that differ.
///
/// It breaks at spaces, after hyphens, at `\n` and `\r\n`, beside CJK characters, and inside a word
/// that is longer than a line, but not at a no-break space. Give it a width: one that fits is that of
/// the longest line between two `\n`. A height that fits follows the width. In any other, the last
/// line that there is room for ends in an ellipsis.
///
/// ```
/// # use ui_core::{Size, Text, UiBuf, theme};
/// # let mut ui: UiBuf<4> = UiBuf::new();
/// ui.set_screen(Size::new(128, 64), &theme::MONO);
/// let hint = ui.add(Text::new("Hold OK to pair a new sensor.").wrap().width(96))?;
/// ui.layout();
/// assert_eq!(ui.get(hint)?.rect().height(), 2 * 10);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct WrappedText {
    align: Anchor,
    /// Where its first shown line begins, and for which width and font.
    memo: [u32; 2],
}

/// The bits of the first word that belong to the memo.
const MEMO_KEY: u32 = !15;

impl PartialEq for WrappedText {
    fn eq(&self, other: &Self) -> bool {
        self.align == other.align
    }
}

impl Eq for WrappedText {}

impl Element<Text> {
    /// Breaks the text into lines.
    #[inline]
    pub fn wrap(self) -> Element<WrappedText> {
        self.map(|Text { align }| WrappedText {
            align,
            memo: [0; 2],
        })
    }
}

aligned!(WrappedText, align);

impl Widget for WrappedText {
    type State = WithText;
    const MIRRORED: bool = true;
    const MOVABLE: bool = true;
    const HAS_MEMO: bool = true;

    fn pack(self) -> WithText {
        let [key, memo] = self.memo;
        WithText([key | self.align.to_word(), memo])
    }

    fn unpack(WithText([word, memo]): WithText) -> Self {
        Self {
            align: Anchor::from_word(word & !MEMO_KEY),
            memo: [word & MEMO_KEY, memo],
        }
    }

    fn keep(&mut self, old: &Self) {
        self.memo = old.memo;
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        cx.visible_paragraph(self.align, MEMO_KEY)
            .paint(cx.text_color(), canvas);
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        cx.paragraph(self.align).size()
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        Flow::FREE.padding(cx.text_padding())
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        let before = changes.before().paragraph(before.align);
        cx.paragraph(self.align).mark_changes(&before, changes);
    }
}
