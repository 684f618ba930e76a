use super::Image;
use crate::widget::{Canvas, Changes, Context, Widget};
use crate::{Bitmap, Element, Point, Rect, Size, Turn};

/// An [`Image`] that is turned by quarters or magnified. It is a type of its own, so that a plain
/// image links neither.
///
/// ```
/// # use ui_core::{Bitmap, Image, Size, Turn, UiBuf};
/// # let mut ui: UiBuf<4> = UiBuf::new();
/// static ARROW: Bitmap = Bitmap::sharp_mask(Size::new(5, 3), &[0x20, 0x70, 0xF8]);
///
/// let trend = ui.add(Image::new(&ARROW).zoomed(2))?;
/// ui.edit(trend)?.set_turn(Turn::Half);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TurnedImage {
    image: Image,
    turn: Turn,
    zoom: u8,
}

impl Element<Image> {
    /// Turns the picture clockwise.
    #[inline]
    pub fn turned(self, turn: Turn) -> Element<TurnedImage> {
        self.map(|image| TurnedImage {
            image,
            turn,
            zoom: 1,
        })
    }

    /// Magnifies the picture. 0 counts as 1.
    #[inline]
    pub fn zoomed(self, zoom: u8) -> Element<TurnedImage> {
        self.turned(Turn::None).zoomed(zoom)
    }
}

impl Element<TurnedImage> {
    /// Magnifies the picture. 0 counts as 1.
    #[inline]
    pub fn zoomed(self, zoom: u8) -> Self {
        self.with(|image| image.set_zoom(zoom))
    }
}

impl TurnedImage {
    /// The picture, its tint and its place.
    pub const fn image(&self) -> &Image {
        &self.image
    }

    /// The same, to change.
    pub const fn image_mut(&mut self) -> &mut Image {
        &mut self.image
    }

    /// Turns the picture.
    pub fn set_turn(&mut self, turn: Turn) {
        self.turn = turn;
    }

    /// Magnifies the picture. 0 counts as 1.
    pub fn set_zoom(&mut self, zoom: u8) {
        self.zoom = zoom.max(1);
    }

    fn whole_zoom(&self, cx: &Context<'_>) -> u8 {
        self.zoom.saturating_mul(cx.zoom())
    }
}

impl Widget for TurnedImage {
    type State = (&'static Bitmap, [u32; 2]);

    fn pack(self) -> Self::State {
        let (bitmap, [tint, align]) = self.image.pack();
        let place = align << 16 | self.turn.to_word() << 8 | u32::from(self.zoom);
        (bitmap, [tint, place])
    }

    fn unpack((bitmap, [tint, place]): Self::State) -> Self {
        Self {
            image: Image::unpack((bitmap, [tint, place >> 16])),
            turn: Turn::from_word(place >> 8),
            zoom: place as u8,
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        self.image.paint_through(cx, canvas, |canvas, paint| {
            canvas.transformed(self.ink(cx), self.turn, self.whole_zoom(cx), |canvas| {
                paint(canvas, Point::zero());
            });
        });
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        self.turn.size(self.image.size(self.whole_zoom(cx)))
    }

    fn ink(&self, cx: &Context<'_>) -> Rect {
        self.image.placed(self.measure(cx), cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        changes.mark(before.ink(cx));
        changes.mark(self.ink(cx));
    }
}
