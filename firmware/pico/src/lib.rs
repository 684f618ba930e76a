//! What the Raspberry Pi Pico boards share: the wiring, the buttons, the settings' flash, and the part
//! of the main loop that does not depend on the display. It also links the logger and the panic handler.

#![no_std]

mod backlight;
mod buttons;
mod runner;
mod saver;

pub use backlight::Backlight;
pub use buttons::Buttons;
pub use runner::Runner;
pub use saver::Saver;

use embassy_rp::Peri;
use embassy_rp::gpio::{Level, Output};
use embassy_rp::peripherals::{DMA_CH0, PIN_18, PIN_19, SPI0};
use ui_core::{Instant, Key};
use {defmt_rtt as _, panic_probe as _};

/// The Pico and what is wired to it. Add your own peripherals here.
pub struct Board {
    /// The six buttons.
    pub buttons: Buttons,
    /// The display's connector.
    pub display: DisplayPort,
    /// It lights a TFT. An OLED leaves it unconnected.
    pub backlight: Backlight,
    /// The flash that keeps the settings.
    pub saver: Saver,
}

/// What a display driver needs of the chip.
pub struct DisplayPort {
    /// The SPI controller.
    pub spi: Peri<'static, SPI0>,
    /// A DMA channel to feed it.
    pub dma: Peri<'static, DMA_CH0>,
    /// The clock.
    pub sck: Peri<'static, PIN_18>,
    /// The data.
    pub mosi: Peri<'static, PIN_19>,
    /// Low selects the display.
    pub cs: Output<'static>,
    /// Low for a command, high for data.
    pub dc: Output<'static>,
    /// Low resets the display.
    pub reset: Output<'static>,
}

impl Board {
    /// Starts the clocks at 125 MHz and sets up the pins. It panics if it is called again.
    pub fn init() -> Self {
        let p = embassy_rp::init(Default::default());
        Self {
            buttons: Buttons::new([
                (p.PIN_10.into(), Key::Up),
                (p.PIN_11.into(), Key::Down),
                (p.PIN_12.into(), Key::Left),
                (p.PIN_13.into(), Key::Right),
                (p.PIN_14.into(), Key::Ok),
                (p.PIN_15.into(), Key::Back),
            ]),
            display: DisplayPort {
                spi: p.SPI0,
                dma: p.DMA_CH0,
                sck: p.PIN_18,
                mosi: p.PIN_19,
                cs: Output::new(p.PIN_17, Level::High),
                dc: Output::new(p.PIN_20, Level::Low),
                reset: Output::new(p.PIN_21, Level::High),
            },
            backlight: Backlight::new(p.PWM_SLICE3, p.PIN_22),
            saver: Saver::new(p.FLASH),
        }
    }
}

fn now() -> Instant {
    Instant::from_millis(embassy_time::Instant::now().as_millis() as u32)
}
