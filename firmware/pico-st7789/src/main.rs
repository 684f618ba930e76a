//! The demo on a Raspberry Pi Pico with a 320x240 ST7789.

#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_rp::spi::{self, Phase, Polarity, Spi};
use pico::{Interrupts, Pico};
use ui_board::{Board, Brightness, Memory, bus::Dma, module};
use ui_demo::{DemoUi, Thermostat, look};

/// The fastest that the ST7789 takes and that the RP2040 gives. Lower it for long wires.
const CLOCK_HZ: u32 = 62_500_000;

/// Two halves of 10 rows. At this clock, shorter ones would leave the bus waiting more often.
const STRIP: usize = 2 * 10 * 320;

static MEMORY: Memory<DemoUi, STRIP> = Memory::new(DemoUi::new());

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let p = Pico::init();
    let mut config = spi::Config::default();
    config.frequency = CLOCK_HZ;
    // Mode 3, since in mode 0 the RP2040 leaves a gap after every byte.
    config.polarity = Polarity::IdleHigh;
    config.phase = Phase::CaptureOnSecondTransition;
    let spi = Spi::new_txonly(p.spi, p.sck, p.mosi, p.dma, Interrupts, config);
    let bus = Dma::new(spi, p.cs, p.dc);

    Board::new(module::ST7789_320X240, bus, p.reset, p.buttons)
        .backlight(pico::backlight(p.pwm, p.gp22))
        .brightness(Brightness::Setting(common::BRIGHTNESS))
        .saver(p.saver)
        .run(&MEMORY, Thermostat::new(&look::TFT))
        .await
}
