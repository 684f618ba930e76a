//! The demo on a 128x64 SSD1306. Drawing blocks; the executor is there only to sleep between frames.

use display_interface::{DisplayError, WriteOnlyDataCommand};
use embassy_time::Delay;
use embedded_hal::spi::SpiBus;
use embedded_hal_bus::spi::ExclusiveDevice;
use embedded_storage::nor_flash::NorFlash;
use ssd1306::Ssd1306;
use ssd1306::mode::BasicMode;
use ssd1306::prelude::*;
use ui_core::strip::MonoPages;
use ui_core::{Chunk, Size, Strip, theme};
use ui_demo::{Thermostat, look};

use crate::device::Device;
use crate::{Controls, DisplayPins, Output, Saver, controls};

const SIZE: Size = Size::new(128, 64);

/// One page of 8 rows.
const STRIP_BYTES: usize = SIZE.width as usize;

/// The main loop. The bus is in SPI mode 0, at 10 MHz or less.
pub async fn run(
    spi: impl SpiBus,
    pins: DisplayPins<impl Output>,
    mut controls: impl Controls,
    saver: Saver<impl NorFlash>,
) -> ! {
    let Ok(bus) = ExclusiveDevice::new(spi, pins.cs, Delay);
    let interface = SPIInterface::new(bus, pins.dc);
    let mut display = Display {
        driver: Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0),
        reset: pins.reset,
    };
    display.restart();

    let mut buffer = [0; STRIP_BYTES];
    let mut strip = Strip::mono(&mut buffer);
    let mut device = Device::new(Thermostat::new(&look::OLED), saver);
    device.start(SIZE, &theme::MONO);
    loop {
        device.turn(&mut controls);
        let frame = device.runner.frame(&mut strip);
        let outcome = frame
            .pause_when(|| controls.scan())
            .send(|chunk| display.send(chunk));
        // The controller may be left waiting for the rest of a command.
        if outcome.is_err() {
            display.restart();
            device.runner.parts().0.repaint_all();
        }
        controls::wait(&mut controls, device.rest_after(&outcome)).await;
    }
}

/// The driver is in basic mode, without a framebuffer: a chunk already holds the panel's own bytes.
struct Display<I, P> {
    driver: Ssd1306<I, DisplaySize128x64, BasicMode>,
    reset: P,
}

impl<I: WriteOnlyDataCommand, P: Output> Display<I, P> {
    /// Resets the controller and turns it on, which takes 11 ms. An error is logged.
    fn restart(&mut self) {
        let Ok(()) = self.driver.reset(&mut self.reset, &mut Delay);
        if let Err(cause) = self.driver.init() {
            defmt::error!("the display did not start: {}", cause);
        }
    }

    /// Sends one chunk. A damaged rectangle costs one window, however many chunks fill it.
    fn send(&mut self, chunk: Chunk<'_, MonoPages>) -> Result<(), DisplayError> {
        if let Some(window) = chunk.window() {
            let start = (window.left() as u8, window.top() as u8);
            let end = (window.right() as u8, window.bottom() as u8);
            self.driver.set_draw_area(start, end)?;
        }
        self.driver.draw(chunk.bytes())
    }
}
