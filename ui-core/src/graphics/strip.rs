//! The buffer in which a few rows of the screen are composed, and its pixel formats.

mod gray4;
mod mix;
mod mono;
mod mono_rows;
mod pixels;
mod raster;
mod rgb565;
mod rgb888;

pub use gray4::Gray4Rows;
pub use mono::MonoPages;
pub use mono_rows::{BlackWhiteRed, MonoRows};
pub use pixels::Pixels;
pub use rgb565::Rgb565Be;
pub(crate) use rgb565::{Ramp, Tint};
pub use rgb888::Rgb888Bytes;

pub(crate) use mix::{Blending, Mix, dither, dither_rank};
pub(crate) use raster::{Formatted, Sheet, Surface};

use core::fmt;

use embedded_graphics::pixelcolor::{PixelColor, Rgb888};

use crate::base::{MAX_PIXELS, Rect, Span};
use mix::Unblended;
use raster::Raster;

/// A buffer that the caller lends for drawing, and the pixel format of the panel.
///
/// It must hold one row of the screen, or one page of 8 rows in mono. A longer one saves
/// instructions, since fewer strips make a frame, but no bytes on the bus.
///
/// ```
/// use ui_core::Strip;
///
/// let mut two_rows = [0; 2 * 320];
/// let mut strip = Strip::rgb565(&mut two_rows);
/// ```
pub struct Strip<'a, F: Format> {
    pub(crate) words: &'a mut [F::Word],
    pub(crate) alignment: Alignment,
}

/// The steps in which a panel can be addressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Alignment {
    /// A step is `1 << column_shift` columns.
    pub(crate) column_shift: u8,
    /// The same for rows.
    pub(crate) row_shift: u8,
}

impl Alignment {
    /// Any pixel can be addressed.
    pub(crate) const NONE: Self = Self {
        column_shift: 0,
        row_shift: 0,
    };

    /// The least area of whole steps that holds `area`.
    pub(crate) fn widen(self, area: Rect) -> Rect {
        let widen = |span: Span, shift: u8| {
            let mask = (1 << (shift & 15)) - 1;
            Span::new(span.start & !mask, (span.end + mask) & !mask)
        };
        Rect::from_spans(
            widen(area.x(), self.column_shift),
            widen(area.y(), self.row_shift),
        )
    }

    /// The rows of a step.
    pub(crate) const fn rows(self) -> usize {
        1 << (self.row_shift & 15)
    }
}

impl<'a> Strip<'a, Rgb565Be> {
    /// A strip for an RGB565 panel, with one `u16` a pixel.
    pub const fn rgb565(buffer: &'a mut [u16]) -> Self {
        Self::new(buffer)
    }
}

impl<'a> Strip<'a, MonoPages> {
    /// A strip for a panel of one bit a pixel, with 8 rows a byte.
    pub const fn mono(buffer: &'a mut [u8]) -> Self {
        Self::new(buffer)
    }
}

impl<'a> Strip<'a, MonoRows> {
    /// A strip for a panel of one bit a pixel, with 8 columns a byte.
    pub const fn mono_rows(buffer: &'a mut [u8]) -> Self {
        Self::new(buffer)
    }
}

impl<'a> Strip<'a, BlackWhiteRed> {
    /// A strip for e-paper of three colours. Each half of the buffer holds one plane.
    pub const fn black_white_red(buffer: &'a mut [u8]) -> Self {
        Self::new(buffer)
    }
}

impl<'a> Strip<'a, Gray4Rows> {
    /// A strip for a panel of 16 greys, with two pixels a byte.
    pub const fn gray4(buffer: &'a mut [u8]) -> Self {
        Self::new(buffer)
    }
}

impl<'a> Strip<'a, Rgb888Bytes> {
    /// A strip for a panel that takes three bytes a pixel.
    pub const fn rgb888(buffer: &'a mut [[u8; 3]]) -> Self {
        Self::new(buffer)
    }
}

impl<'a, C: PixelColor + From<Rgb888> + Into<Rgb888>> Strip<'a, Pixels<C>> {
    /// A strip for a `DrawTarget` of any other colour type. It blends if that has 4 bits or more.
    pub const fn pixels(buffer: &'a mut [C]) -> Self {
        Self::new(buffer)
    }
}

impl<'a, F: Format> Strip<'a, F> {
    const fn new(words: &'a mut [F::Word]) -> Self {
        let alignment = Alignment {
            column_shift: F::COLUMN_SHIFT as u8,
            row_shift: F::ROW_SHIFT as u8,
        };
        Self { words, alignment }
    }

    /// Makes every window start and end on a multiple of `columns` and of `rows`, or at the edge of
    /// the screen, for a panel that packs several pixels into one address.
    ///
    /// Both are rounded up to a power of two. A strip keeps at least the pixels of one byte. Keep to one
    /// alignment: a frame with another one may repaint the whole screen.
    #[must_use]
    pub const fn aligned(mut self, columns: u8, rows: u8) -> Self {
        const fn at_least(shift: u8, step: u8) -> u8 {
            let needed = (step as u16).next_power_of_two().trailing_zeros() as u8;
            if needed > shift { needed } else { shift }
        }
        self.alignment.column_shift = at_least(self.alignment.column_shift, columns);
        self.alignment.row_shift = at_least(self.alignment.row_shift, rows);
        self
    }

    /// Makes every window as wide as the panel, for one that takes only whole lines.
    #[must_use]
    pub const fn whole_lines(mut self) -> Self {
        self.alignment.column_shift = MAX_PIXELS.ilog2() as u8 + 1;
        self
    }
}

impl<F: Format> fmt::Debug for Strip<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Strip")
            .field("len", &self.words.len())
            .field("alignment", &self.alignment)
            .finish()
    }
}

/// A pixel format. The types of this module are all that there are.
pub trait Format: Raster<<Self as Format>::Word, <Self as Format>::Color> {
    /// What the buffer is made of.
    type Word: Copy;
    /// The colour type of a `DrawTarget` for it.
    type Color: PixelColor;
}
