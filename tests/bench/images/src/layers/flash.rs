//! The least that passes for NOR flash.

use embedded_storage::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};

const PAGE: usize = 256;

/// Three small pages of RAM. It has the complement of each byte, and is aligned, so that it needs no
/// routine to fill memory that the image without it lacks.
#[repr(align(4))]
pub struct Pages([u8; Self::LEN]);

impl Pages {
    /// In bytes.
    pub const LEN: usize = 3 * PAGE;
    /// All erased.
    pub const BLANK: Self = Self([0; _]);

    fn cell(&mut self, address: usize) -> Result<&mut u8, NorFlashErrorKind> {
        let cell = self.0.get_mut(address);
        cell.ok_or(NorFlashErrorKind::OutOfBounds)
    }
}

impl ErrorType for Pages {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Pages {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        for (byte, address) in bytes.iter_mut().zip(offset as usize..) {
            *byte = !*self.cell(address)?;
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        Self::LEN
    }
}

impl NorFlash for Pages {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = PAGE;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        for address in from..to {
            *self.cell(address as usize)? = 0;
        }
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        for (byte, address) in bytes.iter().zip(offset as usize..) {
            *self.cell(address)? |= !byte;
        }
        Ok(())
    }
}
