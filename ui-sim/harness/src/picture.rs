//! Still images: what the glass shows, and what a test expects it to show.

use std::{
    fmt, fs,
    io::Cursor,
    path::{Path, PathBuf},
};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use image::{ImageFormat, Rgb, RgbImage};

/// An image of RGB888 pixels.
///
/// Pictures are compared as a 16-bit panel would show them: by the top 5, 6 and 5 bits of red,
/// green and blue. Programs differ in how they fill the lower bits, and this way a PNG from any of
/// them can serve as the expected picture.
#[derive(Clone)]
pub struct Picture(RgbImage);

impl Picture {
    /// A picture whose pixels `color_at` chooses.
    pub fn from_fn(size: Size, mut color_at: impl FnMut(Point) -> Rgb888) -> Self {
        Self(RgbImage::from_fn(size.width, size.height, |x, y| {
            let color = color_at(Point::new(x as i32, y as i32));
            Rgb([color.r(), color.g(), color.b()])
        }))
    }

    /// Reads a PNG file. Transparency is dropped.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, PictureError> {
        let path = path.as_ref();
        let read = || -> Result<Self, Cause> {
            let image = image::load_from_memory_with_format(&fs::read(path)?, ImageFormat::Png)?;
            Ok(Self(image.into_rgb8()))
        };
        read().map_err(|cause| PictureError::new("read", path, cause))
    }

    /// Writes a PNG file, whatever the extension of `path`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), PictureError> {
        let path = path.as_ref();
        let write = || -> Result<(), Cause> {
            // Encoding first leaves an existing file alone if it fails.
            let mut png = Cursor::new(Vec::new());
            self.0.write_to(&mut png, ImageFormat::Png)?;
            Ok(fs::write(path, png.into_inner())?)
        };
        write().map_err(|cause| PictureError::new("write", path, cause))
    }

    /// The width and height in pixels.
    pub fn size(&self) -> Size {
        Size::new(self.0.width(), self.0.height())
    }

    /// The colour at `point`, or `None` outside the picture.
    pub fn pixel(&self, point: Point) -> Option<Rgb888> {
        let (x, y) = (point.x.try_into().ok()?, point.y.try_into().ok()?);
        self.0.get_pixel_checked(x, y).map(to_color)
    }

    /// Every pixel, row by row from the top left.
    pub fn pixels(&self) -> impl Iterator<Item = Rgb888> {
        self.0.pixels().map(to_color)
    }

    /// The picture with each pixel grown to a square of `factor` by `factor`.
    #[must_use]
    pub fn zoomed(&self, factor: u32) -> Self {
        let size = self.size() * factor;
        Self(RgbImage::from_fn(size.width, size.height, |x, y| {
            *self.0.get_pixel(x / factor, y / factor)
        }))
    }

    /// How many pixels differ. One that only one of the pictures has counts as different.
    pub fn count_differences(&self, other: &Self) -> usize {
        Rectangle::new(Point::zero(), self.size().component_max(other.size()))
            .points()
            .filter(|&point| self.differs_at(other, point))
            .count()
    }

    /// This picture dimmed to grey, with the pixels that differ from `other` in magenta.
    #[must_use]
    pub fn difference(&self, other: &Self) -> Self {
        Self::from_fn(self.size().component_max(other.size()), |point| {
            if self.differs_at(other, point) {
                return Rgb888::MAGENTA;
            }
            let color = self.pixel(point).unwrap_or_default();
            let grey = color.r() / 8 + color.g() / 4 + color.b() / 8;
            Rgb888::new(grey, grey, grey)
        })
    }

    fn differs_at(&self, other: &Self, point: Point) -> bool {
        self.pixel(point).map(top_bits) != other.pixel(point).map(top_bits)
    }
}

fn to_color(&Rgb([r, g, b]): &Rgb<u8>) -> Rgb888 {
    Rgb888::new(r, g, b)
}

fn top_bits(color: Rgb888) -> [u8; 3] {
    [color.r() >> 3, color.g() >> 2, color.b() >> 3]
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.pixels().map(top_bits).eq(other.pixels().map(top_bits))
    }
}

impl Eq for Picture {}

// Without the pixels, which would bury the message of a failed assertion.
impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.0.width(), self.0.height())
    }
}

pub(crate) type Cause = Box<dyn std::error::Error + Send + Sync>;

/// A PNG or GIF file could not be read or written. The message has the path and the cause.
#[derive(Debug, thiserror::Error)]
#[error("cannot {verb} {}: {cause}", path.display())]
pub struct PictureError {
    verb: &'static str,
    path: PathBuf,
    cause: Cause,
}

impl PictureError {
    pub(crate) fn new(verb: &'static str, path: &Path, cause: Cause) -> Self {
        let path = path.to_owned();
        Self { verb, path, cause }
    }
}
