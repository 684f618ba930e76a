//! The sizes of a flash, and the range of it that has the settings.

use core::num::NonZeroU32;
use core::ops::Range;

use super::StorageError;
use super::image::{HEADER, PREFIX};
use crate::model::Store;

/// The most bytes that a flash may read or write at a time.
pub const LARGEST_WORD: u32 = 32;

/// A size of which addresses are multiples.
#[derive(Clone, Copy)]
pub struct Unit(NonZeroU32);

impl Unit {
    const fn new(size: usize) -> Self {
        match NonZeroU32::new(size as u32) {
            Some(size) => Self(size),
            None => Self(NonZeroU32::MIN),
        }
    }

    pub const fn size(self) -> u32 {
        self.0.get()
    }

    pub fn count(self, bytes: u32) -> u32 {
        bytes / self.0
    }

    pub fn divides(self, bytes: u32) -> bool {
        bytes % self.0 == 0
    }

    pub fn round_down(self, address: u32) -> u32 {
        self.count(address) * self.size()
    }

    pub fn round_up(self, address: u32) -> u32 {
        self.round_down(address + (self.size() - 1))
    }
}

/// What follows from the type of a flash.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub write: Unit,
    /// The larger of what it reads and what it writes at a time.
    pub word: Unit,
    pub page: Unit,
    /// The room that the header of an image takes.
    pub header: u32,
}

impl Sizes {
    pub const fn new(read: usize, write: usize, erase: usize) -> Self {
        let word = Unit::new(if read > write { read } else { write });
        Self {
            write: Unit::new(write),
            word,
            page: Unit::new(erase),
            header: HEADER.next_multiple_of(word.size()),
        }
    }
}

/// The addresses that the settings have.
#[derive(Clone, Copy)]
pub struct Region {
    pub start: u32,
    pub end: u32,
    /// That of the whole flash.
    pub capacity: usize,
}

impl Region {
    pub const fn new(&Range { start, end }: &Range<u32>, capacity: usize) -> Self {
        Self {
            start,
            end,
            capacity,
        }
    }

    pub const fn len(&self) -> u32 {
        self.end - self.start
    }

    /// Checks against the longest image of the model, so that no setting can be the one too many.
    pub fn check<E>(
        &self,
        sizes: &Sizes,
        store: &Store,
        buffer: &[u8],
    ) -> Result<(), StorageError<E>> {
        let (
            Sizes {
                word, page, header, ..
            },
            Self { start, end, .. },
        ) = (*sizes, *self);
        if word.size() > LARGEST_WORD {
            return Err(StorageError::WordTooLarge);
        }
        let is_aligned = page.divides(start) && page.divides(end);
        if !is_aligned || end.saturating_sub(start) <= page.size() || end as usize > self.capacity {
            return Err(StorageError::BadRange);
        }
        let length = word.round_up(PREFIX + store.layout.longest_records);
        let needed = (length + header + 2 * word.size()) as usize;
        if needed > page.size() as usize || length > u16::MAX.into() {
            return Err(StorageError::PageTooSmall { needed });
        }
        let needed = store.layout.buffer_size;
        if buffer.len() < needed.min(page.size() as usize) {
            return Err(StorageError::BufferTooSmall { needed });
        }
        Ok(())
    }
}
