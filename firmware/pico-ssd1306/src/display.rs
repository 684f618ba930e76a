//! The SSD1306 module: its settings, and how a chunk gets to it.

use display_interface::DisplayError;
use embassy_rp::gpio::Output;
use embassy_rp::peripherals::SPI0;
use embassy_rp::spi::{self, Blocking, Spi};
use embassy_time::Delay;
use embedded_hal_bus::spi::ExclusiveDevice;
use pico::DisplayPort;
use ssd1306::Ssd1306;
use ssd1306::mode::BasicMode;
use ssd1306::prelude::*;
use ui_core::strip::MonoPages;
use ui_core::{Chunk, Size};

/// The screen.
pub const SIZE: Size = Size::new(128, 64);

/// The fastest that the SSD1306 takes. The RP2040 rounds it down to 8.9 MHz.
const CLOCK_HZ: u32 = 10_000_000;

type Device = ExclusiveDevice<Spi<'static, SPI0, Blocking>, Output<'static>, Delay>;

/// The driver is in basic mode, without a framebuffer: a chunk already holds the panel's own bytes.
pub struct Display {
    driver: Ssd1306<SPIInterface<Device, Output<'static>>, DisplaySize128x64, BasicMode>,
    reset: Output<'static>,
}

impl Display {
    /// Sets up the bus and starts the controller.
    pub fn init(port: DisplayPort) -> Self {
        let mut config = spi::Config::default();
        config.frequency = CLOCK_HZ;
        let spi = Spi::new_blocking_txonly(port.spi, port.sck, port.mosi, config);
        let Ok(device) = ExclusiveDevice::new(spi, port.cs, Delay);
        let interface = SPIInterface::new(device, port.dc);
        let mut display = Self {
            driver: Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0),
            reset: port.reset,
        };
        display.restart();
        display
    }

    /// Resets the controller and turns it on, which takes 11 ms. An error is logged.
    pub fn restart(&mut self) {
        let Ok(()) = self.driver.reset(&mut self.reset, &mut Delay);
        if let Err(cause) = self.driver.init() {
            defmt::error!("the display did not start: {}", cause);
        }
    }

    /// Sends one chunk. A damaged rectangle costs one window, however many chunks fill it.
    pub fn send(&mut self, chunk: Chunk<'_, MonoPages>) -> Result<(), DisplayError> {
        if let Some(window) = chunk.window() {
            let start = (window.left() as u8, window.top() as u8);
            let end = (window.right() as u8, window.bottom() as u8);
            self.driver.set_draw_area(start, end)?;
        }
        self.driver.draw(chunk.bytes())
    }
}
