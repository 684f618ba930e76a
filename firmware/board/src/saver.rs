//! Keeps the settings in the flash that the program runs from.

use core::ops::Range;

use defmt::{info, warn};
use embedded_storage::nor_flash::NorFlash;
use static_cell::ConstStaticCell;
use ui_core::Millis;
use ui_core::model::{Saving, Storage, StorageError, Store};

// It serves any model that fits in a sector of 4 KB.
static BUFFER: ConstStaticCell<[u8; 4096]> = ConstStaticCell::new([0; _]);

/// The sectors that keep the settings.
pub struct Saver<F>(Saving<F, &'static mut [u8]>);

impl<F: NorFlash> Saver<F> {
    /// `sectors` is counted as the driver does. It panics if it is called again.
    pub fn new(flash: F, sectors: Range<u32>) -> Self {
        Self(Saving::new(Storage::new(flash, sectors), BUFFER.take()))
    }

    /// On the sectors from `__settings_start` to `__settings_end` of `memory.x`, for a driver whose zero is at the address `base`.
    pub fn from_memory_map(flash: F, base: usize) -> Self {
        // SAFETY: only their addresses are used.
        #[expect(unsafe_code, reason = "it is the way to a symbol of the linker")]
        unsafe extern "C" {
            static __settings_start: u8;
            static __settings_end: u8;
        }
        let ends = [&raw const __settings_start, &raw const __settings_end];
        let [start, end] = ends.map(|symbol| (symbol.addr() - base) as u32);
        Self::new(flash, start..end)
    }
}

/// It adds a log.
impl<F: NorFlash> ui_core::Saver for Saver<F> {
    type Error = StorageError<F::Error>;

    fn load(&mut self, store: &mut Store) -> Result<(), Self::Error> {
        self.0.load(store)?;
        if let Some(found) = self.0.found() {
            info!("flash holds {}", found);
        }
        Ok(())
    }

    fn update(&mut self, store: &mut Store, elapsed: Millis) -> Result<bool, Self::Error> {
        let known_worn = self.0.storage().worn_page();
        let outcome = self.0.update(store, elapsed);
        if let Ok(true) = outcome {
            info!("saved the settings");
        }
        if let Some(page) = self
            .0
            .storage()
            .worn_page()
            .filter(|&it| Some(it) != known_worn)
        {
            warn!("passed over the worn sector at {=u32:#x}", page);
        }
        outcome
    }

    fn deadline(&self, store: &Store) -> Option<Millis> {
        self.0.deadline(store)
    }
}
