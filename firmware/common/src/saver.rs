//! Keeps the settings in the flash that the program runs from.

use core::ops::Range;

use defmt::{Display2Format, error, info, warn};
use embedded_storage::nor_flash::NorFlash;
use static_cell::ConstStaticCell;
use ui_core::Millis;
use ui_core::model::{Storage, Store};

// It serves any model that fits in a sector of 4 KB.
static BUFFER: ConstStaticCell<[u8; 4096]> = ConstStaticCell::new([0; _]);

/// The sectors that keep the settings.
pub struct Saver<F> {
    storage: Storage<F>,
    buffer: &'static mut [u8],
    deadline: Option<Millis>,
}

impl<F: NorFlash> Saver<F> {
    /// `sectors` is counted as the driver does. It panics if it is called again.
    pub fn new(flash: F, sectors: Range<u32>) -> Self {
        Self {
            storage: Storage::new(flash, sectors),
            buffer: BUFFER.take(),
            deadline: None,
        }
    }

    /// On the sectors that `memory.x` reserves, for a driver whose zero is at the address `base`.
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

    pub(crate) fn load(&mut self, store: &mut Store) {
        match self.storage.load(store, self.buffer) {
            Ok(found) => info!("flash holds {}", found),
            Err(cause) => error!("the settings were not loaded: {}", Display2Format(&cause)),
        }
    }

    /// After an error the storage tries again by itself.
    pub(crate) fn update(&mut self, store: &Store, elapsed: Millis) {
        let known_worn = self.storage.worn_page();
        match self.storage.update(store, elapsed, self.buffer) {
            Ok(true) => info!("saved the settings"),
            Ok(false) => {}
            Err(cause) => error!("the settings were not saved: {}", Display2Format(&cause)),
        }
        if let Some(page) = self
            .storage
            .worn_page()
            .filter(|&it| Some(it) != known_worn)
        {
            warn!("passed over the worn sector at {=u32:#x}", page);
        }
        self.deadline = self.storage.deadline(store);
    }

    /// How soon the next update is needed, counted from the last.
    pub(crate) fn deadline(&self) -> Option<Millis> {
        self.deadline
    }
}
