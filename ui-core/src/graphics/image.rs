//! Pictures in flash. Every form can be read from any row, so a strip decodes only its own.

mod drawable;
mod forms;
mod runs;

use core::fmt;

use embedded_graphics::geometry::{Point, Size};
use embedded_graphics::image::ImageDrawable;
use embedded_graphics::pixelcolor::Rgb888;

use crate::base::{Color, Rect};
use crate::graphics::Canvas;
use drawable::Drawable;

/// A picture for an [`Image`](crate::Image) or a [`Background`](crate::Background). `ui-build`
/// makes one from a PNG file.
///
/// Only the forms that an app constructs are linked. Rows run from the top, each starts a new byte,
/// and the leftmost pixel of a byte is in its top bits. A pixel that the data or the palette is too
/// short for is transparent.
///
/// ```
/// use ui_core::{Bitmap, Size};
///
/// static ARROW: Bitmap = Bitmap::sharp_mask(Size::new(5, 3), &[0x20, 0x70, 0xF8]);
/// ```
#[derive(Clone, Copy)]
pub struct Bitmap {
    source: Source,
    // A pointer and not a flag, so that only the forms in use are linked.
    paint: Painter,
    is_mask: bool,
}

/// Takes the whole picture's area, of which the canvas's clip is a part that is not empty.
type Painter = fn(&Source, &Rect, Color, &mut Canvas<'_>);

#[derive(Clone, Copy)]
enum Source {
    Packed(Packed),
    Drawable(&'static dyn Drawable),
}

#[derive(Clone, Copy)]
struct Packed {
    size: Size,
    palette: &'static [u32],
    data: &'static [u8],
}

impl Source {
    fn packed(&self) -> &Packed {
        match self {
            Self::Packed(packed) => packed,
            Self::Drawable(_) => const { &Packed::new(Size::zero(), &[], &[]) },
        }
    }
}

impl Packed {
    const fn new(size: Size, palette: &'static [u32], data: &'static [u8]) -> Self {
        Self {
            size,
            palette,
            data,
        }
    }

    const fn painted_by(self, paint: Painter) -> Bitmap {
        Bitmap {
            source: Source::Packed(self),
            paint,
            is_mask: false,
        }
    }

    const fn tinted_by(self, paint: Painter) -> Bitmap {
        Bitmap {
            is_mask: true,
            ..self.painted_by(paint)
        }
    }
}

impl Bitmap {
    /// A shape of one bit a pixel, painted in a tint.
    pub const fn sharp_mask(size: Size, bits: &'static [u8]) -> Self {
        Packed::new(size, &[], bits).tinted_by(forms::sharp_mask)
    }

    /// An anti-aliased shape of four bits of coverage a pixel, painted in a tint.
    pub const fn smooth_mask(size: Size, coverage: &'static [u8]) -> Self {
        Packed::new(size, &[], coverage).tinted_by(forms::smooth_mask)
    }

    /// Indices into a palette of `0xAARRGGBB` colours. An index takes 1 bit for up to 2 colours,
    /// 2 bits for up to 4, 4 bits for up to 16, and else 8.
    pub const fn palette(size: Size, palette: &'static [u32], indices: &'static [u8]) -> Self {
        Packed::new(size, palette, indices).painted_by(forms::palette)
    }

    /// Two bytes a pixel, the high one first.
    pub const fn rgb565(size: Size, pixels: &'static [u8]) -> Self {
        Packed::new(size, &[], pixels).painted_by(forms::direct::<2>)
    }

    /// Three bytes a pixel: two as for [`rgb565`](Self::rgb565), then the opacity.
    pub const fn rgb565_alpha(size: Size, pixels: &'static [u8]) -> Self {
        Packed::new(size, &[], pixels).painted_by(forms::direct::<3>)
    }

    /// Runs of one-byte indices into a palette of `0xAARRGGBB` colours.
    ///
    /// The data starts with the offset of each row in it, in three bytes with the low one first. A
    /// row is a series of packets. A byte `n` below 128 is followed by `n + 1` pixels, and any
    /// other by one pixel that fills `n - 127` columns.
    pub const fn palette_runs(size: Size, palette: &'static [u32], runs: &'static [u8]) -> Self {
        Packed::new(size, palette, runs).painted_by(runs::palette)
    }

    /// [Runs](Self::palette_runs) of the pixels of [`rgb565`](Self::rgb565).
    pub const fn rgb565_runs(size: Size, runs: &'static [u8]) -> Self {
        Packed::new(size, &[], runs).painted_by(runs::direct::<2>)
    }

    /// [Runs](Self::palette_runs) of the pixels of [`rgb565_alpha`](Self::rgb565_alpha).
    pub const fn rgb565_alpha_runs(size: Size, runs: &'static [u8]) -> Self {
        Packed::new(size, &[], runs).painted_by(runs::direct::<3>)
    }

    /// Any embedded-graphics image, painted by [`Canvas::drawable`].
    ///
    /// ```
    /// use embedded_graphics::{image::ImageRaw, pixelcolor::Gray8};
    /// use ui_core::Bitmap;
    ///
    /// static RAW: ImageRaw<Gray8> = ImageRaw::new(&[0, 85, 170, 255], 2);
    /// static STEPS: Bitmap = Bitmap::drawable(&RAW);
    /// assert_eq!(STEPS.size().height, 2);
    /// ```
    pub const fn drawable<T>(image: &'static T) -> Self
    where
        T: ImageDrawable<Color: Into<Rgb888>> + Sync,
    {
        Self {
            source: Source::Drawable(image),
            paint: drawable::paint,
            is_mask: false,
        }
    }

    /// Whether it is a shape that takes a tint.
    pub const fn is_mask(&self) -> bool {
        self.is_mask
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        match self.source {
            Source::Packed(packed) => packed.size,
            Source::Drawable(image) => image.size(),
        }
    }
}

impl Canvas<'_> {
    /// Paints a bitmap whose top left corner is `at`. Only a mask takes the tint.
    pub fn bitmap(&mut self, at: Point, bitmap: &Bitmap, tint: Color) {
        if let Some((area, mut canvas)) = self.clipped_to_picture(at, bitmap.size()) {
            (bitmap.paint)(&bitmap.source, &area, tint, &mut canvas);
        }
    }

    /// The area of a picture and a canvas for it, unless none of it shows. One that reaches past
    /// the limits of a `Rect` is not shown, since its rows could not be found.
    fn clipped_to_picture(&mut self, at: Point, size: Size) -> Option<(Rect, Canvas<'_>)> {
        let area = Rect::new(at.x, at.y, size.width as i32, size.height as i32);
        let canvas = self.clipped_to(area);
        let is_whole = area.top_left() == at && area.size() == size;
        (is_whole && !canvas.clip().is_empty()).then_some((area, canvas))
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bitmap({})", self.size())
    }
}
