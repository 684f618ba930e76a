use std::{borrow::Cow, io, path::PathBuf};

use super::Png;

/// Why a picture could not be converted.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ImageError {
    /// The file could not be opened.
    #[error("cannot read {}: {cause}", path.display())]
    #[non_exhaustive]
    Read {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },

    /// The data is in no format that is known, or is damaged or cut short.
    #[error(
        "{} cannot be converted as a PNG, JPEG, BMP, GIF, WebP or SVG picture: {cause}",
        name(path)
    )]
    #[non_exhaustive]
    NotAPng {
        /// The file, if the data came from one.
        path: Option<PathBuf>,
        /// What the decoder said.
        cause: String,
    },

    /// A side is longer than [`Png::MAX_SIDE`].
    #[error(
        "{} is {width}x{height}; a side can be at most {}",
        name(path),
        Png::MAX_SIDE
    )]
    #[non_exhaustive]
    TooLarge {
        /// The file, if the data came from one.
        path: Option<PathBuf>,
        /// Its width.
        width: u32,
        /// Its height.
        height: u32,
    },

    /// A mask of the opaque pixels would be a plain rectangle.
    #[error("the picture is opaque all over; make its mask with `Ink::Dark` or `Ink::Light`")]
    NoTransparency,

    /// No QR code holds the text.
    #[error("a QR code holds a text of at most 2,331 bytes, and this has {bytes}")]
    #[non_exhaustive]
    TooLongForQrCode {
        /// Its length in UTF-8.
        bytes: usize,
    },

    /// This is not the name of a Rust static.
    #[error("{0:?} cannot name a static: use A-Z, 0-9 and _, and start with a letter")]
    InvalidName(String),
}

fn name(path: &Option<PathBuf>) -> Cow<'_, str> {
    path.as_ref()
        .map_or("the data".into(), |path| path.to_string_lossy())
}
