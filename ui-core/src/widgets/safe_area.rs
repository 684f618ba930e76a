use crate::widget::{Canvas, Changes, Context, Flow, Widget};
use crate::{Element, Length::Fill, Padding, Rect};

/// A container that fills the screen, and keeps its children clear of what a round glass hides.
///
/// It is a [`Panel`](crate::Panel) whose padding is at least the [safe margin](crate::Ui::set_safe_margin),
/// so on other displays it changes nothing.
///
/// ```
/// use ui_core::{Button, Length::Fill, Rect, SafeArea, Size, UiBuf, theme};
///
/// let mut ui: UiBuf<2> = UiBuf::new();
/// ui.set_screen(Size::new(240, 240), &theme::DARK);
/// ui.set_safe_margin(36);
/// let page = ui.add(SafeArea::column().padding(8))?;
/// let start = ui.add(Button::new("Start").parent(page).size(Fill, 30))?;
/// ui.layout();
/// assert_eq!(ui.get(start)?.rect(), Rect::new(36, 36, 168, 30));
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SafeArea {
    flow: Flow,
}

impl SafeArea {
    /// One whose children are each placed by their anchor and offset.
    #[inline]
    pub fn new() -> Element<Self> {
        Self::with_flow(Flow::FREE)
    }

    /// One whose children follow each other from left to right.
    #[inline]
    pub fn row() -> Element<Self> {
        Self::with_flow(Flow::ROW)
    }

    /// One whose children follow each other from top to bottom.
    #[inline]
    pub fn column() -> Element<Self> {
        Self::with_flow(Flow::COLUMN)
    }

    #[inline]
    fn with_flow(flow: Flow) -> Element<Self> {
        Element::new(Self { flow }).size(Fill, Fill)
    }
}

impl Element<SafeArea> {
    /// Sets the space between the children of a row or column.
    #[inline]
    pub fn gap(self, gap: u8) -> Self {
        self.with(|area| area.flow = area.flow.gap(gap))
    }

    /// Sets the least space between the edges and the children.
    #[inline]
    pub fn padding(self, padding: impl Into<Padding>) -> Self {
        self.with(|area| area.flow = area.flow.padding(padding.into()))
    }
}

impl Widget for SafeArea {
    type State = [u32; 2];
    const MIRRORED: bool = true;
    const MOVABLE: bool = true;

    fn pack(self) -> [u32; 2] {
        self.flow.to_words()
    }

    fn unpack(words: [u32; 2]) -> Self {
        Self {
            flow: Flow::from_words(words),
        }
    }

    fn paint(&self, _: &Context<'_>, _: &mut Canvas<'_>) {}

    fn flow(&self, cx: &Context<'_>) -> Flow {
        let flow = cx.scaled(self.flow);
        let [left, top, right, bottom] =
            flow.space().edges().map(|edge| edge.max(cx.safe_margin()));
        flow.padding(Padding::new(left, top, right, bottom))
    }

    fn ink(&self, _: &Context<'_>) -> Rect {
        Rect::EMPTY
    }

    // Children that move mark themselves.
    fn changed(&self, _: &Self, _: &Context<'_>, _: &mut Changes<'_>) {}
}
