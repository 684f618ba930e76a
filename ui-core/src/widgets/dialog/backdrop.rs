use crate::widget::{Canvas, Context, Widget};
use crate::{Color, Element, Opacity};

/// Dims all that is under it. On mono it blanks that, since a dither turns thin strokes into noise.
#[derive(Clone, Copy, Debug)]
pub struct Backdrop;

impl Backdrop {
    /// So large that it covers the screen from wherever its parent is.
    pub fn new() -> Element<Self> {
        let backdrop = Element::new(Self).size(i32::MAX, i32::MAX);
        backdrop.centered().overlay()
    }
}

impl Widget for Backdrop {
    type State = [u32; 0];
    // A touch of it is one outside the dialog.
    const PICKABLE: bool = false;

    fn pack(self) -> [u32; 0] {
        []
    }

    fn unpack(_: [u32; 0]) -> Self {
        Self
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        match canvas.can_blend() {
            true => canvas.shade_edge(cx.area(), Color::BLACK, Opacity::percent(55)),
            false => canvas.fill(cx.area(), Color::BACKGROUND),
        }
    }
}
