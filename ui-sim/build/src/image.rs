//! From a picture's file to the source of a `Bitmap`.

mod decode;
mod dither;
mod encode;
mod error;
mod packed;
mod qr_code;

pub use error::ImageError;
pub use packed::PackedImage;

use std::{fmt, fs, path::Path};

use ui_core::Size;

/// `0xAARRGGBB`. Every transparent pixel is 0.
type Argb = u32;

/// The pixels of a PNG, JPEG, BMP, GIF, WebP or SVG file. Of an animation it is the first picture.
/// Gamma and colour profiles are ignored.
///
/// ```no_run
/// use ui_build::{Ink, Png};
///
/// let logo = Png::open("art/logo.png")?.colors().to_rust("LOGO")?;
/// let fan = Png::open("art/fan.png")?.mask(Ink::Opaque)?.to_rust("FAN")?;
/// # Ok::<(), ui_build::ImageError>(())
/// ```
#[derive(Clone)]
pub struct Png {
    width: usize,
    height: usize,
    pixels: Vec<Argb>,
}

/// Which pixels of a picture make the shape of a mask. Transparent ones never do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ink {
    /// The opaque ones, of whatever colour.
    Opaque,
    /// The light ones.
    Light,
    /// The dark ones.
    Dark,
}

impl Png {
    /// The greatest width and height. A larger picture is refused from its header.
    pub const MAX_SIDE: u32 = 2048;

    /// Reads a file in any of those formats, whatever its name.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ImageError> {
        Self::read(path.as_ref(), None)
    }

    /// The same, scaled to fit `width` and `height` with its proportions kept. An SVG is drawn at that size.
    pub fn open_within(
        path: impl AsRef<Path>,
        width: u32,
        height: u32,
    ) -> Result<Self, ImageError> {
        Self::read(path.as_ref(), Some(Size::new(width, height)))
    }

    fn read(path: &Path, room: Option<Size>) -> Result<Self, ImageError> {
        let data = fs::read(path).map_err(|cause| ImageError::Read {
            path: path.to_owned(),
            cause,
        })?;
        decode::picture(&data, Some(path), room)
    }

    /// Takes the contents of such a file.
    pub fn from_bytes(data: impl AsRef<[u8]>) -> Result<Self, ImageError> {
        Self::from_bytes_within(data.as_ref(), None)
    }

    pub(crate) fn from_bytes_within(data: &[u8], room: Option<Size>) -> Result<Self, ImageError> {
        decode::picture(data, None, room)
    }

    /// The picture in the form that takes the least flash. It keeps the opacity of each pixel, and
    /// at least the 5, 6 and 5 bits of colour that an RGB565 panel shows.
    pub fn colors(&self) -> PackedImage {
        encode::colors(self)
    }

    /// An anti-aliased shape that is tinted when it is shown. One without soft edges takes one bit
    /// a pixel, and any other four.
    pub fn mask(&self, ink: Ink) -> Result<PackedImage, ImageError> {
        self.mask_by(ink, |coverage| (coverage + 8) / 17)
    }

    /// A shape of one bit a pixel, of what is at least half covered.
    pub fn sharp_mask(&self, ink: Ink) -> Result<PackedImage, ImageError> {
        self.mask_by(ink, |coverage| coverage / 128 * 15)
    }

    /// The picture in black and white dots, for a mono panel. What is less than half opaque becomes
    /// transparent.
    pub fn dithered(&self) -> PackedImage {
        encode::colors(&dither::black_and_white(self))
    }

    fn mask_by(&self, ink: Ink, level: fn(u32) -> u32) -> Result<PackedImage, ImageError> {
        if ink == Ink::Opaque && self.pixels.iter().all(|&pixel| alpha(pixel) == 255) {
            return Err(ImageError::NoTransparency);
        }
        let coverage = |pixel| match ink {
            Ink::Opaque => alpha(pixel),
            Ink::Light => alpha(pixel) * luma(pixel) / 255,
            Ink::Dark => alpha(pixel) * (255 - luma(pixel)) / 255,
        };
        let levels = self.pixels.iter().map(|&it| level(coverage(it)) as u8);
        Ok(encode::mask(self, levels.collect()))
    }
}

fn alpha(pixel: Argb) -> u32 {
    pixel >> 24
}

/// Brightness, with the weights by which a mono strip tells light from dark.
fn luma(pixel: Argb) -> u32 {
    let [_, red, green, blue] = pixel.to_be_bytes().map(u32::from);
    (red * 77 + green * 150 + blue * 29) >> 8
}

impl fmt::Debug for Png {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Png({}x{})", self.width, self.height)
    }
}
