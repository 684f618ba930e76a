//! Keeping a store in flash.

mod bus;
mod driver;
mod error;
mod geometry;
mod image;
mod job;
mod save;
mod saving;
mod scan;
mod schedule;
mod state;
mod writer;

pub use error::StorageError;
pub use saving::Saving;

use core::fmt;
use core::ops::Range;

use embedded_storage::nor_flash::NorFlash;
use embedded_storage_async::nor_flash::NorFlash as AsyncNorFlash;

use super::Store;
use crate::Millis;
use job::Goal;
use state::State;

/// Keeps the committed settings of a [`Store`] in a range of NOR flash, blocking or async.
///
/// [`load`](Self::load) once, then call [`update`](Self::update) from the main loop. If the power
/// fails during a save, the next start has the old settings or the new, whole.
///
/// Each call borrows a buffer, and keeps nothing in it. It needs [`buffer_size`](super::buffer_size)
/// bytes at any alignment, whatever another firmware has stored.
pub struct Storage<F> {
    flash: F,
    state: State,
}

/// What [`Storage::load`] found in the flash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Found {
    /// Nothing: the range is erased.
    Blank,
    /// Settings, which the store now has.
    Settings,
    /// Something that is not whole settings. Saves erase it, a page at a time.
    Unreadable,
    /// Settings in a later format than this version knows. They stay until a change is saved.
    Newer,
    /// Settings, which the store now has. But the range had more pages when they were saved, so a
    /// later save may be in a page that it has lost.
    Older,
}

impl<F> Storage<F> {
    /// Storage in `range` of the flash's addresses, which is two whole pages or more.
    pub const fn new(flash: F, range: Range<u32>) -> Self {
        let state = State::new(range);
        Self { flash, state }
    }

    /// How long the settings must stay the same before they are saved. The default is 2 seconds.
    #[must_use]
    pub const fn settle(mut self, time: Millis) -> Self {
        self.state.schedule.settle = time;
        self
    }

    /// The longest that a change waits while others keep coming. The default is 30 seconds, and it is
    /// never less than the time to [settle](Self::settle).
    #[must_use]
    pub const fn at_latest(mut self, time: Millis) -> Self {
        self.state.schedule.at_latest = time;
        self
    }

    /// How soon [`update`](Self::update) is needed, or `None` if all is saved.
    pub fn deadline(&self, store: &Store) -> Option<Millis> {
        self.state.deadline(store)
    }

    /// The address of the last page that was passed over since the start, because it failed to erase
    /// or to take a write. Saves go on while another page works, and try it again in its turn.
    pub const fn worn_page(&self) -> Option<u32> {
        self.state.journal.worn_page
    }

    /// How many values that only another firmware knows were dropped since the start, because a page
    /// had no room for them beside this one's.
    pub const fn dropped_values(&self) -> usize {
        self.state.journal.dropped
    }

    /// The flash, for what is outside the range.
    pub const fn flash_mut(&mut self) -> &mut F {
        &mut self.flash
    }
}

impl<F: NorFlash> Storage<F> {
    /// Reads the settings into `store`. That is no step of undo. Whatever else it finds, and after an
    /// error, the store is as it was.
    pub fn load(
        &mut self,
        store: &mut Store,
        buffer: &mut [u8],
    ) -> Result<Found, StorageError<F::Error>> {
        let outcome = self.run(Goal::Load, store, buffer)?;
        Ok(self.state.finish_load(outcome, store, buffer))
    }

    /// Lets time pass, and saves if the changes have settled. Returns whether it wrote.
    ///
    /// After an error it tries again by itself: in a second, then ever more rarely.
    pub fn update(
        &mut self,
        store: &Store,
        elapsed: Millis,
        buffer: &mut [u8],
    ) -> Result<bool, StorageError<F::Error>> {
        match self.state.is_due(store, elapsed) {
            true => self.save(store, buffer),
            false => Ok(false),
        }
    }

    /// Saves now, as before a shutdown, unless the flash has these settings. Returns whether it wrote.
    pub fn save(
        &mut self,
        store: &Store,
        buffer: &mut [u8],
    ) -> Result<bool, StorageError<F::Error>> {
        if !self.state.begin_save(store)? {
            return Ok(false);
        }
        self.run(Goal::Save, store, buffer)?;
        self.state.finish_save();
        Ok(true)
    }
}

impl<F: AsyncNorFlash> Storage<F> {
    /// [`load`](Self::load) on async flash.
    pub async fn load_async(
        &mut self,
        store: &mut Store,
        buffer: &mut [u8],
    ) -> Result<Found, StorageError<F::Error>> {
        let outcome = self.run_async(Goal::Load, store, buffer).await?;
        Ok(self.state.finish_load(outcome, store, buffer))
    }

    /// [`update`](Self::update) on async flash.
    pub async fn update_async(
        &mut self,
        store: &Store,
        elapsed: Millis,
        buffer: &mut [u8],
    ) -> Result<bool, StorageError<F::Error>> {
        match self.state.is_due(store, elapsed) {
            true => self.save_async(store, buffer).await,
            false => Ok(false),
        }
    }

    /// [`save`](Self::save) on async flash. To drop the future counts as a save that failed.
    pub async fn save_async(
        &mut self,
        store: &Store,
        buffer: &mut [u8],
    ) -> Result<bool, StorageError<F::Error>> {
        if !self.state.begin_save(store)? {
            return Ok(false);
        }
        self.run_async(Goal::Save, store, buffer).await?;
        self.state.finish_save();
        Ok(true)
    }
}

impl<F> fmt::Debug for Storage<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut storage = f.debug_struct("Storage");
        storage.field("range", &self.state.range);
        storage.finish_non_exhaustive()
    }
}
