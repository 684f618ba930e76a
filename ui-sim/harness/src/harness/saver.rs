//! Keeps an app's settings in a flash, as firmware would.

use ui_core::{
    Millis,
    model::{Found, Storage, StorageError, Store},
};

use super::Cause;
use crate::{
    Flash,
    flash::{Chip, Misuse, SECTOR},
};

pub(super) struct Saver {
    pub flash: Flash,
    storage: Storage<Chip>,
    buffer: Vec<u8>,
    /// `None` for an app without settings.
    pub found: Option<Found>,
    /// The deadline as of the last frame.
    pub deadline: Option<Millis>,
}

impl Saver {
    pub fn load(flash: Flash, store: Option<&mut Store>) -> Result<Self, Cause> {
        let mut storage = Storage::new(flash.chip.clone(), 0..Flash::SIZE as u32);
        let mut buffer = vec![0; SECTOR];
        let found = store.map(|store| storage.load(store, &mut buffer));
        Ok(Self {
            found: found.transpose().map_err(Cause::Storage)?,
            flash,
            storage,
            buffer,
            deadline: None,
        })
    }

    pub fn update(&mut self, store: &Store, elapsed: Millis) -> Result<(), Cause> {
        let outcome = self.storage.update(store, elapsed, &mut self.buffer);
        self.conclude(store, outcome)
    }

    pub fn save(&mut self, store: &Store) -> Result<(), Cause> {
        let outcome = self.storage.save(store, &mut self.buffer);
        self.conclude(store, outcome)
    }

    fn conclude(
        &mut self,
        store: &Store,
        has_written: Result<bool, StorageError<Misuse>>,
    ) -> Result<(), Cause> {
        self.deadline = self.storage.deadline(store);
        match has_written.map_err(Cause::Storage)? {
            true => self.flash.write_file().map_err(Cause::File),
            false => Ok(()),
        }
    }
}
