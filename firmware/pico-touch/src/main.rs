//! The demo on a Raspberry Pi Pico with a 320x240 ILI9341 and its XPT2046. The buttons work too.

#![no_std]
#![no_main]

use embassy_executor::Spawner;
use embassy_rp::gpio::{Input, Level, Output, Pull};
use embassy_rp::spi::{self, Spi};
use embassy_time::Delay;
use embedded_hal_bus::spi::ExclusiveDevice;
use pico::{Interrupts, Pico};
use ui_board::{
    Board, Brightness, COLOR_STRIP, Memory, TouchPanel, bus::Dma, module, touch::Xpt2046,
};
use ui_core::{Calibration, Size};
use ui_demo::{DemoUi, Thermostat, look};

/// The fastest that each chip takes.
const DISPLAY_HZ: u32 = 10_000_000;
const TOUCH_HZ: u32 = 2_000_000;

static MEMORY: Memory<DemoUi, COLOR_STRIP> = Memory::new(DemoUi::new());

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let p = Pico::init();
    let mut config = spi::Config::default();
    config.frequency = DISPLAY_HZ;
    let spi = Spi::new_txonly(p.spi, p.sck, p.mosi, p.dma, Interrupts, config.clone());
    let bus = Dma::new(spi, p.cs, p.dc);

    config.frequency = TOUCH_HZ;
    let t = p.second;
    let spi = Spi::new_blocking(t.spi, t.sck, t.mosi, t.miso, config);
    let Ok(device) = ExclusiveDevice::new(spi, Output::new(t.cs, Level::High), Delay);
    // Panels differ, so put in the readings at the edges of yours. The log shows where a touch lands.
    let calibration = Calibration::from_ranges(Size::new(240, 320), 300..=3800, 200..=3900);
    let calibration = defmt::unwrap!(calibration).swap_axes();
    let touch = TouchPanel::new(
        Xpt2046::new(device),
        Input::new(t.interrupt, Pull::Up),
        calibration,
    );

    Board::new(module::ILI9341_320X240, bus, p.reset, (touch, p.buttons))
        .backlight(pico::backlight(p.pwm, p.gp22))
        .brightness(Brightness::Setting(common::BRIGHTNESS))
        .saver(p.saver)
        .run(&MEMORY, Thermostat::new(&look::TFT))
        .await
}
