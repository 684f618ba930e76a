//! The demo on a Raspberry Pi Pico with a 128x64 SSD1306, on a blocking SPI device.

#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_rp::spi::{self, Spi};
use embassy_time::Delay;
use embedded_hal_bus::spi::ExclusiveDevice;
use pico::Pico;
use ui_board::{Board, MONO_STRIP, Memory, bus, module};
use ui_demo::{DemoUi, Thermostat, look};

/// The fastest that the SSD1306 takes. The RP2040 rounds it down to 8.9 MHz.
const CLOCK_HZ: u32 = 10_000_000;

static MEMORY: Memory<DemoUi, MONO_STRIP> = Memory::new(DemoUi::new());

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let p = Pico::init();
    let mut config = spi::Config::default();
    config.frequency = CLOCK_HZ;
    let spi = Spi::new_blocking_txonly(p.spi, p.sck, p.mosi, config);
    let Ok(device) = ExclusiveDevice::new(spi, p.cs, Delay);
    let bus = bus::spi(device, p.dc);

    Board::new(module::SSD1306_128X64, bus, p.reset, p.buttons)
        .saver(p.saver)
        .run(&MEMORY, Thermostat::new(&look::OLED))
        .await
}
