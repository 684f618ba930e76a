//! NOR flash, with the geometry of embassy-rp's driver.

use std::{cell::RefCell, rc::Rc};

use embedded_storage::nor_flash::{
    self, ErrorType, NorFlash, NorFlashError, NorFlashErrorKind, ReadNorFlash,
};

use super::Flash;

pub(crate) const SECTOR: usize = 4096;

/// A clone is the same chip.
#[derive(Clone)]
pub(crate) struct Chip(Rc<RefCell<Vec<Cell>>>);

#[derive(Clone, Copy)]
struct Cell {
    byte: u8,
    /// Since it was erased. Of a byte from a file that is not known: it may be damage.
    is_written: bool,
}

impl Cell {
    const ERASED: Self = Self::holding(0xFF);

    const fn holding(byte: u8) -> Self {
        let is_written = false;
        Self { byte, is_written }
    }
}

/// A violation of the contract of `NorFlash`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misuse {
    Access(NorFlashErrorKind),
    WrittenTwice,
}

impl Chip {
    pub fn holding(bytes: Vec<u8>) -> Self {
        let cells = bytes.into_iter().map(Cell::holding).collect();
        Self(Rc::new(RefCell::new(cells)))
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.borrow().iter().map(|cell| cell.byte).collect()
    }
}

impl Default for Chip {
    fn default() -> Self {
        Self::holding(vec![Cell::ERASED.byte; Flash::SIZE])
    }
}

impl NorFlashError for Misuse {
    fn kind(&self) -> NorFlashErrorKind {
        match *self {
            Self::Access(kind) => kind,
            Self::WrittenTwice => NorFlashErrorKind::Other,
        }
    }
}

impl ErrorType for Chip {
    type Error = Misuse;
}

impl ReadNorFlash for Chip {
    const READ_SIZE: usize = 1;

    fn read(&mut self, at: u32, bytes: &mut [u8]) -> Result<(), Misuse> {
        nor_flash::check_read(self, at, bytes.len()).map_err(Misuse::Access)?;
        for (byte, cell) in bytes.iter_mut().zip(&self.0.borrow()[at as usize..]) {
            *byte = cell.byte;
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0.borrow().len()
    }
}

impl NorFlash for Chip {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = SECTOR;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Misuse> {
        nor_flash::check_erase(self, from, to).map_err(Misuse::Access)?;
        self.0.borrow_mut()[from as usize..to as usize].fill(Cell::ERASED);
        Ok(())
    }

    fn write(&mut self, at: u32, bytes: &[u8]) -> Result<(), Misuse> {
        nor_flash::check_write(self, at, bytes.len()).map_err(Misuse::Access)?;
        let cells = &mut self.0.borrow_mut()[at as usize..][..bytes.len()];
        if cells.iter().any(|cell| cell.is_written) {
            return Err(Misuse::WrittenTwice);
        }
        for (cell, byte) in cells.iter_mut().zip(bytes) {
            // Only an erase sets a bit.
            cell.byte &= byte;
            cell.is_written = true;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_only_clears_bits_and_only_once_between_erases() {
        let mut chip = Chip::holding(vec![0x0F; SECTOR]);
        chip.write(1, &[0x3C]).unwrap();
        assert_eq!(chip.write(0, &[0, 0]), Err(Misuse::WrittenTwice));
        assert_eq!(chip.bytes()[..3], [0x0F, 0x0C, 0x0F]);

        chip.erase(0, 4096).unwrap();
        chip.write(1, &[0x3C]).unwrap();
        assert_eq!(chip.bytes()[..3], [0xFF, 0x3C, 0xFF]);
    }

    #[test]
    fn it_refuses_part_of_a_sector_and_what_is_beyond_its_end() {
        let (mut chip, last) = (Chip::default(), Flash::SIZE as u32 - 1);
        let beyond = Err(Misuse::Access(NorFlashErrorKind::OutOfBounds));
        assert_eq!(chip.write(last, &[0; 2]), beyond);
        assert_eq!(chip.read(last, &mut [0; 2]), beyond);
        let unaligned = Err(Misuse::Access(NorFlashErrorKind::NotAligned));
        assert_eq!(chip.erase(0, 256), unaligned);
    }
}
