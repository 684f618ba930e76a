//! What is known of the flash, and the one way of loading and saving for both kinds of it.

use core::ops::Range;

use embedded_storage_async::nor_flash::NorFlash;

use super::image::Image;
use super::pages::Pages;
use super::schedule::Schedule;
use super::{Found, StorageError};
use crate::Millis;
use crate::model::Store;
use crate::model::codec::checksum;

pub struct State {
    pub range: Range<u32>,
    pub schedule: Schedule,
    health: Health,
    /// The store's revision when it was last looked at.
    seen: u32,
    /// The checksum of the values that the next start would have, if that is known.
    saved: Option<u32>,
    /// That of the last image.
    serial: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Health {
    NotLoaded,
    Sound,
    /// The last save found no place.
    Suspect,
    /// The range has to be erased before a save.
    Unusable,
}

impl State {
    pub const fn new(range: Range<u32>) -> Self {
        Self {
            range,
            schedule: Schedule::DEFAULT,
            health: Health::NotLoaded,
            seen: 0,
            saved: None,
            serial: 0,
        }
    }

    pub fn deadline(&self, store: &Store) -> Option<Millis> {
        match store.revision() == self.seen {
            true => self.schedule.deadline(),
            false => Some(Millis::ZERO),
        }
    }

    pub fn is_due(&mut self, store: &Store, elapsed: Millis) -> bool {
        // First, since that time went by before the change.
        self.schedule.advance(elapsed);
        if self.seen != store.revision() {
            self.seen = store.revision();
            self.schedule.note_change();
        }
        self.schedule.deadline() == Some(Millis::ZERO)
    }

    pub async fn load<F: NorFlash>(
        &mut self,
        flash: &mut F,
        store: &mut Store,
        buffer: &mut [u8],
    ) -> Result<Found, StorageError<F::Error>> {
        let has_changes = store.clock() > 0;
        let mut pages = Pages::new(flash, self.range.clone(), store, buffer)?;
        let (found, serial) = pages.read_into(store).await?;
        self.serial = serial;
        self.health = match found {
            Found::Blank | Found::Settings => Health::Sound,
            Found::Unreadable | Found::Newer => Health::Unusable,
        };
        self.seen = store.revision();
        self.saved = (!has_changes).then(|| checksum(|sink| store.write_values(sink)));
        self.schedule.finish();
        if has_changes {
            self.schedule.note_change();
        }
        Ok(found)
    }

    pub async fn save<F: NorFlash>(
        &mut self,
        flash: &mut F,
        store: &Store,
        buffer: &mut [u8],
    ) -> Result<bool, StorageError<F::Error>> {
        self.seen = store.revision();
        let values = Some(checksum(|sink| store.write_values(sink)));
        let differs = self.saved != values;
        if differs {
            // As if it had failed, since it may never return.
            self.saved = None;
            self.schedule.plan_retry();
            if self.health == Health::NotLoaded {
                return Err(StorageError::NotLoaded);
            }
            let mut pages = Pages::new(flash, self.range.clone(), store, buffer)?;
            if self.health == Health::Unusable {
                pages.erase().await?;
                self.health = Health::Sound;
            }
            let serial = self.serial.saturating_add(1);
            self.serial = serial;
            let written = pages.write(Image { store, serial }).await;
            self.health = match (&written, self.health) {
                (Err(StorageError::Corrupted), Health::Sound) => Health::Suspect,
                (Err(StorageError::Corrupted), _) => Health::Unusable,
                _ => Health::Sound,
            };
            written?;
            self.saved = values;
        }
        self.schedule.finish();
        Ok(differs)
    }
}
