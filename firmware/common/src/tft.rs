//! The demo on a 320x240 TFT. One half of the strip is painted while DMA sends the other.

mod bus;
mod module;

pub use bus::DmaSpi;
pub use module::Module;

use embedded_hal::pwm::SetDutyCycle;
use embedded_hal::spi::ErrorKind;
use embedded_storage::nor_flash::NorFlash;
use lcd_async::Display;
use lcd_async::interface::Interface;
use lcd_async::models::Model;
use static_cell::ConstStaticCell;
use ui_core::strip::Rgb565Be;
use ui_core::{Chunk, Id, Progress, Size, Strip, theme};
use ui_demo::{Thermostat, look};

use crate::device::Device;
use crate::{Controls, DisplayPins, Output, Saver, backlight, controls};
use bus::Bus;

/// The screen, in landscape.
const SIZE: Size = Size::new(320, 240);

/// The setting that dims the backlight, from 1 to 10.
const BRIGHTNESS: Id = Id::new("brightness");

/// Two halves of 8 rows.
const STRIP_PIXELS: usize = 2 * 8 * SIZE.width as usize;

static STRIP: ConstStaticCell<[u16; STRIP_PIXELS]> = ConstStaticCell::new([0; _]);

/// The main loop. `light` drives the backlight, and must start dark.
pub async fn run(
    module: Module<impl Model>,
    spi: impl DmaSpi,
    pins: DisplayPins<impl Output>,
    mut light: impl SetDutyCycle,
    mut controls: impl Controls,
    saver: Saver<impl NorFlash>,
) -> ! {
    let bus = Bus::new(spi, pins.cs, pins.dc);
    let mut display = module.start(bus, pins.reset).await;

    let mut strip = Strip::rgb565(STRIP.take());
    let mut device = Device::new(Thermostat::new(&look::TFT), saver);
    device.start(SIZE, &theme::DARK);
    loop {
        device.turn(&mut controls);
        let frame = device.runner.frame(&mut strip);
        let outcome = frame
            .pause_when(|| controls.scan())
            .send_async(async |chunk| send(&mut display, chunk).await)
            .await;
        // The panel holds noise until the first frame is complete.
        if outcome == Ok(Progress::Done) {
            backlight::set(&mut light, device.setting(BRIGHTNESS).unwrap_or(i32::MAX));
        }
        controls::wait(&mut controls, device.rest_after(&outcome)).await;
    }
}

/// Sends one chunk. A damaged rectangle costs one window, however many chunks fill it.
async fn send(
    display: &mut Display<Bus<impl DmaSpi, impl Output>, impl Model, impl Output>,
    chunk: Chunk<'_, Rgb565Be>,
) -> Result<(), ErrorKind> {
    match chunk.window() {
        Some(window) => {
            let (x, y) = (window.left() as u16, window.top() as u16);
            let (width, height) = (window.width() as u16, window.height() as u16);
            let pixels = chunk.bytes();
            display.show_raw_data(x, y, width, height, pixels).await
        }
        None => {
            // SAFETY: raw access must not change a setting that the driver remembers. This only
            // adds pixels to the write that the driver began.
            #[expect(unsafe_code, reason = "the driver has no call to go on with a write")]
            let bus = unsafe { display.dcs() };
            bus.send_data_slice(chunk.bytes()).await
        }
    }
}
