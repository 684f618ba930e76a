mod turned;

pub use turned::TurnedImage;

use crate::widget::{Canvas, Changes, Context, Widget};
use crate::{Anchor, Bitmap, Color, Element, Opacity, Point, Rect, Size};

/// A picture or an icon.
///
/// A mask is painted in the text colour, so an icon follows the theme and the focus of the button
/// that it is in. A disabled picture is faded.
///
/// ```
/// # use ui_core::{Bitmap, Color, Image, Size, UiBuf};
/// # let mut ui: UiBuf<4> = UiBuf::new();
/// static ARROW: Bitmap = Bitmap::sharp_mask(Size::new(5, 3), &[0x20, 0x70, 0xF8]);
///
/// let trend = ui.add(Image::new(&ARROW))?;
/// ui.edit(trend)?.set_tint(Color::ACCENT);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Image {
    bitmap: &'static Bitmap,
    tint: Color,
    align: Anchor,
}

impl Image {
    /// A picture in the centre of its element.
    #[inline]
    pub fn new(bitmap: &'static Bitmap) -> Element<Self> {
        Element::new(Self {
            bitmap,
            tint: Color::NONE,
            align: Anchor::Center,
        })
    }

    /// The picture.
    pub const fn bitmap(&self) -> &'static Bitmap {
        self.bitmap
    }

    /// Sets the picture.
    pub fn set_bitmap(&mut self, bitmap: &'static Bitmap) {
        self.bitmap = bitmap;
    }

    /// Sets the colour of a mask, with and without the focus. [`Color::NONE`] is the text colour.
    pub fn set_tint(&mut self, tint: Color) {
        self.tint = tint;
    }

    /// Sets where the picture is in an element of another size.
    pub fn set_align(&mut self, align: Anchor) {
        self.align = align;
    }

    fn size(&self, zoom: u8) -> Size {
        self.bitmap
            .size()
            .component_min(Size::new_equal(u16::MAX.into()))
            * u32::from(zoom)
    }

    fn placed(&self, Size { width, height }: Size, cx: &Context<'_>) -> Rect {
        cx.area().place(self.align, width as i32, height as i32)
    }

    /// Gives `place` a canvas, and a function that paints the picture at a point of one.
    fn paint_through(
        &self,
        cx: &Context<'_>,
        canvas: &mut Canvas<'_>,
        place: impl FnOnce(&mut Canvas<'_>, &dyn Fn(&mut Canvas<'_>, Point)),
    ) {
        let tint = match self.tint != Color::NONE && cx.is_enabled() {
            true => self.tint,
            false => cx.text_color(),
        };
        // A mask shows that it is disabled by its colour, as text does.
        let opacity = match cx.is_enabled() || self.bitmap.is_mask() {
            true => Opacity::OPAQUE,
            false => Opacity::DISABLED,
        };
        canvas.faded(opacity, |canvas| {
            place(canvas, &|canvas, at| canvas.bitmap(at, self.bitmap, tint));
        });
    }
}

impl Element<Image> {
    /// Sets the colour of a mask, with and without the focus.
    #[inline]
    pub fn tint(self, tint: Color) -> Self {
        self.with(|image| image.set_tint(tint))
    }

    /// Sets where the picture is in an element of another size.
    #[inline]
    pub fn align(self, align: Anchor) -> Self {
        self.with(|image| image.set_align(align))
    }
}

impl Widget for Image {
    type State = (&'static Bitmap, [u32; 2]);

    fn pack(self) -> Self::State {
        (self.bitmap, [self.tint.to_word(), self.align.to_word()])
    }

    fn unpack((bitmap, [tint, align]): Self::State) -> Self {
        Self {
            bitmap,
            tint: Color::from_word(tint),
            align: Anchor::from_word(align),
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        self.paint_through(cx, canvas, |canvas, paint| {
            cx.paint_zoomed(canvas, self.ink(cx), paint)
        });
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        self.size(cx.zoom())
    }

    fn ink(&self, cx: &Context<'_>) -> Rect {
        self.placed(self.measure(cx), cx)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        changes.mark(before.ink(cx));
        changes.mark(self.ink(cx));
    }
}
