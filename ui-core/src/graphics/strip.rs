//! The buffer in which a few rows of the screen are composed, and its pixel formats.

mod mix;
mod mono;
mod pixels;
mod raster;
mod rgb565;

pub use mono::MonoPages;
pub use pixels::Pixels;
pub use rgb565::Rgb565Be;
pub(crate) use rgb565::{Ramp, Tint};

pub(crate) use mix::{Blending, Mix, dither, dither_rank};
pub(crate) use raster::{Formatted, Sheet, Surface};

use core::fmt;

use embedded_graphics::pixelcolor::{PixelColor, Rgb888};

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
pub(crate) struct Alignment {
    /// One less than the columns of a step, which are a power of two.
    pub column_mask: u8,
    /// The same for rows.
    pub row_mask: u8,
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

impl<'a, C: PixelColor + From<Rgb888> + Into<Rgb888>> Strip<'a, Pixels<C>> {
    /// A strip for a `DrawTarget` of any other colour type. It blends if that has 4 bits or more.
    pub const fn pixels(buffer: &'a mut [C]) -> Self {
        Self::new(buffer)
    }
}

impl<'a, F: Format> Strip<'a, F> {
    const fn new(words: &'a mut [F::Word]) -> Self {
        let alignment = Alignment {
            column_mask: 0,
            row_mask: (1 << F::ROW_SHIFT) - 1,
        };
        Self { words, alignment }
    }

    /// Makes every window start and end on a multiple of `columns` and of `rows`, or at the edge of
    /// the screen, for a panel that packs several pixels into one address.
    ///
    /// Both are rounded up to a power of two. A mono strip keeps at least its 8 rows. Keep to one
    /// alignment: a frame with another one may repaint the whole screen.
    #[must_use]
    pub const fn aligned(mut self, columns: u8, rows: u8) -> Self {
        const fn mask(step: u8) -> u8 {
            ((step as u16).next_power_of_two() - 1) as u8
        }
        self.alignment.column_mask |= mask(columns);
        self.alignment.row_mask |= mask(rows);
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

/// A pixel format: [`Rgb565Be`], [`MonoPages`] or [`Pixels`].
pub trait Format: Raster<<Self as Format>::Word, <Self as Format>::Color> {
    /// What the buffer is made of.
    type Word: Copy;
    /// The colour type of a `DrawTarget` for it.
    type Color: PixelColor;
}
