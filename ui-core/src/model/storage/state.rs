//! What is known of the flash between calls.

use core::ops::Range;

use super::image::{Checksum, Serial};
use super::job::Outcome;
use super::schedule::Schedule;
use super::{Found, StorageError};
use crate::Millis;
use crate::model::Store;
use crate::model::codec::Records;

pub struct State {
    pub range: Range<u32>,
    pub schedule: Schedule,
    pub journal: Journal,
    is_loaded: bool,
    /// The store's revision when it was last looked at.
    seen: u32,
    /// Its revision and its values when it was loaded, or when the last save began.
    revision: u32,
    values: Checksum,
    /// The next start would have those values.
    is_saved: bool,
}

/// What the jobs so far have found and done.
pub struct Journal {
    /// That of the image that was loaded or saved last, while it can be found.
    pub latest: Serial,
    /// The greatest that was found or used.
    pub greatest: Serial,
    /// A leaf with a later clock was changed since the load.
    pub loaded_clock: u32,
    /// An image has had keys that the model lacks.
    pub has_foreign_keys: bool,
    /// A fault hid the latest image from the load, so the store has older settings than the flash.
    pub has_missed: bool,
    pub worn_page: Option<u32>,
    pub dropped: usize,
}

impl State {
    pub const fn new(range: Range<u32>) -> Self {
        Self {
            range,
            schedule: Schedule::DEFAULT,
            journal: Journal {
                latest: Serial::NONE,
                greatest: Serial::NONE,
                loaded_clock: 0,
                has_foreign_keys: false,
                has_missed: false,
                worn_page: None,
                dropped: 0,
            },
            is_loaded: false,
            seen: 0,
            revision: 0,
            values: Checksum::UNUSED,
            is_saved: false,
        }
    }

    pub fn deadline(&self, store: &Store) -> Option<Millis> {
        match self.has_news(store) {
            true => Some(Millis::ZERO),
            false => self.schedule.deadline(),
        }
    }

    pub fn is_due(&mut self, store: &Store, elapsed: Millis) -> bool {
        // First, since that time went by before the change.
        self.schedule.advance(elapsed);
        if self.has_news(store) {
            self.seen = store.revision();
            self.schedule.note_change();
        }
        self.schedule.deadline() == Some(Millis::ZERO)
    }

    /// Gives `store` what a load has copied to `buffer`.
    pub fn finish_load(&mut self, outcome: Outcome, store: &mut Store, buffer: &[u8]) -> Found {
        let has_changes = store.clock() > 0;
        if let Found::Settings | Found::Older = outcome.found {
            let records = Records(buffer.get(..outcome.len).unwrap_or_default());
            store.load(records);
        }
        (self.journal.loaded_clock, self.is_loaded) = (store.clock(), true);
        (self.revision, self.values, self.is_saved) =
            (store.revision(), values_of(store), !has_changes);
        // Changes from before the load are news to the next update.
        self.seen = self.revision.wrapping_sub(has_changes.into());
        self.schedule.finish();
        outcome.found
    }

    /// Returns whether there is anything to write.
    pub fn begin_save<E>(&mut self, store: &Store) -> Result<bool, StorageError<E>> {
        let values = values_of(store);
        self.seen = store.revision();
        if self.is_saved && values == self.values && !self.lacks_stamps(store) {
            self.schedule.finish();
            return Ok(false);
        }
        // As if it had failed, since it may never return.
        (self.revision, self.values, self.is_saved) = (self.seen, values, false);
        self.schedule.plan_retry();
        (self.is_loaded.then_some(true)).ok_or(StorageError::NotLoaded)
    }

    pub fn finish_save(&mut self) {
        self.is_saved = true;
        self.schedule.finish();
    }

    fn has_news(&self, store: &Store) -> bool {
        // A replica may come after a save was found needless.
        store.revision() != self.seen
            || (self.lacks_stamps(store) && self.schedule.deadline().is_none())
    }

    /// A value that was changed and changed back must still win over a replica's copy from between.
    fn lacks_stamps(&self, store: &Store) -> bool {
        store.has_replica() && store.revision() != self.revision
    }
}

/// Tells these settings from others, whenever they were made.
fn values_of(store: &Store) -> Checksum {
    let mut values = Checksum::EMPTY;
    store.for_each_word(|word| values.add_word(word));
    values
}
