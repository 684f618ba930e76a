use super::Panel;
use crate::widget::{Context, Flow, Layout, Widget};
use crate::{Element, Justify};

/// A row or a column that spreads its children along itself, or a row that goes on in the next line. It
/// comes from a [`Panel`], by [`justify`](Element::justify) or [`wrapping`](Element::wrapping).
///
/// ```
/// use ui_core::{Justify, Length::Fill, Panel};
///
/// let status = Panel::row().width(Fill).justify(Justify::Between);
/// let tags = Panel::row().width(Fill).gap(4).wrapping().justify(Justify::Center);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flex {
    panel: Panel,
}

impl Element<Panel> {
    /// Sets where the children go that leave some of it free. A panel that is no row becomes a column.
    #[inline]
    pub fn justify(self, justify: Justify) -> Element<Flex> {
        self.map(|panel| Flex { panel }).justify(justify)
    }

    /// Has a row go on in the next line where it is full. Give it a width.
    #[inline]
    pub fn wrapping(self) -> Element<Flex> {
        self.map(|panel| Flex {
            panel: Panel {
                flow: panel.flow.wrapping(),
            },
        })
    }
}

impl Flex {
    /// Sets where the children go along each line.
    pub fn set_justify(&mut self, justify: Justify) {
        self.panel.flow = self.panel.flow.justified(justify);
    }
}

impl Element<Flex> {
    /// Sets where the children go along each line.
    #[inline]
    pub fn justify(self, justify: Justify) -> Self {
        self.with(|it| it.set_justify(justify))
    }
}

like_a_panel!(Flex);

impl Widget for Flex {
    type State = [u32; 2];
    const LAYOUT: Layout = Layout::LINES;

    like_a_panel!();

    fn pack(self) -> [u32; 2] {
        self.panel.pack()
    }

    fn unpack(words: [u32; 2]) -> Self {
        Self {
            panel: Panel::unpack(words),
        }
    }
}
