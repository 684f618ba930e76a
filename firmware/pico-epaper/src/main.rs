//! The demo on a Raspberry Pi Pico with 296x128 e-paper on an SSD1680.

#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_rp::gpio::{Input, Pull};
use embassy_rp::spi::{self, Spi};
use pico::{Interrupts, Pico};
use ui_board::{Board, MONO_STRIP, Memory, bus::Dma, module};
use ui_demo::{DemoUi, Thermostat, look};

/// A whole picture takes 10 ms at this, which is nothing beside its refresh.
const CLOCK_HZ: u32 = 4_000_000;

static MEMORY: Memory<DemoUi, MONO_STRIP> = Memory::new(DemoUi::new());

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let p = Pico::init();
    let mut config = spi::Config::default();
    config.frequency = CLOCK_HZ;
    let spi = Spi::new_txonly(p.spi, p.sck, p.mosi, p.dma, Interrupts, config);
    let bus = Dma::new(spi, p.cs, p.dc);
    let paper = module::SSD1680_296X128.with_busy(Input::new(p.gp22, Pull::None));

    Board::new(paper, bus, p.reset, p.buttons)
        .saver(p.saver)
        .run(&MEMORY, Thermostat::new(&look::PAPER))
        .await
}
