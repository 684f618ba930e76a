//! A picture in its final form. Only numbers and a checked name go into its source.

use std::fmt;

use ui_core::{Bitmap, Size};

use super::{Argb, ImageError, Png};
use crate::source::{Name, byte_string};

/// A picture in one of the forms of a [`Bitmap`].
#[derive(Clone)]
pub struct PackedImage {
    size: Size,
    form: Form,
    palette: Vec<Argb>,
    data: Vec<u8>,
}

/// Names each constructor of `Bitmap` once, for the source and for the value.
macro_rules! forms {
    ($palette:ident; $($form:ident => $constructor:ident($($argument:ident)?),)*) => {
        #[derive(Clone, Copy)]
        pub enum Form {
            $($form,)*
        }

        impl Form {
            fn constructor(self) -> &'static str {
                match self {
                    $(Self::$form => stringify!($constructor),)*
                }
            }

            fn construct(self, size: Size, $palette: &'static [Argb], data: &'static [u8]) -> Bitmap {
                match self {
                    $(Self::$form => Bitmap::$constructor(size, $($argument,)? data),)*
                }
            }
        }
    };
}

forms! {
    palette;
    SharpMask => sharp_mask(),
    SmoothMask => smooth_mask(),
    Palette => palette(palette),
    PaletteRuns => palette_runs(palette),
    Rgb565 => rgb565(),
    Rgb565Runs => rgb565_runs(),
    Rgb565Alpha => rgb565_alpha(),
    Rgb565AlphaRuns => rgb565_alpha_runs(),
}

impl PackedImage {
    pub(super) fn new(picture: &Png, form: Form, palette: &[Argb], data: Vec<u8>) -> Self {
        Self {
            size: Size::new(picture.width as u32, picture.height as u32),
            form,
            palette: palette.to_vec(),
            data,
        }
    }

    /// The flash that its pixels and palette take.
    pub fn flash_bytes(&self) -> usize {
        self.data.len() + size_of_val(self.palette.as_slice())
    }

    /// The source of `pub static NAME: Bitmap`.
    pub fn to_rust(&self, name: &str) -> Result<String, ImageError> {
        let name = Name::new(name).ok_or_else(|| ImageError::InvalidName(name.to_owned()))?;
        let (Size { width, height }, constructor) = (self.size, self.form.constructor());
        let entries: Vec<_> = self
            .palette
            .iter()
            .map(|it| format!("{it:#010x}"))
            .collect();
        let palette = match entries.is_empty() {
            true => String::new(),
            false => format!("&[{}], ", entries.join(", ")),
        };
        let (bytes, data) = (self.flash_bytes(), byte_string(&self.data));
        Ok(format!(
            "/// {width}x{height} in {bytes} bytes. Made by `ui-build`.
#[rustfmt::skip]
pub static {name}: ::ui_core::Bitmap = ::ui_core::Bitmap::{constructor}(
    ::ui_core::Size::new({width}, {height}), {palette}{data},
);
"
        ))
    }

    /// The bitmap that the source describes, for a program on a host. Its memory is never freed.
    pub fn leak(self) -> &'static Bitmap {
        let bitmap = self
            .form
            .construct(self.size, self.palette.leak(), self.data.leak());
        Box::leak(Box::new(bitmap))
    }
}

impl fmt::Debug for PackedImage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (constructor, bytes) = (self.form.constructor(), self.flash_bytes());
        write!(
            f,
            "PackedImage({constructor}, {}, {bytes} bytes)",
            self.size
        )
    }
}
