//! The demo on an nRF52840, such as the nRF52840 DK, with a rotary encoder and a 128x64 SSD1306.

#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_nrf::gpio::{Input, Level, Output, OutputDrive, Pull};
use embassy_nrf::nvmc::Nvmc;
use embassy_nrf::spim::{self, Frequency, Spim};
use embassy_nrf::{bind_interrupts, peripherals};
use ui_board::{Board, Knob, MONO_STRIP, Memory, Saver, bus::Dma, module};
use ui_core::{Pulses, Quadrature};
use ui_demo::{DemoUi, Thermostat, look};
use {common as _, panic_probe as _};

/// The next step is 16 MHz, and the SSD1306 takes at most 10.
const CLOCK: Frequency = Frequency::M8;

// SPIM3 is faster, but an erratum of the chip lets it corrupt what it sends.
bind_interrupts!(struct Interrupts {
    SPI2 => spim::InterruptHandler<peripherals::SPI2>;
});

static MEMORY: Memory<DemoUi, MONO_STRIP> = Memory::new(DemoUi::new());

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let p = embassy_nrf::init(Default::default());

    let mut config = spim::Config::default();
    config.frequency = CLOCK;
    let spi = Spim::new_txonly(p.SPI2, Interrupts, p.P1_15, p.P1_13, config);
    let cs = Output::new(p.P1_12, Level::High, OutputDrive::Standard);
    let dc = Output::new(p.P1_11, Level::Low, OutputDrive::Standard);
    let reset = Output::new(p.P1_10, Level::High, OutputDrive::Standard);

    let knob = Knob::new(
        Input::new(p.P1_03, Pull::Up),
        Input::new(p.P1_04, Pull::Up),
        Quadrature::new(Pulses::Four),
        Input::new(p.P1_05, Pull::Up),
    );

    // The flash begins at address zero.
    let saver = Saver::from_memory_map(Nvmc::new(p.NVMC), 0);

    Board::new(module::SSD1306_128X64, Dma::new(spi, cs, dc), reset, knob)
        .saver(saver)
        .run(&MEMORY, Thermostat::new(&look::OLED))
        .await
}
