use super::Panel;
use crate::widget::{Context, Flow, Layout, Widget};
use crate::{Element, Length::Weight};

/// A container whose children fill cells of one size, row by row, from [`Panel::grid`].
///
/// A child is placed in its cell as in a plain panel: by its anchor, and as large as it asks to be. With
/// [`span`](Element::span) it fills several cells. The columns share the grid's width, and the rows its height.
///
/// ```
/// use ui_core::{Button, Panel, Rect, Size, UiBuf, theme};
///
/// let mut ui: UiBuf<4> = UiBuf::new();
/// ui.set_screen(Size::new(128, 64), &theme::MONO);
/// let keys = ui.add(Panel::grid(3).size(90, 40))?;
/// ui.add(Button::new("Go").parent(keys).span(1, 2))?;
/// let wide = ui.add(Button::new("Stop").parent(keys).span(2, 1))?;
/// ui.layout();
/// assert_eq!(ui.get(wide)?.rect(), Rect::new(30, 0, 60, 20));
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    panel: Panel,
}

impl Panel {
    /// A grid of 1 to 16 columns.
    #[inline]
    pub fn grid(columns: u8) -> Element<Grid> {
        Element::new(Grid {
            panel: Self {
                flow: Flow::grid(columns),
            },
        })
    }
}

impl<W: Widget> Element<W> {
    /// Has it fill that many columns and rows of a [`Grid`]. It sets both lengths to a [weight](Weight).
    #[inline]
    pub fn span(self, columns: u8, rows: u8) -> Self {
        self.size(Weight(columns.max(1)), Weight(rows.max(1)))
    }
}

like_a_panel!(Grid);

impl Widget for Grid {
    type State = [u32; 2];
    const LAYOUT: Layout = Layout::GRID;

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
