use super::{Text, label};

use crate::widget::{Canvas, Changes, Context, Flow, Widget, WithText};
use crate::{Anchor, Element, Rect, Size};

/// One line that ends in an [ellipsis](crate::font::Line::ellipsis) where it is too long, from
/// [`Text::new(..).ellipsis()`](Element::ellipsis). Give it a width.
///
/// ```
/// # use ui_core::{Length::Fill, Text, UiBuf};
/// # let mut ui: UiBuf<4> = UiBuf::new();
/// let network = ui.add(Text::new("Not connected").ellipsis().width(Fill))?;
/// ui.format_text(network, ("Joined ", "Guest network, second floor"))?;
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CutText {
    text: Text,
}

impl Element<Text> {
    /// Ends the text in an ellipsis where it is too long.
    #[inline]
    pub fn ellipsis(self) -> Element<CutText> {
        self.map(|text| CutText { text })
    }
}

aligned!(CutText, text.align);

impl Widget for CutText {
    type State = WithText;
    const MIRRORED: bool = true;
    const MOVABLE: bool = true;

    fn pack(self) -> WithText {
        self.text.pack()
    }

    fn unpack(state: WithText) -> Self {
        let text = Text::unpack(state);
        Self { text }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        label::paint(self.text.align, 0, cx, canvas);
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        self.text.measure(cx)
    }

    fn flow(&self, cx: &Context<'_>) -> Flow {
        self.text.flow(cx)
    }

    fn ink(&self, cx: &Context<'_>) -> Rect {
        label::ink(self.text.align, 0, cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        label::changed([before.text.align, self.text.align], 0, cx, changes);
    }
}
