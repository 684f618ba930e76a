//! Keeps an app's settings in a flash, as firmware would, and that flash in its file.

use ui_core::Millis;
use ui_core::model::{Found, Saving, Storage, Store};

use super::Cause;
use crate::Flash;
use crate::flash::{Chip, SECTOR};

pub(super) struct Saver {
    /// `None` on a board without a flash.
    kept: Option<(Flash, Saving<Chip, Vec<u8>>)>,
    /// The deadline as of the last frame.
    pub deadline: Option<Millis>,
}

impl Saver {
    pub fn new(flash: Option<Flash>) -> Self {
        let kept = flash.map(|flash| {
            let storage = Storage::new(flash.chip.clone(), 0..Flash::SIZE as u32);
            (flash, Saving::new(storage, vec![0; SECTOR]))
        });
        Self {
            kept,
            deadline: None,
        }
    }

    pub fn found(&self) -> Option<Found> {
        self.kept.as_ref()?.1.found()
    }

    pub fn into_flash(self) -> Option<Flash> {
        Some(self.kept?.0)
    }

    pub fn save(&mut self, store: &Store) -> Result<bool, Cause> {
        let outcome = self.kept.as_mut().map(|(_, saving)| saving.save(store));
        self.conclude(store, outcome.transpose().map_err(Cause::Storage))
    }

    fn conclude(
        &mut self,
        store: &Store,
        has_written: Result<Option<bool>, Cause>,
    ) -> Result<bool, Cause> {
        self.deadline = ui_core::Saver::deadline(self, store);
        match (&self.kept, has_written?) {
            (Some((flash, _)), Some(true)) => {
                flash.write_file().map(|()| true).map_err(Cause::File)
            }
            _ => Ok(false),
        }
    }
}

impl ui_core::Saver for Saver {
    type Error = Cause;

    fn load(&mut self, store: &mut Store) -> Result<(), Cause> {
        (self.kept.as_mut()).map_or(Ok(()), |(_, saving)| {
            saving.load(store).map_err(Cause::Storage)
        })
    }

    fn update(&mut self, store: &mut Store, elapsed: Millis) -> Result<bool, Cause> {
        let outcome = self
            .kept
            .as_mut()
            .map(|(_, saving)| saving.update(store, elapsed));
        self.conclude(store, outcome.transpose().map_err(Cause::Storage))
    }

    fn deadline(&self, store: &Store) -> Option<Millis> {
        self.kept.as_ref()?.1.deadline(store)
    }
}
