//! The flash that keeps an app's settings.

mod chip;
mod file;

pub(crate) use self::chip::{Chip, Misuse, SECTOR};
pub use self::file::FlashError;

use std::{fmt, path::Path};

use self::file::ImageFile;

/// The sectors in which a Pico keeps its settings: four of 4,096 bytes of NOR flash, written by the
/// byte. Put it on a [`Board`](crate::Board).
///
/// A clone is the same flash, so it outlasts the harnesses that run on it.
#[derive(Clone, Default)]
pub struct Flash {
    pub(crate) chip: Chip,
    file: Option<ImageFile>,
}

impl Flash {
    /// Its size in bytes, and that of an image file.
    pub const SIZE: usize = 4 * SECTOR;

    /// An erased flash, in memory alone.
    pub fn blank() -> Self {
        Self::default()
    }

    /// The flash whose image is the file at `path`. A missing file is a blank flash, and one of
    /// another size has no readable settings.
    ///
    /// The file is replaced, in one step, whenever settings are saved, and at no other time.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, FlashError> {
        let file = ImageFile::new(path.as_ref());
        let chip = match file.read(Self::SIZE + 1)? {
            None => Chip::default(),
            Some(bytes) if bytes.len() == Self::SIZE => Chip::holding(bytes),
            Some(_) => Chip::holding(vec![0; Self::SIZE]),
        };
        let file = Some(file);
        Ok(Self { chip, file })
    }

    /// The flash's contents.
    pub fn bytes(&self) -> Vec<u8> {
        self.chip.bytes()
    }

    pub(crate) fn write_file(&self) -> Result<(), FlashError> {
        let write = |file: &ImageFile| file.replace(&self.bytes());
        self.file.as_ref().map_or(Ok(()), write)
    }
}

impl fmt::Debug for Flash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut flash = f.debug_struct("Flash");
        flash.field("file", &self.file).finish_non_exhaustive()
    }
}
