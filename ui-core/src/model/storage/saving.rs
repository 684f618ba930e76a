//! A [`Storage`] in a [`Runner`].

#![allow(
    clippy::result_large_err,
    reason = "names are large only on a host, with `inspect`"
)]

use core::fmt;

use embedded_storage::nor_flash::NorFlash;
use embedded_storage_async::nor_flash::NorFlash as AsyncNorFlash;

use super::{Found, Storage, StorageError};
use crate::model::Store;
use crate::{App, Failure, Instant, Millis, Runner, Saver, Size, Stimulus, Theme, Ui};

/// The time between two tries to load.
const RETRY: Millis = Millis::new(1000);

/// A [`Storage`] with its buffer, as the [`Saver`] of a [`Runner`].
///
/// A storage saves nothing until it has loaded, so after a load that failed this tries again each second.
pub struct Saving<F, B> {
    storage: Storage<F>,
    buffer: B,
    found: Option<Found>,
    /// The time until the next try to load.
    wait: Millis,
}

impl<F, B> Saving<F, B> {
    /// `buffer` is an array of [`buffer_size`](crate::model::buffer_size) bytes, or a reference to one.
    pub const fn new(storage: Storage<F>, buffer: B) -> Self {
        Self {
            storage,
            buffer,
            found: None,
            wait: RETRY,
        }
    }

    /// What the flash held, once it has been read.
    pub const fn found(&self) -> Option<Found> {
        self.found
    }

    /// The storage.
    pub const fn storage(&self) -> &Storage<F> {
        &self.storage
    }

    /// The same, for the flash outside its range.
    pub const fn storage_mut(&mut self) -> &mut Storage<F> {
        &mut self.storage
    }

    /// Whether it is time to try another load.
    fn is_load_due(&mut self, elapsed: Millis) -> bool {
        self.wait = self.wait.saturating_sub(elapsed);
        let is_due = self.wait == Millis::ZERO;
        if is_due {
            self.wait = RETRY;
        }
        is_due
    }

    fn time_left(&self, store: &Store) -> Option<Millis> {
        self.found
            .map_or(Some(self.wait), |_| self.storage.deadline(store))
    }
}

impl<F: NorFlash, B: AsMut<[u8]>> Saving<F, B> {
    /// [`Storage::save`], as before a shutdown.
    pub fn save(&mut self, store: &Store) -> Result<bool, StorageError<F::Error>> {
        self.storage.save(store, self.buffer.as_mut())
    }
}

impl<F: NorFlash, B: AsMut<[u8]>> Saver for Saving<F, B> {
    type Error = StorageError<F::Error>;

    fn load(&mut self, store: &mut Store) -> Result<(), Self::Error> {
        self.found = Some(self.storage.load(store, self.buffer.as_mut())?);
        Ok(())
    }

    fn update(&mut self, store: &mut Store, elapsed: Millis) -> Result<bool, Self::Error> {
        if self.found.is_none() && self.is_load_due(elapsed) {
            self.load(store)?;
        }
        match self.found {
            Some(_) => self.storage.update(store, elapsed, self.buffer.as_mut()),
            None => Ok(false),
        }
    }

    fn deadline(&self, store: &Store) -> Option<Millis> {
        self.time_left(store)
    }
}

impl<F: AsyncNorFlash, B: AsMut<[u8]>> Saving<F, B> {
    /// [`Storage::save_async`], as before a shutdown.
    pub async fn save_async(&mut self, store: &Store) -> Result<bool, StorageError<F::Error>> {
        self.storage.save_async(store, self.buffer.as_mut()).await
    }

    async fn load_async(&mut self, store: &mut Store) -> Result<(), StorageError<F::Error>> {
        self.found = Some(self.storage.load_async(store, self.buffer.as_mut()).await?);
        Ok(())
    }
}

impl<U: AsRef<Ui> + AsMut<Ui>, A: App, F, B> Runner<U, A, Saving<F, B>> {
    /// A runner that keeps the app's [settings](App::settings) in flash. See [`Saving::new`].
    pub const fn saving(ui: U, app: A, storage: Storage<F>, buffer: B) -> Self {
        Self::with_saver(ui, app, Saving::new(storage, buffer))
    }
}

impl<U: AsRef<Ui> + AsMut<Ui>, A: App, F: AsyncNorFlash, B: AsMut<[u8]>>
    Runner<U, A, Saving<F, B>>
{
    /// [`start`](Self::start) on async flash.
    pub async fn start_async(
        &mut self,
        size: Size,
        theme: &'static Theme,
    ) -> Result<(), Failure<StorageError<F::Error>>> {
        let loaded = match self.saver_and_settings() {
            Some((saver, store)) => saver.load_async(store).await,
            None => Ok(()),
        };
        self.begin(size, theme)
            .and(loaded.map_err(Failure::Storage))
    }

    /// [`turn`](Self::turn) on async flash.
    pub async fn turn_async(
        &mut self,
        now: Instant,
        inputs: impl IntoIterator<Item: Into<Stimulus>>,
    ) -> Result<(), Failure<StorageError<F::Error>>> {
        let elapsed = self.step(now, &mut inputs.into_iter().map(Into::into));
        let outcome = self.outcome();
        let Some((saver, store)) = self.saver_and_settings() else {
            return outcome;
        };
        let is_loaded = saver.found.is_some();
        let saved = if is_loaded {
            saver
                .storage
                .update_async(store, elapsed, saver.buffer.as_mut())
                .await
                .map(drop)
        } else if saver.is_load_due(elapsed) {
            saver.load_async(store).await
        } else {
            Ok(())
        };
        // What a late load has brought is yet to be shown.
        self.due = if saver.found.is_some() == is_loaded {
            saver.time_left(store)
        } else {
            Some(Millis::ZERO)
        };
        outcome.and(saved.map_err(Failure::Storage))
    }
}

impl<F, B> fmt::Debug for Saving<F, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Saving")
            .field("found", &self.found)
            .finish_non_exhaustive()
    }
}
