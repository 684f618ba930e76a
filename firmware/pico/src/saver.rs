//! Keeps the settings in the flash that the program runs from.

use core::ops::Range;

use defmt::{error, info};
use embassy_rp::Peri;
use embassy_rp::flash::{Blocking, ERASE_SIZE, FLASH_BASE, Flash};
use embassy_rp::peripherals::FLASH;
use static_cell::ConstStaticCell;
use ui_core::Millis;
use ui_core::model::{Storage, Store};

const FLASH_SIZE: usize = 2 << 20;

// A whole sector, so that it reads whatever another version of the firmware left.
static BUFFER: ConstStaticCell<[u8; ERASE_SIZE]> = ConstStaticCell::new([0; _]);

/// The `SETTINGS` sectors of `memory.x`.
///
/// No code can run from the flash while it is erased or written. So the driver waits for any DMA
/// that reads it, masks the interrupts, and calls the boot ROM from RAM.
pub struct Saver {
    storage: Storage<Flash<'static, FLASH, Blocking, FLASH_SIZE>>,
    buffer: &'static mut [u8],
    deadline: Option<Millis>,
}

impl Saver {
    pub(crate) fn new(flash: Peri<'static, FLASH>) -> Self {
        Self {
            storage: Storage::new(Flash::new_blocking(flash), reserved()),
            buffer: BUFFER.take(),
            deadline: None,
        }
    }

    pub(crate) fn load(&mut self, store: &mut Store) {
        match self.storage.load(store, self.buffer) {
            Ok(found) => info!("flash holds {}", found),
            Err(cause) => error!("the settings were not loaded: {}", cause),
        }
    }

    /// After an error the storage tries again by itself.
    pub(crate) fn update(&mut self, store: &Store, elapsed: Millis) {
        match self.storage.update(store, elapsed, self.buffer) {
            Ok(true) => info!("saved the settings"),
            Ok(false) => {}
            Err(cause) => error!("the settings were not saved: {}", cause),
        }
        self.deadline = self.storage.deadline(store);
    }

    /// How soon the next update is needed, counted from the last.
    pub(crate) fn deadline(&self) -> Option<Millis> {
        self.deadline
    }
}

/// The driver counts from the start of the flash.
fn reserved() -> Range<u32> {
    // SAFETY: `memory.x` defines both, and only their addresses are used.
    #[expect(unsafe_code, reason = "it is the way to a symbol of the linker")]
    unsafe extern "C" {
        static __settings_start: u8;
        static __settings_end: u8;
    }
    let offset = |symbol: *const u8| (symbol.addr() - FLASH_BASE.addr()) as u32;
    offset(&raw const __settings_start)..offset(&raw const __settings_end)
}
