//! The range of flash, as a map of `sequential-storage` with one item.

use core::cmp::Reverse;
use core::ops::Range;

use embedded_storage_async::nor_flash::{NorFlash, ReadNorFlash};
use sequential_storage::cache::{Cache, Uncached};
use sequential_storage::map::{MapConfig, MapConfigError, MapStorage};

use super::erase_guard::{EraseGuard, Marks};
use super::image::{self, Image};
use super::{Found, StorageError};
use crate::model::Store;
use crate::model::codec::{CRC, buffer_size_of, checksum};

type Map<'a, F> = MapStorage<(), EraseGuard<'a, F>, Cache<Uncached, Uncached, Uncached, ()>>;

pub struct Pages<'a, F: NorFlash> {
    map: Map<'a, F>,
    buffer: &'a mut [u8],
}

impl<'a, F: NorFlash> Pages<'a, F> {
    /// Checks against the longest image of the model, so that no setting can be the one too many.
    pub fn new(
        flash: &'a mut F,
        range: Range<u32>,
        store: &Store,
        buffer: &'a mut [u8],
    ) -> Result<Self, StorageError<F::Error>> {
        if range.is_empty() || range.end as usize > flash.capacity() {
            return Err(StorageError::BadRange);
        }
        let word = EraseGuard::<F>::READ_SIZE;
        let length = image::longest(store).next_multiple_of(word);
        let item = length + Map::<F>::item_overhead_size() as usize;
        // With two pages, the old image moves to the page that then takes the new one.
        let items = if range.len() > 2 * F::ERASE_SIZE {
            1
        } else {
            2
        };
        let needed = items * item + 2 * word;
        let config = MapConfig::try_new(range).map_err(|error| match error {
            MapConfigError::PagesTooSmall => StorageError::PageTooSmall { needed },
            MapConfigError::WordSizeTooLarge => StorageError::WordTooLarge,
            _ => StorageError::BadRange,
        })?;
        if needed > F::ERASE_SIZE || length > u16::MAX.into() {
            return Err(StorageError::PageTooSmall { needed });
        }
        let needed = buffer_size_of(store.root().shape);
        if buffer.len() < needed.min(F::ERASE_SIZE) {
            return Err(StorageError::BufferTooSmall { needed });
        }
        let map = MapStorage::new(EraseGuard::new(flash), config, Cache::new_uncached());
        Ok(Self { map, buffer })
    }

    /// Also returns the serial number of the image.
    pub async fn read_into(
        &mut self,
        store: &mut Store,
    ) -> Result<(Found, u32), StorageError<F::Error>> {
        // The map repairs what it reads, and may take noise for the length of an item. So it gets to
        // see only a range that has had an image.
        let range = self.map.flash_range();
        let survey = self.map.flash().survey(range).await;
        match survey.map_err(StorageError::Flash)? {
            it if it.written == 0 => return Ok((Found::Blank, 0)),
            it if !it.has_magic => return Ok((Found::Unreadable, 0)),
            _ => self.finish_erase().await.map_err(StorageError::Flash)?,
        }
        match self.fetch().await {
            Ok(Some(bytes)) => Ok((image::read(bytes, store), image::serial(bytes))),
            Ok(None) | Err(StorageError::Corrupted) => Ok((Found::Unreadable, 0)),
            Err(error) => Err(error),
        }
    }

    /// Stores the image, and reads it back as the next start would.
    pub async fn write(&mut self, image: Image<'_>) -> Result<(), StorageError<F::Error>> {
        self.finish_erase().await.map_err(StorageError::Flash)?;
        let stored = self.map.store_item(self.buffer, &(), &image).await;
        stored.map_err(StorageError::from_map)?;
        let read = self.fetch().await?.map(|bytes| CRC.checksum(bytes));
        let is_kept = read == Some(checksum(|sink| image.write(sink)));
        is_kept.then_some(()).ok_or(StorageError::NotWritten)
    }

    pub async fn erase(&mut self) -> Result<(), StorageError<F::Error>> {
        self.map.erase_all().await.map_err(StorageError::from_map)
    }

    /// Erases the page after the one in use, if the latest image is not only there.
    ///
    /// The map knows a page for half erased only if its first word went first, and no chip promises
    /// that. Otherwise it would erase the good page, and rebuild it from what is left of this one.
    async fn finish_erase(&mut self) -> Result<(), F::Error> {
        let (range, size) = (self.map.flash_range(), F::ERASE_SIZE as u32);
        let after = |page| match page + size {
            next if next < range.end => next,
            _ => range.start,
        };
        let mut best = None;
        for page in range.clone().step_by(F::ERASE_SIZE) {
            let (used, next) = (after(page), after(after(page)));
            let flash = self.map.flash();
            // Half erased, a page can seem to be in use. Of only two, just the images tell which is.
            if flash.marks(used).await? != Marks::IN_USE
                || flash.marks(next).await? == Marks::BLANK
                || (next != page && flash.marks(page).await? == Marks::IN_USE)
            {
                continue;
            }
            let written = flash.survey(used..used + size).await?.written;
            flash.hidden = next..next + size;
            let serial = self.fetch().await.map(|it| it.map(image::serial));
            self.map.flash().hidden = 0..0;
            match serial {
                Ok(Some(serial)) => best = best.max(Some((serial, Reverse(written), next))),
                Err(StorageError::Flash(error)) => return Err(error),
                _ => {}
            }
        }
        match best {
            Some((.., page)) => self.map.flash().erase(page, page + size).await,
            None => Ok(()),
        }
    }

    async fn fetch(&mut self) -> Result<Option<&[u8]>, StorageError<F::Error>> {
        let fetched = self.map.fetch_item(self.buffer, &()).await;
        fetched.map_err(StorageError::from_map)
    }
}
