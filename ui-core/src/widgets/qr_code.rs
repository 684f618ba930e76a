use crate::widget::{Canvas, Context, Widget};
use crate::{Anchor, Bitmap, Color, Element, Point, Size, Turn};

/// The modules of white on each side that the standard asks for, and the fewest that readers put up with.
const QUIET_ZONE: u32 = 4;
const LEAST_QUIET_ZONE: u32 = 2;

/// A QR code, black on white in every theme, with the largest whole number of pixels to a module that fits.
///
/// The build makes its modules from a constant text: a mask with one pixel for each, and no margin. So the chip has no
/// encoder.
#[derive(Clone, Copy, Debug)]
pub struct QrCode {
    modules: &'static Bitmap,
}

impl QrCode {
    /// One that shows these modules.
    #[inline]
    pub fn new(modules: &'static Bitmap) -> Element<Self> {
        Element::new(Self { modules })
    }

    fn side(&self) -> u32 {
        self.modules.size().width.min(u8::MAX.into())
    }
}

impl Widget for QrCode {
    type State = (&'static Bitmap, [u32; 2]);

    fn pack(self) -> Self::State {
        (self.modules, [0; 2])
    }

    fn unpack((modules, _): Self::State) -> Self {
        Self { modules }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let (area, side) = (cx.inner_area(), self.side());
        let room = area.size().width.min(area.size().height);
        let zoom = (room / (side + 2 * QUIET_ZONE))
            .max(2)
            .min(room / (side + 2 * LEAST_QUIET_ZONE))
            .clamp(1, u8::MAX.into());
        let square = |modules: u32| {
            area.place(
                Anchor::Center,
                (modules * zoom) as i32,
                (modules * zoom) as i32,
            )
        };
        canvas.fill(
            square(side + 2 * QUIET_ZONE).intersection(area),
            Color::WHITE,
        );
        canvas.transformed(square(side), Turn::None, zoom as u8, |canvas| {
            canvas.bitmap(Point::zero(), self.modules, Color::BLACK)
        });
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        Size::new_equal((self.side() + 2 * QUIET_ZONE) * (cx.line_height() as u32 / 6).max(1))
    }
}
