use crate::widget::{Canvas, Changes, Context, Widget};
use crate::{Anchor, Bitmap, Color, Element, Opacity, Point, Rect, Size, Turn};

/// A picture or an icon.
///
/// A mask is painted in the text colour, so an icon follows the theme and the focus of the button
/// that it is in. A disabled picture is faded.
///
/// ```
/// # use ui_core::{Bitmap, Image, Size, Turn, UiBuf};
/// # let mut ui: UiBuf<4> = UiBuf::new();
/// static ARROW: Bitmap = Bitmap::sharp_mask(Size::new(5, 3), &[0x20, 0x70, 0xF8]);
///
/// let trend = ui.add(Image::new(&ARROW).zoom(2))?;
/// ui.edit(trend)?.set_turn(Turn::Half);
/// # Ok::<(), ui_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Image {
    bitmap: &'static Bitmap,
    tint: Color,
    align: Anchor,
    turn: Turn,
    zoom: u8,
}

impl Image {
    /// A picture in the centre of its element.
    #[inline(always)]
    pub fn new(bitmap: &'static Bitmap) -> Element<Self> {
        Element::new(Self {
            bitmap,
            tint: Color::NONE,
            align: Anchor::Center,
            turn: Turn::None,
            zoom: 1,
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

    /// The colour of a mask, or [`Color::NONE`] for the text colour.
    pub const fn tint(&self) -> Color {
        self.tint
    }

    /// Sets the colour of a mask, with and without the focus. [`Color::NONE`] is the text colour.
    pub fn set_tint(&mut self, tint: Color) {
        self.tint = tint;
    }

    /// Where the picture is in an element of another size.
    pub const fn align(&self) -> Anchor {
        self.align
    }

    /// Sets where the picture is in an element of another size.
    pub fn set_align(&mut self, align: Anchor) {
        self.align = align;
    }

    /// How the picture is turned.
    pub const fn turn(&self) -> Turn {
        self.turn
    }

    /// Turns the picture.
    pub fn set_turn(&mut self, turn: Turn) {
        self.turn = turn;
    }

    /// How many times the picture is magnified.
    pub const fn zoom(&self) -> u8 {
        self.zoom
    }

    /// Magnifies the picture. 0 counts as 1.
    pub fn set_zoom(&mut self, zoom: u8) {
        self.zoom = zoom.max(1);
    }
}

impl Element<Image> {
    /// Sets the colour of a mask, with and without the focus.
    #[inline(always)]
    pub fn tint(self, tint: Color) -> Self {
        self.with(|image| image.set_tint(tint))
    }

    /// Sets where the picture is in an element of another size.
    #[inline(always)]
    pub fn align(self, align: Anchor) -> Self {
        self.with(|image| image.set_align(align))
    }

    /// Turns the picture.
    #[inline(always)]
    pub fn turn(self, turn: Turn) -> Self {
        self.with(|image| image.set_turn(turn))
    }

    /// Magnifies the picture. 0 counts as 1.
    #[inline(always)]
    pub fn zoom(self, zoom: u8) -> Self {
        self.with(|image| image.set_zoom(zoom))
    }
}

impl Widget for Image {
    type State = (&'static Bitmap, [u32; 2]);

    fn pack(self) -> Self::State {
        let place = self.align.to_word() << 16 | self.turn.to_word() << 8 | u32::from(self.zoom);
        (self.bitmap, [self.tint.to_word(), place])
    }

    fn unpack((bitmap, [tint, place]): Self::State) -> Self {
        Self {
            bitmap,
            tint: Color::from_word(tint),
            align: Anchor::from_word(place >> 16),
            turn: Turn::from_word(place >> 8),
            zoom: place as u8,
        }
    }

    fn paint(&self, cx: &Context<'_>, canvas: &mut Canvas<'_>) {
        let tint = match self.tint != Color::NONE && cx.is_enabled() {
            true => self.tint,
            false => cx.text_color(),
        };
        // A mask shows that it is disabled by its colour, as text does.
        let opacity = match cx.is_enabled() || self.bitmap.is_mask() {
            true => Opacity::OPAQUE,
            false => Opacity::DISABLED,
        };
        let area = self.ink(cx);
        canvas.faded(opacity, |canvas| {
            match (self.turn, self.zoom.saturating_mul(cx.zoom())) {
                (Turn::None, 1) => canvas.bitmap(area.top_left(), self.bitmap, tint),
                (turn, zoom) => canvas.transformed(area, turn, zoom, |canvas| {
                    canvas.bitmap(Point::zero(), self.bitmap, tint);
                }),
            }
        });
    }

    fn measure(&self, cx: &Context<'_>) -> Size {
        let Size { width, height } = self.turn.size(self.bitmap.size());
        let zoom = u32::from(self.zoom.saturating_mul(cx.zoom()));
        let zoomed = |length: u32| length.min(u16::MAX.into()) * zoom;
        Size::new(zoomed(width), zoomed(height))
    }

    fn ink(&self, cx: &Context<'_>) -> Rect {
        let Size { width, height } = self.measure(cx);
        cx.area().place(self.align, width as i32, height as i32)
    }

    fn changed(&self, before: &Self, cx: &Context<'_>, changes: &mut Changes<'_>) {
        changes.mark(before.ink(cx));
        changes.mark(self.ink(cx));
    }
}
