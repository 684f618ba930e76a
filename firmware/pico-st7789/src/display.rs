//! The ST7789 module: its settings, and how a chunk gets to it.

use embassy_rp::gpio::Output;
use embassy_rp::spi;
use embassy_time::Delay;
use lcd_async::Builder;
use lcd_async::interface::Interface;
use lcd_async::models::ST7789;
use lcd_async::options::{ColorInversion, Orientation, Rotation};
use pico::DisplayPort;
use ui_core::strip::Rgb565Be;
use ui_core::{Chunk, Size};

use crate::bus::Bus;

/// The screen, in landscape.
pub const SIZE: Size = Size::new(320, 240);

pub struct Display(lcd_async::Display<Bus, ST7789, Output<'static>>);

impl Display {
    /// Resets and wakes the controller, which takes 300 ms. Change these settings for another module.
    pub async fn init(port: DisplayPort) -> Self {
        let bus = Bus::new(port.spi, port.sck, port.mosi, port.dma, port.cs, port.dc);
        let builder = Builder::new(ST7789, bus)
            .reset_pin(port.reset)
            // The driver wants the size before the rotation.
            .display_size(SIZE.height as u16, SIZE.width as u16)
            .orientation(Orientation::new().rotate(Rotation::Deg90))
            .invert_colors(ColorInversion::Inverted);
        // Nothing is read back, so this fails only on settings that the controller cannot have.
        Self(defmt::unwrap!(builder.init(&mut Delay).await))
    }

    /// Sends one chunk. A damaged rectangle costs one window, however many chunks fill it.
    pub async fn send(&mut self, chunk: Chunk<'_, Rgb565Be>) -> Result<(), spi::Error> {
        match chunk.window() {
            Some(window) => {
                let (x, y) = (window.left() as u16, window.top() as u16);
                let (width, height) = (window.width() as u16, window.height() as u16);
                let pixels = chunk.bytes();
                self.0.show_raw_data(x, y, width, height, pixels).await
            }
            None => {
                // SAFETY: raw access must not change a setting that the driver remembers. This only
                // adds pixels to the write that the driver began.
                #[expect(unsafe_code, reason = "the driver has no call to go on with a write")]
                let bus = unsafe { self.0.dcs() };
                bus.send_data_slice(chunk.bytes()).await
            }
        }
    }
}
