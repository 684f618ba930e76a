//! Finds the flash for the settings.

use esp_bootloader_esp_idf::partitions;
use esp_hal::peripherals::FLASH;
use esp_storage::FlashStorage;
use ui_board::Saver;

/// On the `settings` of `partitions.csv`, as the chip has them. So it never writes on a guess.
pub fn saver(flash: FLASH<'static>) -> Saver<FlashStorage<'static>> {
    let mut flash = FlashStorage::new(flash);
    let mut buffer = [0; partitions::PARTITION_TABLE_MAX_LEN];
    let table = partitions::read_partition_table(&mut flash, &mut buffer).ok();
    let found = table.and_then(|table| table.iter().find(|it| it.label_as_str() == "settings"));
    let sectors = match found {
        Some(settings) => settings.offset()..settings.offset() + settings.len(),
        None => {
            defmt::error!("no partition is named `settings`: flash with partitions.csv");
            0..0
        }
    };
    Saver::new(flash, sectors)
}
