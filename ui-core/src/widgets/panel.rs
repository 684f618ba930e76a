/// What a widget with a field `panel` has from that.
macro_rules! like_a_panel {
    ($widget:ident) => {
        impl $widget {
            /// Sets the space between the children.
            pub fn set_gap(&mut self, gap: u8) {
                self.panel.set_gap(gap);
            }

            /// Sets the space between the edges and the children.
            pub fn set_padding(&mut self, padding: impl Into<crate::Padding>) {
                self.panel.set_padding(padding);
            }
        }

        impl Element<$widget> {
            /// Sets the space between the children.
            #[inline]
            pub fn gap(self, gap: u8) -> Self {
                self.with(|it| it.set_gap(gap))
            }

            /// Sets the space between the edges and the children.
            #[inline]
            pub fn padding(self, padding: impl Into<crate::Padding>) -> Self {
                self.with(|it| it.set_padding(padding))
            }
        }
    };
    () => {
        const MIRRORED: bool = true;
        const MOVABLE: bool = true;

        fn paint(&self, _: &Context<'_>, _: &mut crate::widget::Canvas<'_>) {}

        fn flow(&self, cx: &Context<'_>) -> Flow {
            self.panel.flow(cx)
        }

        fn ink(&self, cx: &Context<'_>) -> crate::Rect {
            self.panel.ink(cx)
        }

        fn changed(&self, _: &Self, _: &Context<'_>, _: &mut crate::widget::Changes<'_>) {}
    };
}

mod flex;
mod grid;
mod swipe_area;

pub use flex::Flex;
pub use grid::Grid;
pub use swipe_area::SwipeArea;

use crate::widget::{Canvas, Changes, Context, Flow, Widget};
use crate::{Element, Padding, Rect};

/// A container. It is invisible until a [`Style`](crate::Style) gives it a fill or a border.
///
/// ```
/// use ui_core::{Length::Fill, Panel, Style};
///
/// let card = Panel::column().gap(4).padding(8).style(&Style::CARD).width(Fill);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panel {
    flow: Flow,
}

impl Panel {
    /// A panel whose children are each placed by their anchor and offset.
    #[inline]
    pub fn new() -> Element<Self> {
        Element::new(Self { flow: Flow::FREE })
    }

    /// A panel whose children follow each other from left to right.
    #[inline]
    pub fn row() -> Element<Self> {
        Element::new(Self { flow: Flow::ROW })
    }

    /// A panel whose children follow each other from top to bottom.
    #[inline]
    pub fn column() -> Element<Self> {
        Element::new(Self { flow: Flow::COLUMN })
    }

    /// Sets the space between the children of a row or column.
    pub fn set_gap(&mut self, gap: u8) {
        self.flow = self.flow.gap(gap);
    }

    /// Sets the space between the edges and the children.
    pub fn set_padding(&mut self, padding: impl Into<Padding>) {
        self.flow = self.flow.padding(padding.into());
    }
}

impl Element<Panel> {
    /// Sets the space between the children of a row or column.
    #[inline]
    pub fn gap(self, gap: u8) -> Self {
        self.with(|panel| panel.set_gap(gap))
    }

    /// Sets the space between the edges and the children.
    #[inline]
    pub fn padding(self, padding: impl Into<Padding>) -> Self {
        self.with(|panel| panel.set_padding(padding))
    }
}

impl Widget for Panel {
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
        cx.scaled(self.flow)
    }

    fn ink(&self, _: &Context<'_>) -> Rect {
        Rect::EMPTY
    }

    // Children that move mark themselves.
    fn changed(&self, _: &Self, _: &Context<'_>, _: &mut Changes<'_>) {}
}
