//! NOR flash that panics at whatever a driver forbids, and a device that keeps its settings there.

mod chip;

pub use chip::{Chip, REMAINS, Remains, WEAR, Wear};

use std::ops::{Deref, DerefMut, Range};

use embedded_storage::nor_flash::{self, ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use embedded_storage_async::nor_flash as asynchronous;
use ui_core::model::{Found, Object, Storage, StorageError, StoreBuf, buffer_size};

pub const PAGE: usize = 1024;

pub type Failure = StorageError<NorFlashErrorKind>;

#[derive(Clone)]
pub struct Flash<const WORD: usize = 4, const PAGE: usize = 1024, const READ: usize = 1>(Chip);

impl<const WORD: usize, const PAGE: usize, const READ: usize> Flash<WORD, PAGE, READ> {
    pub fn blank(pages: usize) -> Self {
        Self::holding(vec![0xFF; pages * PAGE])
    }

    pub fn holding(bytes: Vec<u8>) -> Self {
        Self(Chip::new(bytes, WORD, PAGE))
    }

    /// Flash that has `image` with its header, as the manual describes that.
    pub fn with_image(image: &[u8]) -> Self {
        use crc::{Algorithm, CRC_16_ARC, CRC_32_ISCSI, Crc};
        const SUM: Crc<u32> = Crc::<u32>::new(&Algorithm {
            init: 0x7777_7777,
            ..CRC_32_ISCSI
        });
        const CHECK: Crc<u16> = Crc::<u16>::new(&Algorithm {
            poly: 0x7458,
            init: 0xFFFF,
            xorout: 0xFFFF,
            ..CRC_16_ARC
        });
        let (sum, length) = (SUM.checksum(image), (image.len() as u16).to_le_bytes());
        let sum = (sum ^ u32::from(matches!(sum as u8, 0 | 0xFF))).to_le_bytes();
        let check = CHECK.checksum(&length).min(0xFFFE).to_le_bytes();
        let mut bytes = [&[0; WORD][..], &sum, &length, &check, image].concat();
        bytes.resize(2 * PAGE, 0xFF);
        Self::holding(bytes)
    }

    pub fn storage(self) -> Storage<Self> {
        let end = self.bytes.len() as u32;
        Storage::new(self, 0..end)
    }
}

impl<const WORD: usize, const PAGE: usize, const READ: usize> Deref for Flash<WORD, PAGE, READ> {
    type Target = Chip;

    fn deref(&self) -> &Chip {
        &self.0
    }
}

impl<const WORD: usize, const PAGE: usize, const READ: usize> DerefMut for Flash<WORD, PAGE, READ> {
    fn deref_mut(&mut self) -> &mut Chip {
        &mut self.0
    }
}

/// What a device has after its start. It lends the least buffer, at an odd address.
pub struct Device<M: Object, const WORD: usize = 4, const PAGE: usize = 1024, const READ: usize = 1>
{
    pub store: StoreBuf<M>,
    pub storage: Storage<Flash<WORD, PAGE, READ>>,
    pub found: Found,
}

impl<M: Object, const WORD: usize, const PAGE: usize, const READ: usize>
    Device<M, WORD, PAGE, READ>
{
    pub fn try_start(
        mut flash: Flash<WORD, PAGE, READ>,
        pages: Range<usize>,
    ) -> Result<Self, Failure> {
        flash.switch_on();
        let range = (pages.start * PAGE) as u32..(pages.end * PAGE) as u32;
        let (mut store, mut storage) = (StoreBuf::new(), Storage::new(flash, range));
        let found = storage.load(&mut store, &mut Self::buffer()[1..])?;
        Ok(Self {
            store,
            storage,
            found,
        })
    }

    pub fn start(flash: Flash<WORD, PAGE, READ>) -> Self {
        let pages = 0..flash.erases.len();
        Self::try_start(flash, pages).unwrap()
    }

    /// Starts again, with the firmware that has the model `N`.
    pub fn restart<N: Object>(&mut self) -> Device<N, WORD, PAGE, READ> {
        self.flash().random.u8(..);
        Device::start(self.flash().clone())
    }

    pub fn flash(&mut self) -> &mut Flash<WORD, PAGE, READ> {
        self.storage.flash_mut()
    }

    pub fn change(&mut self, change: impl FnOnce(&mut M)) {
        self.store.edit(change).unwrap();
        self.store.commit();
    }

    pub fn save(&mut self) -> Result<bool, Failure> {
        self.storage.save(&self.store, &mut Self::buffer()[1..])
    }

    fn buffer() -> Vec<u8> {
        vec![1; 1 + buffer_size::<M>()]
    }
}

/// Drivers with DMA need that.
fn assert_aligned(bytes: &[u8]) {
    assert!(bytes.as_ptr().addr().is_multiple_of(4) && !bytes.is_empty());
}

impl<const WORD: usize, const PAGE: usize, const READ: usize> ErrorType
    for Flash<WORD, PAGE, READ>
{
    type Error = NorFlashErrorKind;
}

impl<const WORD: usize, const PAGE: usize, const READ: usize> ReadNorFlash
    for Flash<WORD, PAGE, READ>
{
    const READ_SIZE: usize = READ;

    fn read(&mut self, at: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        nor_flash::check_read(self, at, bytes.len()).unwrap();
        assert_aligned(bytes);
        self.0.read(at as usize, bytes)
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl<const WORD: usize, const PAGE: usize, const READ: usize> NorFlash for Flash<WORD, PAGE, READ> {
    const WRITE_SIZE: usize = WORD;
    const ERASE_SIZE: usize = PAGE;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        nor_flash::check_erase(self, from, to).unwrap();
        (from as usize / PAGE..to as usize / PAGE).try_for_each(|page| self.0.erase(page))
    }

    fn write(&mut self, at: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        nor_flash::check_write(self, at, bytes.len()).unwrap();
        assert_aligned(bytes);
        self.0.write(at as usize, bytes)
    }
}

impl<const WORD: usize, const PAGE: usize, const READ: usize> asynchronous::ReadNorFlash
    for Flash<WORD, PAGE, READ>
{
    const READ_SIZE: usize = READ;

    async fn read(&mut self, at: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        embassy_futures::yield_now().await;
        ReadNorFlash::read(self, at, bytes)
    }

    fn capacity(&self) -> usize {
        self.bytes.len()
    }
}

impl<const WORD: usize, const PAGE: usize, const READ: usize> asynchronous::NorFlash
    for Flash<WORD, PAGE, READ>
{
    const WRITE_SIZE: usize = WORD;
    const ERASE_SIZE: usize = PAGE;

    async fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        embassy_futures::yield_now().await;
        NorFlash::erase(self, from, to)
    }

    async fn write(&mut self, at: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        embassy_futures::yield_now().await;
        NorFlash::write(self, at, bytes)
    }
}
