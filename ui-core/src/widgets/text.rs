/// Gives each kind of text its alignment.
macro_rules! aligned {
    ($text:ty, $($field:ident).+) => {
        impl $text {
            /// Sets where the text is in an element that is larger than it.
            pub fn set_align(&mut self, align: Anchor) {
                self.$($field).+ = align;
            }
        }

        impl Element<$text> {
            /// Sets where the text is in an element that is larger than it.
            #[inline]
            pub fn align(self, align: Anchor) -> Self {
                self.with(|text| text.set_align(align))
            }
        }
    };
}

mod cut;
pub(super) mod label;
pub(super) mod marquee;
mod rolling;
mod turned;
mod wrapped;

pub use cut::CutText;
pub use marquee::Marquee;
pub use rolling::RollingText;
pub use turned::TurnedText;
pub use wrapped::WrappedText;

use crate::font::Line;
use crate::widget::{Canvas, Changes, Context, Flow, Widget, WithText};
use crate::{Anchor, Element, Label, Rect, Size};

/// A text that breaks only at `\n`. A change repaints only the characters that differ.
///
/// What does not fit is clipped.
/// [`wrap`](Element::wrap), [`ellipsis`](Element::ellipsis),
/// [`marquee`](Element::marquee) and [`turned`](Element::turned) make texts that do more.
///
/// ```
/// # use ui_core::{Text, UiBuf};
/// # let mut ui: UiBuf<4> = UiBuf::new();
/// let clock = ui.add(Text::new("--:--"))?;
/// ui.format_text(clock, format_args!("{:02}:{:02}", 9, 41))?;
/// assert_eq!(ui.get(clock)?.text(), Some("09:41"));
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    align: Anchor,
}

impl Text {
    /// A text at the left of its element, centred vertically. The string stays in flash.
    #[inline]
    pub fn new(text: impl Into<Label>) -> Element<Self> {
        let align = Anchor::Left;
        Element::new(Self { align }).text(text)
    }
}

aligned!(Text, align);

impl Widget for Text {
    type State = WithText;
    const MIRRORED: bool = true;
    const MOVABLE: bool = true;

    fn pack(self) -> WithText {
        WithText([self.align.to_word(), 0])
    }

    fn unpack(WithText([align, _]): WithText) -> Self {
        Self {
            align: Anchor::from_word(align),
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        label::paint(self.align, Line::UNCUT, cx, canvas);
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        cx.text_size()
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        Flow::FREE.padding(cx.text_padding())
    }

    fn ink(&self, cx: &Context<'_>) -> Rect {
        label::ink(self.align, Line::UNCUT, cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        label::changed([before.align, self.align], Line::UNCUT, cx, changes);
    }
}
