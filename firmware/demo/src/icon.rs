//! A widget of the app's own: small symbols that are smooth in colour and crisp in mono.

use ui_core::widget::{Canvas, Context, Widget};
use ui_core::{Anchor, Element, Rect, Size};

/// Shapes are designed on a square of 7 by 7 cells, so that straight edges fall between pixels.
const CELLS: i32 = 7;
/// The side of a cell, in the units of [`Shape`].
const CELL: i32 = 48;
const EDGE: i32 = CELLS * CELL / 2;

/// Whether a point has ink. Both axes run from `-EDGE` to `EDGE`, to the right and down.
pub struct Shape(fn(i32, i32) -> bool);

pub static PLUS: Shape = Shape(|x, y| is_stroke(x) || is_stroke(y));
pub static MINUS: Shape = Shape(|_, y| is_stroke(y));
pub static MENU: Shape = Shape(|_, y| is_stroke(y) || is_stroke(y.abs() - 2 * CELL));
pub static DROP: Shape = Shape(is_drop);
pub static FLAME: Shape = Shape(|x, y| {
    let lean = (y - 40).min(0).pow(2) / 1000;
    is_drop(x * 7 / 8 - lean, y) && !is_drop(x * 2, y * 2 - 200)
});
pub static SNOWFLAKE: Shape = Shape(|x, y| {
    let is_arm = is_stroke(x) || is_stroke(x.abs() * 5 / 8 - y.abs() * 9 / 8);
    is_arm && is_within(x, y, EDGE)
});
pub static POWER: Shape = Shape(|x, y| match x.abs() < CELL * 3 / 2 && y < CELL / 2 {
    true => is_stroke(x),
    false => is_within(x, y, EDGE) && !is_within(x, y, EDGE - CELL),
});

fn is_stroke(distance: i32) -> bool {
    distance.abs() < CELL / 2
}

fn is_within(x: i32, y: i32, radius: i32) -> bool {
    x * x + y * y < radius * radius
}

fn is_drop(x: i32, y: i32) -> bool {
    is_within(x, y - 48, 120) || y < -16 && x.abs() * 3 < (y + EDGE) * 2
}

/// A shape in the colour of text, about as high as the font.
#[derive(Clone, Copy)]
pub struct Icon(&'static Shape);

impl Icon {
    pub fn new(shape: &'static Shape) -> Element<Self> {
        Element::new(Self(shape)).centered()
    }

    pub fn set_shape(&mut self, shape: &'static Shape) {
        self.0 = shape;
    }

    /// How much of a pixel has ink, from 0 to 15, by 4 by 4 samples that are `step` apart.
    fn coverage(self, column: i32, row: i32, step: i32) -> u8 {
        let at = |pixel, sample| (4 * pixel + sample) * step + step / 2 - EDGE;
        let inked = (0..16).filter(|n| (self.0.0)(at(column, n % 4), at(row, n / 4)));
        inked.count().min(15) as u8
    }
}

/// The pixels to a cell, and the distance between samples.
fn scale(cx: &Context<'_>) -> (i32, i32) {
    match cx.font().height() {
        ..14 => (1, CELL / 4),
        14..24 => (2, CELL / 8),
        24.. => (3, CELL / 12),
    }
}

impl Widget for Icon {
    type State = (&'static Shape, [u32; 2]);

    fn pack(self) -> Self::State {
        (self.0, [0; 2])
    }

    fn unpack((shape, _): Self::State) -> Self {
        Self(shape)
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        Size::new_equal((CELLS * scale(cx).0) as u32)
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (pixels, step) = scale(cx);
        let square = cx
            .area()
            .place(Anchor::Center, CELLS * pixels, CELLS * pixels);
        let shown = square.intersection(canvas.clip());
        for y in shown.top()..shown.bottom() {
            for x in shown.left()..shown.right() {
                let coverage = self.coverage(x - square.left(), y - square.top(), step);
                canvas.blend(Rect::new(x, y, 1, 1), &[coverage << 4], cx.text_color());
            }
        }
    }
}
