//! The display modules that can be simulated.
//!
//! "Native" coordinates are those of the glass before the module is mounted: portrait for most
//! colour modules and e-paper, landscape for the others.
//!
//! No model has been compared with a physical panel. This is what they rest on:
//!
//! | fact | source |
//! | --- | --- |
//! | The commands, and the waits after a reset | The source of the drivers, and of mipidsi 0.10. The models do not check those waits. |
//! | Origin and direction of the TFTs, at each rotation | What Adafruit's ST7735, ST7789 and ILI9341 libraries for Arduino send, and TFT_eSPI for the GC9A01 and the ILI9488. A test feeds those numbers to the models. |
//! | The 96x16 OLED starts at column 0, and at 32 upside down | U8g2's driver for that module, tested in the same way. |
//! | The ST7789 modules are inverted and RGB, and the ILI9341 is BGR | The same libraries of Adafruit. |
//! | The rows of the 128x64 and 128x32 OLEDs | The ssd1306 crate's settings for those sizes. How a wrong size looks is inferred from them. |
//! | The ST7735 is RGB | A choice. Adafruit's library has modules of both orders at this offset. |
//! | RGB565 goes high byte first, and raising CS drops half a byte | Sitronix's ST7735 datasheet, V1.7, sections 9.7.3 and 9.4. |
//! | ST7789: 62.5 MHz | Its datasheet's write cycle of 16 ns, as [Pimoroni's driver](https://github.com/pimoroni/pimoroni-pico/pull/218) quotes it. |
//! | ILI9341: 10 MHz | Its datasheet's 100 ns, as quoted in [a report to Adafruit](https://github.com/adafruit/Adafruit_CircuitPython_ILI9341/issues/24). Many modules are run at 24 to 40 MHz. |
//! | SSD1306: 10 MHz, and 400 kHz on I2C | Its datasheet's 100 ns, and the I2C clock, as U8g2's source gives them. |
//! | ST7735: 15 MHz | Its datasheet's 66 ns, as quoted in [a driver's issue](https://github.com/gavinlyonsrepo/displaylib_16bit_PICO/issues/7). |
//! | SH1106: 4 MHz | U8g2's driver. |
//! | GC9A01: 62.5 MHz; ILI9488: 20 MHz; SSD1322 and SSD1680: 10 MHz; ST7565: 4 MHz; Sharp: 2 MHz | Usual values, not checked against a datasheet. |
//! | E-paper takes 4.1 s for a full refresh, and 0.75 s for a partial one | GxEPD2's driver for that module. The 20 s with red is an estimate. |

mod catalog;
mod name;
mod wiring;

use std::fmt;

use embedded_graphics::prelude::{Point, Size};
use ui_core::{Theme, theme};

pub use self::name::UnknownPanel;
pub(crate) use self::wiring::{Depth, PagedGlass, TftChip, TftWiring, Wiring};
use crate::{Hertz, Rotation};

/// A display module: a controller, and the glass that is bonded to it.
///
/// The constants are common modules, and `ui_display::module` has each under the same name. Parse a
/// size and a format for any other:
///
/// ```
/// # use ui_harness as ui_sim;
/// let narrow: ui_sim::Panel = "172x320:rgb565".parse()?;
/// assert_eq!(narrow.size().width, 172);
/// # Ok::<(), ui_sim::UnknownPanel>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Panel(&'static Module);

#[derive(PartialEq, Eq, Hash)]
struct Module {
    name: &'static str,
    native_size: Size,
    mounting: Rotation,
    wiring: Wiring,
}

impl Panel {
    /// The name by which it is parsed and displayed, such as `st7789-320x240`.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// The size in pixels, as normally mounted.
    pub const fn size(self) -> Size {
        self.0.mounting.turn_size(self.0.native_size)
    }

    /// Whether it has no shades: a pixel is on or off, or on some e-paper red.
    pub const fn is_mono(self) -> bool {
        !matches!(
            self.0.wiring,
            Wiring::Tft(_) | Wiring::Ssd1322 | Wiring::Generic(Depth::Gray4)
        )
    }

    /// Whether it shows any colour.
    pub const fn is_tft(self) -> bool {
        matches!(self.0.wiring, Wiring::Tft(_))
    }

    /// Whether it is e-paper, which shows nothing until it is [refreshed](crate::Refresh).
    pub const fn is_epaper(self) -> bool {
        matches!(self.0.wiring, Wiring::EPaper { .. })
    }

    /// Whether only a disc of it can be seen. A [`Picture`](crate::Picture) still has the corners.
    pub const fn is_round(self) -> bool {
        matches!(self.0.wiring, Wiring::Tft(TftWiring { is_round: true, .. }))
    }

    /// Whether it is round, and the pixel at `point` is behind its rim.
    pub fn hides(self, point: Point) -> bool {
        let side = self.size().width as i32;
        let from_middle = |at: i32| i64::from(2 * at + 1 - side).pow(2);
        self.is_round() && from_middle(point.x) + from_middle(point.y) > i64::from(side).pow(2)
    }

    /// The theme that an app has on it until it sets its own.
    pub fn theme(self) -> &'static Theme {
        match self.0.wiring {
            Wiring::Tft(_) => &theme::DARK,
            Wiring::Paged(PagedGlass::St7565) => &theme::LCD,
            Wiring::Paged(_) | Wiring::Generic(Depth::Mono) => &theme::MONO,
            Wiring::Ssd1322 | Wiring::Generic(Depth::Gray4) => &theme::GRAY,
            Wiring::EPaper { has_red: false } | Wiring::Sharp => &theme::PAPER,
            Wiring::EPaper { has_red: true } => &theme::PAPER_RED,
        }
    }

    /// The fastest SPI clock at which the controller is rated to be written. It is 10 MHz for a panel
    /// that is only a size and a format.
    pub const fn spi_clock(self) -> Hertz {
        let hertz = match self.0.wiring {
            Wiring::Tft(wiring) => match wiring.chip {
                TftChip::St7789 | TftChip::Gc9a01 => 62_500_000,
                TftChip::Ili9488 => 20_000_000,
                TftChip::St7735 => 15_000_000,
                TftChip::Ili9341 | TftChip::Any565(_) | TftChip::Any666(_) => 10_000_000,
            },
            Wiring::Paged(PagedGlass::Sh1106 | PagedGlass::St7565) => 4_000_000,
            Wiring::Paged(_) | Wiring::Ssd1322 | Wiring::EPaper { .. } | Wiring::Generic(_) => {
                10_000_000
            }
            Wiring::Sharp => 2_000_000,
        };
        Hertz::new(hertz).expect("no rated clock is zero")
    }

    pub(crate) const fn native_size(self) -> Size {
        self.0.native_size
    }

    /// The whole turn from native coordinates, when the module is `rotation` from its mounting.
    pub(crate) const fn native_rotation(self, rotation: Rotation) -> Rotation {
        self.0.mounting.then(rotation)
    }

    pub(crate) const fn wiring(self) -> Wiring {
        self.0.wiring
    }
}

#[cfg(feature = "screens")]
impl From<Panel> for ui_build::ScreenShape {
    fn from(panel: Panel) -> Self {
        let side = panel.size().width as u16;
        let mut spec = ui_display::Spec::new(side, side, panel.theme());
        spec.is_round = true;
        match panel.is_round() {
            true => Self::round(side.into(), spec.safe_margin()),
            false => panel.size().into(),
        }
    }
}

impl Default for Panel {
    fn default() -> Self {
        Self::ST7789_320X240
    }
}

impl fmt::Display for Panel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name)
    }
}

impl fmt::Debug for Panel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Panel({self})")
    }
}
