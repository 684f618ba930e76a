//! A widget of the app's own: small symbols that are smooth in colour and crisp in mono.

use ui_core::widget::{Canvas, Context, Widget};
use ui_core::{Anchor, Element, Size};

/// Shapes are designed on a square of 7 by 7 cells, so that straight edges fall between pixels.
const CELLS: i32 = 7;
/// The side of a cell, in the units of [`Shape`].
const CELL: i32 = 48;
const EDGE: i32 = CELLS * CELL / 2;

/// How much of each pixel has ink, 4 bits a pixel, at 1, 2 and 3 pixels to a cell.
pub struct Shape([&'static [u8]; 3]);

/// Samples a shape at compile time, 4 by 4 times a pixel. The expression says whether a point has
/// ink; both axes run from `-EDGE` to `EDGE`, to the right and down.
macro_rules! shape {
    (|$x:pat_param, $y:pat_param| $ink:expr) => {{
        const fn has_ink($x: i32, $y: i32) -> bool {
            $ink
        }
        #[allow(clippy::indexing_slicing, reason = "it runs in the compiler")]
        const fn sample<const BYTES: usize>(scale: i32) -> [u8; BYTES] {
            let (side, step) = (CELLS * scale, CELL / 4 / scale);
            let mut levels = [0; BYTES];
            let mut n = 0;
            while n < 16 * side * side {
                let (x, y) = (n % (4 * side), n / (4 * side));
                let pair = &mut levels[(y / 4 * ((side + 1) / 2) + x / 8) as usize];
                let shift = if x / 4 % 2 == 0 { 4 } else { 0 };
                let is_inked = has_ink(x * step + step / 2 - EDGE, y * step + step / 2 - EDGE);
                if is_inked && *pair >> shift & 15 < 15 {
                    *pair += 1 << shift;
                }
                n += 1;
            }
            levels
        }
        Shape([
            &sample::<{ 7 * 4 }>(1),
            &sample::<{ 14 * 7 }>(2),
            &sample::<{ 21 * 11 }>(3),
        ])
    }};
}

pub static PLUS: Shape = shape!(|x, y| is_stroke(x) || is_stroke(y));
pub static MINUS: Shape = shape!(|_, y| is_stroke(y));
pub static MENU: Shape = shape!(|_, y| is_stroke(y) || is_stroke(y.abs() - 2 * CELL));
pub static DROP: Shape = shape!(|x, y| is_drop(x, y));
pub static FLAME: Shape = shape!(|x, y| {
    let lean = if y < 40 { (y - 40).pow(2) / 1000 } else { 0 };
    is_drop(x * 7 / 8 - lean, y) && !is_drop(x * 2, y * 2 - 200)
});
pub static SNOWFLAKE: Shape = shape!(|x, y| {
    let is_arm = is_stroke(x) || is_stroke(x.abs() * 5 / 8 - y.abs() * 9 / 8);
    is_arm && is_within(x, y, EDGE)
});
pub static POWER: Shape = shape!(|x, y| match x.abs() < CELL * 3 / 2 && y < CELL / 2 {
    true => is_stroke(x),
    false => is_within(x, y, EDGE) && !is_within(x, y, EDGE - CELL),
});

const fn is_stroke(distance: i32) -> bool {
    distance.abs() < CELL / 2
}

const fn is_within(x: i32, y: i32, radius: i32) -> bool {
    x * x + y * y < radius * radius
}

const fn is_drop(x: i32, y: i32) -> bool {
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
}

/// The pixels to a cell.
fn scale(cx: &Context<'_>) -> i32 {
    match cx.font().height() {
        ..14 => 1,
        14..24 => 2,
        24.. => 3,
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
        Size::new_equal((CELLS * scale(cx)) as u32)
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let scale = scale(cx);
        let side = CELLS * scale;
        let square = cx.area().place(Anchor::Center, side, side);
        if let Some(coverage) = self.0.0.get(scale as usize - 1) {
            canvas.blend(square, coverage, cx.text_color());
        }
    }
}
