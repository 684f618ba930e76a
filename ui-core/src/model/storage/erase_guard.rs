//! The flash as `sequential-storage` gets to see it.

use core::ops::Range;

use embedded_storage_async::nor_flash::{ErrorType, NorFlash, ReadNorFlash};

use super::image::MAGIC;

/// The largest that `sequential-storage` takes.
const LARGEST_WORD: usize = 32;
const ERASED: u8 = 0xFF;

/// Flash on which no word is written twice, whatever a loss of power left half done.
pub struct EraseGuard<'a, F> {
    flash: &'a mut F,
    /// A page that reads as erased.
    pub hidden: Range<u32>,
}

/// What a range holds.
#[derive(Default)]
pub struct Survey {
    /// The number of bytes that are not erased.
    pub written: u32,
    /// It has the start of an image.
    pub has_magic: bool,
}

/// Whether the first and the last word of a page are marked.
#[derive(PartialEq, Eq)]
pub struct Marks(bool, bool);

impl Marks {
    pub const BLANK: Self = Self(false, false);
    pub const IN_USE: Self = Self(true, false);
}

#[repr(align(4))] // For drivers that use DMA.
struct Chunk([u8; LARGEST_WORD]);

impl<'a, F: NorFlash> EraseGuard<'a, F> {
    pub const fn new(flash: &'a mut F) -> Self {
        Self {
            flash,
            hidden: 0..0,
        }
    }

    pub async fn survey(&mut self, range: Range<u32>) -> Result<Survey, F::Error> {
        let (mut survey, mut last_four) = (Survey::default(), 0);
        let mut chunk = Chunk([0; LARGEST_WORD]);
        for at in range.clone().step_by(LARGEST_WORD) {
            let length = LARGEST_WORD.min((range.end - at) as usize);
            let bytes = chunk.0.get_mut(..length).unwrap_or_default();
            self.flash.read(at, bytes).await?;
            for &byte in &*bytes {
                last_four = last_four << 8 | u32::from(byte);
                survey.has_magic |= last_four == u32::from_be_bytes(MAGIC);
                survey.written += u32::from(byte != ERASED);
            }
        }
        Ok(survey)
    }

    pub async fn marks(&mut self, page: u32) -> Result<Marks, F::Error> {
        let last = page + (F::ERASE_SIZE - Self::READ_SIZE) as u32;
        Ok(Marks(
            self.is_marked(page).await?,
            self.is_marked(last).await?,
        ))
    }

    /// By the map's own rule.
    async fn is_marked(&mut self, at: u32) -> Result<bool, F::Error> {
        let mut chunk = Chunk([0; LARGEST_WORD]);
        let word = chunk.0.get_mut(..Self::READ_SIZE).unwrap_or_default();
        self.flash.read(at, word).await?;
        Ok(word.iter().map(|it| it.count_zeros()).sum::<u32>() >= 4)
    }
}

impl<F: NorFlash> ErrorType for EraseGuard<'_, F> {
    type Error = F::Error;
}

impl<F: NorFlash> ReadNorFlash for EraseGuard<'_, F> {
    /// A whole word, so that the map sees a page's mark of which only a part was written.
    const READ_SIZE: usize = match F::READ_SIZE > F::WRITE_SIZE {
        true => F::READ_SIZE,
        false => F::WRITE_SIZE,
    };

    async fn read(&mut self, at: u32, bytes: &mut [u8]) -> Result<(), F::Error> {
        if self.hidden.contains(&at) {
            bytes.fill(ERASED);
            return Ok(());
        }
        self.flash.read(at, bytes).await
    }

    fn capacity(&self) -> usize {
        self.flash.capacity()
    }
}

impl<F: NorFlash> NorFlash for EraseGuard<'_, F> {
    const WRITE_SIZE: usize = F::WRITE_SIZE;
    const ERASE_SIZE: usize = F::ERASE_SIZE;

    fn erase(&mut self, from: u32, to: u32) -> impl Future<Output = Result<(), F::Error>> {
        self.flash.erase(from, to)
    }

    /// The map takes a page for erased if its two ends are, and begins it by marking the first word.
    /// An erase that was cut short can have left anything between them.
    async fn write(&mut self, at: u32, bytes: &[u8]) -> Result<(), F::Error> {
        if at.is_multiple_of(F::ERASE_SIZE as u32) {
            let end = at + F::ERASE_SIZE as u32;
            if self.survey(at..end).await?.written > 0 {
                self.flash.erase(at, end).await?;
            }
        }
        self.flash.write(at, bytes).await
    }
}
