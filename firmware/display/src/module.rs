//! The display modules: a controller, and the glass that is bonded to it.
//!
//! The constants are common modules, which the simulator knows by the same names. For another glass on
//! one of these controllers, build a value of the same type. For another controller, implement [`Module`].

mod epaper;
mod gray;
mod paged;
mod sharp;
mod tft;

pub use epaper::{Ink, RefreshPolicy, Ssd1680};
pub use gray::Ssd1322;
pub use paged::{Paged, Sh1106, Ssd1306, St7565};
pub use sharp::Sharp;
pub use tft::Tft;

/// The controllers that a [`Tft`] can have.
pub use lcd_async::models;
/// The glasses that an [`Ssd1306`] can have.
pub use ssd1306::size as ssd1306_sizes;

use embedded_hal::digital::OutputPin;
use embedded_hal_async::delay::DelayNs;
use st7565::displays::GMG12864;
use ui_core::strip::{BlackWhiteRed, MonoRows};
use ui_core::{Data, DrawError, Instant, Millis, Progress, Turn, Ui};

use self::models::{GC9A01, ILI9341Rgb565, ILI9488Rgb666, ST7735s, ST7789};
use self::ssd1306_sizes::{DisplaySize96x16, DisplaySize128x32, DisplaySize128x64};
use crate::{Bus, Error, Spec, Wires};

/// A 2-inch IPS TFT, in landscape.
pub const ST7789_320X240: Tft<ST7789> = Tft::new(ST7789, 240, 320)
    .inverted(true)
    .mounted(Turn::Quarter);

/// A square IPS TFT.
pub const ST7789_240X240: Tft<ST7789> = Tft::new(ST7789, 240, 240).inverted(true);

/// A 1.14-inch IPS TFT, in landscape.
pub const ST7789_240X135: Tft<ST7789> = Tft::new(ST7789, 135, 240)
    .offset(52, 40)
    .inverted(true)
    .mounted(Turn::Quarter);

/// A TN TFT of 2.2 to 3.2 inches, in landscape.
pub const ILI9341_320X240: Tft<ILI9341Rgb565> = Tft::new(ILI9341Rgb565, 240, 320)
    .bgr(true)
    .mirrored(true)
    .mounted(Turn::Quarter);

/// A 1.8-inch TN TFT, in landscape. It leaves scrolling to the `Ui`, since not every ST7735 can.
pub const ST7735_160X128: Tft<ST7735s> = Tft::new(ST7735s, 128, 160)
    .offset(2, 1)
    .scrolling(false)
    .mounted(Turn::Quarter);

/// A round IPS TFT of 1.28 inches.
pub const GC9A01_240X240: Tft<GC9A01> = Tft::new(GC9A01, 240, 240).inverted(true).bgr(true).round();

/// A 3.5-inch TN TFT, in landscape. On SPI it takes only three bytes a pixel.
pub const ILI9488_480X320: Tft<ILI9488Rgb666> = Tft::new(ILI9488Rgb666, 320, 480)
    .bgr(true)
    .mirrored(true)
    .mounted(Turn::Quarter);

/// The common OLED of 0.96 inches.
pub const SSD1306_128X64: Paged<Ssd1306<DisplaySize128x64>> = Paged::ssd1306(DisplaySize128x64);

/// An OLED of half that height.
pub const SSD1306_128X32: Paged<Ssd1306<DisplaySize128x32>> = Paged::ssd1306(DisplaySize128x32);

/// A narrow OLED.
pub const SSD1306_96X16: Paged<Ssd1306<DisplaySize96x16>> = Paged::ssd1306(DisplaySize96x16);

/// The common OLED of 1.3 inches.
pub const SH1106_128X64: Paged<Sh1106> = Paged::sh1106();

/// A dot-matrix LCD with the voltages of the GMG12864 module.
pub const ST7565_128X64: Paged<St7565<GMG12864, 132, 64, 8>> = Paged::st7565(|| GMG12864, 128);

/// An OLED of 16 greys.
pub const SSD1322_256X64: Ssd1322 = Ssd1322::new(256, 64);

/// E-paper of 2.9 inches in black and white, in landscape. Give it its [pin](Ssd1680::with_busy).
pub const SSD1680_296X128: Ssd1680<MonoRows> = Ssd1680::new(128, 296).mounted(Turn::Quarter);

/// The same in black, white and red.
pub const SSD1680_RED_296X128: Ssd1680<BlackWhiteRed> =
    Ssd1680::new(128, 296).mounted(Turn::Quarter);

/// The LS027B7DH01 memory LCD. Give it its [pin](Sharp::with_select).
pub const SHARP_400X240: Sharp = Sharp::new(400, 240);

/// What a [`Module`] needs for one frame.
#[non_exhaustive]
#[allow(missing_debug_implementations, reason = "the app's data has none")]
pub struct Job<'a, P> {
    /// What is to be drawn.
    pub ui: &'a mut Ui,
    /// What the app lends to the frame.
    pub data: &'a dyn Data,
    /// The buffer for its strip. `bytemuck` makes bytes of it.
    pub strip: &'a mut [u16],
    /// How far the picture is turned on the glass, with the mounting.
    pub turn: Turn,
    /// The time.
    pub now: Instant,
    /// For [`Frame::pause_when`](ui_core::Frame::pause_when).
    pub pause: P,
}

/// Turns frames into the commands of one family of controllers. A [`Display`](crate::Display) calls it.
pub trait Module {
    /// What layout needs to know of it.
    fn spec(&self) -> Spec;

    /// Resets the controller from any state, and turns it on. All of the screen is drawn after it.
    async fn start(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        turn: Turn,
    ) -> Result<(), Error>;

    /// Sends a frame, and does what its deadline was for.
    async fn draw(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        job: Job<'_, impl FnMut() -> bool>,
    ) -> Result<Progress, DrawError<Error>>;

    /// Wakes the controller, or puts it to sleep with its RAM kept.
    async fn set_on(
        &mut self,
        wires: &mut Wires<impl Bus, impl OutputPin, impl DelayNs>,
        is_on: bool,
    ) -> Result<(), Error>;

    /// How soon it must draw although nothing has changed.
    fn deadline(&self, now: Instant) -> Option<Millis> {
        let _ = now;
        None
    }
}
